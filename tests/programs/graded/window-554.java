import java.util.Scanner;

public class Main {

	public static void border(int len) {
		for (int i = 0; i < len; i++)
			System.out.print('#');
		System.out.println();
	}

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int len = input.nextInt();

		border(len);
		for (int a = 2; a < len; a++) {
			System.out.print('#');
			for (int b = 2; b < len; b++) {
				if (a == b || a + b == len + 1)
					System.out.print('#');
				else
					System.out.print(' ');
			}
			System.out.println('#');
		}
		border(len);
	}
}
