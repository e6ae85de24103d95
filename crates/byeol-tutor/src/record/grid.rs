//! Tying a grid to the output, by laying its last state over it.
//!
//! It may be shifted, transposed or printed with a separator, and may hold truths or numbers that
//! the print turns into characters.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::landing::Cell;
use super::model::{Store, Way, Write};
use crate::instrument::Site;
use crate::verdict::Place;

/// A grid has few different values, and a table of other numbers is none.
const MAX_VALUES_ALIGNED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Layout {
    is_transposed: bool,
    /// The columns of the output that one cell takes.
    stride: i64,
    down: i64,
    right: i64,
}

impl Layout {
    /// The one that puts a store at a place.
    fn putting(store: &Store, place: Place, is_transposed: bool, stride: i64) -> Layout {
        let unshifted = Layout {
            is_transposed,
            stride,
            down: 0,
            right: 0,
        };
        let (row, column) = unshifted.indices(store);
        Layout {
            down: (place.row as i64).saturating_sub(row),
            right: (place.column as i64).saturating_sub(column),
            ..unshifted
        }
    }

    fn indices(self, store: &Store) -> (i64, i64) {
        let (row, column) = match self.is_transposed {
            true => (store.column, store.row),
            false => (store.row, store.column),
        };
        let column = column.saturating_mul(self.stride);
        (
            row.saturating_add(self.down),
            column.saturating_add(self.right),
        )
    }

    fn cell(self, store: &Store, rows: &[Vec<Cell>]) -> Option<(Place, Cell)> {
        let (row, column) = self.indices(store);
        let (row, column) = (usize::try_from(row).ok()?, usize::try_from(column).ok()?);
        Some((Place { row, column }, *rows.get(row)?.get(column)?))
    }
}

/// How well a grid's last state explains the output.
#[derive(Default)]
struct Fit {
    /// The character that each value is printed as.
    characters: HashMap<String, char>,
    /// The stores whose own ink is found at their place, and those that are in the output at all.
    confirmed: usize,
    shown: usize,
}

/// Makes the stores the writers of their cells, and gives those that were painted over.
pub fn lay_over(rows: &mut [Vec<Cell>], stores: &[Store], sites: &[Site]) -> Vec<Write> {
    let mut grids = BTreeMap::<_, Vec<&Store>>::new();
    for store in stores {
        grids
            .entry(&sites[store.site].names)
            .or_default()
            .push(store);
    }
    let mut painted_over = Vec::new();
    for all in grids.values() {
        let last = BTreeMap::from_iter(all.iter().map(|&it| ((it.row, it.column), it)));
        let last = Vec::from_iter(last.into_values());
        let fitting = |layout| Some((layout, fit(layout, &last, rows)?));
        let fits = layouts(&last, rows).into_iter().rev().filter_map(fitting);
        let Some((layout, fit)) = fits.max_by_key(|(_, it)| (it.confirmed, it.shown)) else {
            continue;
        };
        // The latest store is the first to be laid, and then hides the earlier ones.
        for store in all.iter().rev() {
            let shown = fit.characters.get(&store.value.to_string()).copied();
            let character = shown.or(store.value.character());
            let Some(((place, cell), character)) = layout.cell(store, rows).zip(character) else {
                continue;
            };
            let is_hidden = matches!(cell.writer, Some((step, Way::Stored)) if step >= store.step);
            if cell.character == character && !is_hidden {
                rows[place.row][place.column].writer = Some((store.step, Way::Stored));
            } else {
                painted_over.push(Write {
                    place,
                    text: character.into(),
                    step: store.step,
                    way: Way::Stored,
                    is_painted_over: true,
                });
            }
        }
    }
    painted_over.reverse();
    painted_over
}

fn all_cells(rows: &[Vec<Cell>]) -> impl Iterator<Item = (Place, Cell)> {
    rows.iter().enumerate().flat_map(|(row, cells)| {
        let placed = move |(column, cell): (usize, &Cell)| (Place { row, column }, *cell);
        cells.iter().enumerate().map(placed)
    })
}

/// The plainest first: as it is, counted from 1, and with each value's first cell on the first
/// character of some kind.
fn layouts(last: &[&Store], rows: &[Vec<Cell>]) -> Vec<Layout> {
    let mut seen = HashSet::new();
    let firsts = all_cells(rows).filter(|(_, cell)| seen.insert(cell.character));
    let firsts = Vec::from_iter(firsts.take(MAX_VALUES_ALIGNED).map(|(place, _)| place));
    let (mut layouts, mut known) = (Vec::new(), BTreeSet::new());
    for (is_transposed, stride) in [(false, 1), (true, 1), (false, 2)] {
        let from = |first: i64| Layout {
            is_transposed,
            stride,
            down: -first,
            right: -first * stride,
        };
        layouts.extend([from(0), from(1)]);
        let mut stores = last.to_vec();
        stores.sort_by_key(|store| from(0).indices(store));
        let mut seen = HashSet::new();
        stores.retain(|store| seen.insert(store.value.to_string()));
        for store in stores.iter().take(MAX_VALUES_ALIGNED) {
            let aligned = |&place: &Place| Layout::putting(store, place, is_transposed, stride);
            layouts.extend(firsts.iter().map(aligned));
        }
    }
    layouts.retain(|&layout| known.insert(layout));
    layouts
}

/// None if the output contradicts the grid, or says nothing of it.
fn fit(layout: Layout, last: &[&Store], rows: &[Vec<Cell>]) -> Option<Fit> {
    let (mut fit, mut covered) = (Fit::default(), HashSet::new());
    let (mut is_translated, mut is_visible) = (false, false);
    for store in last {
        let Some((place, cell)) = layout.cell(store, rows) else {
            continue;
        };
        covered.insert((place.row, place.column));
        let ink = cell.writer.filter(|&(_, way)| way != Way::Printed);
        let is_as_stored = store.value.character().map(|it| it == cell.character);
        // Something that tells no indices, such as a fill, has changed the cell since.
        if is_as_stored == Some(false) && ink.is_some_and(|(step, _)| step > store.step) {
            continue;
        }
        let shown = fit.characters.entry(store.value.to_string());
        if *shown.or_insert(cell.character) != cell.character {
            return None;
        }
        fit.shown += 1;
        fit.confirmed += usize::from(ink.is_some_and(|(step, _)| step == store.step));
        is_translated |= is_as_stored != Some(true);
        is_visible |= !cell.character.is_whitespace();
    }
    if !is_translated {
        return (is_visible || fit.confirmed > 0).then_some(fit);
    }
    // Any table fits a part of some picture, so the cells that were never set must look alike too.
    let unset = all_cells(rows).filter(|(it, _)| !covered.contains(&(it.row, it.column)));
    let unset = HashSet::<char>::from_iter(unset.map(|(_, cell)| cell.character));
    let stands_out = |it: &char| !unset.contains(it) && (!it.is_whitespace() || !unset.is_empty());
    (unset.len() <= 1 && fit.characters.values().any(stands_out)).then_some(fit)
}
