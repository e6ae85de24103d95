import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int rows = scan.nextInt();
        int starCnt = rows * 2 - 1;
        String indent = "";

        while (rows-- > 0) {
            System.out.print(indent);
            for (int s = 0; s < starCnt; s++) {
                System.out.print("*");
            }
            System.out.println();
            indent += " ";
            starCnt--;
        }
        scan.close();
    }
}
