//! What the fuzz targets do.

mod book;
mod edits;
mod events;
mod files;
mod names;
mod sheet;

pub use book::book;
pub use edits::{edits, search};
pub use events::events;
pub use files::files;
pub use names::names;
pub use sheet::sheet;

use byeol_core::{Drawing, Figure, Join, Language, Pattern, Size, Style};
use byeol_tutor::judge::{Options, Report, Request, Task};
use byeol_tutor::problem::{Case, Problem};
use byeol_tutor::verdict::{Ending, Run, Whitespace};
use byeol_tutor::{error, input, view};

const LANGUAGES: [Language; 2] = [Language::English, Language::Korean];

fn worded<T>(result: error::Result<T>) -> Option<T> {
    let check = |error: &error::Error| {
        for (cause, help) in LANGUAGES.map(|language| error.wording(language)) {
            check_harmless(&(cause + &help));
        }
    };
    result.inspect_err(check).ok()
}

/// Only a view's own colours and line feeds may reach the terminal.
#[track_caller]
fn check_harmless(text: &str) {
    let is_colour = |code: &str| {
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || "[;".contains(c));
        code.starts_with('[') && rest.starts_with('m')
    };
    assert!(text.split('\x1b').skip(1).all(is_colour), "{text:?}");
    let is_obeyed = |c: char| c.is_control() && !"\x1b\n\t".contains(c);
    assert!(!text.contains(is_obeyed), "{text:?}");
}

/// As Windows saves a text that is called Unicode.
fn utf16(text: &str) -> Vec<u8> {
    let units = [0xFEFF].into_iter().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

fn pattern_of(byte: u8) -> Pattern {
    let patterns: Vec<_> = Pattern::all().collect();
    patterns[usize::from(byte) % patterns.len()]
}

/// A pattern, then N as standard input has it; after `|`, ranges, a star character and a name.
pub fn size(bytes: &[u8]) {
    let [pattern, rest @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(rest);
    let field = |at| text.split('|').nth(at);
    worded(
        field(4)
            .unwrap_or_default()
            .parse::<Pattern>()
            .map_err(Into::into),
    );
    worded(input::cell(field(4).unwrap_or_default()));
    let print = || -> error::Result<()> {
        let figure = input::figure(pattern_of(*pattern), &input::first_line(rest)?)?;
        let window = figure.window(
            input::range("--rows", field(1))?,
            input::range("--cols", field(2))?,
        )?;
        let text = window
            .text()
            .star(input::character(field(3).unwrap_or("*"))?)?;
        if window.height() < 200 && window.width() < 400 {
            let printed = std::io::read_to_string(text).expect("text is UTF-8");
            assert_eq!(printed.matches('\n').count() as u64, window.height());
        }
        Ok(())
    };
    worded(print());
}

/// Flags, then between `|`: a star, its skip, two lengths, a colour, an inner ratio and a rotation.
pub fn star(bytes: &[u8]) {
    let [flags, rest @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(rest);
    let field = |at| {
        text.split('|')
            .nth(at)
            .filter(|field: &&str| !field.is_empty())
    };
    let draw = || -> error::Result<()> {
        let chosen = input::stars(field(0).unwrap_or("5/2"), field(1), field(5).is_some())?;
        let stars: Vec<_> = chosen.iter().map(|one| one.star).collect();
        let mut style = Style::default();
        let size = [Size::Page, Size::Radius, Size::Edge, Size::Width][usize::from(flags % 4)];
        style.size = field(2).map(str::parse).transpose()?.map(size);
        style.stroke_width = field(3).map(str::parse).transpose()?;
        style.background = field(4).map(str::parse).transpose()?;
        style.inner = field(5)
            .map(|text| input::real_number("inner", text))
            .transpose()?;
        style.rotation_deg = input::real_number("rotate", field(6).unwrap_or("0"))?;
        style.dots = flags & 4 != 0;
        style.join = if flags & 8 != 0 {
            Join::Miter
        } else {
            Join::Round
        };
        let drawing = Drawing::new(&stars, &style)?;
        if stars[0].n() < 20 {
            let svg = drawing.to_animated_svg()?;
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{svg}");
            drawing.braille(usize::from(*flags), 24)?.frame(3, true);
        }
        Ok(())
    };
    worded(draw());
}

/// A pattern, a size and a mode, then either an output or edits that spoil the right one.
pub fn verdict(bytes: &[u8]) {
    let [pattern, size, mode, rest @ ..] = bytes else {
        return;
    };
    let pattern = pattern_of(*pattern);
    let figures = pattern
        .sizes()
        .take(1 + usize::from(size % 8))
        .filter_map(|n| pattern.figure(n).ok());
    let figure = figures
        .take_while(|figure| figure.height() < 32)
        .last()
        .expect("the smallest fits");
    let output = if mode & 4 == 0 {
        rest.to_vec()
    } else {
        spoiled(figure, rest)
    };
    let whitespace =
        [Whitespace::Judge, Whitespace::Loose, Whitespace::Exact][usize::from(mode % 3)];
    let task = |only| Task {
        problem: Problem::of_pattern(pattern).into(),
        options: Options {
            only,
            whitespace,
            ..Options::default()
        },
    };
    let case = Some(Case::of_figure(figure));
    let report = match mode >> 5 {
        7 => task(None).judge_saved(output.clone()),
        6 => task(case).judge_command().finish_with(|_: Request| Run {
            ending: Ending::Exited(1),
            stderr: String::from_utf8_lossy(rest).into_owned(),
            ..Run::saved(output.clone())
        }),
        _ => task(case).judge_saved(output.clone()),
    };
    check_report(&report, pattern, &output);
}

fn check_report(report: &Report, pattern: Pattern, output: &[u8]) {
    let rows = |text: &[u8]| -> Vec<Vec<u8>> {
        let rows = text.trim_ascii_end().split(|&byte| byte == b'\n');
        rows.map(|row| row.trim_ascii_end().to_vec()).collect()
    };
    if report.is_accepted() {
        let judged = pattern
            .figure(report.cases[0].n.expect("N"))
            .expect("a size");
        assert_eq!(rows(output), rows(judged.to_string().as_bytes()));
    }
    for language in LANGUAGES {
        let text = view::check::text::in_full("-", report, false, language);
        check_harmless(&text);
    }
}

fn spoiled(figure: Figure, edits: &[u8]) -> Vec<u8> {
    let mut rows: Vec<Vec<u8>> = figure.to_string().lines().map(Vec::from).collect();
    for &[kind, row, column, byte] in edits.as_chunks().0.iter().take(40) {
        let (row, count) = (usize::from(row) % rows.len(), rows.len());
        let chosen = if kind & 8 == 0 {
            row..row + 1
        } else {
            0..count
        };
        for line in &mut rows[chosen] {
            let at = usize::from(column).min(line.len());
            match kind % 8 {
                0 => line.insert(at, byte),
                1 => line.truncate(at),
                2 | 3 => {
                    drop(line.splice(at..line.len().min(at + 1), (kind % 8 == 2).then_some(byte)))
                }
                4 => line
                    .iter_mut()
                    .filter(|cell| **cell == column)
                    .for_each(|cell| *cell = byte),
                _ => {}
            }
        }
        match kind % 8 {
            5 => rows.insert(usize::from(column) % count, rows[row].clone()),
            6 if count > 1 => drop(rows.remove(row)),
            7 => rows.reverse(),
            _ => {}
        }
    }
    rows.join(&b'\n')
}
