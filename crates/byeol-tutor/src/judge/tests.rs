use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::Request;
use crate::problem::{Case, Problem};
use crate::testing::*;

fn verdict(figure: Figure, output: &str, whitespace: Whitespace) -> Verdict {
    saved(figure.pattern().id(), figure.n(), output, whitespace).verdict
}

fn inferred_n(figure: Figure, output: &str) -> Option<u64> {
    let task = task(&Options::default(), Problem::of_pattern(figure.pattern()));
    task.judge_saved(output.into()).cases[0].n
}

#[test]
fn it_asks_for_a_build_then_for_runs_and_ends_with_a_report() {
    let mut job = task(&Options::default(), problem(2448)).judge_source(source("c", ""));
    assert!(job.advance().is_none());
    let (build, Request::Build { .. }) = job.take_request().unwrap() else {
        panic!("not a build")
    };
    assert!(job.take_request().is_none());
    job.tell(build, Run::default());
    let report = job.finish_with(|request| match request {
        Request::Run(run) if *run.input == *b"3\n" => printing(answer(2448, 3)),
        _ => failing(""),
    });
    assert_eq!(report.verdict, Verdict::RuntimeError);
    assert_eq!(report.cases[1].n, Some(6));
    let input = report.finding.unwrap().input.unwrap();
    assert_eq!(input.get(Language::Korean), "N = 6");
}

#[test]
fn a_problem_may_be_any_text() {
    let digits = |n: u64| {
        (1..=n)
            .map(|row| (1..=row).map(|k| k.to_string()).collect::<String>() + "\n")
            .collect::<String>()
    };
    let problem = || {
        let cases = (1..=6)
            .rev()
            .map(|n| Case::of_texts(&format!("case-{n}"), &format!("{n}\n"), &digits(n)));
        Problem::of_cases("digits", cases.collect()).unwrap()
    };
    let finding = |solution: &dyn Fn(u64) -> String| {
        code(&judged(&Options::default(), "c", problem(), |asked| {
            printing(solution(asked.n))
        }))
    };
    assert_eq!(finding(&digits), "accepted");
    assert_eq!(finding(&|n| format!("size? {}", digits(n))), "extra-text");
    assert_eq!(
        finding(&|n| digits(n).replace('\n', "   \n")),
        "trailing-blanks"
    );
    assert_eq!(finding(&|n| digits(n + 1)), "other-size");
    assert_eq!(finding(&|n| digits(n).replace('3', "4")), "mismatch");
}

#[test]
fn a_third_fractal_is_judged_with_no_code_of_its_own() {
    let drawn = |n: u64, copies: &[(u64, u64)]| {
        let is_star = |r: u64, c: u64| {
            (0..n.ilog(3))
                .map(|k| 3u64.pow(k))
                .all(|size| copies.contains(&(r / size % 3, c / size % 3)))
        };
        grid(n, n, is_star)
    };
    let loose = Options {
        whitespace: Whitespace::Loose,
        ..Options::default()
    };
    let report = |copies: &[(u64, u64)]| {
        judged(&loose, "c", Problem::of_pattern(saltire()), |asked| {
            printing(drawn(asked.n, copies))
        })
    };
    assert!(report(&[(0, 0), (0, 2), (1, 1), (2, 0), (2, 2)]).is_accepted());
    let without_middle = report(&[(0, 0), (0, 2), (2, 0), (2, 2)]);
    assert!(headline(&without_middle).starts_with("the middle copy of size"));
}

#[test]
fn the_judges_rules_for_whitespace() {
    use Verdict::{Accepted as AC, PresentationError as PE, WrongAnswer as WA};
    for (output, expected) in [
        (" *\n**\n", [AC, AC, AC]),
        (" *\r\n**\r\n", [AC, AC, AC]),
        (" *\r\r\n**\r\n", [PE, AC, PE]),
        (" *\r\n**\r", [AC, AC, PE]),
        (" * \r\n** ", [AC, AC, PE]),
        (" *\n**\n\n", [AC, AC, PE]),
        (" *\n**\n\n\n", [AC, AC, PE]),
        (" *\n**   \t\n   \n", [AC, AC, PE]),
        (" *  \n**\n", [PE, AC, PE]),
        (" *\t\n**\n", [PE, AC, PE]),
        ("*\n**\n", [PE, PE, PE]),
        ("\n *\n**\n", [PE, PE, PE]),
        (" * **\n", [PE, PE, PE]),
        (" *\n* *\n", [WA, WA, WA]),
        ("\0*\n**\n", [WA, WA, WA]),
        (" *\n**x\n", [WA, WA, WA]),
    ] {
        let found = [Whitespace::Judge, Whitespace::Loose, Whitespace::Exact]
            .map(|mode| verdict(figure(2439, 2), output, mode));
        assert_eq!(found, expected, "{output:?}");
    }
}

#[test]
fn the_triangle_may_be_up_to_2n_plus_1_wide() {
    let with_extra = |blanks| each_row(2448, 6, |row| row.to_owned() + &" ".repeat(blanks));
    let accepted = [0, 1, 2, 3].map(|blanks| {
        verdict(figure(2448, 6), &with_extra(blanks), Whitespace::Judge) == Verdict::Accepted
    });
    assert_eq!(accepted, [true, true, true, false]);
}

