//! What holds for all rules, and for the search, with no compiler.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::testing::{in_a_loop, whole};
use super::{Hints, search};
use crate::judge::Request;
use crate::languages::Purpose;
use crate::testing::*;

const ONE_STAR_SHORT: &str =
    "# 별\r\nfor i in range(int(input())):\r\n\tprint('★'[:0] + '*' * i)\r\n";
const DONE: &str = "\n\x1ebyeol 1 done\n";

/// The search for a source that prints nonsense, with `answer` as its computer.
fn searched(extension: &str, text: &str, answer: impl FnMut(Request) -> Run) -> Hints {
    let task = task(&Options::default(), problem(2438));
    let source = source(extension, text);
    let report = checked_runs(extension, 2438, |_| printing("?"));
    search(&task, &source, &report).unwrap().finish_with(answer)
}

/// Trials pass any variant that has `i + 1`, and the judge accepts what `is_right` says.
fn searched_with_a_judge(text: &str, mut is_right: impl FnMut(&str) -> bool) -> Hints {
    let mut built = String::new();
    searched("py", text, |request| match request {
        Request::Build { source, .. } => {
            if source.purpose == Purpose::Judge {
                built = source.text().into();
            }
            Run::default()
        }
        Request::Run(run) => {
            let mut variants = Vec::from_iter(str::from_utf8(&run.input).unwrap().split('\x1e'));
            let right = answer(2438, variants.pop().unwrap().trim().parse().unwrap());
            let output = |passes| if passes { right.as_str() } else { "?" };
            let outcome = |it: &str| output(it.contains("i + 1")).to_owned() + DONE;
            assert!(variants.iter().all(|it| !it.contains("os.remove")));
            printing(match variants.is_empty() {
                true => output(is_right(&built)).to_owned(),
                false => variants.into_iter().map(outcome).collect(),
            })
        }
    })
}

/// Every variant prints nonsense.
fn all_fail(request: &Request, cpu_seconds: u64) -> Run {
    let variants = match request {
        Request::Run(run) => run.input.iter().filter(|&&byte| byte == 0x1e).count(),
        Request::Build { .. } => 0,
    };
    let mut run = printing(format!("?{DONE}").repeat(variants));
    run.usage.cpu = Duration::from_secs(cpu_seconds);
    run
}

#[test]
fn a_proof_is_the_learners_text_with_the_change_and_its_own_line_ends() {
    let fixed = ONE_STAR_SHORT.replace("* i", "* (i + 1)");
    let Hints { list, proof, .. } = searched_with_a_judge(ONE_STAR_SHORT, |text| text == fixed);
    let proof = proof.unwrap();
    assert_eq!((proof.fixed_source, proof.inputs), (fixed, 100));
    let places = Vec::from_iter(list.iter().map(|it| (it.line, it.column, it.code)));
    assert_eq!(places, [(3, 24, "off-by-one")]);
}

#[test]
fn what_only_a_trial_accepts_is_never_shown() {
    let hints = searched_with_a_judge(ONE_STAR_SHORT, |_| false);
    assert_eq!((hints.list, hints.proof), (Vec::new(), None));
}

#[test]
fn whatever_runs_is_disarmed_and_the_fix_is_not() {
    let text = format!("{ONE_STAR_SHORT}import os\r\nif i > 500: os.remove('a')\r\n");
    let is_right = |text: &str| !text.contains("os.remove") && text.contains("(i + 1)");
    let proof = searched_with_a_judge(&text, is_right).proof.unwrap();
    assert_eq!(proof.fixed_source, text.replace("* i", "* (i + 1)"));
}

#[test]
fn no_compiler_gets_a_changed_source_that_includes_a_file() {
    let source = source("c", "int main() { return 1; }\n#include \"/secret\"\n");
    let task = task(&Options::default(), problem(2438));
    let report = checked_runs("c", 2438, |_| failing(""));
    let job = search(&task, &source, &report).unwrap();
    let hints = job.finish_with(|request| {
        if let Request::Build { source, .. } = &request {
            assert!(!source.text().contains("#include"), "{}", source.text());
        }
        all_fail(&request, 0)
    });
    assert_eq!(hints.list[0].code, "exit-status");
}

