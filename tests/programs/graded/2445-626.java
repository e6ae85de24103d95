import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        StringBuilder sb = new StringBuilder();

        for (int i = 1; i < 2 * n; i++) {
            int k = i;
            if (i > n) {
                k = 2 * n - i;
            }
            for (int j = 1; j <= 2 * n; j++) {
                if (j <= k || j > 2 * n - k) sb.append("*");
                else sb.append(" ");
            }
            System.out.println(sb);
        }
        sc.close();
    }
}
