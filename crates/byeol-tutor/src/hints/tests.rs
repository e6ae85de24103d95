//! What needs no compiler: which edits are proposed, and that only the judge can prove one.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::draft::Draft;
use super::edit::Edit;
use super::edits::{self, Context, Failure};
use super::syntax::{Kind, Syntax};
use super::{Hints, search};
use crate::judge::Request;
use crate::languages::{Dialect, Purpose};
use crate::testing::*;

fn failure(verdict: Verdict, code: &'static str, report: &str) -> Failure {
    Failure {
        verdict,
        code,
        case: Some(problem(2442).smallest().clone()),
        report: report.to_owned(),
    }
}

/// Every guess and repair for a source, with the text that it makes.
fn proposed(extension: &str, text: &str, failure: &Failure) -> Vec<(Edit, String)> {
    let syntax = Syntax::parse(text, source(extension, "").language.dialect.unwrap()).unwrap();
    let problem = problem(2442);
    let context = Context::new(&syntax, &problem, failure);
    let edits = edits::guesses(&context)
        .into_iter()
        .chain(edits::repairs(&context));
    edits
        .map(|edit| {
            let text = Draft::new(text.to_owned()).with(&[&edit]).text;
            (edit, text)
        })
        .collect()
}

fn in_main(extension: &str, code: &str) -> String {
    match extension {
        "py" => format!("n = int(input())\nfor i in range(n):\n    {code}\n"),
        "js" => format!("const n = 5;\nfor (let i = 0; i < n; i++) {{\n  {code}\n}}\n"),
        "java" => format!(
            "class Main {{ static void main() {{\nint n = 5;\nfor (int i = 0; i < n; i++) {{\n  {code}\n}}\n}} }}\n"
        ),
        _ => {
            format!("int main() {{\nint n = 5;\nfor (int i = 0; i < n; i++) {{\n  {code}\n}}\n}}\n")
        }
    }
}

#[rustfmt::skip]
const SLIPS: &[(&str, &str, &str, &str)] = &[
    ("c", "for (int j = 0; j < i; j++) putchar('*');", "for (int j = 0; j <= i; j++) putchar('*');", "off-by-one"),
    ("c", "for (int j = 0; j < n; j++) putchar('*');", "for (int j = 0; j < i; j++) putchar('*');", "wrong-name"),
    ("c", "if (1 < i < n) puts(\"*\");", "if (1 < i && i < n) puts(\"*\");", "wrong-operator"),
    ("js", "console.log(i = 0 ? '*' : ' ');", "console.log(i == 0 ? '*' : ' ');", "wrong-operator"),
    ("java", "if (i > 0) {\n  } else System.out.print(\" \");", "if (i > 0) {\n    System.out.print(\"*\");\n  } else System.out.print(\" \");", "missing-statement"),
    ("py", "rows = [row for row in rows]", "rows = [row * 2 for row in rows]", "wrong-formula"),
    ("c", "if (i = 0) puts(\"*\");", "if (i == 0) puts(\"*\");", "wrong-operator"),
    ("c", "printf(\"%5s\", \"*\");", "printf(\"%*s\", n, \"*\");", "typed-in-number"),
    ("c", "printf(\"*/n\");", "printf(\"*\\n\");", "wrong-text"),
    ("c", "for (int j = 0; j < i; j++); puts(\"*\");", "for (int j = 0; j < i; j++) puts(\"*\");", "stray-semicolon"),
    ("cpp", "cout << '* ';", "cout << \"* \";", "wrong-quotes"),
    ("cpp", "cout << '* ';", "cout << '*';", "wrong-quotes"),
    ("cpp", "cout << '/n';", "cout << '\\n';", "wrong-text"),
    ("py", "rows = range(n, 0)", "rows = range(n, 0, -1)", "wrong-formula"),
    ("py", "print(rows[n:0:-1])", "print(rows[n::-1])", "off-by-one"),
    ("py", "half = round(n / 2)", "half = ((n + 1) // 2)", "wrong-formula"),
    ("py", "print('*', end='')", "if i > 0:\n        print('*', end='')", "missing-condition"),
    ("cpp", "cout << string('*', i);", "cout << string(i, '*');", "wrong-order"),
    ("c", "for (int j = 0; j < n; j++) n--;", "for (int j = 0; n > 0; j++) n--;", "wrong-formula"),
    ("js", "rows.reverse();", "rows.slice().reverse();", "wrong-operator"),
    ("js", "function f() { for (j = 0; j < 3; j++) f(); }", "function f() { for (let j = 0; j < 3; j++) f(); }", "shared-variable"),
    ("js", "function f(k) { h = k / 2; f(h); f(h); }", "function f(k) { let h = k / 2; f(h); f(h); }", "shared-variable"),
    ("py", "print(' ' * i + '*')", "print(' ' * i + ('*' if i > 0 else \"\"))", "missing-condition"),
    ("py", "reversed(rows)", "rows.reverse()", "missing-statement"),
    ("py", "print(*row)", "print(\"\".join(row).rstrip())", "wrong-printing"),
    ("py", "def f(): print('*')\n    print(f())", "def f(): print('*')\n    f()", "extra-output"),
    ("py", "print('*' * (2 * i))", "print('*' * (2 * (n - i)))", "wrong-formula"),
    ("py", "pad = ' ' * i\n    rows[i] = pad + rows[i]", "pad = ' ' * i\n    rows[i] = pad + rows[i] + pad", "wrong-text"),
    ("c", "if (i / 3 == 1) n++;", "if (i / 3 % 3 == 1) n++;", "wrong-formula"),
    ("c", "char row[3^7];", "char row[2187];", "wrong-operator"),
    ("py", "for j in range(i):\n        n += 1  # a\n        # b\n        print()", "for j in range(i):\n        n += 1  # a\n        # b\n    print()", "wrong-place"),
    ("py", "print('*' ** i)", "print('*' * i)", "wrong-operator"),
    ("cpp", "cout << \"*\" << endl;", "cout << \"*\";", "line-break"),
    ("java", "System.out.println(\"*\".repeat(i));", "System.out.println(\"*\".repeat(2 * i + 1));", "wrong-formula"),
    ("java", "String s = \"\"; s.trim();", "String s = \"\"; s = s.trim();", "missing-statement"),
    ("js", "console.log(' ' * n + '*' * i);", "console.log(\" \".repeat(n) + \"*\".repeat(i));", "wrong-operator"),
    ("js", "console.log('*'.repeat(i - n));", "console.log('*'.repeat(n - i));", "wrong-order"),
    ("py", "print(' ' * i, '*')", "print(' ' * i + '*')", "wrong-printing"),
    ("py", "print(' ' * n - i + '*')", "print(' ' * (n - i) + '*')", "parentheses"),
    ("py", "print(' ' * (5 - i))", "print(' ' * (n - i))", "typed-in-number"),
    ("py", "print('*' if i == 0 or n else ' ')", "print('*' if i == 0 or i == n else ' ')", "wrong-operator"),
    ("py", "rows = [[' '] * n] * n", "rows = [[' '] * n for _ in range(n)]", "shared-rows"),
    ("py", "for j in range(i):\n        print('*', end='')\n        print()", "for j in range(i):\n        print('*', end='')\n    print()", "wrong-place"),
];

