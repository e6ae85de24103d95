//! Each kind of place, with no compiler and no rule.

use super::{Beam, Inputs};
use crate::hints::context::Context;
use crate::hints::draft::Draft;
use crate::hints::testing::whole;
use crate::problem::{Case, Problem};
use crate::syntax::Syntax;
use crate::testing::*;
use crate::verdict::Whitespace;

/// A row of the picture, from N and its number.
type Row = fn(usize, usize) -> String;

const C: &str = "int main() { int n, i, j = 0; scanf(\"%d\", &n); for (i = 1; i <= n; i++) { CODE puts(\"\"); } }";
const NUMBERS: Row = |n, i| Vec::from_iter((i..i + n).map(|it| it.to_string())).join("\t");
const STAIRS: Row = |n, i| " ".repeat(n - i) + &"*".repeat(i);
const DIAGONAL: Row = |n, i| "-".repeat(i - 1) + "*" + &"-".repeat(n - i);
const LETTERS: Row = |n, i| (i..i + n).map(|it| char::from(b'A' + it as u8)).collect();
const TABLE: Row = |n, i| (1..=n).map(|j| format!("{},", (i - 1) * n + j)).collect();
const CROSS: Row = |n, i| {
    (1..=n)
        .map(|j| if j == i || i + j == n + 1 { '*' } else { '-' })
        .collect()
};

fn problem_of(row: Row) -> Problem {
    let case = |n: usize| {
        let answer = String::from_iter((1..=n).map(|i| row(n, i) + "\n"));
        Case::of_texts(&n.to_string(), &format!("{n}\n"), &answer)
    };
    Problem::of_cases("rows", [2, 5, 6].map(case).into()).unwrap()
}

/// `work` is done for a source that fails the largest input.
fn inputs_for<T>(
    syntax: &Syntax,
    problem: &Problem,
    work: impl Fn(&Context, Inputs) -> Option<T>,
) -> Option<T> {
    let mut failure = whole("c", "").failure;
    failure.case = Some(problem.largest().clone());
    let context = Context::new(syntax, source("c", "").language, problem, &failure).unwrap();
    work(&context, Inputs::new(&context, Whitespace::Exact)?)
}

/// What the body of the loop over the rows becomes, and the sentences.
fn fitted(row: Row, code: &str) -> Option<(String, Vec<String>)> {
    let text = C.replace("CODE", code);
    let syntax = source("c", "").language.parse(&text).unwrap();
    let fixes = inputs_for(&syntax, &problem_of(row), |context, inputs| {
        let mut beam = Beam::new(context, &inputs)?;
        let mut fixes = beam.alone(usize::MAX / 2);
        fixes.extend(beam.together(3, 20_000_000));
        Some(fixes)
    })?;
    let best = fixes.into_iter().min_by_key(|it| it.cost)?;
    let draft = Draft::new(&text).with(&Vec::from_iter(&best.proposals));
    let (before, after) = C.split_once("CODE").unwrap();
    let body = draft
        .text
        .strip_prefix(before)
        .and_then(|it| it.strip_suffix(after));
    let said = best
        .proposals
        .iter()
        .map(|it| it.edit.message.get(Language::English).to_owned());
    Some((body.unwrap_or(&draft.text).to_owned(), said.collect()))
}

