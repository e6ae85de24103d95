//! An output that was made elsewhere, for a language that a browser cannot run.

use byeol_tutor::judge::{Report, Task};
use byeol_tutor::verdict::Verdict;
use byeol_tutor::view::site::results;
use serde_json::{Value, json};

/// `rightFor` is another case, if the output is that one's picture.
pub fn judge(whole: &Task, output: String, case: usize) -> Value {
    let cases = &whole.problem.cases;
    let shows_the_picture = |report: &Report| {
        matches!(
            report.verdict,
            Verdict::Accepted | Verdict::PresentationError
        )
    };
    let mut task = whole.clone();
    task.options.only = Some(cases[case].clone());
    let report = task.judge_saved(output.clone().into_bytes());
    let mut view = results::report(&report);
    if !shows_the_picture(&report) {
        let inferred = whole.judge_saved(output.into_bytes());
        let other = cases
            .iter()
            .position(|it| it.name == inferred.cases[0].name);
        view["rightFor"] = json!(other.filter(|_| shows_the_picture(&inferred)));
    }
    view
}
