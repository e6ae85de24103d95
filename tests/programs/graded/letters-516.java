import java.util.*;

public class Main
{
    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        int rows = input.nextInt();

        for (int r = 0; r < rows; r++)
        {
            StringBuilder sb = new StringBuilder();
            for (int s = 0; s < rows - r - 1; s++)
                sb.append(' ');
            for (int d = -r; d <= r; d++)
                sb.append('A' + r - Math.abs(d));
            System.out.println(sb);
        }
        input.close();
    }
}