#[rustfmt::skip]
const MENDED: &[(Row, &str, &str, &str)] = &[
    (STAIRS, r#"for (j = 1; j <= n; j++) putchar(' '); for (j = 0; j < i; j++) putchar('*');"#,
        r#"for (j = 1; j <= n - i; j++) putchar(' '); for (j = 0; j < i; j++) putchar('*');"#,
        "is 5 at n = 5, i = 1, and the picture needs 4"),
    (STAIRS, r#"for (j = i; j < n; j++) printf("  "); for (j = 1; j < i; j++) putchar('*');"#,
        r#"for (j = i; j < n; j++) printf(" "); for (j = 1; j <= i; j++) putchar('*');"#,
        "this prints 2 blanks each time, and the picture needs a blank"),
    (STAIRS, r#"for (int k = i; k < n; k++) putchar(' '); while (j < i) { putchar('*'); j++; }"#,
        r#"for (int k = i; k < n; k++) putchar(' '); j = 0; while (j < i) { putchar('*'); j++; }"#,
        "`j` must start again"),
    (NUMBERS, r#"for (j = 0; j < n; j++) { printf("%d\t", i + j); }"#,
        r#"for (j = 0; j < n; j++) { printf("%d", i + j); if (j < n - 1) printf("\t"); }"#,
        "this prints a tab after every cell"),
    (CROSS, r#"for (j = 1; j <= n; j++) printf(j == i || j + i == n + 1 ? " *" : " -");"#,
        r#"for (j = 1; j <= n; j++) printf(j == i || j + i == n + 1 ? "*" : "-");"#,
        "this prints a blank that the picture does not have"),
    (CROSS, r#"for (j = 1; j <= n; j++) if (j == i) putchar('*'); else putchar('-');"#,
        r#"for (j = 1; j <= n; j++) if (j == i || j + i == n + 1) putchar('*'); else putchar('-');"#,
        "this test fails at j = 5, i = 1, n = 5"),
    (CROSS, r#"for (j = 1; j <= n; j++) { if (j == i || j + i == n + 1) putchar('*'); }"#,
        "for (j = 1; j <= n; j++) { if (j == i || j + i == n + 1) putchar('*');\nelse printf(\"-\"); }",
        "nothing is printed, and the picture has `-` there"),
    (DIAGONAL, r#"for (j = 1; j <= n; j++) putchar('-');"#,
        r#"for (j = 1; j <= n; j++) putchar(j == i ? '*' : '-');"#,
        "the picture has `*` in some, as at j = 1, i = 1"),
    (LETTERS, r#"char c = 'A'; for (j = 0; j < n; j++) putchar(c++);"#,
        r#"char c = 'A' + i; for (j = 0; j < n; j++) putchar(c++);"#,
        "changes with `i`"),
    (STAIRS, r#"printf("   "); for (j = 0; j < i; j++) putchar('*');"#,
        r#"for (int k = 0; k < n - i; k++) printf(" "); for (j = 0; j < i; j++) putchar('*');"#,
        "this always prints 3 blanks, but their number must change"),
    (CROSS, r#"for (j = 0; j < n; j++) putchar(j == i || j + i == n + 1 ? '*' : '-');"#,
        r#"for (j = 1; j <= n; j++) putchar(j == i || j + i == n + 1 ? '*' : '-');"#,
        "`j` counts from 0, and the picture needs it to count from 1"),
    (TABLE, r#"for (j = 1; j <= n; j++) printf("%d,", i * j);"#,
        r#"for (j = 1; j <= n; j++) printf("%d,", (i - 1) * n + j);"#,
        "is 2 at j = 1, i = 2, n = 5, and the picture needs 6"),
];

#[test]
fn each_kind_of_place_is_mended_in_plain_words() {
    for &(row, wrong, right, words) in MENDED {
        let (code, said) = fitted(row, wrong).expect(wrong);
        assert_eq!(code, right);
        assert!(said[0].contains(words), "{said:?}");
    }
}

#[test]
fn of_two_loops_that_draw_one_cell_the_first_drew_it_rightly() {
    let halves = |up, down| {
        let code =
            format!("for (j = 1; {up}; j++) putchar('*'); for ({down}; j > 0; j--) printf(\"*\");");
        source("c", "")
            .language
            .parse(&C.replace("CODE", &code))
            .unwrap()
    };
    let (problem, own) = (
        problem_of(|_, i| "*".repeat(2 * i - 1)),
        halves("j <= i", "j = i"),
    );
    let inputs = inputs_for(&own, &problem, |_, inputs| Some(inputs)).unwrap();
    assert_eq!(
        inputs.moves_a_right_cell(&own, &halves("j < i", "j = i")),
        Some(true)
    );
    assert_eq!(
        inputs.moves_a_right_cell(&own, &halves("j <= i", "j = i - 1")),
        Some(false)
    );
}

#[test]
fn a_needless_loop_is_removed_and_not_switched_off() {
    let stars = "for (j = 0; j < i; j++) putchar('*');";
    let wrong = format!("for (j = i; j < n; j++) putchar(' '); {stars}");
    assert_eq!(fitted(|_, i| "*".repeat(i), &wrong).unwrap().0, stars);
}

#[test]
fn no_comparison_is_made_to_hold_always() {
    let wrong = "for (j = 1; j <= n; j++) putchar(i == j && i + j == n ? '*' : '-');";
    let fixed = fitted(DIAGONAL, wrong).map(|it| it.0).unwrap_or_default();
    assert!(!fixed.contains("+ n == n"), "{fixed}");
}

#[test]
fn no_fix_draws_the_picture_for_the_learner() {
    assert_eq!(fitted(CROSS, "putchar('*');"), None);
}

#[test]
fn a_program_that_the_model_cannot_run_is_left_alone() {
    assert_eq!(fitted(STAIRS, "draw(i);"), None);
}
