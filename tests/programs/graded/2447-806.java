import java.util.*;

public class Main {
    static char cell(int r, int c, int size) {
        if (size == 3) return '*';
        int part = size / 3;
        if (r / part == 1 && c / part == 1) return ' ';
        return cell(r % part, c % part, part);
    }

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        StringBuilder sb = new StringBuilder();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) sb.append(cell(r, c, n));
            sb.append('\n');
        }
        System.out.print(sb);
    }
}
