//! What the programs of a fractal's methods share.

use super::listing::{Listing, Part};
use super::terms::{divided, fraction_of, plus};
use crate::explain::fractal::Fractal;
use crate::words::tr;

/// Reads N. The methods count sizes in rows, so any other input is turned into its height.
pub fn read_height(listing: &mut Listing, fractal: &Fractal) {
    if fractal.levels().all(|level| level.n() == level.height()) {
        return listing.add(Part::Other, "N = int(input())");
    }
    let pairs = fractal
        .levels()
        .map(|level| format!("{}: {}", level.n(), level.height()));
    let (pairs, about) = (
        pairs.collect::<Vec<_>>().join(", "),
        tr!(
            listing.language,
            "# From here on, N is the height of the figure.",
            "# 여기부터 N은 그림의 줄 수입니다."
        ),
    );
    let code = format!("heights = {{{pairs}}}\n{about}\nN = heights[int(input())]");
    listing.add(Part::Other, &code);
}

/// Rows of cells as a Python list.
pub fn list_of(listing: &Listing, rows: &[impl AsRef<str>]) -> String {
    let literals: Vec<_> = rows
        .iter()
        .map(|row| listing.literal(row.as_ref()))
        .collect();
    format!("[{}]", literals.join(", "))
}

/// The width of the figure that is N rows tall, ready to multiply by.
pub fn width(fractal: &Fractal) -> String {
    // Each level adds columns in proportion to the rows that it adds.
    let columns = fractal.bands.iter().flatten().copied().max().unwrap_or(0);
    let (unit_height, unit_width) = (fractal.unit_height(), fractal.unit_width() as i64);
    let rows = unit_height * (fractal.growth() - 1);
    let width = match columns {
        0 => unit_width.to_string(),
        _ if (columns * unit_height).is_multiple_of(rows) => {
            let at_unit = (columns * unit_height / rows) as i64;
            plus(&fraction_of("N", columns, rows), unit_width - at_unit)
        }
        _ => {
            let added = fraction_of(&format!("(N - {unit_height})"), columns, 1);
            plus(&divided(&added, rows), unit_width)
        }
    };
    match width.contains(' ') {
        true => format!("({width})"),
        false => width,
    }
}
