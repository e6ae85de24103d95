import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		int rows = keyboard.nextInt();
		for (int i = 1; i <= rows; i++) {
			int first = i * (i - 1) / 2;
			String text = "" + first;
			for (int j = 1; j < i; j++) {
				text += " " + (first + j);
			}
			System.out.println(text);
		}
	}

}
