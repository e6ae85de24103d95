//! Mistakes made on purpose, as functions from N to an output.

use std::time::Duration;

use byeol_core::{Figure, Language, Pattern};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::finding::{Cause, Flaw, Hint};
use super::*;

fn figure(id: u32, n: u64) -> Figure {
    Pattern::from_id(id).unwrap().figure(n).unwrap()
}

fn answer(id: u32, n: u64) -> String {
    figure(id, n).to_string()
}

fn rules(whitespace: Whitespace) -> Rules {
    Rules {
        limits: Limits::new(Duration::from_secs(1), 256),
        whitespace,
    }
}

fn verdict(figure: Figure, output: &str, whitespace: Whitespace) -> Verdict {
    rules(whitespace).judge(figure, &Run::saved(output.into()))
}

fn saved(figure: Figure, output: &str, whitespace: Whitespace) -> Finding {
    let finding = diagnose(
        figure,
        Run::saved(output.into()),
        rules(whitespace),
        &mut |_| None,
    )
    .1
    .expect("it is accepted");
    assert_ne!(
        finding.wording(Language::English),
        finding.wording(Language::Korean)
    );
    finding
}

/// The first N that fails and its cause, as `byeol check` would find them.
fn checked(id: u32, solution: impl Fn(u64) -> String) -> (u64, Cause) {
    let (rules, run) = (rules(Whitespace::Judge), |figure: Figure| {
        Run::saved(solution(figure.n()).into())
    });
    let pattern = Pattern::from_id(id).unwrap();
    let mut figures = pattern.judge_sizes().map(|n| figure(id, n));
    let failed = figures
        .find(|&figure| rules.judge(figure, &run(figure)) != Verdict::Accepted)
        .expect("it is accepted");
    (
        failed.n(),
        diagnose(failed, run(failed), rules, &mut |probe| {
            Some(run(probe.figure))
        })
        .1
        .unwrap()
        .cause,
    )
}

/// The mistake is named at the first N that fails, and in a saved output of a larger one.
#[track_caller]
fn assert_named(code: &str, ids: &[u32], mistake: impl Fn(u32, u64) -> String) {
    for &id in ids {
        assert_eq!(checked(id, |n| mistake(id, n)).1.code(), code, "{id}");
        let n = match id {
            2447 => 27,
            2448 => 24,
            _ => 7,
        };
        assert_eq!(
            saved(figure(id, n), &mistake(id, n), Whitespace::Judge)
                .cause
                .code(),
            code,
            "{id}, saved"
        );
    }
}

fn each_row(id: u32, n: u64, change: impl Fn(&str) -> String) -> String {
    answer(id, n)
        .lines()
        .map(|row| change(row) + "\n")
        .collect()
}

fn with_rows(id: u32, n: u64, change: impl Fn(&mut Vec<&str>)) -> String {
    let text = answer(id, n);
    let mut rows: Vec<_> = text.lines().collect();
    change(&mut rows);
    rows.iter().flat_map(|row| [row, "\n"]).collect()
}

fn grid(rows: u64, columns: u64, is_star: impl Fn(u64, u64) -> bool) -> String {
    (0..rows)
        .flat_map(|r| {
            (0..columns)
                .map(|c| if is_star(r, c) { '*' } else { ' ' })
                .chain(['\n'])
                .collect::<Vec<_>>()
        })
        .collect()
}

/// A fractal by recursion, with the copies of size `h` at `offsets(h)`.
fn recursive(id: u32, n: u64, offsets: impl Fn(i64) -> Vec<(i64, i64)>) -> String {
    let (mut corners, mut whole) = (vec![(0, 0)], figure(id, n));
    let (height, width) = (whole.height(), whole.width());
    while let Some(parts) = whole.parts() {
        whole = parts.figure();
        let offsets = offsets(whole.n() as i64);
        corners = corners
            .iter()
            .flat_map(|(r, c)| {
                offsets
                    .iter()
                    .map(move |(down, right)| (r + down, c + right))
            })
            .collect();
    }
    grid(height, width, |r, c| {
        corners
            .iter()
            .any(|(top, left)| whole.is_star((r as i64 - top) as u64, (c as i64 - left) as u64))
    })
}

