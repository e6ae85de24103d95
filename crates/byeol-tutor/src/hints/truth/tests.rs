//! The signs that need no compiler.

use super::{Versions, is_refused_unrun, modelled};
use crate::hints::draft::Draft;
use crate::hints::proposals::Proposal;
use crate::hints::rule::{Effect, Rule};
use crate::hints::testing::whole;
use crate::syntax::Edit;
use crate::testing::source;
use crate::verdict::Whitespace;
use crate::words::words;

const C: &str = "int main() { int n, k = 1; scanf(\"%d\", &n); CODE }";

/// A piece of the code, what it becomes, and its rarity.
type Change<'a> = (&'a str, &'a str, u32);

fn is_refused(code: &str, changes: &[Change]) -> bool {
    shows(&C.replace("CODE", code), changes, is_refused_unrun)
}

/// The source must print 2442, the pyramid.
fn is_refuted(source: &str, changes: &[Change]) -> bool {
    let (language, problem) = (
        crate::testing::source("c", "").language,
        whole("c", "").problem,
    );
    shows(source, changes, |it| {
        modelled::is_refuted(it, language, &problem, Whitespace::Judge)
    })
}

fn shows(text: &str, changes: &[Change], sign: impl Fn(Versions) -> bool) -> bool {
    static RULE: Rule = Rule::fitted("wrong-formula", Effect::Calculates);
    static REMOVAL: Rule = Rule::fitted("extra-output", Effect::Removes);
    let (language, wrong) = (source("c", "").language, whole("c", ""));
    let mut failure = wrong.failure;
    failure.case = Some(wrong.problem.cases[3].clone());
    let guess = |&(old, new, rarity): &Change| {
        let start = text.rfind(old).unwrap();
        let edit = Edit::new(rarity, start..start + old.len(), words!("{new}", "{new}"));
        Proposal::new(
            if new.is_empty() { &REMOVAL } else { &RULE },
            edit.becomes(new),
        )
    };
    let guesses = Vec::from_iter(changes.iter().map(guess));
    let draft = Draft::new(text).with(&Vec::from_iter(&guesses));
    sign(Versions {
        draft: &draft,
        own: &language.parse(text).unwrap(),
        changed: &language.parse(&draft.text).unwrap(),
        failure: &failure,
    })
}

const ROWS: &str = "for (int i = 0; i < 5; i++) { f(k); k += 2; }";

#[test]
fn a_running_value_is_mended_where_it_is_kept() {
    let (bound, step) = (("5", "n", 16), ("2", "3", 10));
    assert!(!is_refused(ROWS, &[bound, step]));
    assert!(!is_refused(
        "while (n--) { k++; f(k); }",
        &[("k", "k - 1", 22)]
    ));
    assert!(is_refused(
        "while (5) { k++; f(k); }",
        &[bound, ("k", "k - 1", 22)]
    ));
    assert!(is_refused("while (n--) { k++; f(k); }", &[("k", "n", 22)]));
}

#[test]
fn a_value_that_each_round_works_out_is_not_left_unused() {
    let code = "while (n--) { int cell = n * k; f(cell); }";
    assert!(!is_refused(code, &[("n * k", "n + k", 16)]));
    assert!(is_refused(code, &[("cell", "n + k", 16)]));
}

#[test]
fn a_stored_result_is_not_put_right_where_it_is_printed() {
    let code = "printf(\"%d\", top[k] + n);";
    assert!(is_refused(code, &[("top[k] + n", "top[k] + n - k", 16)]));
    assert!(!is_refused(code, &[("top[k] + n", "top[k] + n - 1", 12)]));
}

#[test]
fn a_total_that_only_a_last_message_showed_may_stay() {
    let code = "while (n--) k += n; printf(\"All: %d\", k);";
    assert!(!is_refused(code, &[("printf(\"All: %d\", k);", "", 7)]));
}

#[test]
fn a_variable_that_drew_nothing_is_not_pressed_into_service() {
    let code = "int all = 7; f(5);";
    assert!(!is_refused(code, &[("5", "all", 16)]));
    assert!(is_refused(code, &[("7", "n", 16), ("5", "all", 16)]));
}

#[test]
fn a_loop_is_not_renumbered() {
    let (code, start, test) = (
        "for (int i = 7; i >= 0; i--) f(i);",
        ("7", "8", 10),
        (">=", ">", 8),
    );
    assert!(!is_refused(code, &[start, test]));
    assert!(is_refused(code, &[start, test, ("i", "i - 1", 12)]));
    assert!(is_refused(code, &[start, ("i", "i - 1", 12)]));
    assert!(!is_refused(code, &[start, ("i", "n - i", 17)]));
    assert!(!is_refused(code, &[test, ("i", "i - 1", 12)]));
}

