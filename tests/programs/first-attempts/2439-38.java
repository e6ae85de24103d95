import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));

        int N = br.read();

        for (int i = 1; i <= N; i++) {
            for (int j = N; j > 0; j--) {
                if (j > i) bw.write(" ");
                else bw.write("*");
            }
            bw.newLine();
        }
        br.close();
    }
}
