import java.util.Arrays;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int n = s.nextInt();
		int size = 4 * n - 3;
		char[][] map = new char[size][size];
		for (char[] m : map) Arrays.fill(m, ' ');

		int top = 0, left = 0, bottom = size - 1, right = size - 1;
		while (left <= right) {
			for (int j = left; j <= Math.min(right + 2, size - 1); j++) map[top][j] = '*';
			for (int i = top; i <= bottom; i++) map[i][left] = '*';
			for (int j = left; j <= right; j++) map[bottom][j] = '*';
			for (int i = top + 2; i <= bottom; i++) map[i][right] = '*';
			top += 2;
			left += 2;
			bottom -= 2;
			right -= 2;
		}

		for (int i = 0; i < size; i++) {
			System.out.println(new String(map[i]));
		}
	}
}
