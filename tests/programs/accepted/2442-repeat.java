import java.util.*;

public class Main {
    public static void main(String[] args) {
        int rows = new Scanner(System.in).nextInt();
        for (int r = 1; r <= rows; r++)
            System.out.println(" ".repeat(rows - r) + "*".repeat(2 * r - 1));
    }
}
