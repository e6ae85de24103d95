import java.io.*;
import java.util.Scanner;

public class Main {
    static String[] lines;

    public static void main(String[] args) throws Exception {
        Scanner scan = new Scanner(System.in);
        int target = scan.nextInt();
        lines = new String[target];
        lines[0] = "  *  ";
        lines[1] = " * * ";
        lines[2] = "*****";

        expand(3, target);

        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        for (int i = 0; i < target; i++) {
            pw.println(lines[i]);
        }
        pw.flush();
    }

    private static void expand(int now, int target) {
        if (now == target) {
            return;
        }
        String side = " ".repeat(now);
        for (int i = 0; i < now; i++) {
            lines[now + i] = lines[i] + " " + lines[i];
            lines[i] = side + lines[i] + side;
        }
        expand(now * 2, target);
    }
}
