//! `rows` in Python.

use super::fractal;
use super::listing::{Listing, Part};
use super::terms::fraction_of;
use crate::explain::fractal::Fractal;
use crate::explain::rows::Rows;

pub fn write(listing: &mut Listing, trace: &Rows) {
    let rule = &trace.fractal;
    fractal::read_height(listing, rule);
    let unit = fractal::list_of(listing, &trace.unit());
    listing.add(Part::Start, &format!("rows = {unit}"));
    listing.block(Part::Other, "while len(rows) < N:", |listing| {
        let sizes = format!("h = len(rows)\nn = {} * h", rule.growth());
        listing.add(Part::Sizes, &sizes);
        if trace.is_flush_left {
            let row = "r + \" \" * (n - 1 - 2 * i) + r";
            return band(listing, 0, &format!("rows.append({row})"));
        }
        listing.add(Part::Other, "larger = []");
        for (index, starts) in rule.bands.iter().enumerate() {
            let row = joined_row(rule, starts);
            band(listing, index, &format!("larger.append({row})"));
        }
        listing.add(Part::Other, "rows = larger");
    });
    listing.block(Part::Print, "for i in range(N):", |listing| {
        let print = match (trace.is_flush_left, listing.pattern.is_padded()) {
            (true, true) => "pad = \" \" * (N - 1 - i)\nprint(pad + rows[i] + pad)",
            (true, false) => "print(\" \" * (N - 1 - i) + rows[i])",
            (false, _) => &listing.print_row("rows[i]"),
        };
        listing.add(Part::Print, print);
    });
}

fn band(listing: &mut Listing, index: usize, append: &str) {
    let code = format!("for i in range(h):\n    r = rows[i]\n    {append}");
    listing.add(Part::Draw(index), &code);
}

/// A new row as an expression in the old row r and the old height h.
fn joined_row(rule: &Fractal, starts: &[u64]) -> String {
    let in_h = |columns| fraction_of("h", columns, rule.unit_height());
    let blanks = |columns: u64| {
        (columns > 0).then(|| match in_h(columns) {
            plain if plain == "h" => "\" \" * h".to_owned(),
            product => format!("\" \" * ({product})"),
        })
    };
    // In a grid, a row's length is a fraction of h too.
    let after_row = |distance: u64| match rule.holes() {
        Some(_) => blanks(distance - rule.unit_width()),
        None => Some(format!("\" \" * ({} - len(r))", in_h(distance))),
    };
    let last = rule.bands.iter().flatten().copied().max().unwrap_or(0);
    let mut pieces = Vec::from_iter(blanks(starts.first().copied().unwrap_or(last)));
    for (at, start) in starts.iter().enumerate() {
        pieces.push("r".to_owned());
        pieces.extend(match starts.get(at + 1) {
            Some(next) => after_row(next - start),
            None => blanks(last - start),
        });
    }
    if starts.is_empty() {
        pieces.push("\" \" * len(r)".to_owned());
    }
    pieces.join(" + ")
}
