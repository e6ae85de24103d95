import java.util.Scanner;

public class Main {
	static String sp(int k) {
		String s = "";
		for(int i=0;i<k;i++) s += " ";
		return s;
	}
	
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		String bar = "";
		for(int i=0;i<n;i++) bar += "*";
		String side = "*" + sp(n-2) + "*";
		
		System.out.println(bar + sp(2*n-3) + bar);
		for(int i=1;i<n;i++) {
			System.out.println(sp(i) + side + sp(2*(n-i)-3) + side);
		}
		for(int i=n-1;i>0;i--) {
			System.out.println(sp(i) + side + sp(2*(n-i)-3) + side);
		}
		System.out.println(bar + sp(2*n-3) + bar);
	}
}
