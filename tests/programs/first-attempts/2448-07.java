import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        String[] piece = {"  *  ", " * * ", "*****"};
        StringBuilder sb = new StringBuilder();

        int floor = n / 3;
        for (int f = 1; f <= floor; f++) {
            String pad = " ".repeat((floor - f) * 3);
            for (int r = 0; r < 3; r++) {
                sb.append(pad);
                for (int k = 0; k < f; k++) {
                    if (k > 0) sb.append(" ");
                    sb.append(piece[r]);
                }
                sb.append(pad).append("\n");
            }
        }
        System.out.print(sb);
    }
}
