import java.io.*;

public class Main {

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
		int N = br.read();
		for(int i = 1; i <= N; i++) {
			for(int j = 1; j <= N - i; j++) bw.write(" ");
			for(int k = 1; k <= 2 * i; k++) bw.write("*");
			bw.newLine();
		}
		bw.flush();
		bw.close();
	}

}
