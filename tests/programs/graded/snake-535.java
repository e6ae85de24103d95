import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int n = keyboard.nextInt();
        int current = 1;
        int step = 1;

        for (int row = 1; row <= n; row++) {
            for (int col = 1; col < n; col++) {
                System.out.print(current + '\t');
                current += step;
            }
            // last one has no tab
            System.out.println(current);
            current += n;
            step = -step;
        }
    }
}