#[test]
fn each_family_undoes_its_slip_as_a_person_would_write_it() {
    for &(extension, wrong, right, code) in SLIPS {
        let edits = proposed(
            extension,
            &in_main(extension, wrong),
            &failure(Verdict::WrongAnswer, "mismatch", ""),
        );
        let found = edits
            .iter()
            .find(|(_, text)| *text == in_main(extension, right));
        assert_eq!(found.map(|(edit, _)| edit.code), Some(code), "{wrong}");
        for (edit, _) in edits {
            assert!(
                edit.message
                    .get(Language::Korean)
                    .contains(|c| ('가'..='힣').contains(&c)),
                "{edit:?}"
            );
        }
    }
}

#[rustfmt::skip]
const REFUSED: &[(&str, &str, &str, &str)] = &[
    ("java", "char c = '';", "char c = ' ';", "empty character literal"),
    ("java", "char c = '* ';", "char c = '*';", "unclosed character literal"),
    ("java", "char c = i % 2 = 0 ? '*' : ' ';", "char c = i % 2 == 0 ? '*' : ' ';", "unexpected type"),
    ("py", "if i = 0 or i = n: print()", "if i == 0 or i == n: print()", "SyntaxError"),
    ("c", "if (i) {\n  }\n  puts(\"*\");\n  else n++;", "if (i) {\n  puts(\"*\");\n  }\n  else n++;", "else without if"),
    ("c", "n += star; int star;", "n += i; int star;", "'star' undeclared"),
    ("js", "function f(k + 1) { n; }", "function f(k) { n; }", "SyntaxError"),
];

#[test]
fn what_a_compiler_refuses_is_repaired_on_the_line_that_it_blames() {
    for &(extension, wrong, right, complaint) in REFUSED {
        let text = in_main(extension, wrong);
        let line = text[..text.find(wrong).unwrap() + wrong.len()]
            .lines()
            .count();
        let report = format!("Main.{extension}:{line}: error: {complaint}");
        let edits = proposed(
            extension,
            &text,
            &failure(Verdict::CompileError, "compile-error", &report),
        );
        assert!(
            edits
                .iter()
                .any(|(_, text)| *text == in_main(extension, right)),
            "{wrong}"
        );
    }
}

