import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int floor = Integer.parseInt(reader.readLine().trim());
        String str = "";
        int now = 1;
        while (now <= floor) {
            for (int a = now; a < floor; a++) {
                str += " ";
            }
            for (int b = 1; b < now * 2; b++) {
                str += "*";
            }
            System.out.println(str);
            now++;
        }
    }
}
