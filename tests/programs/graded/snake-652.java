import java.util.Scanner;

public class Main {
  public static void main(String[] args) {
    Scanner scan = new Scanner(System.in);
    int n = scan.nextInt();
    int num = 1;
    boolean forward = true;

    for (int i = 0; i < n; i++) {
      if (forward == true) {
        for (int j = 0; j < n; j++) {
          System.out.printf("%4d", num);
          num++;
        }
        forward = false;
      } else {
        int back = num + n;
        for (int j = 0; j < n; j++) {
          System.out.printf("%4d", back);
          back--;
        }
        forward = true;
      }
      System.out.println();
    }
  }
}