#[test]
fn a_flag_is_not_frozen() {
    let code = "while (n--) { if (k) f(); k = !k; }";
    let (narrowed, frozen) = ((") f()", " && n > 2) f()", 20), ("k = !k;", "", 18));
    assert!(!is_refused(code, &[narrowed]));
    assert!(is_refused(code, &[narrowed, frozen]));
}

#[test]
fn a_flip_is_not_bent_to_serve_a_new_test() {
    let (code, tested) = (
        "while (n--) { f(); k = -k; }",
        ("f();", "if (k > n) g(); f();", 23),
    );
    assert!(!is_refused(code, &[tested]));
    assert!(is_refused(code, &[tested, ("-k", "1 - k", 12)]));
}

#[test]
fn a_classic_slip_is_not_left_in_place() {
    let (code, one, other) = (
        "if (k = 0) f(5); else f(7);",
        ("5", "n", 16),
        ("7", "n", 16),
    );
    assert!(is_refused(code, &[one, other]));
    assert!(!is_refused(code, &[("= 0", "== 0", 6), one, other]));
    assert!(is_refused("f(k + 1 % 10, 5, 7);", &[one, other]));
    assert!(is_refused("k =+ 5; f(7);", &[one, other]));
    let shared = "for (k = 0; k < 5; k++) for (k = 0; k < n; k++) f();";
    assert!(is_refused(shared, &[one]));
}

#[test]
fn no_operation_is_made_to_do_nothing() {
    assert!(is_refused("f(n ^ 2);", &[("2", "0", 13)]));
    assert!(is_refused("f(n + k - 1);", &[("1", "k", 16)]));
    assert!(is_refused("if (n > 7) f();", &[("7", "n / 2 * 2", 26)]));
    assert!(is_refused("k = 5;", &[("5", "k", 16)]));
    assert!(is_refused("k += 5;", &[("5", "0", 16)]));
    assert!(is_refused("f(k / 2);", &[("k", "2 * k", 16)]));
    assert!(is_refused("if (k - 5 == n - 1) f();", &[("5", "1", 16)]));
    assert!(is_refused(
        "if (k) f(5);",
        &[("f(5);", "f(5); else { f(5); }", 16)]
    ));
    assert!(is_refused(
        "while (k) if (n) break;",
        &[("break", "continue", 12)]
    ));
    assert!(!is_refused(
        "while (k) { if (n) break; f(); }",
        &[("break", "continue", 12)]
    ));
    assert!(!is_refused("f(n ^ 2);", &[("n ^ 2", "n * n", 7)]));
}

#[test]
fn a_branch_is_not_emptied_and_then_steered_to() {
    let (code, emptied) = (
        "while (k++ < n) if (k == 7) { g(); } else f();",
        ("g();", "", 16),
    );
    assert!(!is_refused(code, &[emptied]));
    assert!(is_refused(code, &[emptied, ("7", "n", 16)]));
}

#[test]
fn many_rare_changes_prove_nothing() {
    let changes = |rarity| [("5", "n", rarity), ("6", "n", rarity), ("7", "n", rarity)];
    assert!(!is_refused("f(5, 6, 7);", &changes(16)));
    assert!(is_refused("f(5, 6, 7);", &changes(28)));
}

#[test]
fn two_changes_that_each_spoil_the_picture_only_undo_each_other() {
    let rows = "for (int i = 1; i < n; i++) { for (int j = i; j < n; j++) putchar(' '); for (int j = 1; j < 2 * i; j++) putchar('*'); puts(\"\"); }";
    let source = C.replace("CODE", rows);
    let renumbered = [
        ("i = 1", "i = 0", 10),
        ("j = i", "j = i + 1", 12),
        ("2 * i", "2 * i + 2", 12),
    ];
    assert!(is_refuted(&source, &renumbered));
    let source = source.replace("j = i", "j = i - 1");
    assert!(!is_refuted(
        &source,
        &[("i < n", "i <= n", 8), ("i - 1", "i", 9)]
    ));
}

#[test]
fn no_test_is_added_for_what_another_change_brings_about() {
    let row = "{ for (int j = i; j < n; j++) putchar(' '); for (int j = 1; j < 2 * i; j++) putchar('*'); puts(\"\"); }";
    let rows = C.replace("CODE", &format!("for (int i = 1; i <= n + 1; i++) {row}"));
    let skipped = ("puts(\"\");", "if (i > 0) puts(\"\");", 22);
    assert!(is_refuted(
        &rows,
        &[("i = 1; i <= n + 1", "i = 0; i <= n", 16), skipped]
    ));
    assert!(!is_refuted(&rows, &[("n + 1", "n", 9)]));
}

