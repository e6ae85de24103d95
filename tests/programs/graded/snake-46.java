import java.util.Scanner;

class Main {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int n = sc.nextInt();
    int[][] table = new int[n][n];
    int v = 0;
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++) {
        v++;
        if (r % 2 != 0) table[r][c] = v;
        else table[r][n - c + 1] = v;
      }
    }
    for (int r = 1; r <= n; r++) {
      for (int c = 1; c <= n; c++) {
        System.out.printf("%2d ", table[r][c]);
      }
      System.out.println();
    }
  }
}
