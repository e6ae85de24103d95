import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.nextLine().trim());
        List<String> list = new ArrayList<>();
        for (int i = 1; i <= n; i++) list.add("" + i);

        for (int i = 0; i < n; i++) {
            System.out.println(String.join(", ", list));
            Collections.rotate(list, 1);
        }
    }
}
