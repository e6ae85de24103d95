//! What a recorded program tells, down to its hints and views.

use byeol_core::{Language, Pattern};
use byeol_tutor::hints::trace;
use byeol_tutor::judge::{Options, Request, Source, Task};
use byeol_tutor::languages::PYTHON;
use byeol_tutor::problem::Problem;
use byeol_tutor::verdict::{Ending, Limit, Place, Run};
use byeol_tutor::view::trace::{json, player_data, text, why};

/// It has a site of each kind.
const SOURCE: &str = "def f(x, n):\n    if n == 3:\n        g[x][n] = '*'\n        return ['*']\n    for i in range(n):\n        s += f(i, n - 1)\n    while x < n: print(s)\nn = int(input())\nf(0, n)\n";
const ENDINGS: [Ending; 3] = [
    Ending::Exited(0),
    Ending::Exited(1),
    Ending::Stopped(Limit::Cpu),
];

/// The first byte chooses how the run ends. Events stand between `<` and `>`, and the real run
/// prints what is outside them, so that the record is used.
pub fn events(bytes: &[u8]) {
    let [choice, stream @ ..] = bytes else { return };
    let marked = |&byte: &u8| match byte {
        b'<' => 0x1E,
        b'>' => 0x1F,
        other => other,
    };
    let mut pieces = stream.split(|&byte| byte == b'<');
    let start = pieces.next().unwrap_or_default();
    let after_events = pieces.filter_map(|it| it.splitn(2, |&byte| byte == b'>').nth(1));
    let printed = Vec::from_iter([start].into_iter().chain(after_events)).concat();

    let problem = Problem::of_pattern(Pattern::from_id(2448).expect("the triangle"));
    let options = Options {
        only: problem.cases.get(usize::from(choice / 3 % 2)).cloned(),
        ..Options::default()
    };
    let task = Task {
        problem: problem.into(),
        options,
    };
    let mut is_the_real_run = true;
    let job = trace(&task, &Source::new(&PYTHON, SOURCE.as_bytes())).expect("it is Python");
    let traced = job.finish_with(|request| match request {
        Request::Build { .. } => Run::default(),
        Request::Run(_) => Run {
            ending: ENDINGS[usize::from(choice % 3)],
            ..Run::saved(match std::mem::take(&mut is_the_real_run) {
                true => printed.clone(),
                false => stream.iter().map(marked).collect(),
            })
        },
    });
    let Ok(traced) = traced else {
        panic!("it builds")
    };
    let cell = Place { row: 1, column: 2 };
    json::of(&traced, Some(cell), Language::English);
    let shown = text::of("a.py", &traced, 80, Language::Korean)
        + &why("a.py", &traced.record, cell, 80, Language::Korean);
    assert!(!shown.contains('\x07'));
    player_data(&traced.record, &traced.hints, "a.py");
}
