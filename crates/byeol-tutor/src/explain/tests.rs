use byeol_core::{Figure, Language, Pattern};

use super::digits::Digits;
use super::runs::Runs;
use super::*;
use crate::testing::saltire;
use crate::view;

fn other_fractals() -> impl Iterator<Item = Pattern> {
    sample_rules::sample_fractals().chain([saltire()])
}

fn explained(figure: Figure, method: Method, from_apex: bool, cell: Option<(u64, u64)>) -> Trace {
    Explanation::new(Request {
        figure,
        method,
        from_apex,
        cell,
        depth: None,
    })
    .unwrap()
    .trace
}

fn built_by(method: Method, figure: Figure, from_apex: bool) -> String {
    let trace = explained(figure, method, from_apex, None);
    let cell = |row, column| match explained(figure, method, false, Some((row, column))) {
        Trace::Digits(Digits { is_star: true, .. }) => '*',
        _ => ' ',
    };
    let row = |row: usize| match &trace {
        Trace::Calls(calls) => calls.row(row),
        Trace::Nested(nested) => nested.row(row, nested.calls.len() - 1),
        Trace::Rows(rows) => rows.finished_row(row, ' '),
        Trace::Runs(runs) => runs::drawn(&runs.rows[row]),
        Trace::Digits(_) => (0..figure.width())
            .map(|column| cell(row as u64, column))
            .collect(),
    };
    (0..figure.height() as usize)
        .map(row)
        .map(|row| if figure.pattern().is_padded() { row } else { row.trim_end().to_owned() } + "\n")
        .collect::<String>()
        .replace('*', &figure.pattern().star().to_string())
}

#[test]
fn every_method_builds_what_print_prints() {
    for pattern in Pattern::all().chain(other_fractals()) {
        for figure in pattern
            .judge_sizes()
            .filter(|n| pattern.is_fractal() || *n < 15 || *n == 100)
            .map(|n| pattern.figure(n).unwrap())
        {
            for method in Method::all_for(pattern)
                .filter(|&method| method != Method::Digits || figure.n() < 100)
            {
                assert!(
                    built_by(method, figure, false) == figure.to_string(),
                    "{method:?} {figure:?}"
                );
                assert!(
                    method != Method::Apex || built_by(method, figure, true) == figure.to_string()
                );
            }
        }
    }
}

#[test]
fn digits_agree_with_the_largest_figures() {
    for pattern in Pattern::all().filter(|pattern| pattern.is_fractal()) {
        let figure = pattern.figure(pattern.max_size()).unwrap();
        for row in (0..figure.height()).step_by(7_654_321) {
            let first_star = if pattern.is_padded() {
                figure.n() - 1 - row
            } else {
                0
            };
            for column in (first_star..figure.width()).take(200) {
                let Trace::Digits(digits) =
                    explained(figure, Method::Digits, false, Some((row, column)))
                else {
                    panic!()
                };
                assert_eq!(digits.is_star, figure.is_star(row, column));
            }
        }
    }
}

#[test]
fn every_linear_pattern_gets_its_formula_at_every_n() {
    for pattern in Pattern::all() {
        let is_linear = ![2447, 2448, 10993, 10994, 10997].contains(&pattern.id());
        for n in pattern.judge_sizes().filter(|&n| n < 8 || n == 100) {
            let runs = Runs::trace(pattern.figure(n).unwrap()).unwrap();
            assert_eq!(!runs.formula.is_empty(), is_linear, "{pattern:?} at {n}");
        }
    }
}

#[test]
fn nested_is_the_default_of_the_three_patterns_that_need_it() {
    let nested = Pattern::all()
        .chain(other_fractals())
        .filter(|&pattern| Method::all_for(pattern).any(|method| method == Method::Nested));
    let defaults: Vec<_> = nested
        .map(|pattern| (pattern.id(), Method::default_for(pattern)))
        .collect();
    assert_eq!(
        defaults,
        [10993, 10994, 10997].map(|id| (id, Method::Nested))
    );
}

#[test]
fn a_third_fractal_is_explained_with_no_code_of_its_own() {
    let methods: Vec<_> = Method::all_for(saltire()).map(Method::name).collect();
    assert_eq!(methods, ["corner", "rows", "digits", "runs"]);
    let figure = saltire().figure(3).unwrap();
    assert_eq!(figure.to_string(), "* *\n *\n* *\n");
    let request = Request::new(figure, Method::Corner);
    let text = view::explain::text::of(&Explanation::new(request).unwrap(), 80, Language::English);
    assert!(
        text.contains("(0,0,1) (2,0,1) (1,1,1) (0,2,1) (2,2,1)"),
        "{text}"
    );
    assert!(text.contains("draw(x + 2 * h, y + 2 * h, h)"), "{text}");
}

#[test]
fn every_method_of_every_fractal_can_be_shown() {
    for pattern in other_fractals() {
        for (method, n) in
            Method::all_for(pattern).flat_map(|method| pattern.sizes().map(move |n| (method, n)))
        {
            let figure = pattern.figure(n).unwrap();
            let request = Request::new(figure, method);
            let explanation = Explanation::new(request).unwrap();
            let text = view::explain::text::of(&explanation, 100, Language::Korean);
            assert!(
                text.contains(pattern.name()) && !text.contains("0번("),
                "{text}"
            );
            let page = view::explain::page::of(request, Language::English);
            assert_eq!(page.is_ok(), method != Method::Digits);
        }
    }
}
