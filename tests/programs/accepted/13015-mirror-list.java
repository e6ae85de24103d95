import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        final int n = Integer.parseInt(st.nextToken());
        final int last = 4 * n - 4;

        List<String> half = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            StringBuilder row = new StringBuilder();
            for (int j = 0; j <= last - i; j++) {
                int d = Math.min(j, last - j);
                boolean star = d == i || d == i + n - 1 || (i == 0 && d < n);
                row.append(star ? "*" : " ");
            }
            half.add(row.toString());
        }

        for (String row : half) {
            System.out.println(row);
        }
        for (int i = n - 2; i >= 0; i--) {
            System.out.println(half.get(i));
        }
    }
}