#[test]
fn the_smallest_failure_that_tells_is_shown() {
    let report = checked(2439, |n| each_row(2439, n, |row| format!(" {row}")));
    assert_eq!((failed_n(&report), report.finding.unwrap().n), (1, Some(4)));
    let only_at_1 = checked(10997, |n| {
        if n == 1 {
            "*\n*\n*\n".into()
        } else {
            answer(10997, n)
        }
    });
    assert_eq!(only_at_1.finding.unwrap().n, Some(1));
}

#[test]
fn a_chosen_n_is_shown_with_a_cause_that_a_larger_one_confirms() {
    let only = Options {
        only: problem(2438).case_for(1),
        ..Options::default()
    };
    let echo = judged(&only, "c", problem(2438), |asked| {
        printing(asked.n.to_string())
    });
    assert_eq!(
        (code(&echo), echo.finding.unwrap().n),
        ("mismatch", Some(1))
    );
}

#[test]
fn with_several_runs_at_once_a_time_limit_is_confirmed_alone() {
    let together = Options {
        runs_at_once: 4,
        ..Options::default()
    };
    let slow = || ended(Ending::Stopped(Limit::Cpu));
    let slow_in_company = judged(&together, "c", problem(2448), |asked| match asked.n {
        96 if !asked.alone => slow(),
        n => printing(answer(2448, n)),
    });
    assert!(slow_in_company.is_accepted() && slow_in_company.cases.len() == 11);
    let always_slow = judged(&together, "c", problem(2448), |asked| match asked.n {
        96.. => slow(),
        n => printing(answer(2448, n)),
    });
    assert_eq!(
        (always_slow.verdict, failed_n(&always_slow)),
        (Verdict::TimeLimit, 96)
    );
}

fn small_figure(first_size: usize) -> impl Strategy<Value = Figure> {
    (0..Pattern::all().count(), first_size..14).prop_map(|(index, size)| {
        let pattern = Pattern::all().nth(index).unwrap();
        let figures = pattern
            .sizes()
            .take(size + 1)
            .map(|n| pattern.figure(n).unwrap());
        figures
            .take_while(|figure| figure.height() < 100)
            .last()
            .unwrap()
    })
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(2448), failure_persistence: None, ..Config::default() })]

    #[test]
    fn accepted_whitespace_passes_and_a_flipped_cell_never_does(
        figure in small_figure(0),
        (blanks, crlf, line_ends, row, column) in (any::<u128>(), any::<bool>(), 0..3usize, any::<usize>(), any::<usize>()),
    ) {
        let end = if crlf { "\r\n" } else { "\n" };
        let written = |rows: &[String]| {
            let rows = rows.iter().enumerate().map(|(at, row)| format!("{row}{}", " ".repeat((blanks >> at & 1) as usize)));
            rows.collect::<Vec<_>>().join(end) + &end.repeat(line_ends)
        };
        let mut rows: Vec<_> = figure.to_string().lines().map(String::from).collect();
        prop_assert_eq!(verdict(figure, &written(&rows), Whitespace::Judge), Verdict::Accepted);
        prop_assert_eq!(inferred_n(figure, &written(&rows)), Some(figure.n()));

        let (row, column) = (row % rows.len(), column % figure.width() as usize);
        rows[row] = format!("{:1$}", rows[row], column + 1);
        let flipped = if figure.is_star(row as u64, column as u64) { " " } else { "*" };
        rows[row].replace_range(column..=column, flipped);
        for whitespace in [Whitespace::Judge, Whitespace::Loose, Whitespace::Exact] {
            prop_assert_ne!(verdict(figure, &written(&rows), whitespace), Verdict::Accepted);
        }
    }

    #[test]
    fn scattered_damage_gets_no_guess(figure in small_figure(9), cells in prop::collection::btree_set(any::<u16>(), 3)) {
        let (height, width) = (figure.height(), figure.width());
        let is_damaged = |r, c| cells.iter().any(|&cell| u64::from(cell) % (height * width) == r * width + c);
        let output = grid(height, width, |r, c| figure.is_star(r, c) != is_damaged(r, c));
        prop_assert_eq!(code(&saved(figure.pattern().id(), figure.n(), &output, Whitespace::Loose)), "mismatch", "\n{}", output);
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(13), ..Default::default() })]

    #[test]
    fn any_text_can_be_an_answer(answers in proptest::collection::vec("[ #1★\t\n]{0,14}", 1..4), output in "[ #1★☆\t\r\n\0]{0,14}") {
        let cases = answers.iter().enumerate().map(|(at, answer)| crate::problem::Case::of_texts(&format!("c{at}"), "a b", answer));
        let task = task(&Options::default(), crate::problem::Problem::of_cases("own", cases.collect()).unwrap());
        let report = task.judge_source(source("c", "")).finish_with(|_| printing(output.clone()));
        for language in [Language::English, Language::Korean] {
            let text = crate::view::check::text::in_full("a.c", &report, false, language);
            let mut words = text.split(|c: char| !c.is_alphanumeric());
            assert!(!words.any(|word| matches!(word, "N" | "star" | "stars" | "별")), "{text}");
        }
        for case in &task.problem.cases {
            let mut task = task.clone();
            task.options.only = Some(case.clone());
            assert!(task.judge_saved(case.answer.saved_bytes().unwrap().into()).is_accepted());
        }
    }
}
