import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();

        for (int i = 0; i <= n; i++) {
            for (int j = 0; j <= n; j++) {
                boolean topOrBottom = (i == 0 || i == n);
                boolean side = (j == 0 || j == n);
                if (topOrBottom && side) {
                    System.out.print("+");
                } else if (topOrBottom) {
                    System.out.print("--");
                } else if (side) {
                    System.out.print("|");
                } else {
                    System.out.print("  ");
                }
            }
            System.out.println();
        }
    }
}
