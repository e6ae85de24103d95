import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        System.out.println("Enter number of rows:");
        int rows = Integer.valueOf(reader.nextLine());

        int bit = 1;
        for (int i = 1; i <= rows; i++) {
            for (int j = 1; j <= i; j++) {
                System.out.print(bit);
                bit = 1 - bit;
            }
            System.out.print("\n");
        }
    }
}
