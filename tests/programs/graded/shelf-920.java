import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out));
        int size = Integer.parseInt(br.readLine()) * 2 - 1;

        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                if (i % 2 == 0 && j % 2 == 0) {
                    int value = i + j / 2 + 1;
                    bw.write(value % 10 + "");
                } else if (i % 2 == 0) {
                    bw.write("|");
                } else if (j % 2 == 0) {
                    bw.write("-");
                } else {
                    bw.write("+");
                }
            }
            bw.newLine();
        }
        bw.flush();
        bw.close();
    }
}
