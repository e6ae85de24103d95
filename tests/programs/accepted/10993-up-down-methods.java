import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static char[][] canvas;
    static int center;

    static int height(int n) {
        return (int) Math.pow(2, n) - 1;
    }

    // 홀수: 위를 향한 삼각형
    static void up(int n, int top) {
        int h = height(n);
        for (int i = 0; i < h; i++) {
            canvas[top + i][center - i] = '*';
            canvas[top + i][center + i] = '*';
        }
        Arrays.fill(canvas[top + h - 1], center - h + 1, center + h, '*');
        if (n > 1) down(n - 1, top + h / 2);
    }

    // 짝수: 아래를 향한 삼각형
    static void down(int n, int top) {
        int h = height(n);
        Arrays.fill(canvas[top], center - h + 1, center + h, '*');
        for (int i = 0; i < h; i++) {
            canvas[top + h - 1 - i][center - i] = '*';
            canvas[top + h - 1 - i][center + i] = '*';
        }
        up(n - 1, top + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int h = height(n);
        center = h - 1;
        canvas = new char[h][2 * h - 1];
        for (int i = 0; i < h; i++) Arrays.fill(canvas[i], ' ');

        if (n % 2 == 0) down(n, 0);
        else up(n, 0);

        StringBuilder sb = new StringBuilder();
        for (int i = 0; i < h; i++) {
            sb.append(new String(canvas[i]).stripTrailing()).append("\n");
        }
        System.out.print(sb);
    }
}
