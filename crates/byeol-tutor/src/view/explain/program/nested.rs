//! `nested` in Python.

use super::array;
use super::listing::{Listing, Part};
use super::terms::{any_size, plus, usual_size};
use crate::explain::line::{ACROSS, Line};
use crate::explain::nest::{BASE_N, Distance, Frame, Nest, Span};
use crate::words::tr;

pub fn write(listing: &mut Listing, nest: &Nest) {
    let (height, width) = (any_size(&nest.height), any_size(&nest.width));
    let sizes = format!("N = int(input())\nheight = {height}\nwidth = {width}");
    listing.add(Part::Other, &sizes);
    array::around(listing, ["height", "width"], "0", |listing| {
        let (heading, star) = (array::base_case(listing, BASE_N), put(listing, "x", "y"));
        listing.add(Part::Base, &format!("{heading}\n    {star}\n    return"));
        let (height, width) = (usual_size(&nest.height, "n"), usual_size(&nest.width, "n"));
        listing.add(Part::Sizes, &format!("h = {height}\nw = {width}"));
        if let [_, _] = nest.frames[..] {
            for (index, heading) in [(1, "if n % 2 == 1:"), (0, "else:")] {
                listing.block(Part::Draw(index), heading, |inside| {
                    frame(inside, nest, index)
                });
            }
        } else {
            frame(listing, nest, 0);
        }
    });
}

fn frame(listing: &mut Listing, nest: &Nest, index: usize) {
    let (Frame { lines, inner }, part) = (&nest.frames[index], Part::Draw(index));
    let share_a_loop = |one: &Line<Distance>, next: &Line<Distance>| {
        one.length == next.length && counter(one) == counter(next)
    };
    for group in lines.chunk_by(share_a_loop) {
        let stars = |listing: &mut Listing| {
            group
                .iter()
                .for_each(|line| listing.add(part, &star_of(listing, line)));
        };
        match counter(&group[0]) {
            Some(counter) => {
                let length = sum(None, group[0].length);
                listing.block(part, &format!("for {counter} in range({length}):"), stars);
            }
            None => stars(listing),
        }
    }
    let smallest = BASE_N + 1;
    if !nest.extra_stars.is_empty() && nest.frame_index(smallest) == index {
        let heading = tr!(
            listing.language,
            "if n == {smallest}:  # only in the smallest frame",
            "if n == {smallest}:  # 가장 작은 테두리에만 있는 별"
        );
        listing.block(part, &heading, |listing| {
            for &(x, y) in &nest.extra_stars {
                listing.add(part, &put(listing, &plus("x", x), &plus("y", y)));
            }
        });
    }
    let (x, y) = (sum(Some("x"), inner[0]), sum(Some("y"), inner[1]));
    listing.add(Part::Call(index), &format!("draw({x}, {y}, n - 1)"));
}

/// The variable of the loop that draws a line; a single star needs none.
fn counter(line: &Line<Distance>) -> Option<&'static str> {
    let is_single = (line.length.span, line.length.plus) == (Span::Nothing, 1);
    (!is_single).then_some(if line.direction == ACROSS { "j" } else { "i" })
}

fn star_of(listing: &Listing, line: &Line<Distance>) -> String {
    let place = |name, start, step: i64| match (sum(Some(name), start), counter(line), step) {
        (start, Some(counter), 1) => format!("{start} + {counter}"),
        (start, Some(counter), -1) => format!("{start} - {counter}"),
        (start, ..) => start,
    };
    let (right, down) = line.direction;
    put(
        listing,
        &place("x", line.x, right),
        &place("y", line.y, down),
    )
}

fn put(listing: &Listing, x: &str, y: &str) -> String {
    format!("board[{y}][{x}] = {}", listing.literal("*"))
}

/// Such as `x + w - 1`, or with no start `h - 2`.
fn sum(start: Option<&str>, distance: Distance) -> String {
    let span = match distance.span {
        Span::Nothing => None,
        Span::Height => Some("h"),
        Span::Width => Some("w"),
        Span::HalfHeight => Some("h // 2"),
        Span::HalfWidth => Some("w // 2"),
    };
    match Vec::from_iter(start.into_iter().chain(span))[..] {
        [] => distance.plus.to_string(),
        ref terms => plus(&terms.join(" + "), distance.plus),
    }
}
