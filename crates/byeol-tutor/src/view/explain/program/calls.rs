//! `corner` and `apex` in Python.

use super::listing::{Listing, Part};
use super::terms::{fraction_of, plus};
use super::{array, fractal};
use crate::explain::calls::Calls;

pub fn write(listing: &mut Listing, trace: &Calls) {
    let rule = &trace.fractal;
    fractal::read_height(listing, rule);
    let unit = fractal::list_of(listing, &rule.unit);
    listing.add(Part::Other, &format!("unit = {unit}"));
    let first_x = match trace.by_apex && !trace.from_apex {
        true => "N - 1",
        false => "0",
    };
    array::around(listing, ["N", &fractal::width(rule)], first_x, |listing| {
        base_case(listing, trace);
        listing.add(Part::Sizes, &format!("h = n // {}", rule.growth()));
        match only_hole(trace) {
            Some([i, j]) => listing.add(Part::Call(0), &looped_calls(rule.growth(), i, j)),
            None => listed_calls(listing, trace),
        }
    });
}

/// For each of a call's children, the part that makes it and the loop's i and j, if there is one.
pub fn children(trace: &Calls) -> Vec<(Part, Vec<(&'static str, i64)>)> {
    let (unit, is_looped) = (
        trace.fractal.unit_height() as i64,
        only_hole(trace).is_some(),
    );
    let child = |(index, (x, y)): (usize, (i64, i64))| match is_looped {
        true => (Part::Call(0), vec![("i", y / unit), ("j", x / unit)]),
        false => (Part::Call(index), Vec::new()),
    };
    trace
        .offsets(unit)
        .into_iter()
        .enumerate()
        .map(child)
        .collect()
}

/// Copies that fill a square grid but for one place are called from a loop.
fn only_hole(trace: &Calls) -> Option<[u64; 2]> {
    let rule = &trace.fractal;
    let is_square = !trace.by_apex && rule.unit_width() == rule.unit_height();
    match rule.holes()?[..] {
        [hole] if is_square => Some(hole),
        _ => None,
    }
}

fn base_case(listing: &mut Listing, trace: &Calls) {
    let (height, width) = (trace.fractal.unit_height(), trace.fractal.unit_width());
    let x = if trace.from_apex { "x + N - 1" } else { "x" };
    let left = plus(x, if trace.by_apex { 1 - height as i64 } else { 0 });
    let heading = array::base_case(listing, height);
    listing.add(
        Part::Base,
        &format!(
            "{heading}
    for i in range({height}):
        for j in range({width}):
            board[y + i][{left} + j] = unit[i][j]
    return"
        ),
    );
}

fn looped_calls(side: u64, i: u64, j: u64) -> String {
    format!(
        "for i in range({side}):
    for j in range({side}):
        if (i, j) != ({i}, {j}):
            draw(x + j * h, y + i * h, h)"
    )
}

fn listed_calls(listing: &mut Listing, trace: &Calls) {
    let (unit, growth) = (trace.fractal.unit_height(), trace.fractal.growth());
    let moved = |name: &str, offset: i64| {
        let amount = match offset.unsigned_abs() {
            0 => return name.to_owned(),
            whole if whole == unit * growth => "n".to_owned(),
            part => fraction_of("h", part, unit),
        };
        format!("{name} {} {amount}", if offset < 0 { '-' } else { '+' })
    };
    for (index, (x, y)) in trace.offsets(unit as i64).into_iter().enumerate() {
        let call = format!("draw({}, {}, h)", moved("x", x), moved("y", y));
        listing.add(Part::Call(index), &call);
    }
}
