import java.io.*;

class Main {
  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(reader.readLine());
    StringBuilder answer = new StringBuilder();
    int i = 0;
    while (i < n) {
      int j = i + 1;
      while (j++ < n) answer.append(' ');
      answer.append('*');
      j = 0;
      while (j++ < i) answer.append(" *");
      answer.append("\n");
      i++;
    }
    System.out.print(answer.toString());
  }
}
