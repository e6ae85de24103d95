//! The model prints what the real runtimes print.

use super::*;
use crate::languages::by_extension;

fn run(extension: &str, source: &str) -> Result<String, Stop> {
    let language = by_extension(extension).unwrap();
    let program = lower(
        &language.parse(source).unwrap(),
        language.semantics.unwrap(),
    )
    .ok_or(Stop::Unknown)?;
    let mut output = Vec::new();
    Machine::new(&program, b"3\n", &mut output, 10_000).run()?;
    Ok(String::from_utf8(output).unwrap())
}

#[rustfmt::skip]
const PYRAMIDS: &[(&str, &str)] = &[
    ("c", "#include <stdio.h>\n#define GAP ' '\nvoid row(int, int);\nchar g[999][999];
        int main(void) { int n, i = 0; scanf(\"%d\", &n); do row(++i, n); while (i < n); return 0; }
        void row(int i, int n) { int j; for (j = i; j < n; j++) putchar(GAP);
        for (j = 0; j < i; j++) g[i][j] = '0' + i; printf(\"%s%c\", g[i], '\\n'); }"),
    ("c", "int main() { int n; scanf(\"%d\", &n); for (int i = 1, k = 1; i <= n; i++, k = k * 10 + 1) printf(\"%*d\\n\", n, i * k); }"),
    ("c", "char g[9][99]; int main() { int n; scanf(\"%d\", &n);
        for (int i = 1; i <= n; i++) { memset(g[i], '0' + i, n); memset(g[i], ' ', n - i); puts(g[i]); } }"),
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
        (
            "java",
            "class M { void main() { Arrays.fill(new char[3], 1, 0, ' '); } }",
            Stop::Fault,
        ),
        ("c", "int main() { for (;;); }", Stop::Endless),
        ("c", "int main() { remove(\"a\"); }", Stop::Unknown),
        ("py", "def f():\n    f()\nf()", Stop::Endless),
        ("py", "print('*' * 10 ** 12)", Stop::Endless),
        ("py", "a = []\na.append(a)", Stop::Unknown),
    ] {
        assert_eq!(run(extension, source), Err(stop), "{source}");
    }
}

#[rustfmt::skip]
const FEATURES: &[(&str, &str, &str)] = &[
    ("c", "int main() { char a[9], b[9]; int n = getchar() - '0'; strcpy(a, \"**\"); sprintf(b, \"%s%02d\", a, n); puts(b); }", "**03\n"),
    ("c", "int main() { int w[] = {1, 3}, v[4] = {2}; printf(\"%d %d %d\", sizeof(w) / sizeof(w[0]), w[1], v[0] + v[3]); }", "2 3 2"),
    ("c", "char g[2][3]; int main() { memset(g, '*', sizeof(g)); g[1][2] = 0; puts(g[1]); return EXIT_SUCCESS; }", "**\n"),
    ("c", "void stars(char *p) { while (*p) putchar(*p++); } int main() { char s[9] = \"ab*\"; stars(s + 1); stars(&s[2]); puts(s + 2); }", "b***\n"),
    ("c", "int main() { for (int i = 0; i < 3; i++) switch (i) { case 0: putchar('a'); case 1: putchar('b'); continue; default: putchar('c'); } }", "abbc"),
    ("c", "int main() { double x = 5 / 2.0; printf(\"%.2d|%5.1f|%f|%.*s\", 7, x, x, 2, \"abc\"); }", "07|  2.5|2.500000|ab"),
    ("cpp", "void twice(int &k) { k *= 2; } int main() { int a = 1, b = 2; swap(a, b); twice(a); cout << setfill('*') << setw(3) << a << b; }", "**41"),
    ("cpp", "int main() { string s = \"ab\" + to_string(3); reverse(s.begin(), s.end()); s.append(2, '*'); cout << s.substr(1, 3) << s.at(0); }", "ba*3"),
    ("cpp", "int main() { int n = 2; vector<vector<char>> g(n, vector<char>(n, '.')); g[0][1] = '*'; for (auto row : g) for (char c : row) cout << c; }", ".*.."),
    ("cpp", "int main() { vector<int> v; if (v.empty()) v.push_back(7); v.resize(3, 1); vector<int> w = v; w[0] = 0; cout << v[0] << w.back() << w.size(); }", "713"),
    ("java", "class Main { static void main() { StringBuilder s = new StringBuilder(\"abc\"); s.insert(0, '*'); s.setLength(3);
        for (char c : s.toString().substring(1).toCharArray()) System.out.print(c); } }", "ab"),
    ("java", "class Main { static void main() { char[] row = new char[3]; Arrays.fill(row, '.'); Arrays.fill(row, 1, 3, '*');
        List<Integer> v = new ArrayList<>(); if (v.isEmpty()) v.add(1); v.set(0, (int) Math.sqrt(9)); System.out.print(new String(row) + v.get(0)); } }", ".**3"),
    ("py", "row = [1, 2]\nprint(*[a + b for a, b in zip([0] + row, row + [0])])\nprint(sum(row), max(row))", "1 3 2\n3 2\n"),
    ("py", "a = [1]\nb = a.copy()\na.extend([2, 3])\na.insert(0, a.pop())\na.reverse()\nb.clear()\nprint(*a, sep='')\nprint(len(b))", "213\n0\n"),
    ("py", "print(*'1*10'.split('*')[::-1] + ' 2 3'.split())", "10 1 2 3\n"),
    ("py", "import string\nif 2 not in [0, 1]:\n    print(chr(ord('a') + 1).center(3, '.'), '{1:*^3}{0:02d}'.format(7, string.ascii_uppercase[2]))", ".b. *C*07\n"),
    ("js", "const top = ['a', String.fromCharCode('a'.charCodeAt(0) + 1)]; const all = top.concat(top.slice(0, -1).reverse());
        const [last, n] = [all.pop(), 2]; switch (n) { case 2: console.log(all.join('') + last.charAt(0)); }", "aba\n"),
    ("js", "const sum = (first) => [1, 2].reduce((a, b) => a + b, first); console.log(sum(0), sum(''));", "3 12\n"),
    ("js", "const lines = []; rl.on('line', (l) => lines.push(l)); rl.on('close', () => { const n = Number(lines[0]);
        function draw(k) { if (k < n) { row[k] = mark(); draw(k + 1); } } const mark = () => star + n;
        const row = Array.from(Array(n), () => ' '); draw(1); console.log(row.join('')); }); const star = '*';", " *3*3\n"),
];

#[test]
fn each_feature_prints_what_the_language_prints() {
    let differs = |it: &&(&str, &str, &str)| run(it.0, it.1).as_deref() != Ok(it.2);
    let wrong = FEATURES.iter().filter(differs);
    let wrong = Vec::from_iter(wrong.map(|it| (it.1, run(it.0, it.1))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each makes few operations, and far more work than it has steps.
#[rustfmt::skip]
const COSTLY: &[(&str, &str)] = &[
    ("c", "char g[99][16000]; int main() { for (int i = 0; i < 99; i++) g[i][15999] = 1; }"),
    ("c", "char g[99][16000]; int main() { for (int i = 0; i < 99; i++) if (g[i][15999]) break; }"),
    ("c", "char g[99][16000]; int main() { for (int i = 0; i < 99; i++) puts(g[i] + 15999); }"),
    ("c", "char s[16000]; int main() { memset(s, '*', 16000); for (int i = 0; i < 99; i++) strlen(s); }"),
    ("c", "char *g[16000], s[2]; int main() { for (int i = 0; i < 99; i++) memset(g, s + 1, sizeof g); }"),
    ("cpp", "int main() { vector<int> row(3000, 0); vector<int> g(1, row); vector<int> all(16000, g); }"),
    ("cpp", "int main() { vector<int> row(16000, 0), g(3000, 0); memset(g, row, sizeof g); auto copy = g; }"),
    ("java", "class M { void main() { String s = \"*\".repeat(16000); for (int i = 0; i < 99; i++) new StringBuilder().append(s); } }"),
    ("py", "s = ' ' * 16000\nfor i in range(99):\n    s.strip()"),
    ("py", "s = ' ' * 16000\nfor i in range(99):\n    s == s"),
    ("py", "''.join([' ' * 16000] * 2000)"),
    ("py", "'%16000%' * 2000 % 1"),
];

#[test]
fn work_is_charged_by_its_size() {
    let long_list = format!("for i in range(999):\n    a = [{}]", "1,".repeat(999));
    for &(extension, source) in COSTLY.iter().chain([&("py", &*long_list)]) {
        assert_eq!(run(extension, source), Err(Stop::Endless), "{source}");
    }
}

#[test]
fn a_local_is_not_used_outside_its_call() {
    let in_c = "int main() { int a, b, c; static int first = c; }";
    assert_eq!(run("c", in_c), Err(Stop::Unknown));
    let in_a_handler = "function main() { rl.on('line', (line) => console.log(line)); } main();";
    assert_eq!(run("js", in_a_handler), Err(Stop::Unknown));
}

#[test]
fn no_source_recurs_without_end() {
    let shifts = format!(
        "int main() {{ {}1{}; }}",
        "x << setw(".repeat(24),
        ") << 1".repeat(24)
    );
    for (extension, source) in [
        ("py", "def f(a=f(), b=f()):\n    pass\nf()".to_owned()),
        ("py", "if 0: 0\n".to_owned() + &"elif 0: 0\n".repeat(1500)),
        (
            "c",
            format!("int {}z; int main() {{}}", "a = 1, ".repeat(2000)),
        ),
        ("cpp", shifts),
    ] {
        assert_eq!(run(extension, &source), Err(Stop::Unknown), "{source}");
    }
    let (open, close) = ("[".repeat(80), "]".repeat(80));
    let targets = format!("a = [0]\ndef f():\n    {open}a[f()]{close} = '*'\nf()");
    assert_eq!(run("py", &targets), Err(Stop::Endless));
}
