import java.util.*;

public class Main
{
    static char[][] map;

    static void fill(int r, int c, int len)
    {
        if (len == 1)
        {
            map[r][c] = '*';
            return;
        }
        int t = len / 3;
        for (int a = 0; a < 3; a++)
            for (int b = 0; b < 3; b++)
                if (a != 1 || b != 1)
                    fill(r + a * t, c + b * t, t);
    }

    public static void main(String[] args)
    {
        int n = new Scanner(System.in).nextInt();
        map = new char[n][n];
        fill(0, 0, n);
        for (char[] row : map)
            System.out.println(new String(row));
    }
}
