//! Which step each character of the output comes from.

use super::grid;
use super::model::{Way, Write};
use super::replay::Replay;
use crate::instrument::Site;
use crate::verdict::Place;

/// The events are used up long before this much is drawn.
const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub character: char,
    pub writer: Option<(usize, Way)>,
}

pub struct Landed {
    pub writes: Vec<Write>,
    pub row_ends: Vec<Option<usize>>,
}

/// `inked` has the step for each offset that had ink. What is before `start` is a prompt.
pub fn land(
    printed: &[u8],
    start: usize,
    inked: &[(usize, usize)],
    replay: &Replay,
    sites: &[Site],
) -> Landed {
    let writer = |offset: usize| {
        let after = replay.printers.partition_point(|&(from, _)| from <= offset);
        let printer = replay.printers[..after].last().and_then(|&(_, step)| step);
        let ink = inked.binary_search_by_key(&offset, |&(at, _)| at).ok();
        match ink
            .map(|at| inked[at].1)
            .filter(|&step| step < replay.steps.len())
        {
            Some(step) if Some(step) != printer => Some((step, Way::Gathered)),
            _ => Some((printer?, Way::Printed)),
        }
    };
    let (mut rows, mut row_ends) = (vec![Vec::new()], Vec::new());
    for (offset, character) in characters(&printed[start..printed.len().min(start + MAX_BYTES)]) {
        let writer = writer(start + offset);
        if character == '\n' {
            row_ends.push(writer.map(|(step, _)| step));
            rows.push(Vec::new());
        } else if let Some(row) = rows.last_mut() {
            row.push(Cell { character, writer });
        }
    }
    let mut writes = grid::lay_over(&mut rows, &replay.stores, sites);
    for (row, cells) in rows.iter().enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(|one, next| one.writer == next.writer) {
            writes.extend(run[0].writer.map(|(step, way)| Write {
                place: Place { row, column },
                text: run.iter().map(|cell| cell.character).collect(),
                step,
                way,
                is_painted_over: false,
            }));
            column += run.len();
        }
    }
    writes.sort_by_key(|write| write.step);
    Landed { writes, row_ends }
}

/// As `String::from_utf8_lossy` has them, each with its offset.
fn characters(bytes: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut next = 0;
    bytes.utf8_chunks().flat_map(move |chunk| {
        let (start, valid) = (next, chunk.valid());
        next += valid.len() + chunk.invalid().len();
        let invalid = chunk
            .invalid()
            .first()
            .map(|_| (valid.len(), char::REPLACEMENT_CHARACTER));
        let own = valid.char_indices().chain(invalid);
        own.map(move |(at, character)| (start + at, character))
    })
}
