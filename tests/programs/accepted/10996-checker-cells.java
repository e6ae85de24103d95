import java.util.Scanner;

public class Main {

	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int a = s.nextInt();
		StringBuffer buf = new StringBuffer();

		for(int y=0; y<a*2; y++) {
			for(int x=0; x<a; x++) {
				buf.append((x+y)%2==0 ? '*' : ' ');
			}
			buf.append('\n');
		}
		System.out.print(buf);
	}

}
