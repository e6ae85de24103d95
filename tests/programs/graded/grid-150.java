import java.util.*;
public class Main {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int size = input.nextInt();
		String top = "+";
		String mid = "|";
		for(int i=0; i<size; i++) {
			top = top + "--+";
			mid = mid + "  |";
		}
		System.out.println(top);
		for(int i=0; i<size; i++) {
			System.out.println(mid);
		}
		for(int i=0; i<size; i++) {
			System.out.println(top);
		}
		input.close();
	}
}
