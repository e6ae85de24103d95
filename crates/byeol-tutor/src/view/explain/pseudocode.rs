//! Each method in a few lines, for the terminal and the page alike. The page marks lines by
//! their place, so the order within each listing is relied on.

use byeol_core::Language;

use crate::explain::calls::Calls;
use crate::explain::formula::{Kind, Linear, Section};
use crate::explain::rows::Rows;
use crate::words::tr;

/// The heading, the base case, the division, then the calls.
pub fn calls(trace: &Calls, language: Language) -> Vec<String> {
    let fractal = &trace.fractal;
    let (unit, growth) = (fractal.unit_height(), fractal.growth());
    let mut lines = vec![
        "draw(x, y, n):".to_owned(),
        tr!(
            language,
            "  if n == {unit}: stamp the unit; return",
            "  if n == {unit}: 조각을 찍고 return"
        ),
        format!("  h = n / {growth}"),
    ];
    let is_square = !trace.by_apex && fractal.unit_width() == unit;
    if let Some([[i, j]]) = fractal.holes().filter(|_| is_square).as_deref() {
        lines.push(tr!(
            language,
            "  for each (i, j) of {growth} x {growth} but ({i}, {j}):",
            "  {growth} x {growth}에서 ({i}, {j})을 뺀 (i, j)마다:"
        ));
        lines.push("    draw(x + j * h, y + i * h, h)".to_owned());
        return lines;
    }
    let moved = |name: &str, offset: i64| {
        let amount = match offset.unsigned_abs() {
            0 => return format!("{name},"),
            whole if whole == unit * growth => "n".to_owned(),
            part => fraction_of("h", part, unit),
        };
        format!("{name} {} {amount},", if offset < 0 { '-' } else { '+' })
    };
    let (xs, ys): (Vec<_>, Vec<_>) = trace
        .offsets(unit as i64)
        .into_iter()
        .map(|(x, y)| (moved("x", x), moved("y", y)))
        .unzip();
    let [x_width, y_width] =
        [&xs, &ys].map(|terms| terms.iter().map(String::len).max().unwrap_or(0));
    lines.extend(
        xs.iter()
            .zip(&ys)
            .map(|(x, y)| format!("  draw({x:x_width$} {y:y_width$} h)")),
    );
    lines
}

/// Such as `h`, `2 * h` or `2 * n / 3`.
fn fraction_of(name: &str, numerator: u64, denominator: u64) -> String {
    let common = (1..=denominator)
        .rfind(|factor| numerator.is_multiple_of(*factor) && denominator.is_multiple_of(*factor))
        .unwrap_or(1);
    let times = match numerator / common {
        1 => name.to_owned(),
        factor => format!("{factor} * {name}"),
    };
    match denominator / common {
        1 => times,
        divisor => format!("{times} / {divisor}"),
    }
}

/// The unit, the loop over sizes, then one line for each band of new rows, then any padding.
pub fn rows(trace: &Rows, language: Language) -> Vec<String> {
    let fractal = &trace.fractal;
    let second = fractal.unit_height() * fractal.growth();
    let third = second * fractal.growth();
    let mut lines = vec![format!("rows = {:?}", trace.unit())];
    if trace.is_flush_left {
        lines.extend([
            tr!(
                language,
                "for n = {second}, {third}, .. N, for each row r, the i-th:",
                "n = {second}, {third}, .. N에 대해, i번째 행 r마다:"
            ),
            "  rows.append(r + \" \" * (n - 1 - 2i) + r)".to_owned(),
            tr!(
                language,
                "pad row i with N - 1 - i blanks on each side",
                "i행의 양쪽에 공백을 N - 1 - i개씩 붙인다"
            ),
        ]);
        return lines;
    }
    lines.push(tr!(
        language,
        "for n = {second}, {third}, .. N, the rows become:",
        "n = {second}, {third}, .. N에 대해, 새 rows는:"
    ));
    for (band, starts) in fractal.bands.iter().enumerate() {
        let row = joined_row(trace, starts);
        lines.push(match band {
            0 => tr!(
                language,
                "  {row} for each row r, then",
                "  행 r마다 {row}, 이어서"
            ),
            _ if band + 1 < fractal.bands.len() => tr!(
                language,
                "  {row} for each, then",
                "  행 r마다 {row}, 이어서"
            ),
            _ => tr!(language, "  {row} for each", "  행 r마다 {row}"),
        });
    }
    lines
}

/// A new row as an expression in the old row r and the new size n.
fn joined_row(trace: &Rows, starts: &[u64]) -> String {
    let fractal = &trace.fractal;
    let (size, width) = (
        fractal.unit_height() * fractal.growth(),
        fractal.unit_width(),
    );
    let blanks = |columns: u64| {
        (columns > 0).then(|| format!("\" \" * ({})", fraction_of("n", columns, size)))
    };
    // In a grid, a row's length is a fraction of n too.
    let after_row = |distance: u64| match fractal.holes() {
        Some(_) => blanks(distance - width),
        None => Some(format!(
            "\" \" * ({} - len(r))",
            fraction_of("n", distance, size)
        )),
    };
    let last = fractal.bands.iter().flatten().copied().max().unwrap_or(0);
    let mut pieces = Vec::from_iter(starts.first().and_then(|&first| blanks(first)));
    for (at, start) in starts.iter().enumerate() {
        pieces.push("r".to_owned());
        pieces.extend(
            starts
                .get(at + 1)
                .map_or_else(|| blanks(last - start), |next| after_row(next - start)),
        );
    }
    if starts.is_empty() {
        pieces.extend(
            blanks(last)
                .into_iter()
                .chain(["\" \" * len(r)".to_owned()]),
        );
    }
    pieces.join(" + ")
}

/// The loop over rows, then one line for each section, or one for all if there is no formula.
pub fn runs(formula: &[Section], language: Language) -> Vec<String> {
    let mut lines = vec![tr!(
        language,
        "for each row i, print:",
        "행 i마다 출력한다:"
    )];
    lines.extend(
        formula
            .iter()
            .map(|part| format!("  {}", section(part, language))),
    );
    if formula.is_empty() {
        lines.push(tr!(
            language,
            "  its next blanks, then its next stars",
            "  공백을 찍고, 이어서 별을 찍는다"
        ));
    }
    lines.push(tr!(language, "  a line break", "  줄바꿈"));
    lines
}

pub fn section(section: &Section, language: Language) -> String {
    let Section {
        first,
        last,
        parity,
        terms,
    } = section;
    let rows = match parity {
        Some(0) => tr!(language, "even i", "짝수 i"),
        Some(_) => tr!(language, "odd i", "홀수 i"),
        None if first == last => format!("i = {first}"),
        None => format!("i = {first} .. {last}"),
    };
    let term = |(kind, length): &(Kind, Linear)| {
        let length = length.to_string();
        let (plural, length) = match length.contains(' ') {
            true => ("s", format!("({length})")),
            false => (if length == "1" { "" } else { "s" }, length),
        };
        match kind {
            Kind::Blanks => tr!(language, "{length} blank{plural}", "공백 {length}개"),
            Kind::Stars => tr!(language, "{length} star{plural}", "별 {length}개"),
            Kind::Spaced => tr!(
                language,
                "{length} stars with a blank between",
                "한 칸씩 띄운 별 {length}개"
            ),
        }
    };
    let terms: Vec<_> = terms
        .iter()
        .filter(|(_, length)| *length != Linear::default())
        .map(term)
        .collect();
    format!("{rows}: {}", terms.join(", "))
}
