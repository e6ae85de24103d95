import java.util.Scanner;

public class Main {
	static boolean[][] on;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int N = sc.nextInt();
		on = new boolean[N][2 * N - 1];
		solve(N, 0, N - 1);

		StringBuilder sb = new StringBuilder();
		for (boolean[] row : on) {
			for (boolean b : row)
				sb.append(b ? "*" : " ");
			sb.append("\n");
		}
		System.out.print(sb);
	}

	private static void solve(int height, int top, int center) {
		if (height > 3) {
			int m = height / 2;
			solve(m, top, center);
			solve(m, top + m, center - 3); // 왼쪽
			solve(m, top + m, center + 3); // 오른쪽
			return;
		}
		on[top][center] = true;
		on[top + 1][center - 1] = on[top + 1][center + 1] = true;
		for (int i = center - 2; i < center + 3; i++)
			on[top + 2][i] = true;
	}
}
