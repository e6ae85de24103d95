use byeol_core::Pattern;

use super::*;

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
        Trace::Rows(rows) => rows.finished_row(row, " "),
        Trace::Runs(runs) => runs::drawn(&runs.rows[row]),
        Trace::Digits(_) => (0..figure.width())
            .map(|column| cell(row as u64, column))
            .collect(),
    };
    (0..figure.height() as usize)
        .map(|at| row(at) + "\n")
        .collect()
}

#[test]
fn every_method_builds_what_print_prints() {
    for pattern in Pattern::all() {
        for figure in pattern
            .judge_sizes()
            .filter(|n| pattern.is_fractal() || *n < 15)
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
