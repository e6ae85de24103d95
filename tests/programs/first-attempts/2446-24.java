import java.util.Scanner;

public class Main {

	static void printLine(int blank, int star) {
		for (int i = 0; i < blank; i++)
			System.out.print(" ");
		for (int i = 0; i < star; i++)
			System.out.print("*");
		System.out.println("");
	}

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		int num = scan.nextInt();

		// 역삼각형
		for (int i = 0; i < num; i++) {
			printLine(i, 2 * (num - i) - 1);
		}
		// 삼각형
		for (int i = 0; i < num; i++) {
			printLine(num - i - 1, 2 * i + 1);
		}
	}
}
