import java.io.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int N = Integer.parseInt(br.readLine());

		for (int i = -(N - 1); i <= N - 1; i++) {
			int d = Math.abs(i);
			bw.write(" ".repeat(N - 1 - d));
			bw.write("*".repeat(2 * d + 1));
			bw.newLine();
		}
		br.close();
	}
}
