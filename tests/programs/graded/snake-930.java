import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] map = new int[n][n];
        int count = 0;

        for (int y = 0; y < n; y++) {
            if (y % 2 == 0) {
                for (int x = n - 1; x >= 0; x--)
                    map[y][x] = count++;
            } else {
                for (int x = 0; x < n; x++)
                    map[y][x] = count++;
            }
        }

        for (int[] line : map) {
            for (int x = 0; x < line.length; x++) {
                if (x > 0)
                    System.out.print(",");
                System.out.print(line[x]);
            }
            System.out.println();
        }
    }
}