#[test]
fn a_test_is_not_pushed_to_where_it_no_longer_matters() {
    let rows = "for (int i = 1; i <= n; i++) { for (int j = i; j < n; j++) putchar(' '); for (int j = 0; j < k; j++) putchar('*'); puts(\"\"); if (i < 2) k += 2; else k -= 2; }";
    assert!(is_refuted(
        &C.replace("CODE", rows),
        &[("i < 2", "i < n", 16)]
    ));
    let rows = "for (int i = 1; i <= n; i++) { for (int j = 1; j < n + i; j++) if (j < 2) putchar(' '); else putchar('*'); puts(\"\"); }";
    assert!(!is_refuted(
        &C.replace("CODE", rows),
        &[("j < 2", "j <= n - i", 16)]
    ));
}

#[test]
fn code_that_mattered_must_still_matter() {
    let rows = |stars: &str| {
        let row = format!("for (int j = i; j < n; j++) putchar(' '); {stars} puts(\"\");");
        C.replace("CODE", &format!("for (int i = 1; i <= n; i++) {{ {row} }}"))
    };
    let striped =
        rows("for (int j = 1; j < 2 * i; j++) if (j % 2) putchar('*'); else putchar('-');");
    let filled = ("'-'", "'*'", 11);
    assert!(!is_refuted(&striped, &[filled]));
    assert!(is_refuted(
        &striped.replace("j = i", "j = 7"),
        &[filled, ("7", "i", 16)]
    ));
    let dotted = rows("for (int j = 1; j < 2 * i; j++) putchar('*'); putchar('.');");
    assert!(is_refuted(&dotted, &[("'.'", "' '", 11)]));
    let turning =
        rows("for (int j = 0; j < k; j++) putchar('*'); if (i < half) k += 2; else k -= 2;");
    let turning = turning.replacen("for", "int half = n / 2; for", 1);
    assert!(is_refuted(&turning, &[("n / 2", "n", 15)]));
    let wrapped = rows("for (int j = 1; j < 2 * i % 5; j++) putchar('*');");
    assert!(is_refuted(&wrapped, &[("5", "500", 16)]));
    let hidden = rows("char row[99]; for (int j = 1; j < 2 * i; j++) putchar('*'); k = 7;");
    assert!(is_refuted(
        &hidden.replace("j = 1", "j = 3"),
        &[("k = 7;", "k = 7; strcpy(row, \"*\");", 15), ("3", "1", 12)]
    ));
    let short = rows("for (int j = 1; j < 2 * i - 2; j++) putchar('*');");
    assert!(!is_refuted(
        &short.replace("j = 1", "j = 0"),
        &[("- 2", "- 1", 9)]
    ));
}

#[test]
fn a_base_case_is_not_sent_where_it_does_no_harm() {
    let source = "char p[9][20]; int n;
        void f(int k) { if (k == 1) { p[0][n - 1] = MARK; return; } f(k - 1); for (int j = n - k; j < n + k - 1; j++) p[k - 1][j] = '*'; }
        int main() { scanf(\"%d\", &n); for (int i = 0; i < n; i++) for (int j = 0; j < n - i - 1; j++) p[i][j] = ' ';
        f(n); for (int i = 0; i < n; i++) puts(p[i]); }";
    assert!(is_refuted(
        &source.replace("MARK", "'-'"),
        &[("k == 1", "k == 0", 10)]
    ));
    let too_early = source.replace("MARK", "'*'").replace("k == 1", "k <= 2");
    assert!(!is_refuted(&too_early, &[("<= 2", "<= 1", 10)]));
}

#[test]
fn a_running_value_may_lose_all_but_its_last_digit() {
    let (code, bound) = ("while (5) { k++; f(k); }", ("5", "n", 16));
    assert!(!is_refused(code, &[bound, ("k", "'0' + k % 10", 19)]));
    assert!(is_refused(code, &[bound, ("k", "k / 2", 19)]));
}

#[test]
fn a_loop_is_not_left_without_work() {
    let rows = "for (int i = 1; i <= n; i++) { for (int j = i; j < n; j++) putchar(' '); for (int j = 1; j < 2 * i; j++) putchar('*');
        for (int j = 0; j < i; j++) { k++; putchar('*'); } puts(\"\"); }";
    let source = C.replace("CODE", rows);
    assert!(is_refuted(&source, &[("putchar('*');", "", 13)]));
    let whole_loop = "for (int j = 0; j < i; j++) { k++; putchar('*'); }";
    assert!(!is_refuted(&source, &[(whole_loop, "", 13)]));
}
