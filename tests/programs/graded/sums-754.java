import java.util.Scanner;

class Main
{
    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int rows = keyboard.nextInt();
        String before = "";
        int total = 0;
        for (int i = 1; i <= rows; i++)
        {
            System.out.println(before + i + "=" + total + i);
            before = before + i + "+";
            total += i;
        }
    }
}
