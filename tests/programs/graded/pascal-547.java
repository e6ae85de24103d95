import java.util.Scanner;

public class Main
{
    static void show(int[] data, int count)
    {
        for (int i = 0; i < count; i++)
        {
            if (i > 0) System.out.print(" ");
            System.out.print(data[i]);
        }
        System.out.println();
    }

    public static void main(String[] args)
    {
        int n = new Scanner(System.in).nextInt();
        int[] data = new int[n];
        // int[] old = new int[n];
        for (int r = 0; r < n; r++)
        {
            data[r] = 1;
            for (int p = 1; p < r; p++)
                data[p] = data[p] + data[p - 1];
            show(data, r + 1);
        }
    }
}
