//! Records of a Python program, with a closure in the place of Python.

use super::*;
use crate::judge::{Job, Options, Request};
use crate::testing::*;
use crate::verdict::Place;

/// `told` is given the settings, and writes events as `<s0 3>`. Sites count in reading order.
fn recorded(code: &str, printed: &str, told: impl Fn(&[u32]) -> String) -> Record {
    let task = task(&Options::default(), problem(2438));
    let job = Job::new(|host| async move {
        let mut recorder = Recorder::new(&host, &task, &source("py", code)).await?;
        Some(recorder.record(&task.problem.cases[1]).await)
    });
    let mut settings = None;
    let record = job.finish_with(|request| match (request, settings.take()) {
        (Request::Build { source, .. }, _) => {
            let text = source.text();
            let numbers = text
                .strip_prefix("byeol.start(")
                .and_then(|it| it.split(')').next());
            settings =
                numbers.map(|it| Vec::from_iter(it.split(',').map(|it| it.parse().unwrap())));
            printing(String::new())
        }
        (_, Some(numbers)) => printing(told(&numbers).replace('<', "\x1e").replace('>', "\x1f")),
        (_, None) => printing(printed.to_owned()),
    });
    record.unwrap()
}

/// A character as the step with this index would ink it.
fn inked(settings: &[u32], character: char, step: u32) -> char {
    let [_, _, _, base, first, ref codes @ ..] = settings[..] else {
        panic!("{settings:?}")
    };
    let at = codes.iter().position(|&it| it == u32::from(character));
    at.map_or(character, |at| {
        char::from_u32(first + at as u32 * base + step).unwrap()
    })
}

fn writes(record: &Record) -> Vec<(usize, usize, &str, usize)> {
    let writes = record.writes.iter();
    Vec::from_iter(writes.map(|it| {
        (
            it.place.row,
            it.place.column,
            &*it.text,
            record.line(it.step),
        )
    }))
}

const GATHERS: &str = "s += '*'\nprint(s)\ns += '*'\nprint(s)\n";

#[test]
fn ink_leads_back_to_the_line_that_appended() {
    let record = recorded(GATHERS, "*\r\n**\r\n", |settings| {
        let [first, second] = [0, 2].map(|step| inked(settings, '*', step));
        format!("<s0 _><s1 _>{first}\r\n<s2 _><s3 _>{first}{second}\r\n")
    });
    assert_eq!(
        writes(&record),
        [(0, 0, "*", 1), (1, 0, "*", 1), (1, 1, "*", 3)]
    );
    assert_eq!(
        (&record.row_ends[..], &record.losses[..]),
        (&[Some(1), Some(3)][..], &[][..])
    );
}

#[test]
fn a_run_that_prints_something_else_gives_less_and_says_so() {
    let notices_ink = recorded(GATHERS, "*\n**\n", |settings| {
        match inked(settings, '*', 0) {
            '*' => "<s0 _><s1 _>*\n<s2 _><s3 _>**\n".into(),
            _ => "<s0 _><s1 _>\n".into(),
        }
    });
    assert_eq!(writes(&notices_ink), [(0, 0, "*", 2), (1, 0, "**", 4)]);
    assert_eq!(notices_ink.losses, [Loss::Ink]);
    for told in ["<s0 _>*\n*\n", "<s99>*\n**\n", "<n0 1><l><e0>*\n**\n"] {
        let record = recorded(GATHERS, "*\n**\n", |_| told.into());
        assert_eq!(
            (&record.losses[..], &*record.output),
            (&[Loss::Everything][..], "*\n**\n")
        );
        assert!(record.steps.is_empty() && record.never_ran().is_empty());
    }
}

#[test]
fn a_grid_of_truths_is_found_shifted_and_transposed() {
    let store = |row, column, value| format!("<s0 _ _ _ _><n2 {row}><n3 {column}><n4 {value}>");
    let stores = [
        store(5, 7, 't'),
        store(6, 7, 't'),
        store(6, 7, 'f'),
        store(5, 8, 't'),
        store(6, 8, 't'),
    ];
    let record = recorded("g[x][y] = v\nshow(g)\n", "* \n**\n", |_| {
        stores.concat() + "<s1>* \n**\n"
    });
    let places = [
        (0, 0, "*"),
        (0, 1, "*"),
        (0, 1, " "),
        (1, 0, "*"),
        (1, 1, "*"),
    ];
    assert_eq!(
        writes(&record),
        places.map(|(row, column, text)| (row, column, text, 1))
    );
    let painted_over = record
        .writes_at(Place { row: 0, column: 1 })
        .map(|it| it.is_painted_over);
    assert_eq!(Vec::from_iter(painted_over), [true, false]);
}

#[test]
fn past_the_limit_the_first_events_are_kept() {
    let record = recorded(GATHERS, "*\n**\n", |_| "<s0 _><s1 _>*\n<!>**\n".into());
    assert_eq!(
        (writes(&record), &*record.output),
        (vec![(0, 0, "*", 2)], "*\n**\n")
    );
    assert!(matches!(record.losses[..], [Loss::Cut(_)]) && record.never_ran().is_empty());
}
