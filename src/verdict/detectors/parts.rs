//! Fractals: a smaller copy is absent, stands elsewhere, or starts from the wrong unit.

use byeol_core::Figure;

use super::{Case, Detected};
use crate::verdict::Place;
use crate::verdict::finding::{Flaw, Part};
use crate::verdict::sheet::{Sheet, first_star, full_row};

const ORIGIN: Place = Place { row: 0, column: 0 };
/// A moved copy is looked for by its first stars; those before them may lie under another copy.
const ANCHORS: usize = 64;

fn is_whole_fractal_sheet(case: &Case) -> bool {
    case.figure.pattern().is_fractal()
        && case.sheet.has_height(case.figure.height())
        && case.sheet.is_only_stars_and_blanks()
}

fn parts_of(figure: Figure, corner: Place) -> impl Iterator<Item = Part> {
    figure.parts().into_iter().flat_map(move |parts| {
        parts
            .corners()
            .enumerate()
            .map(move |(index, (row, column))| Part {
                figure: parts.figure(),
                index,
                corner: Place {
                    row: corner.row + row as usize,
                    column: corner.column + column as usize,
                },
            })
    })
}

fn stars_of(figure: Figure) -> impl Iterator<Item = (usize, usize)> {
    (0..figure.height()).flat_map(move |row| {
        figure
            .runs(row)
            .flatten()
            .map(move |column| (row as usize, column as usize))
    })
}

fn count_stars(sheet: &Sheet) -> usize {
    sheet
        .rows
        .iter()
        .map(|row| memchr::memchr_iter(b'*', row).count())
        .sum()
}

fn unit_of(figure: Figure) -> Figure {
    figure
        .parts()
        .map_or(figure, |parts| unit_of(parts.figure()))
}

/// Calls `visit` with the corner of each unit, until it returns false.
fn all_units(figure: Figure, corner: Place, visit: &mut impl FnMut(Place) -> bool) -> bool {
    match figure.parts() {
        None => visit(corner),
        Some(_) => parts_of(figure, corner).all(|part| all_units(part.figure, part.corner, visit)),
    }
}

pub fn missing_part(case: &Case) -> Option<Detected> {
    if !is_whole_fractal_sheet(case) {
        return None;
    }
    let unit: Vec<_> = stars_of(unit_of(case.figure)).collect();
    let stars_at = |corner: Place| {
        unit.iter()
            .filter(|(row, column)| case.sheet.is_star(corner.row + row, corner.column + column))
            .count()
    };
    let mut stars = 0;
    let units_are_whole_or_absent = all_units(case.figure, ORIGIN, &mut |corner| {
        let here = stars_at(corner);
        stars += here;
        here % unit.len() == 0
    });
    if !units_are_whole_or_absent || stars == 0 || stars != count_stars(case.sheet) {
        return None;
    }
    let every_unit_has = |part: &Part, stars: usize| {
        all_units(part.figure, part.corner, &mut |corner| {
            stars_at(corner) == stars
        })
    };
    let mut parts: Vec<_> = parts_of(case.figure, ORIGIN).collect();
    loop {
        let absent: Vec<_> = parts
            .iter()
            .filter(|part| every_unit_has(part, 0))
            .collect();
        if let Some(&&part) = absent.first() {
            return Some(at_first_star(
                Flaw::MissingPart {
                    part,
                    absent: absent.len(),
                },
                part,
            ));
        }
        let flawed = parts
            .into_iter()
            .find(|part| !every_unit_has(part, unit.len()))?;
        parts = parts_of(flawed.figure, flawed.corner).collect();
    }
}

fn at_first_star(flaw: Flaw, part: Part) -> Detected {
    flaw.at(
        part.corner.row,
        part.corner.column + first_star(part.figure, 0),
    )
}

/// A mistake in the recursion shows at every size, and most plainly at the smallest. So the first
/// copy of the first copy, and so on, is examined before the whole.
pub fn misplaced_part(case: &Case) -> Option<Detected> {
    if !is_whole_fractal_sheet(case) {
        return None;
    }
    let first_copy = |&(figure, corner): &(Figure, Place)| {
        parts_of(figure, corner)
            .next()
            .map(|part| (part.figure, part.corner))
    };
    let nested: Vec<_> = std::iter::successors(Some((case.figure, ORIGIN)), first_copy).collect();
    nested
        .into_iter()
        .rev()
        .find_map(|(figure, corner)| moved_copy(case, figure, corner))
}

