import java.util.Scanner;

public class Main {
    static boolean isEmpty(int i, int j, int n) {
        if (i % 3 == 1 && j % 3 == 1) {
            return true;
        }
        int third = n / 3;
        if (i >= third && i < third * 2 && j >= third && j < third * 2) {
            return true;
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = s.nextInt();
        for (int i = 0; i < n; i++) {
            StringBuffer line = new StringBuffer();
            for (int j = 0; j < n; j++) {
                line.append(isEmpty(i, j, n) ? ' ' : '*');
            }
            System.out.println(line);
        }
    }
}
