import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        for (int row = 0; row < n; row++) {
            for (int pos = -(n - 1); pos <= row; pos++) {
                int dist = Math.abs(pos);
                if (dist > row) {
                    System.out.print(' ');
                } else {
                    System.out.print('A' + row - dist);
                }
            }
            System.out.println();
        }
    }
}
