import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n = scan.nextInt();
		int[][] tri = new int[10][10];

		for (int i = 0; i < n; i++) {
			tri[i][0] = 1;
			for (int j = 1; j <= i; j++) {
				tri[i][j] = tri[i - 1][j - 1] + tri[i - 1][j];
			}
		}
		for (int i = 0; i < n; i++) {
			for (int j = 0; j <= i; j++) {
				System.out.print(tri[i][j] + " ");
			}
			System.out.println();
		}
	}
}