#[test]
fn a_comment_is_no_part_of_a_defined_size() {
    let text = "#define MAX 100 // 최대\nchar row[MAX];\nint main() {}\n";
    let mut failure = failure(Verdict::RuntimeError, "crash", "");
    failure.case = Some(problem(2442).largest().clone());
    let edits = proposed("c", text, &failure);
    assert!(
        edits
            .iter()
            .any(|(_, fixed)| *fixed == text.replace("100", "201"))
    );
}

#[test]
fn what_is_worked_out_before_the_input_moves_below_it() {
    let program = |body: &str| format!("int main() {{\nint n, w;\n{body}\n}}\n");
    let edits = proposed(
        "cpp",
        &program("w = 2 * n;\ncin >> n;"),
        &failure(Verdict::WrongAnswer, "mismatch", ""),
    );
    let found = edits
        .iter()
        .find(|(_, text)| *text == program("cin >> n;\nw = 2 * n;"));
    assert_eq!(found.map(|(edit, _)| edit.code), Some("wrong-place"));
}

#[test]
fn a_loop_that_counts_towards_its_limit_is_not_turned_round() {
    let text = in_main("c", "puts(\"*\");");
    for (_, edited) in proposed("c", &text, &failure(Verdict::WrongAnswer, "mismatch", "")) {
        assert!(
            !edited.contains("i--") && !edited.contains("i > n"),
            "{edited}"
        );
    }
}

#[test]
fn the_name_of_a_file_or_a_command_is_kept_whole_or_goes_with_its_statement() {
    for (extension, code, name) in [
        ("c", "system(\"rm *\"); remove(\"a \");", "\"rm *\""),
        ("c", "fopen(\" *\", \"w\");", "\" *\""),
        ("py", "os.system('rm' + ' *')", "' *'"),
        ("py", "name = 'tmp *'; os.remove(name)", "'tmp *'"),
        ("py", "name = ' *'; os.system('rm' + name)", "' *'"),
        ("js", "fs.rmSync('./*');", "'./*'"),
        ("java", "new File(\"* \").delete();", "\"* \""),
    ] {
        let text = in_main(extension, code);
        let start = text.find(name).unwrap();
        for (edit, _) in proposed(
            extension,
            &text,
            &failure(Verdict::WrongAnswer, "mismatch", ""),
        ) {
            let is_inside = |at: usize| start < at && at < start + name.len();
            let rewrites = edit.patches.iter().any(|patch| {
                is_inside(patch.range.start)
                    || is_inside(patch.range.end)
                    || patch.range == (start..start + name.len())
            });
            assert!(!rewrites, "{code}: {edit:?}");
        }
    }
}

/// Trials say that the second variant is right, and the judge accepts what `is_right` says.
fn searched(text: &str, is_right: impl Fn(&str) -> bool) -> Hints {
    let (task, source) = (task(&Options::default(), problem(2438)), source("py", text));
    let report = judged(
        &Options::default(),
        &format!("py {text}"),
        problem(2438),
        |_| printing("?"),
    );
    let mut built = source.clone();
    search(&task, &source, &report)
        .unwrap()
        .finish_with(|request| match request {
            Request::Build { source, .. } => {
                built = source.clone();
                Run::default()
            }
            Request::Run(run) => {
                let input = str::from_utf8(&run.input).unwrap();
                let right = answer(
                    2438,
                    input.rsplit('\x1e').next().unwrap().trim().parse().unwrap(),
                );
                let output = |text: &str, passes: &dyn Fn(&str) -> bool| {
                    if passes(text) {
                        right.clone()
                    } else {
                        "?".to_owned()
                    }
                };
                printing(
                    match built.purpose == Purpose::Trial || input.contains('\x1e') {
                        true => input
                            .rsplit_once('\x1e')
                            .unwrap()
                            .0
                            .split('\x1e')
                            .map(|variant| {
                                output(variant, &|text| text.contains("i + 1"))
                                    + "\n\x1ebyeol 1 done\n"
                            })
                            .collect(),
                        false => output(&built.text(), &is_right),
                    },
                )
            }
        })
}

const ONE_STAR_SHORT: &str =
    "# 별\r\nfor i in range(int(input())):\r\n\tprint('★'[:0] + '*' * i)\r\n";

#[test]
fn a_proof_is_the_learners_text_with_the_change_and_its_own_line_ends() {
    let fixed = ONE_STAR_SHORT.replace("* i", "* (i + 1)");
    let hints = searched(ONE_STAR_SHORT, |text| text == fixed);
    assert_eq!(
        hints.proof.map(|proof| (proof.fixed_source, proof.inputs)),
        Some((fixed, 100))
    );
    assert_eq!(
        Vec::from_iter(
            hints
                .list
                .iter()
                .map(|hint| (hint.line, hint.column, hint.code))
        ),
        [(3, 24, "off-by-one")]
    );
}

