use std::io::{self, Read};

use byeol_core::{Figure, Padding, Pattern, PatternError};
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::{cell_rules, seeded};

fn pattern(key: &str) -> Pattern {
    key.parse().unwrap()
}

fn figure(key: &str, n: u64) -> Figure {
    pattern(key).figure(n).unwrap()
}

#[test]
fn every_answer_matches_its_digest() {
    let table = include_str!("../data/patterns.tsv");
    assert_eq!(table.lines().skip(1).count(), Pattern::all().count());
    for (line, pattern) in table.lines().skip(1).zip(Pattern::all()) {
        let mut answers = Vec::new();
        for n in pattern.judge_sizes() {
            pattern
                .figure(n)
                .unwrap()
                .text()
                .read_to_end(&mut answers)
                .unwrap();
        }
        let counted: u64 = pattern
            .judge_sizes()
            .map(|n| pattern.figure(n).unwrap().byte_count())
            .sum();
        assert_eq!(counted, answers.len() as u64);
        let digest: String = Sha256::digest(&answers)
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect();
        let (id, number, cases) = (
            pattern.id(),
            pattern.number(),
            pattern.judge_sizes().count(),
        );
        assert_eq!(
            format!("{id}\t{number}\t{cases}\t{}\t{digest}", answers.len()),
            line
        );
    }
}

#[test]
fn the_triangle_has_three_to_the_k_units_of_eight_stars() {
    for k in 0..=10 {
        let text = figure("2448", 3 << k).to_string();
        assert_eq!(
            text.bytes().filter(|&cell| cell == b'*').count(),
            (1 + 2 + 5) * 3usize.pow(k)
        );
    }
}

#[test]
fn a_pattern_is_found_by_id_number_or_name() {
    for key in [
        "2448",
        "11",
        "sierpinski",
        "SierPinski",
        " 2448 ",
        "별 찍기 - 11",
        "시에르핀스키 삼각형",
    ] {
        assert_eq!(pattern(key).id(), 2448, "{key}");
    }
    assert_eq!(pattern("Bow Tie"), pattern("bowtie"));
}

#[test]
fn an_unknown_pattern_names_the_closest() {
    for (key, id) in [
        ("sierpinsky", 2448),
        ("2449", 2448),
        ("carpt", 2447),
        ("24", 13015),
    ] {
        let Err(PatternError::UnknownPattern { closest, .. }) = key.parse::<Pattern>() else {
            panic!("{key} was found");
        };
        assert_eq!(closest.id(), id, "{key}");
    }
}

#[test]
fn an_invalid_size_names_its_neighbours() {
    for (key, n, nearest) in [
        ("2448", 10, (Some(6), Some(12))),
        ("2448", 0, (None, Some(3))),
        ("2448", u64::MAX, (Some(1_610_612_736), None)),
        ("2447", 1, (None, Some(3))),
        ("13015", 1, (None, Some(2))),
        ("10993", 64, (Some(31), None)),
    ] {
        let Err(PatternError::InvalidSize { below, above, .. }) = pattern(key).figure(n) else {
            panic!("{key} took {n}");
        };
        assert_eq!((below, above), nearest, "{key} at {n}");
    }
}

#[test]
fn every_pattern_goes_up_to_two_to_the_31_rows() {
    for pattern in Pattern::all() {
        let height = pattern.figure(pattern.max_size()).unwrap().height();
        assert!(height <= 1 << 31 && height > (1 << 31) / 3, "{pattern:?}");
        assert!(pattern.figure(pattern.max_size() + 1).is_err());
    }
    assert_eq!(pattern("2438").max_size(), 1 << 31);
}

#[test]
fn a_wide_star_doubles_the_blanks_and_an_ambiguous_one_does_not() {
    let drawn = |star| io::read_to_string(figure("2439", 2).text().star(star).unwrap()).unwrap();
    assert_eq!(drawn('별'), "  별\n별별\n");
    assert_eq!(drawn('★'), " ★\n★★\n");
    assert!(figure("2439", 2).text().star('\n').is_err());
}

#[test]
fn rows_longer_than_a_chunk_arrive_whole() {
    for n in [262_143, 262_144, 262_145, 600_000] {
        let window = figure("2440", n).window(..2, ..).unwrap();
        let n = n as usize;
        assert!(window.to_string() == format!("{}\n{}\n", "*".repeat(n), "*".repeat(n - 1)));
    }
}

