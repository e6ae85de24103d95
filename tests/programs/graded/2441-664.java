import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int size = sc.nextInt();

        for (int line = 0; line < size; line++) {
            for (int s = 0; s <= line; s++) {
                System.out.print(" ");
            }
            for (int s = line; s < size; s++) {
                System.out.println("*");
            }
            System.out.println();
        }
        sc.close();
    }
}
