import java.util.Scanner;

public class Main {

    public void printRow(int blanks, int stars) {
        String row = "";
        for (int i = 0; i < blanks; i++) row += " ";
        row += "*";
        for (int i = 1; i < stars; i++) row += " *";
        System.out.println(row);
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int height = scanner.nextInt();
        for (int i = 1; i <= height; i++) {
            printRow(height - i, i);
        }
    }
}
