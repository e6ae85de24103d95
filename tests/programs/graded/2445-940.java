import java.util.*;

public class Main {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner scan = new Scanner(System.in);
		int num = scan.nextInt();
		int wing;

		for(int i=1; i<2*num; i++) {
			if(i<=num)
				wing = i;
			else
				wing = 2*num-i+1;
			for(int j=1; j<=2*num; j++) {
				if(j<=wing || j>=2*num-wing)
					System.out.print("*");
				else
					System.out.print(" ");
			}
			System.out.println();
		}
	}

}
