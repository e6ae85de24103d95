import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int n = scan.nextInt();

		String head = " x|";
		for(int i = 1; i <= n; i++) {
			head += String.format("%4d", i);
		}
		String rule = "--+";
		for(int i = 0; i < n; i++) {
			rule += "-";
		}
		System.out.println(head);
		System.out.println(rule);

		for(int i = 1; i <= n; i++) {
			System.out.printf("%2d|", i);
			for(int j = 1; j <= n; j++) {
				System.out.printf("%-4d", i * j);
			}
			System.out.println();
		}
	}

}
