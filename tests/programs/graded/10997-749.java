import java.util.*;

public class Main {
    static char[][] arr;

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        int w = 4 * n - 3;
        int h = 4 * n - 1;
        arr = new char[h][w];
        for (char[] r : arr) Arrays.fill(r, ' ');

        spiral(n, 0, w - 1);

        StringBuilder sb = new StringBuilder();
        for (char[] r : arr) sb.append(new String(r).stripTrailing()).append("\n");
        System.out.print(sb);
    }

    static void spiral(int n, int y, int x) {
        if (n == 1) {
            for (int i = 0; i < 3; i++) arr[y + i][x] = '*';
            return;
        }
        int w = 4 * n - 3, h = 4 * n - 1;
        for (int i = 1; i < w; i++) arr[y][x--] = '*';
        for (int i = 1; i < h; i++) arr[y++][x] = '*';
        for (int i = 1; i < w; i++) arr[y][x++] = '*';
        for (int i = 3; i < h; i++) arr[y--][x] = '*';
        for (int i = 0; i < 2; i++) arr[y][x--] = '*';
        spiral(n - 1, y, x);
    }
}
