import java.util.Scanner;

public class Main {
	static String[][] arr;

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n = scan.nextInt();
		arr = new String[n][2 * n - 1];
		solve(0, n - 1, n);
		StringBuilder out = new StringBuilder();
		for (int i = 0; i < arr.length; i++) {
			for (int j = 0; j < arr[i].length; j++) {
				out.append(arr[i][j]);
			}
			out.append('\n');
		}
		System.out.print(out);
	}

	static void solve(int y, int x, int n) {
		if (n == 3) {
			arr[y][x] = "*";
			arr[y + 1][x - 1] = arr[y + 1][x + 1] = "*";
			for (int k = x - 2; k <= x + 2; k++) arr[y + 2][k] = "*";
		}
		int half = n / 2;
		solve(y, x, half);
		solve(y + half, x - half, half);
		solve(y + half, x + half, half);
	}
}