#[test]
fn what_only_a_trial_accepts_is_never_shown() {
    assert_eq!(searched(ONE_STAR_SHORT, |_| false), Hints::default());
}

#[test]
fn a_slow_computer_ends_the_search_sooner() {
    let requests_made = |cpu: Duration| {
        let (task, source) = (
            task(&Options::default(), problem(2438)),
            source("py", ONE_STAR_SHORT),
        );
        let report = judged(&Options::default(), "py pass", problem(2438), |_| {
            printing("?")
        });
        let mut count = 0;
        search(&task, &source, &report)
            .unwrap()
            .finish_with(|request| {
                count += 1;
                let variants = match request {
                    Request::Run(run) => run.input.iter().filter(|&&byte| byte == 0x1e).count(),
                    Request::Build { .. } => 0,
                };
                let mut run = printing("?\n\x1ebyeol 1 done\n".repeat(variants));
                run.usage.cpu = cpu;
                run
            });
        count
    };
    assert!(requests_made(Duration::from_secs(12)) <= 4);
    assert!(requests_made(Duration::ZERO) > 8);
}

#[test]
fn slow_builds_do_not_carry_the_search_past_thirty_seconds() {
    let text = "int main() { int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) puts(\"*\"); }";
    let (task, source) = (task(&Options::default(), problem(2438)), source("c", text));
    let report = judged(&Options::default(), "c", problem(2438), |_| printing("?"));
    for (seconds, builds) in [(4, true), (5, true), (6, false)] {
        let mut spent = 0;
        search(&task, &source, &report)
            .unwrap()
            .finish_with(|request| match request {
                Request::Run(run) => {
                    let variants = run.input.iter().filter(|&&byte| byte == 0x1e).count();
                    let mut run = printing("?\n\x1ebyeol 1 done\n".repeat(variants));
                    run.usage.cpu = Duration::ZERO;
                    run
                }
                Request::Build { .. } => {
                    spent += seconds;
                    let mut build = printing("");
                    build.usage.cpu = Duration::from_secs(seconds);
                    if !builds {
                        build.ending = Ending::Exited(1);
                    }
                    build
                }
            });
        assert!((15..=30).contains(&spent), "{spent} s, {seconds} s each");
    }
}

#[test]
fn an_accepted_solution_starts_no_search() {
    let report = judged(&Options::default(), "py pass", problem(2438), |asked| {
        printing(answer(2438, asked.n))
    });
    assert!(
        search(
            &task(&Options::default(), problem(2438)),
            &source("py", "pass"),
            &report
        )
        .is_none()
    );
}

#[test]
fn a_mistake_on_many_lines_gets_one_hint_that_names_them() {
    let text = "n = 4\n".to_owned() + &"n = n / 2\n".repeat(5);
    let edits = proposed("py", &text, &failure(Verdict::WrongAnswer, "mismatch", ""));
    let (edit, _) = edits
        .iter()
        .find(|(_, fixed)| *fixed == text.replace('/', "//"))
        .unwrap();
    let draft = Draft::new(text).with(&[edit]);
    let [hint] = &draft.hints()[..] else {
        panic!("{:?}", draft.hints())
    };
    assert!(
        hint.message
            .get(Language::English)
            .ends_with("(the same on lines 3, 4, 5, 6)")
    );
    assert_eq!((hint.line, draft.changed_lines()), (2, 5));
}

#[test]
fn an_operator_that_the_parser_supposed_is_left_alone() {
    let text = "1>usaw(y/2);";
    let syntax = Syntax::parse(text, Dialect::C).unwrap();
    let mut updates = syntax.of_kind(Kind::Update);
    assert_eq!(updates.next().map(|node| node.operator()), Some(""));
    let edits = proposed("c", text, &failure(Verdict::WrongAnswer, "mismatch", ""));
    assert!(edits.iter().all(|(_, fixed)| !fixed.contains("=2")));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_source_gets_edits_that_lie_within_it(
        slip in prop::sample::select(SLIPS),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[(){}\\[\\]\"'\\\\;:%*별\n ]{0,2}"), 1..4),
        line in 1..8,
    ) {
        let mut chars: Vec<_> = in_main(slip.0, slip.1).chars().collect();
        for (at, removed, added) in damage {
            let at = at.index(chars.len());
            chars.splice(at..(at + removed).min(chars.len()), added.chars());
        }
        let text = String::from_iter(chars);
        let report = format!("Main.c:{line}:1: error: 'i' undeclared, invalid operands IndentationError");
        for (edit, _) in proposed(slip.0, &text, &failure(Verdict::CompileError, "compile-error", &report)) {
            prop_assert!(text.get(edit.mark.clone()).is_some(), "{edit:?}");
        }
    }
}
