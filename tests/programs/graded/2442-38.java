import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        int N = br.read();

        for (int i = 0; i < N; i++) {
            for (int j = i + 1; j < N; j++) {
                bw.write(" ");
            }
            for (int j = 0; j < 2 * i + 1; j++) {
                bw.write("*");
            }
            bw.newLine();
        }
        br.close();
    }
}
