import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        if (n == 1) {
            System.out.println("*");
            return;
        }
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n / 2; j++)
                System.out.print("* ");
            System.out.println();
            for (int j = 0; j < n / 2; j++)
                System.out.print(" *");
            System.out.println();
        }
    }
}
