import java.util.*;

public class Main {
    static void put(String s, int count) {
        for (int i = 0; i < count; i++)
            System.out.print(s);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();

        // 역삼각형
        for (int i = 0; i < n; i++) {
            put(" ", i);
            put("*", 2 * n - i - 1);
            System.out.println();
        }
        // 삼각형
        for (int i = 2; i <= n; i++) {
            put(" ", i);
            put("*", 2 * i - 1);
            System.out.println();
        }
    }
}
