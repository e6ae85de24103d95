import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n = scan.nextInt();
		for (int i = 1; i <= n; i++) {
			int before = 0;
			for (int j = 1; j < i; j++) {
				System.out.print(j + "+");
				before += j;
			}
			System.out.println(i + " = " + before + i);
		}
	}
}
