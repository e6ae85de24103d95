import java.util.Scanner;

public class Main {
    static String rep(String s, int times) {
        String r = "";
        for (int i = 0; i < times; i++) r += s;
        return r;
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int n = kb.nextInt();
        String edge = rep("*", n) + rep(" ", 2 * n - 1) + rep("*", n);
        String bar = "*" + rep(" ", n - 2) + "*";

        System.out.println(edge);
        for (int i = 1; i <= 2 * n - 3; i++) {
            int d = Math.min(i, 2 * n - 2 - i);
            System.out.println(rep(" ", d) + bar + rep(" ", 2 * (n - d) - 3) + bar);
        }
        System.out.println(edge);
    }
}
