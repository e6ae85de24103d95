import java.io.*;

public class Main {
	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int N = Integer.parseInt(br.readLine().trim());
		StringBuilder sb = new StringBuilder();

		for (int i = 1; i <= N; i++) {
			sb.append(" ".repeat(N - i));
			sb.append("*");
			for (int j = 1; j < i; j++) {
				sb.append(" *");
			}
			System.out.println(sb);
		}
	}
}
