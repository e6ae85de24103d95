import java.util.*;
public class Main
{
    public static void main(String args[])
    {
        Scanner in=new Scanner(System.in);
        int num=in.nextInt();
        for(int i=0;i<num;i++)
        {
            for(int b=0;b<i;b++)
                System.out.print(" ");
            for(int s=0;s<2*(num-i)-1;s++)
                System.out.print("*");
            System.out.println();
        }
        for(int i=0;i<num;i++)
        {
            for(int b=0;b<i;b++)
                System.out.print(" ");
            for(int s=0;s<2*i+1;s++)
                System.out.print("*");
            System.out.println();
        }
    }
}
