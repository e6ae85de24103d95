import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int n = Integer.parseInt(br.readLine());
		StringBuilder sb = new StringBuilder();

		for(int i = 0; i < n; i++) {
			// 짝수 줄은 한칸 띄우기
			if(i % 2 == 0) sb.append(" ");
			for(int j = 0; j < n; j++) {
				sb.append("* ");
			}
			sb.append("\n");
		}
		System.out.print(sb);
	}
}
