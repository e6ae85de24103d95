import java.util.Scanner;

public class Main {

    static String makeRow(int index, int total) {
        String row = "";
        char peak = (char) ('A' + index);
        for (int i = index + 1; i < total; i++) {
            row += "  ";
        }
        for (char c = 'A'; c <= peak; c++) {
            row += c;
        }
        for (char c = peak; c >= 'A'; c--) {
            row += c;
        }
        return row;
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int total = keyboard.nextInt();
        for (int i = 0; i < total; i++) {
            System.out.println(makeRow(i, total));
        }
    }
}
