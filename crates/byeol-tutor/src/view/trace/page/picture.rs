//! A record's output as a page shows it: its writes, and its wrong cells.

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Serialize;

use super::ends_early;
use super::stops::Stops;
use super::window::{Window, is_visible};
use crate::record::{Mistake, Record, Way, Write};
use crate::verdict::{Place, Verdict};
use crate::view::symbols::symbol;
use crate::words::{Words, words};

/// A column and a row, counted from 1.
type Cell = (usize, usize);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    writes: Vec<Written>,
    /// A stop, and the row that it ends.
    row_ends: Vec<(usize, usize)>,
    answer: Vec<String>,
    wrong: Vec<Cell>,
    /// Those of the wrong cells in which nothing was drawn.
    missing: Vec<Cell>,
    mistake: Option<FirstMistake>,
}

/// Column, row, text, stop, line, the sentence's key, and whether it is more than a background.
/// What no step is known to have written has no line, and appears at the end.
type Written = (
    usize,
    usize,
    String,
    usize,
    Option<usize>,
    &'static str,
    bool,
);

#[derive(Serialize)]
struct FirstMistake {
    stop: usize,
    cell: Option<Cell>,
}

pub struct Drawing<'a> {
    record: &'a Record,
    /// Those of the record or, if nothing was printed, its stores into a grid.
    writes: Cow<'a, [Write]>,
    /// For each write, whether it is more than a background.
    are_strokes: Vec<bool>,
    mistake: Option<Mistake>,
    pub window: Window,
}

/// What stands for a character that cannot be seen.
pub fn shown(character: char) -> char {
    match character {
        ' ' => ' ',
        _ => symbol(character),
    }
}

fn cell(place: Place) -> Cell {
    (place.column + 1, place.row + 1)
}

impl<'a> Drawing<'a> {
    pub fn of(record: &'a Record) -> Self {
        let unprinted = record.unprinted_writes();
        let (are_strokes, writes, mistake);
        if unprinted.iter().any(is_visible) {
            are_strokes = unprinted.iter().map(is_visible).collect();
            (writes, mistake) = (Cow::Owned(unprinted), None);
        } else {
            let strokes = record.strokes().into_iter().map(std::ptr::from_ref);
            let strokes = HashSet::<_>::from_iter(strokes);
            let is_a_stroke = |write| strokes.contains(&std::ptr::from_ref(write));
            are_strokes = record.writes.iter().map(is_a_stroke).collect();
            // What is missing from a run that was cut short is no mistake in the picture.
            let is_seen = |it: &Mistake| record.verdict.ended_well() || it.got.is_some();
            let first = record.first_mistake().filter(is_seen);
            (writes, mistake) = (Cow::Borrowed(&record.writes[..]), first);
        }
        Drawing {
            window: Window::of(record, &writes, mistake),
            record,
            writes,
            are_strokes,
            mistake,
        }
    }

    fn was_printed(&self) -> bool {
        matches!(self.writes, Cow::Borrowed(_))
    }

    fn strokes(&self) -> impl Iterator<Item = &Write> {
        let marked = self.writes.iter().zip(&self.are_strokes);
        marked.filter_map(|(write, is_a_stroke)| is_a_stroke.then_some(write))
    }

    /// The steps that write anything, or end a row.
    pub fn writers(&self) -> HashSet<usize> {
        let row_ends = self.record.row_ends.iter().flatten().copied();
        let writers = self.writes.iter().map(|write| write.step);
        writers.chain(row_ends).collect()
    }

    /// In order, those that change the picture or matter to its mistake.
    pub fn notable_steps(&self) -> Vec<usize> {
        let record = self.record;
        let mut steps = Vec::from_iter(self.strokes().map(|write| write.step));
        if self.strokes().all(|write| write.way == Way::Printed) {
            steps.extend(record.row_ends.iter().flatten());
        }
        steps.extend(self.mistake.and_then(|mistake| mistake.step));
        let last = record.steps.len().checked_sub(1);
        steps.extend(last.filter(|_| ends_early(record)));
        steps.sort_unstable();
        steps
    }

    pub fn notes(&self) -> impl Iterator<Item = Words> {
        let Window { rows, columns, .. } = &self.window;
        let (top, bottom, left, right) = (rows.start + 1, rows.end, columns.start + 1, columns.end);
        let cropped = (!self.window.is_whole).then(|| {
            words! {
                "the picture is large, so only rows {top} to {bottom} and columns {left} to {right} are shown",
                "그림이 커서 {top}~{bottom}번째 줄, {left}~{right}번째 칸만 보여 줍니다"
            }
        });
        let unprinted = (!self.was_printed()).then(|| {
            words! {
                "this picture was never printed: it shows what was stored in the grid, with index 0 as row or column 1",
                "이 그림은 출력되지 않았습니다. 배열에 저장한 내용을 보여 주며, 인덱스 0이 1번째 줄, 1번째 칸입니다"
            }
        });
        unprinted.into_iter().chain(cropped)
    }

