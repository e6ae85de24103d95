//! The calls of a fractal, held against its copies: one in the wrong place, or some never drawn.

use std::collections::BTreeSet;

use crate::findings::{Part, sideways, stars_of};
use crate::hints::facts::Watched;
use crate::hints::rules::prelude::*;
use crate::record::Call;
use crate::words::plural;

pub static MISPLACED: Rule = Rule::observation("misplaced-call", |context, _| {
    Drawn::first_wrong(context)?.misplaced()
});
pub static MISSING: Rule = Rule::observation("missing-copies", |context, _| {
    Drawn::first_wrong(context)?.missing()
});

type Cells = BTreeSet<(i64, i64)>;

struct Drawn<'a> {
    run: Watched<'a>,
    /// The whole figure and all its copies, each before its own.
    parts: Vec<(Part, Cells)>,
    /// For each call, the stars that it and its calls stored.
    stars: Vec<Cells>,
}

impl<'a> Drawn<'a> {
    fn first_wrong(context: &'a Context) -> Option<Self> {
        let is_wrong =
            |it: &Watched| it.record.verdict.is_about_the_output() && it.record.is_whole();
        let run = context
            .runs()
            .find(is_wrong)
            .filter(|it| it.record.has_a_grid())?;
        let (record, answer) = (run.record, &run.record.case.answer);
        let mut parts = vec![Part::whole(
            answer.figure().filter(|it| it.pattern().is_fractal())?,
        )];
        let mut next = 0;
        while let Some(part) = parts.get(next) {
            parts.extend(part.copies());
            next += 1;
        }
        let mut stars = vec![Cells::new(); record.calls.len()];
        for write in record.strokes() {
            let own = write.cells().filter(|&(_, c)| Some(c) == answer.ink());
            let own = Vec::from_iter(own.map(|(it, _)| (it.row as i64, it.column as i64)));
            record
                .stack(write.step)
                .for_each(|call| stars[call].extend(&own));
        }
        let parts = Vec::from_iter(parts.into_iter().map(|part| (part, cells_of(part))));
        Some(Drawn { run, parts, stars })
    }

    fn calls(&self) -> impl DoubleEndedIterator<Item = (usize, &'a Call)> {
        self.run.record.calls.iter().enumerate()
    }

    /// The outermost call that draws a right figure where the picture has none.
    fn misplaced(&self) -> Found {
        let is_drawn = |cells: &Cells| self.stars.contains(cells);
        let (call, part, (down, right)) = self.calls().find_map(|(at, call)| {
            let own =
                Some(&self.stars[at]).filter(|own| self.parts.iter().all(|(_, it)| it != *own))?;
            let free = self
                .parts
                .iter()
                .filter(|(_, it)| it.len() > 1 && !is_drawn(it));
            let shifts = free.filter_map(|(part, cells)| Some((call, part, shift(cells, own)?)));
            shifts.min_by_key(|(.., (down, right))| down.abs() + right.abs())
        })?;
        let (shown, size, rows) = (call.shown(), part.figure.n(), down.unsigned_abs());
        let rows_in_words = plural(rows as usize, "row");
        let vertical = match down {
            0 => None,
            1.. => Some(words!("{rows_in_words} below", "아래로 {rows}줄")),
            _ => Some(words!("{rows_in_words} above", "위로 {rows}줄")),
        };
        let across = Words::new(|language| sideways(right, language));
        let off = match (vertical, right) {
            (Some(vertical), 0) => vertical,
            (Some(vertical), _) => {
                words!("{vertical} and {across} of", "{vertical}, {across}"; vertical, across)
            }
            (None, _) => words!("{across} of", "{across}"; across),
        };
        let message = words! {
            "at {input}, {shown} draws a right figure of size {size}, but {off} the nearest place where one is missing",
            "{input}일 때 {shown} 호출은 크기 {size}짜리 조각을 바르게 그리지만, 조각이 빠진 가장 가까운 자리에서 {off} 벗어난 곳에 그립니다"; input = self.run.input(), off
        };
        Edit::remark(call.range.clone(), message).certain().alone()
    }

    /// The smallest call whose own calls draw right copies of one figure, but not all of them.
    fn missing(&self) -> Found {
        let all_drawn = Cells::from_iter(self.stars.iter().flatten().copied());
        let (call, made, part, lacking) = self.parts.iter().rev().find_map(|(part, _)| {
            let (drawn, lacking): (Vec<_>, Vec<_>) = part
                .copies()
                .partition(|&it| cells_of(it).is_subset(&all_drawn));
            let untouched = lacking
                .iter()
                .all(|&it| cells_of(it).is_disjoint(&all_drawn));
            let drawn = Cells::from_iter(drawn.into_iter().flat_map(cells_of));
            require(untouched && !lacking.is_empty() && !drawn.is_empty())?;
            let is_of_its_size = |call: &Call| {
                call.arguments
                    .iter()
                    .any(|(_, it)| it.whole() == Some(part.figure.n() as i64))
            };
            let made_by = |at: usize| {
                Vec::from_iter(
                    self.calls()
                        .map(|(_, it)| it)
                        .filter(|it| it.parent == Some(at)),
                )
            };
            let (at, call) = self.calls().find(|&(at, call)| {
                self.stars[at] == drawn && is_of_its_size(call) && !made_by(at).is_empty()
            })?;
            Some((call, made_by(at), part, lacking))
        })?;
        let (shown, size, copies) = (call.shown(), part.figure.n(), part.copies().count());
        let (count, ending) = (made.len(), if made.len() == 1 { "" } else { "s" });
        let (calls, spelt_copies, and) = (
            spelt(count),
            spelt(copies),
            if count < copies { "but" } else { "and" },
        );
        let names = Words::new(|language| {
            let names = Vec::from_iter(lacking.iter().map(|it| it.position(language)));
            crate::hints::facts::listed(&names).get(language).to_owned()
        });
        let were = if lacking.len() == 1 {
            "copy was"
        } else {
            "copies were"
        };
        let message = words! {
            "{shown} makes {calls} call{ending}, {and} the figure of size {size} has {spelt_copies} copies; the {names} {were} never drawn",
            "크기 {size}짜리 그림은 조각 {copies}개로 이루어지는데, {shown} 안에서는 호출을 {count}번 합니다. {names} 조각이 그려지지 않았습니다"; names
        };
        let edit = Edit::remark(made.last()?.range.clone(), message);
        edit.certain_if(count < copies).alone()
    }
}

fn spelt(count: usize) -> String {
    let words = "no one two three four five six seven eight nine";
    words
        .split(' ')
        .nth(count)
        .map_or_else(|| count.to_string(), String::from)
}

fn cells_of(part: Part) -> Cells {
    let placed = |(row, column)| {
        (
            (part.corner.row + row) as i64,
            (part.corner.column + column) as i64,
        )
    };
    stars_of(part.figure).map(placed).collect()
}

/// How far `moved` lies from `cells`, if it has their shape.
fn shift(cells: &Cells, moved: &Cells) -> Option<(i64, i64)> {
    let offset = |(from, to): (&(i64, i64), &(i64, i64))| (to.0 - from.0, to.1 - from.1);
    let mut offsets = cells.iter().zip(moved).map(offset);
    let first = offsets.next()?;
    (cells.len() == moved.len() && offsets.all(|it| it == first)).then_some(first)
}
