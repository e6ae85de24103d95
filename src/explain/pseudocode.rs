//! Each method in a few lines, for the terminal and the page alike. The page marks lines by
//! their place, so the order within each listing is relied on.

use byeol_core::Language;

use super::Fractal;
use super::calls::Calls;
use super::formula::{Kind, Linear, Section};
use crate::words::tr;

/// The heading, the base case, the division, then the calls.
pub fn calls(trace: &Calls, language: Language) -> Vec<String> {
    let stamp = tr!(
        language,
        "  if n == 3: stamp the unit; return",
        "  if n == 3: 조각을 찍고 return"
    );
    let skip = tr!(
        language,
        "  for each (i, j) of 3 x 3 but (1, 1):",
        "  3 x 3에서 (1, 1)을 뺀 (i, j)마다:"
    );
    let rest: &[&str] = match trace.fractal {
        Fractal::Triangle if trace.by_apex => &[
            "  h = n / 2",
            "  draw(x,     y,     h)",
            "  draw(x - h, y + h, h)",
            "  draw(x + h, y + h, h)",
        ],
        Fractal::Triangle => &[
            "  h = n / 2",
            "  draw(x + h, y,     h)",
            "  draw(x,     y + h, h)",
            "  draw(x + n, y + h, h)",
        ],
        Fractal::Carpet => &["  h = n / 3", &skip, "    draw(x + j * h, y + i * h, h)"],
    };
    ["draw(x, y, n):", &stamp]
        .iter()
        .chain(rest)
        .map(|&line| line.to_owned())
        .collect()
}

/// The unit, the loop over sizes, then one line for each band of new rows, then the printing.
pub fn rows(fractal: Fractal, language: Language) -> Vec<String> {
    let unit = format!("rows = {:?}", fractal.unit());
    match fractal {
        Fractal::Triangle => vec![
            unit,
            tr!(
                language,
                "for n = 6, 12, .. N, for each row r, the i-th:",
                "n = 6, 12, .. N에 대해, i번째 행 r마다:"
            ),
            "  rows.append(r + \" \" * (n - 1 - 2i) + r)".to_owned(),
            tr!(
                language,
                "pad row i with N - 1 - i blanks on each side",
                "i행의 양쪽에 공백을 N - 1 - i개씩 붙인다"
            ),
        ],
        Fractal::Carpet => vec![
            unit,
            tr!(
                language,
                "for n = 9, 27, .. N, the rows become:",
                "n = 9, 27, .. N에 대해, 새 rows는:"
            ),
            tr!(
                language,
                "  r + r + r for each row r, then",
                "  행 r마다 r + r + r, 이어서"
            ),
            tr!(
                language,
                "  r + \" \" * (n / 3) + r for each, then",
                "  행 r마다 r + \" \" * (n / 3) + r, 이어서"
            ),
            tr!(language, "  r + r + r for each", "  행 r마다 r + r + r"),
        ],
    }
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
