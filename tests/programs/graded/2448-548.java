import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) throws Exception {
		Scanner in = new Scanner(System.in);
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int N = in.nextInt();
		String[] rows = new String[N];
		rows[0] = "  *  ";
		rows[1] = " * * ";
		rows[2] = "*****";
		for (int h = 3; h < N; h *= 2) {
			String side = " ".repeat(h);
			for (int i = 0; i < h; i++) {
				rows[h + i] = rows[i] + " " + rows[i];
				rows[i] = side + rows[i] + side;
			}
		}
		for (int i = 0; i < N; i++) {
			bw.write(rows[i] + "\n");
		}
	}
}