/// Drawn into an array whose rows are `width` wide, then printed at the right width.
fn through_narrow_array(id: u32, n: u64, width: usize, draws_blanks: bool) -> String {
    let text = answer(id, n);
    let mut memory = vec![b' '; text.lines().count() * width];
    memory.resize(memory.len() + text.len(), 0);
    for (r, row) in text.lines().enumerate() {
        for (c, cell) in row
            .bytes()
            .enumerate()
            .filter(|&(_, cell)| cell == b'*' || draws_blanks)
        {
            memory[r * width + c] = cell;
        }
    }
    let rows = text
        .lines()
        .enumerate()
        .map(|(r, row)| String::from_utf8_lossy(&memory[r * width..][..row.len()]) + "\n");
    rows.collect()
}

#[test]
fn the_judges_rules_for_whitespace() {
    use Verdict::{Accepted as AC, PresentationError as PE, WrongAnswer as WA};
    for (output, expected) in [
        (" *\n**\n", [AC, AC, AC]),
        (" * \r\n** ", [AC, AC, PE]),
        (" *\n**\n\n", [AC, AC, PE]),
        (" *\n**\n\n\n", [PE, AC, PE]),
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
fn mistakes_with_characters() {
    assert_named("nul-bytes", &[2439, 2445, 2447, 2448, 10997], |id, n| {
        answer(id, n).replace(' ', "\0")
    });
    assert_named("nul-bytes", &[2438, 2448], |id, n| {
        each_row(id, n, |row| format!("{row}\0"))
    });
    assert_named("empty-rows", &[2441, 2442, 2447, 2448], |id, n| {
        each_row(id, n, |row| row.split(' ').next().unwrap().into())
    });
    assert_named("extra-text", &[2438, 2447, 2448], |id, n| {
        format!("N? {}", answer(id, n))
    });
    assert_named("extra-text", &[2440, 2448], |id, n| {
        format!("*** size {n} ***\n{}\ndone\n", answer(id, n))
    });
    assert_named("extra-text", &[2442], |id, n| {
        each_row(id, n, |row| format!("{row} <- row"))
    });
    assert_named("wrong-character", &[2438, 2447, 2448], |id, n| {
        answer(id, n).replace('*', "★")
    });
    assert_named("wrong-character", &[2442, 2448], |id, n| {
        answer(id, n).replace(' ', ".")
    });
    assert_named("wrong-character", &[2448], |id, n| {
        answer(id, n).replace(' ', "  ").replace('*', "별")
    });
    assert_named("wrong-character", &[2447], |id, n| {
        answer(id, n).replace(' ', "0").replace('*', "1")
    });
}

#[test]
fn mistakes_with_blanks() {
    assert_named("trailing-blanks", &[2438, 2447, 2448], |id, n| {
        each_row(id, n, |row| format!("{row}  "))
    });
    assert_named("missing-padding", &[2448], |id, n| {
        each_row(id, n, |row| format!("{} ", row.trim_end()))
    });
    assert_named("left-aligned", &[2439, 2444, 2448, 10991], |id, n| {
        each_row(id, n, |row| row.trim_start().into())
    });
    assert_named("shifted", &[2438, 2446, 2447, 2448], |id, n| {
        each_row(id, n, |row| format!(" {row}"))
    });
    assert_named("shifted", &[2448], |id, n| {
        each_row(id, n, |row| format!(" {}", &row[..row.len() - 1]))
    });
    assert_named("shifted", &[2448], |id, n| {
        each_row(id, n, |row| format!("{} ", &row[1..]))
    });
    assert_named("shifted", &[2442], |id, n| {
        each_row(id, n, |row| row.strip_prefix(' ').unwrap_or(row).into())
    });
}

#[test]
fn mistakes_with_rows() {
    assert_named("extra-row", &[2438, 2447, 2448], |id, n| {
        format!("\n{}", answer(id, n))
    });
    assert_named("extra-row", &[2440, 2448], |id, n| answer(id, n) + "\n\n");
    assert_named("extra-row", &[2444, 2446, 2523], |id, n| {
        with_rows(id, n, |rows| {
            rows.insert(rows.len() / 2, rows[rows.len() / 2])
        })
    });
    assert_named("missing-row", &[2447, 2448], |id, n| {
        with_rows(id, n, |rows| rows.truncate(rows.len() - 1))
    });
    assert_named("missing-row", &[2444, 2445], |id, n| {
        with_rows(id, n, |rows| rows.retain(|row| n == 1 || row.contains(' ')))
    });
    assert_named("identical-rows", &[2447, 2448], |id, n| {
        each_row(id, n, |row| "*".repeat(row.len()))
    });
    assert_named("upside-down", &[2448, 10990, 10992], |id, n| {
        with_rows(id, n, |rows| rows.reverse())
    });
    assert_eq!(
        checked(2448, |n| answer(2448, n).chars().take(8192).collect()).1,
        Cause::Flaw(Flaw::MissingRow {
            count: 53,
            at_end: true
        })
    );
}

#[test]
fn mistakes_with_the_whole_picture() {
    assert_named("other-size", &[2438, 2442, 10994], |id, n| {
        answer(id, n + 1)
    });
    assert_named("transposed", &[2448, 10997], |id, n| {
        let figure = figure(id, n);
        grid(figure.width(), figure.height(), |r, c| figure.is_star(c, r))
    });
    assert_named("cut-off", &[10992, 2448], |id, n| {
        each_row(id, n, |row| row.chars().take(n as usize).collect())
    });
    assert_named("wrong-unit", &[2448], |id, n| {
        answer(id, n).replace("*****", "** **")
    });
    // At N = 2, 10990 and 10991 are one picture; a larger N tells them apart.
    assert_eq!(
        checked(2442, |n| answer(10991, n)),
        (
            2,
            Cause::Flaw(Flaw::OtherPattern(figure(10991, 1).pattern()))
        )
    );
    assert_eq!(checked(2448, |n| answer(2442, n)).1.code(), "wrong-unit");
}

#[test]
fn mistakes_in_the_recursion() {
    let carpet = |hole: i64, h: i64| {
        (0..9)
            .filter(|&k| k != hole)
            .map(|k| (k / 3 * h, k % 3 * h))
            .collect::<Vec<_>>()
    };
    assert_named("missing-part", &[2448], |id, n| {
        recursive(id, n, |h| vec![(h, 0), (h, 2 * h)])
    });
    assert_named("missing-part", &[2447], |id, n| {
        recursive(id, n, |h| carpet(4, h)[..7].to_vec())
    });
    assert_named("misplaced-part", &[2447], |id, n| {
        recursive(id, n, |h| carpet(5, h))
    });
    assert_named("misplaced-part", &[2448], |id, n| {
        recursive(id, n, |h| vec![(0, h), (h, 0), (h, 2 * h - 1)])
    });
    assert_named("misplaced-part", &[2448], |id, n| {
        recursive(id, n, |h| vec![(0, h), (h, 0), (h, 2 * h + 1)])
    });
    for down in [|h| h - 1, |h| h + 1, |_| 3] {
        let solution = |n| recursive(2448, n, |h| vec![(0, h), (down(h), 0), (down(h), 2 * h)]);
        assert_eq!(checked(2448, solution).1.code(), "misplaced-part");
    }
}

#[test]
fn a_narrow_array_is_named_with_its_width() {
    for (id, width, draws_blanks, failed_n) in [
        (2448, 150, false, 96),
        (2448, 96, false, 96),
        (2448, 150, true, 96),
        (2447, 200, false, 243),
        (2447, 100, false, 243),
        (2442, 101, false, 53),
    ] {
        let found = checked(id, |n| through_narrow_array(id, n, width, draws_blanks));
        assert_eq!(
            found,
            (failed_n, Cause::Flaw(Flaw::NarrowArray { width })),
            "{id}"
        );
    }
}

#[test]
fn a_guess_that_a_larger_n_refutes_is_dropped() {
    // An echo of N looks like a star in another character at N = 1.
    assert_eq!(checked(2438, |n| format!("{n}\n")).1.code(), "mismatch");
}

#[test]
fn coincidences_at_a_tiny_n_are_seen_through() {
    assert_eq!(
        checked(2438, |n| each_row(2438, n, |row| format!(
            "{:?}",
            Vec::from_iter(row.chars())
        )))
        .1
        .code(),
        "mismatch"
    );
    assert_eq!(
        checked(2439, |n| answer(2556, n)),
        (2, Cause::Flaw(Flaw::IdenticalRows))
    );
    let one_blank_short = checked(2439, |n| each_row(2439, n, |row| row.replacen(' ', "", 1)));
    assert_eq!(
        one_blank_short.1,
        Cause::Flaw(Flaw::Shifted {
            by: -1,
            right_for: None
        })
    );
    let blot = grid(9, 9, |r, c| r < 5 && c < 5);
    assert_eq!(
        saved(figure(2447, 9), &blot, Whitespace::Judge)
            .cause
            .code(),
        "mismatch"
    );
}

#[test]
fn slips_without_a_code_get_a_hint() {
    let hint = |solution: &dyn Fn(u64) -> String| match checked(2438, solution).1 {
        Cause::Flaw(Flaw::Mismatch { hint, .. }) => hint,
        other => panic!("{other:?}"),
    };
    assert_eq!(
        hint(&|n| (0..n as usize)
            .map(|stars| "*".repeat(stars) + "\n")
            .collect()),
        Some(Hint::CountsFromZero)
    );
    assert_eq!(
        hint(&|n| answer(2438, n).replace('*', "* ")),
        Some(Hint::BlankBetweenCells)
    );
    assert_eq!(
        hint(&|n| answer(2438, n).replace('\n', "")),
        Some(Hint::NoLineBreaks)
    );
    assert_eq!(
        hint(&|n| answer(2438, n).replace('*', "*\n")),
        Some(Hint::LineBreakAfterEachCell)
    );
}

#[test]
fn exact_bytes_have_their_own_findings() {
    let found = |output| {
        saved(figure(2438, 2), output, Whitespace::Exact)
            .cause
            .code()
    };
    assert_eq!(
        ["*\r\n**\r\n", "* \n**\n", "*\n**\n\n", "*\n**"].map(found),
        [
            "trailing-blanks",
            "trailing-blanks",
            "extra-row",
            "mismatch"
        ]
    );
}

#[test]
fn source_text_quoted_in_a_report_is_no_evidence() {
    let stderr = "Traceback (most recent call last):\n  File \"Main.py\", line 1\n    raise ValueError(IndexError)\nValueError: IndexError\n";
    let run = Run {
        stderr: stderr.into(),
        ending: Ending::Exited(1),
        ..Run::saved(Vec::new())
    };
    assert_eq!(
        diagnose(figure(2438, 1), run, rules(Whitespace::Judge), &mut |_| {
            None
        })
        .1
        .unwrap()
        .cause
        .code(),
        "crash"
    );
}

fn small_figure(first_size: usize) -> impl Strategy<Value = Figure> {
    (0..23usize, first_size..14).prop_map(|(index, size)| {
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
        prop_assert_eq!(infer_figure(figure.pattern(), written(&rows).as_bytes()), figure);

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
        prop_assert_eq!(saved(figure, &output, Whitespace::Loose).cause.code(), "mismatch", "\n{}", output);
    }
}
