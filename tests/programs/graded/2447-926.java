import java.io.*;

public class Main {
    static boolean isBlank(int x, int y, int n) {
        for (int k = 1; k < n / 3; k *= 3) {
            if ((x / k) % 3 == 1 && (y / k) % 3 == 1) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int N = Integer.parseInt(br.readLine());
        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) {
                sb.append(isBlank(i, j, N) ? ' ' : '*');
            }
            sb.append('\n');
        }
        System.out.print(sb);
    }
}
