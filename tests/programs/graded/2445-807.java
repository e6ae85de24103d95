import java.util.Scanner;
class Main
{
  public static void main(String args[])
  {
    Scanner input = new Scanner(System.in);
    int num = input.nextInt();
    for (int line = 1; line < num * 2; line++)
    {
      int stars = num - Math.abs(num - line);
      int gap = 2 * num - stars;
      String wing = "*".repeat(stars);
      System.out.println(wing + " ".repeat(gap) + wing);
    }
  }
}