fn small_figure() -> impl Strategy<Value = Figure> {
    (0..23usize, any::<prop::sample::Index>()).prop_map(|(index, size)| {
        let pattern = Pattern::all().nth(index).unwrap();
        let figures = pattern.sizes().map(|n| pattern.figure(n).unwrap());
        *size.get(
            &figures
                .take_while(|figure| figure.height() <= 130)
                .collect::<Vec<_>>(),
        )
    })
}

fn any_figure() -> impl Strategy<Value = Figure> {
    (0..23usize, 2..=1u64 << 31, 0..31u32).prop_map(|(index, n, shift)| {
        let pattern = Pattern::all().nth(index).unwrap();
        pattern
            .figure(n >> shift)
            .unwrap_or_else(|error| match error {
                PatternError::InvalidSize { below, above, .. } => {
                    pattern.figure(below.or(above).unwrap()).unwrap()
                }
                other => panic!("{other}"),
            })
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_window_is_that_cut_of_the_whole(
        figure in small_figure(),
        (top, left) in any::<(u64, u64)>(),
        (height, width) in (1..150usize, 1..300usize),
        padded: bool,
    ) {
        let (top, left) = (top % figure.height(), left % figure.width());
        let whole = io::read_to_string(figure.text().padding(Padding::Full)).unwrap();
        let cut: String = whole.lines().skip(top as usize).take(height).map(|line| {
            let cells: String = line.chars().skip(left as usize).take(width).collect();
            format!("{}\n", if padded { &cells } else { cells.trim_end() })
        }).collect();
        let window = figure.window(top..top + height as u64, left..left + width as u64).unwrap();
        let text = window.text().padding(if padded { Padding::Full } else { Padding::None });
        prop_assert_eq!(io::read_to_string(text).unwrap(), cut);
    }

    #[test]
    fn rows_follow_the_rule_for_a_cell_at_any_size(
        figure in any_figure(),
        (row, anywhere, near_first_star) in any::<(u64, u64, bool)>(),
    ) {
        let row = row % figure.height();
        // Huge figures are mostly blank, so half of the samples start beside a star.
        let left = match near_first_star {
            true => figure.runs(row).next().unwrap().start.saturating_sub(7),
            false => anywhere % figure.width(),
        };
        let mut cells = vec![0; (figure.width() - left).min(200) as usize];
        figure.fill_row(row, left, &mut cells);
        for (column, cell) in (left..).zip(cells) {
            let star = cell_rules::is_star(figure.pattern().id(), figure.n(), row, column);
            prop_assert_eq!(cell, if star { b'*' } else { b' ' }, "row {} column {}", row, column);
            prop_assert_eq!(figure.is_star(row, column), star);
        }
    }

    #[test]
    fn a_png_has_a_black_square_for_each_star(figure in small_figure(), (top, left) in any::<(u64, u64)>(), scale in 1..4u64) {
        let window = figure.window(top % figure.height().., left % figure.width()..).unwrap();
        let mut file = Vec::new();
        window.png(Some(scale)).unwrap().write_to(&mut file).unwrap();
        let mut reader = png::Decoder::new(io::Cursor::new(file)).read_info().unwrap();
        prop_assert_eq!(reader.info().size(), ((window.width() * scale) as u32, (window.height() * scale) as u32));
        for y in 0..window.height() * scale {
            let bits = reader.next_row().unwrap().unwrap();
            let is_black = |x: u64| bits.data()[x as usize / 8] << (x % 8) & 0x80 == 0;
            let is_star = |x: u64| figure.is_star(window.rows().start + y / scale, window.columns().start + x / scale);
            prop_assert!((0..window.width() * scale).all(|x| is_black(x) == is_star(x)));
        }
    }

    #[test]
    fn runs_are_the_stars_of_a_row(figure in small_figure(), row: u64) {
        let row = row % figure.height();
        let mut rebuilt = String::new();
        for run in figure.runs(row) {
            prop_assert!(rebuilt.is_empty() || run.start as usize > rebuilt.len());
            rebuilt += &" ".repeat(run.start as usize - rebuilt.len());
            rebuilt += &"*".repeat(run.count());
        }
        let line = figure.window(row..=row, ..).unwrap().to_string();
        prop_assert_eq!(rebuilt, line.trim_end());
    }
}
