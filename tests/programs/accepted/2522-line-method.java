import java.util.Scanner;

public class Main
{
    static void printLine(int blank, int star)
    {
        String str = "";
        for (int k = 0; k < blank; k++) str += " ";
        for (int k = 0; k < star; k++) str += "*";
        System.out.println(str);
    }

    public static void main(String[] args)
    {
        Scanner keyboard = new Scanner(System.in);
        int num = keyboard.nextInt();

        for (int i = 1; i < num; i++) printLine(num - i, i);
        for (int i = 0; i < num; i++) printLine(i, num - i);
    }
}
