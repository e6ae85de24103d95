import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int i = 1; i < 2 * n; i++) {
            int k = i;
            if (i > n) k = 2 * n - i;
            for (int j = 1; j < k; j++) {
                System.out.print(k + '*');
            }
            System.out.println(k);
        }
    }
}
