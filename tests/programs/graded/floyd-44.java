import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int lines = keyboard.nextInt();
        int next = 1;
        int line = 1;
        while (line <= lines) {
            for (int k = 0; k < line; k++) {
                System.out.print(next + ' ');
                next++;
            }
            System.out.println();
            line++;
        }
    }
}