/// The top-left cell of a copy, which may lie off the sheet.
type Offset = (i64, i64);

fn offset_of(place: Place) -> Offset {
    (place.row as i64, place.column as i64)
}

fn moved_copy(case: &Case, figure: Figure, corner: Place) -> Option<Detected> {
    let copy = figure.parts()?.figure();
    let printed_width = case.sheet.widest_line().max(case.width());
    let is_drawn_at = |offset| is_drawn(case, printed_width, copy, offset);
    let (placed, displaced): (Vec<_>, Vec<_>) =
        parts_of(figure, corner).partition(|part| is_drawn_at(offset_of(part.corner)));
    if placed.is_empty() || displaced.is_empty() {
        return None;
    }
    // Beside a carpet's first copy lie the others; beside a triangle's there is nothing.
    let has_neighbours = figure != case.figure && corner.column == 0;
    let columns = if has_neighbours {
        figure.width() as usize
    } else {
        usize::MAX
    };
    let mut offsets: Vec<_> = placed.iter().map(|part| offset_of(part.corner)).collect();
    while let Some((row, column)) =
        first_uncovered_star(case, (figure.height() as usize, columns), copy, &offsets)
    {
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
    let way_to = |part: &Part| {
        (
            found.0 - part.corner.row as i64,
            found.1 - part.corner.column as i64,
        )
    };
    let part = displaced
        .into_iter()
        .min_by_key(|part| way_to(part).0.abs() + way_to(part).1.abs())?;
    let (down, right) = way_to(&part);
    Some(at_first_star(
        Flaw::MisplacedPart { part, down, right },
        part,
    ))
}

/// Whether every star of the copy that falls on the sheet is there, and at least a third of them do.
fn is_drawn(case: &Case, printed_width: usize, copy: Figure, (top, left): Offset) -> bool {
    let (mut on_sheet, mut off_sheet) = (0, 0);
    for (row, column) in stars_of(copy) {
        let row = usize::try_from(top + row as i64)
            .ok()
            .filter(|&row| row < case.height());
        let column = usize::try_from(left + column as i64)
            .ok()
            .filter(|&column| column < printed_width);
        match row.zip(column) {
            Some((row, column)) if case.sheet.is_star(row, column) => on_sheet += 1,
            Some(_) => return false,
            None => off_sheet += 1,
        }
    }
    2 * on_sheet >= off_sheet
}

fn first_uncovered_star(
    case: &Case,
    (rows, columns): (usize, usize),
    copy: Figure,
    offsets: &[Offset],
) -> Option<(usize, usize)> {
    (0..rows).find_map(|row| {
        let crossing = offsets
            .iter()
            .filter(|(top, _)| (0..copy.height() as i64).contains(&(row as i64 - top)));
        let covers: Vec<_> = crossing
            .map(|&(top, left)| (left, full_row(copy, (row as i64 - top) as usize)))
            .collect();
        let is_covered = |column: usize| {
            covers.iter().any(|(left, cells)| {
                usize::try_from(column as i64 - left).is_ok_and(|at| cells.get(at) == Some(&b'*'))
            })
        };
        let mut stars =
            memchr::memchr_iter(b'*', case.sheet.row(row)).take_while(|&column| column < columns);
        Some((row, stars.find(|&column| !is_covered(column))?))
    })
}

pub fn wrong_unit(case: &Case) -> Option<Detected> {
    let Case { figure, sheet, .. } = *case;
    if !is_whole_fractal_sheet(case) || sheet.widest_line() < case.width() || sheet.shows(figure) {
        return None;
    }
    let unit = unit_of(figure);
    let cells: Vec<_> = (0..unit.height() as usize)
        .flat_map(|row| (0..unit.width() as usize).map(move |column| (row, column)))
        .collect();
    let (mut first, mut stars) = (None, 0);
    let all_alike = all_units(figure, ORIGIN, &mut |corner| {
        let drawn: Vec<_> = cells
            .iter()
            .map(|(row, column)| sheet.is_star(corner.row + row, corner.column + column))
            .collect();
        stars += drawn.iter().filter(|&&star| star).count();
        *first.get_or_insert_with(|| drawn.clone()) == drawn
    });
    (all_alike && stars > 0 && stars == count_stars(sheet)).then(|| Flaw::WrongUnit.into())
}
