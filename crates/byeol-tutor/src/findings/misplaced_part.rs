//! One of a fractal's smaller copies stands elsewhere.

use byeol_core::{Figure, Language};

use super::code::Code;
use super::evidence::Picture;
use super::finding::{Detector, Found};
use super::parts::{Part, stars_of, whole_fractal};
use super::phrases::sideways;
use crate::problem::Answer;
use crate::verdict::Place;
use crate::words::{plural, tr};

pub const DETECTOR: Detector = Detector::of_picture(Code::MisplacedPart, detect);

/// A moved copy is looked for by its first stars; those before them may lie under another copy.
const ANCHORS: usize = 64;

/// The top-left cell of a copy, which may lie off the sheet.
type Offset = (i64, i64);

/// A mistake in the recursion shows at every size, and most plainly at the smallest. So the first
/// copy of the first copy, and so on, is examined before the whole.
fn detect(picture: &Picture) -> Option<Found> {
    let nested: Vec<_> = whole_fractal(picture)?.first_copies().collect();
    let (part, (down, right)) = nested
        .into_iter()
        .rev()
        .find_map(|parent| moved_copy(picture, parent))?;
    let Place { row, column } = part.first_star();
    Some(
        Found::new(|language| {
            let (name, place, size) = (
                part.name(language),
                part.where_it_belongs(language),
                part.figure.n(),
            );
            let ways = [
                (down != 0).then(|| vertically(down, language)),
                (right != 0).then(|| sideways(right, language)),
            ];
            let way = ways.into_iter().flatten().collect::<Vec<_>>().join(", ");
            (
                tr!(
                    language,
                    "the {name} is out of place: {way}",
                    "{name} 부분이 {way} 어긋나 있습니다"
                ),
                tr!(
                    language,
                    "{place}; check the offset in its call, which must follow the size of the copy, here {size}",
                    "{place}. 그 호출에서 좌표에 더하는 값을 확인하세요. 조각의 크기(여기서는 {size})에 따라 달라져야 합니다"
                ),
            )
        })
        .at(row, column),
    )
}

fn vertically(by: i64, language: Language) -> String {
    let (count, rows) = (by.unsigned_abs(), plural(by.unsigned_abs() as usize, "row"));
    match by > 0 {
        true => tr!(language, "{rows} down", "아래로 {count}칸"),
        false => tr!(language, "{rows} up", "위로 {count}칸"),
    }
}

fn offset_of(part: &Part) -> Offset {
    (part.corner.row as i64, part.corner.column as i64)
}

/// The copy of `parent` that has moved, and how far.
fn moved_copy(picture: &Picture, parent: Part) -> Option<(Part, Offset)> {
    let (figure, copy) = (parent.figure, parent.figure.parts()?.figure());
    let printed_width = picture.sheet.widest_line().max(picture.answer.width());
    let is_drawn_at = |offset| is_drawn(picture, printed_width, copy, offset);
    let (placed, displaced): (Vec<_>, Vec<_>) = parent
        .copies()
        .partition(|part| is_drawn_at(offset_of(part)));
    if placed.is_empty() || displaced.is_empty() {
        return None;
    }
    // Where the top band has several copies, the others lie beside the first.
    let has_neighbours = Some(figure) != picture.answer.figure()
        && parent
            .copies()
            .filter(|part| part.corner.row == parent.corner.row)
            .count()
            > 1;
    let columns = if has_neighbours {
        parent.corner.column + figure.width() as usize
    } else {
        usize::MAX
    };
    let rows = parent.corner.row + figure.height() as usize;
    let mut offsets: Vec<_> = placed.iter().map(offset_of).collect();
    while let Some((row, column)) = first_uncovered_star(picture, (rows, columns), copy, &offsets) {
        if offsets.len() == placed.len() + displaced.len() {
            return None;
        }
        let mut anchored = stars_of(copy)
            .take(ANCHORS)
            .map(|(down, right)| (row as i64 - down as i64, column as i64 - right as i64));
        offsets.push(anchored.find(|&offset| is_drawn_at(offset))?);
    }
    let found = *offsets.get(placed.len())?;
    // In a solid blot a copy fits anywhere, which shows nothing.
    if [-1, 1]
        .into_iter()
        .any(|nudge| is_drawn_at((found.0, found.1 + nudge)))
    {
        return None;
    }
    let moves = displaced.into_iter().map(|part| {
        (
            part,
            (found.0 - offset_of(&part).0, found.1 - offset_of(&part).1),
        )
    });
    moves.min_by_key(|(_, (down, right))| down.abs() + right.abs())
}

/// Whether every star of the copy that falls on the sheet is there, and at least a third of them do.
fn is_drawn(picture: &Picture, printed_width: usize, copy: Figure, (top, left): Offset) -> bool {
    let (mut on_sheet, mut off_sheet) = (0, 0);
    for (row, column) in stars_of(copy) {
        let row = usize::try_from(top + row as i64)
            .ok()
            .filter(|&row| row < picture.answer.height());
        let column = usize::try_from(left + column as i64)
            .ok()
            .filter(|&column| column < printed_width);
        match row.zip(column) {
            Some((row, column)) if picture.sheet.is_visible(row, column) => on_sheet += 1,
            Some(_) => return false,
            None => off_sheet += 1,
        }
    }
    2 * on_sheet >= off_sheet
}

fn first_uncovered_star(
    picture: &Picture,
    (rows, columns): (usize, usize),
    copy: Figure,
    offsets: &[Offset],
) -> Option<(usize, usize)> {
    let star = picture.answer.star()?;
    (0..rows).find_map(|row| {
        let crossing = offsets
            .iter()
            .filter(|(top, _)| (0..copy.height() as i64).contains(&(row as i64 - top)));
        let covers: Vec<_> = crossing
            .map(|&(top, left)| {
                (
                    left,
                    Answer::of_figure(copy).full_row((row as i64 - top) as usize),
                )
            })
            .collect();
        let is_covered = |column: usize| {
            covers.iter().any(|(left, cells)| {
                usize::try_from(column as i64 - left).is_ok_and(|at| cells.get(at) == Some(&star))
            })
        };
        let mut stars = memchr::memchr_iter(star, picture.sheet.row(row))
            .take_while(|&column| column < columns);
        Some((row, stars.find(|&column| !is_covered(column))?))
    })
}

#[cfg(test)]
mod tests {
    use crate::testing::*;

    #[test]
    fn an_offset_that_is_wrong() {
        assert_named("misplaced-part", &[2447], |id, n| {
            recursive(id, n, |h| ninths_without(5, h))
        });
        for slip in [-1, 1] {
            assert_named("misplaced-part", &[2448], move |id, n| {
                recursive(id, n, |h| vec![(0, h), (h, 0), (h, 2 * h + slip)])
            });
        }
        for down in [|h| h - 1, |h| h + 1, |_| 3] {
            let solution =
                move |n| recursive(2448, n, |h| vec![(0, h), (down(h), 0), (down(h), 2 * h)]);
            assert_eq!(code(&checked(2448, solution)), "misplaced-part");
        }
    }

    #[test]
    fn a_solid_blot_shows_nothing() {
        let blot = grid(9, 9, |r, c| r < 5 && c < 5);
        assert_eq!(code(&saved(2447, 9, &blot, Whitespace::Judge)), "mismatch");
    }
}
