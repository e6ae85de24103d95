import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int count = input.nextInt();

        String line = "";
        for (int i = 0; i < count; i++) {
            line += "* ";
        }

        for (int row = 0; row < count; row++) {
            if (row % 2 == 0) {
                System.out.println(" " + line);
            } else {
                System.out.println(line);
            }
        }
    }
}