#[test]
fn a_slow_computer_ends_the_search_sooner() {
    let requests_made = |seconds| {
        let mut count = 0;
        searched("py", ONE_STAR_SHORT, |request| {
            count += 1;
            all_fail(&request, seconds)
        });
        count
    };
    let [slow, quick] = [12, 0].map(requests_made);
    assert!(2 * slow < quick, "{slow} and {quick}");
}

#[test]
fn slow_builds_end_the_search_after_a_few() {
    let text = "int main() { int n; scanf(\"%d\", &n); for (int i = 0; i < n; i++) puts(\"*\"); }";
    for (seconds, status) in [(4, 0), (5, 0), (6, 1)] {
        let mut spent = 0;
        searched("c", text, |request| match request {
            Request::Run(_) => all_fail(&request, 0),
            Request::Build { .. } => {
                spent += seconds;
                let mut build = all_fail(&request, seconds);
                build.ending = Ending::Exited(status);
                build
            }
        });
        // The record takes up to three, side by side, and what is observed at the end two.
        assert!(
            (4..=7).contains(&(spent / seconds)),
            "{spent} s, {seconds} s each"
        );
    }
}

#[test]
fn an_accepted_solution_starts_no_search() {
    let report = checked_runs("py", 2438, |asked| printing(answer(2438, asked.n)));
    let task = task(&Options::default(), problem(2438));
    assert!(search(&task, &source("py", ""), &report).is_none());
}

#[test]
fn a_mistake_on_many_lines_gets_one_hint_that_names_them() {
    let text = "n = 4\n".to_owned() + &"n = n / 2\n".repeat(5);
    let (fixed, proposed) = (text.replace('/', "//"), whole("py", &text).proposed());
    let (_, draft) = proposed.iter().find(|(_, it)| it.text == fixed).unwrap();
    let [hint] = draft.hints().try_into().unwrap();
    let message = hint.message.get(Language::English);
    assert!(message.ends_with("(the same on lines 3, 4, 5, 6)"));
    assert_eq!((hint.line, draft.changed_lines()), (2, 5));
}

#[rustfmt::skip]
const HARMLESS: &[(&str, &str)] = &[
    ("c", "system(\"pause\"); freopen(\"a \", \"r\", stdin); if (i == n) printf(\"%5s/n\", '* ');"),
    ("cpp", "for (int j = 0; j < i; j++); cout << string('*', 2 * i) << endl;"),
    ("java", "if (i > 0) {} else new PrintWriter(System.out).println(\"*\".repeat(i / 3));"),
    ("js", "const p = i ? 0 : 'a '; console.log(require('fs').readFileSync(p), ' ' * n);"),
    ("py", "name = ' '; print(open(0), open(name), ' ' * n - i, end='')"),
];

/// Trials rely on this, and disarm a source only if it had a reach to begin with.
#[test]
fn no_guess_gives_a_harmless_source_any_reach() {
    for &(extension, code) in HARMLESS {
        let (wrong, language) = (in_a_loop(extension, code), source(extension, "").language);
        assert_eq!(language.reach(&wrong.text()), None);
        for (_, draft) in wrong.proposed() {
            assert_eq!(language.reach(&draft.text), None, "{}", draft.text);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_source_gets_edits_that_lie_within_it(
        (extension, code) in select(HARMLESS),
        damage in prop::collection::vec((any::<Index>(), 0..4_usize, "[(){}\\[\\]\"'\\\\;:%*별\n ]{0,2}"), 1..4),
        is_refused: bool,
    ) {
        let mut chars = Vec::from_iter(code.chars());
        for (at, removed, added) in damage {
            let at = at.index(chars.len());
            chars.splice(at..(at + removed).min(chars.len()), added.chars());
        }
        let wrong = in_a_loop(extension, &format!("«{}»", String::from_iter(chars)));
        let wrong = if is_refused { wrong.refused("'i' undeclared, invalid operands") } else { wrong };
        for (proposal, _) in wrong.proposed() {
            prop_assert!(wrong.text().get(proposal.edit.mark).is_some());
        }
    }
}
