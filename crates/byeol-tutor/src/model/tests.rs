//! The model prints what the real runtimes print.

use super::*;
use crate::languages::by_extension;

fn run(extension: &str, source: &str) -> Result<String, Stop> {
    let language = by_extension(extension).unwrap();
    let program = lower(
        &language.parse(source).unwrap(),
        language.semantics.unwrap(),
    );
    let mut output = Vec::new();
    Machine::new(&program.unwrap(), b"3\n", &mut output, 10_000).run()?;
    Ok(String::from_utf8(output).unwrap())
}

#[rustfmt::skip]
const PYRAMIDS: &[(&str, &str)] = &[
    ("c", "#include <stdio.h>\n#define GAP ' '\nvoid row(int, int);\nchar g[999][999];
        int main(void) { int n, i = 0; scanf(\"%d\", &n); do row(++i, n); while (i < n); return 0; }
        void row(int i, int n) { int j; for (j = i; j < n; j++) putchar(GAP);
        for (j = 0; j < i; j++) g[i][j] = '0' + i; printf(\"%s%c\", g[i], '\\n'); }"),
    ("c", "int main() { int n; scanf(\"%d\", &n); for (int i = 1, k = 1; i <= n; i++, k = k * 10 + 1) printf(\"%*d\\n\", n, i * k); }"),
    ("cpp", "#include <iostream>\nusing namespace std;\nint main() { ios::sync_with_stdio(0); int n; std::cin >> n;
        for (int i = 1; i <= n; i++) { string s(n - i, ' '); s += string(i, '0' + i); cout << s << std::endl; } }"),
    ("java", "import java.util.*; public class Main { static int n; public static void main(String[] a) {
        Scanner in = new Scanner(System.in); n = in.nextInt(); StringBuilder all = new StringBuilder();
        for (int i = 1; i <= n; i++) { for (int j = n; j > 0; j--) if (j > i) all.append(' '); else all.append(\"\" + i);
        all.append(\"\\n\"); } System.out.print(all); } }"),
    ("js", "const n = Number(require('fs').readFileSync(0).toString().trim());
        const row = (i) => `${i}`.repeat(i).padStart(n); for (let i = 1; i <= n; i++) console.log(row(i));"),
    ("py", "import sys\ninput = sys.stdin.readline\ndef cell(i, j):\n    if j > i:\n        return ' '\n    elif 0 < j <= i:\n        return f'{i}'\n    else:\n        return ''
n = int(input())\nfor i in range(1, n + 1):\n    print(''.join([cell(i, j) for j in range(n + 1)])[::-1], end='\\n')"),
    ("c", "void next(int *i) { static int calls; *i = ++calls; }
        int main() { int n, i = 0; scanf(\"%d\", &n); while (i < n) { char *row = malloc((n + 1) * sizeof(char)), *p = row; next(&i);
        for (int j = n; j > 0; j--) switch (j > i) { case 1: *p++ = ' '; break; default: *p++ = '0' + i; } *p = 0;
        char line[9] = \"\"; strcat(line, row); puts(line); free(row); } }"),
    ("cpp", "void draw(vector<string> &rows, int i) { for (int j = 0; j <= i; j++) rows[i][j] = '1' + i; }
        void spoil(vector<string> rows) { rows.clear(); }
        int main() { int n; cin >> n; vector<string> rows(n, string(n, ' ')); vector<int> unused(n);
        for (int i = 0; i < rows.size(); i++) draw(rows, i); spoil(rows);
        for (auto &row : rows) { while (row.back() == ' ') row.pop_back(); cout << setw(n) << row << '\\n'; } }"),
    ("java", "public class Main { public static void main(String[] a) { int n = Integer.valueOf(new Scanner(System.in).nextLine());
        List<String> rows = new ArrayList<>(); for (int i = 1; i <= n; i++) { StringBuilder row = new StringBuilder(\" \".repeat(n));
        for (int j = 0; j < i; j++) switch (i) { case 1 -> row.setCharAt(j, '1'); default -> row.setCharAt(j, (char) ('0' + i)); }
        rows.add(row.reverse().toString()); } System.out.println(String.join(\"\\n\", rows)); } }"),
    ("js", "const rl = require('readline').createInterface({ input: process.stdin }); let n;
        rl.on('line', (line) => { n = +line; rl.close(); }).on('close', function () {
        const rows = Array.from({ length: n }, (_, i) => new Array(i + 1).fill(i + 1).join(''));
        [...rows].map((row) => { return row.padStart(n); }).forEach((row) => console.log(row)); });"),
    ("py", "def row(i, gap=''):\n    return gap.join(map(str, [i for j in range(9) if j in range(i)]))\nn, unused = int(input()), 0
for i, _ in enumerate('abcd'[n:0:-1], 1):\n    print('{}'.format(f'{row(i):>{n}}'))"),
];

#[test]
fn each_language_draws_its_pyramid() {
    for (extension, source) in PYRAMIDS {
        assert_eq!(
            run(extension, source).as_deref(),
            Ok("  1\n 22\n333\n"),
            "{source}"
        );
    }
}

#[test]
fn calculating_is_the_languages_own() {
    assert_eq!(run("py", "print(*[1 << 3, 2], sep='-')").unwrap(), "8-2\n");
    assert_eq!(
        run("js", "console.log('3' + 1, '3' - 1)").unwrap(),
        "31 2\n"
    );
    assert_eq!(run("py", "print(-7 // 2, -7 % 2)").unwrap(), "-4 1\n");
    assert_eq!(
        run("c", "int main() { printf(\"%d %d\", -7 / 2, -7 % 2); }").unwrap(),
        "-3 -1"
    );
}

#[test]
fn a_run_stops_at_what_cannot_go_on() {
    for (extension, source, stop) in [
        ("c", "int main() { int i; i++; }", Stop::Fault),
        ("c", "int main() { int a[2]; a[2] = 1; }", Stop::Fault),
        ("c", "int main() { for (;;); }", Stop::Endless),
        ("c", "int main() { remove(\"a\"); }", Stop::Unknown),
        ("py", "def f():\n    f()\nf()", Stop::Endless),
        ("py", "print('*' * 10 ** 12)", Stop::Endless),
        ("py", "a = []\na.append(a)", Stop::Unknown),
    ] {
        assert_eq!(run(extension, source), Err(stop), "{source}");
    }
}