    pub fn picture(&self, stops: &Stops) -> Picture {
        let (record, window) = (self.record, &self.window);
        let printed = record.output.lines().skip(window.rows.start);
        let printed = printed.take(window.rows.len());
        let printed = Vec::from_iter(printed.map(|row| window.of_row(row.chars())));
        let answer_row = |row| window.of_row(record.answer_row(row).into_iter());
        let answer = Vec::from_iter(window.rows.clone().map(answer_row));
        let (wrong, missing) = self.wrong_cells(&printed, &answer);
        let ends = record.row_ends.iter().enumerate();
        let row_end =
            |(row, step): (usize, &Option<usize>)| Some((stops.of_step[(*step)?], row + 1));
        let mistake = FirstMistake {
            stop: (self.mistake.and_then(|it| it.step)).map_or(stops.end(), |it| stops.of_step[it]),
            cell: self.mistake.map(|it| cell(it.place)),
        };
        let as_text = |row: &Vec<char>| row.iter().copied().map(shown).collect();
        Picture {
            writes: self.written(&printed, stops),
            row_ends: ends.filter_map(row_end).collect(),
            answer: answer.iter().map(as_text).collect(),
            wrong,
            missing,
            mistake: (record.verdict != Verdict::Accepted).then_some(mistake),
        }
    }

    fn written(&self, printed: &[Vec<char>], stops: &Stops) -> Vec<Written> {
        let (mut all, mut explained) = (Vec::new(), HashSet::new());
        for (write, &is_a_stroke) in self.writes.iter().zip(&self.are_strokes) {
            let cells = Vec::from_iter(write.cells().filter(|(it, _)| self.window.holds(*it)));
            let Some(&(first, _)) = cells.first() else {
                continue;
            };
            if !write.is_painted_over {
                explained.extend(cells.iter().map(|(place, _)| cell(*place)));
            }
            let way = match write.way {
                Way::Printed => "prints",
                Way::Gathered => "gathers",
                Way::Stored => "stores",
            };
            let ((x, y), text) = (
                cell(first),
                cells.iter().map(|(_, it)| shown(*it)).collect(),
            );
            let (stop, line) = (stops.of_step[write.step], self.record.line(write.step));
            all.push((x, y, text, stop, Some(line), way, is_a_stroke));
        }
        for (place, character) in self.window.cells_of(printed) {
            let (x, y) = cell(place);
            if self.was_printed() && !explained.contains(&(x, y)) {
                let text = shown(character).into();
                all.push((x, y, text, stops.end(), None, "prints", false));
            }
        }
        all
    }

    /// The wrong cells, and those of them that are missing.
    fn wrong_cells(&self, printed: &[Vec<char>], answer: &[Vec<char>]) -> (Vec<Cell>, Vec<Cell>) {
        let (mut wrong, mut missing) = (Vec::new(), Vec::new());
        let record = self.record;
        if record.verdict == Verdict::Accepted || !self.was_printed() {
            return (wrong, missing);
        }
        let lasting = self.strokes().filter(|it| !it.is_painted_over);
        let drawn = lasting.flat_map(Write::cells).map(|(place, _)| cell(place));
        let drawn = HashSet::<_>::from_iter(drawn);
        // A run that is cut short may have drawn the rest later.
        let is_all_there = record.verdict.ended_well() || record.is_whole();
        for (down, row) in self.window.rows.clone().enumerate() {
            for (across, column) in self.window.columns.clone().enumerate() {
                let place = Place { row, column };
                let of = |rows: &[Vec<char>]| rows.get(down)?.get(across).copied();
                let (got, wanted) = (of(printed), of(answer).unwrap_or(' '));
                let is_the_first = self.mistake.is_some_and(|it| it.place == place);
                let differs = got.unwrap_or(' ') != wanted || is_the_first;
                if !differs || (got.is_none() && !is_all_there) {
                    continue;
                }
                wrong.push(cell(place));
                let is_background = got == Some(' ') && !drawn.contains(&cell(place));
                if got.is_none() || (is_background && wanted != ' ' && record.is_whole()) {
                    missing.push(cell(place));
                }
            }
        }
        (wrong, missing)
    }
}
