import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int N = Integer.parseInt(br.readLine().trim());

        for (int i = 1; i <= 2 * N - 1; i++) {
            int wing = N - Math.abs(N - i); // 한쪽 날개 길이
            for (int j = 1; j <= 2 * N; j++) {
                if (j <= wing || j > 2 * N - wing) {
                    bw.write("*");
                } else {
                    bw.write(" ");
                }
            }
            bw.newLine();
        }
        bw.flush();
        bw.close();
    }
}
