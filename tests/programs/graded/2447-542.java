import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] board;

    static void fill(int row, int col, int size) {
        if (size == 1) {
            board[row][col] = '*';
            return;
        }
        int next = size / 3;
        for (int a = 0; a < 3; a++) {
            for (int b = 0; b < 3; b++) {
                if (a != 1 && b != 1) {
                    fill(row + a * next, col + b * next, next);
                }
            }
        }
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, ' ');
        fill(0, 0, n);
        for (char[] line : board) System.out.println(new String(line));
    }
}
