import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        if (n == 1) {
            System.out.println("*");
            return;
        }
        boolean flag = true;
        for (int i = 0; i < n * 2; i++) {
            String str = "";
            for (int j = 0; j < n; j++) {
                if (flag) str += "*";
                else str += " ";
                flag = !flag;
            }
            System.out.println(str);
        }
    }
}
