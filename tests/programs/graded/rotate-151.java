import java.util.Scanner;

public class Main
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        for (int i = 1; i <= n; i++)
        {
            for (int j = i; j < i + n; j++)
            {
                System.out.print(j + ", ");
            }
            System.out.println();
        }
    }
}
