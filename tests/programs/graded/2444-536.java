import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        int blank = n - 1;
        int star = 1;
        for (int line = 1; line <= 2 * n - 1; line++) {
            for (int a = 0; a < blank; a++) System.out.print(" ");
            for (int b = 0; b < star; b++) System.out.print("*");
            System.out.println();
            if (line <= n) {
                blank--;
                star += 2;
            } else {
                blank++;
                star -= 2;
            }
        }
    }
}
