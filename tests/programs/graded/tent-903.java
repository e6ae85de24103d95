import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int n = s.nextInt();
		for (int i = 1; i <= n; i++) {
			System.out.print("  ".repeat(n - i));
			char c = 'A';
			int len = i * 2 - 1;
			for (int j = 1; j <= len; j++) {
				System.out.print(c);
				if (j < len) {
					System.out.print("-");
				}
				if (j < n) {
					c++;
				} else {
					c--;
				}
			}
			System.out.println();
		}
	}
}
