//! How an output first differs from the answer, as a learner would put it.

use super::Watched;
use crate::findings::character;
use crate::record::Mistake;
use crate::verdict::Place;
use crate::words::{Words, plural, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The rows above are right, and then the output ends.
    EndsEarly,
    /// Whole rows are too many or too few, and those round them are right.
    ExtraRow,
    MissingRow,
    /// The next row goes on in this one, or this one in the next.
    NoBreak,
    EarlyBreak,
    /// Characters of one kind that stand together are too many or too few.
    Run {
        character: char,
        start: usize,
        got: usize,
        wanted: usize,
    },
    Cell,
}

impl Watched<'_> {
    /// Up to the last row that is not blank.
    pub fn height(self) -> usize {
        self.record.output.trim_end().lines().count()
    }

    pub fn difference(self, mistake: &Mistake) -> Difference {
        let (record, Place { row, column }) = (self.record, mistake.place);
        let bare = |mut cells: Vec<char>| {
            cells.truncate(
                cells
                    .iter()
                    .rposition(|it| !it.is_whitespace())
                    .map_or(0, |at| at + 1),
            );
            cells
        };
        let (got, wanted) = (
            |row| bare(record.row(row)),
            |row| bare(record.answer_row(row)),
        );
        let (height, due) = (self.height(), record.case.answer.height());
        let is_a_grid_cell = record.has_a_grid() && mistake.got.is_some();
        let goes_on_as = |skip_got: usize, skip_wanted: usize| {
            (0..2).all(|next| got(row + skip_got + next) == wanted(row + skip_wanted + next))
        };
        match () {
            () if is_a_grid_cell && record.output.lines().count() == due => Difference::Cell,
            () if row >= height => Difference::EndsEarly,
            () if row >= due || (height > due && got(row + 1) == wanted(row)) => {
                Difference::ExtraRow
            }
            () if height < due && goes_on_as(0, 1) => Difference::MissingRow,
            () if height + 1 < due
                && got(row).starts_with(&wanted(row))
                && got(row) != wanted(row) =>
            {
                Difference::NoBreak
            }
            () if height > due + 1 && mistake.got.is_none() => Difference::EarlyBreak,
            () if record.case.answer.is_a_fractal() => Difference::Cell,
            () => run_at(&record.row(row), &record.answer_row(row), column)
                .unwrap_or(Difference::Cell),
        }
    }

    pub fn wording(self, difference: Difference, mistake: &Mistake) -> Words {
        let (row, column) = (mistake.place.row + 1, mistake.place.column + 1);
        let (height, due) = (self.height(), self.record.case.answer.height());
        let (rows, due_rows) = (plural(height, "row"), plural(due, "row"));
        let named = |c: char| Words::new(|language| character(c, language));
        let what = match (difference, mistake.got, mistake.wanted) {
            (Difference::EndsEarly, ..) if height == 0 => {
                words!("nothing is drawn", "아무것도 그려지지 않습니다")
            }
            (Difference::EndsEarly, ..) if self.rest_mirrors(height) => words! {
                "the output is right as far as it goes, but ends after {height} of {due_rows}, and the rest of the picture mirrors the rows above",
                "출력한 데까지는 맞지만 {due}줄 가운데 {height}줄에서 끝납니다. 남은 줄은 위쪽 줄을 거꾸로 놓은 모양입니다"
            },
            (Difference::EndsEarly, ..) => words! {
                "the output is right as far as it goes, but ends after {height} of {due_rows}",
                "출력한 데까지는 맞지만 {due}줄 가운데 {height}줄에서 끝납니다"
            },
            (Difference::ExtraRow, ..) => words! {
                "the output has {rows} and the picture {due}, and row {row} is the first that is too many",
                "정답은 {due}줄인데 {height}줄을 출력합니다. 출력 {row}번째 줄부터 남습니다"
            },
            (Difference::MissingRow, ..) => words! {
                "the output has {rows} and the picture {due}, and the picture's row {row} is left out",
                "정답은 {due}줄인데 {height}줄을 출력합니다. 정답의 {row}번째 줄이 빠졌습니다"
            },
            (Difference::NoBreak, ..) => words! {
                "row {row} goes on where it should end, and the output has {rows} where the picture has {due}",
                "출력 {row}번째 줄이 끝나야 할 곳에서 이어집니다. 정답은 {due}줄인데 {height}줄만 나옵니다"
            },
            (Difference::EarlyBreak, ..) => words! {
                "row {row} ends before it is complete, and the output has {rows} where the picture has {due}",
                "출력 {row}번째 줄을 다 찍기 전에 줄이 바뀝니다. 정답은 {due}줄인데 {height}줄이 나옵니다"
            },
            (
                Difference::Run {
                    character,
                    start,
                    got,
                    wanted,
                },
                ..,
            ) => {
                let (start, name) = (start + 1, named(character));
                let several = match character {
                    '*' => plural(got, "star"),
                    ' ' => plural(got, "blank"),
                    _ => format!("{got} of {}", name.get(byeol_core::Language::English)),
                };
                let korean = name.get(byeol_core::Language::Korean);
                words! {
                    "row {row} has {several} from column {start} on, where the picture has {wanted}",
                    "출력 {row}번째 줄 {start}번째 칸부터 {korean} {wanted}개가 나와야 하는데 {got}개가 나옵니다"
                }
            }
            (Difference::Cell, Some(got), Some(wanted)) => words! {
                "row {row}, column {column} has {got}, where the picture has {wanted}",
                "출력 {row}번째 줄 {column}번째 칸은 {wanted} 자리인데 {got} 문자가 나옵니다"; got = named(got), wanted = named(wanted)
            },
            (Difference::Cell, Some(got), None) => words! {
                "row {row} has {got} in column {column}, where the picture's row has ended",
                "출력 {row}번째 줄은 이미 끝났어야 하는데 {column}번째 칸에 {got} 문자가 나옵니다"; got = named(got)
            },
            (Difference::Cell, None, wanted) => words! {
                "row {row} ends before column {column}, where the picture has {wanted}",
                "출력 {row}번째 줄 {column}번째 칸은 {wanted} 자리인데 그 전에 줄이 끝납니다"; wanted = named(wanted.unwrap_or(' '))
            },
        };
        words!("at {input}, {what}", "{input}일 때 {what}"; input = self.input(), what)
    }

    fn rest_mirrors(self, height: usize) -> bool {
        let rows = self.record.answer_rows();
        let is_symmetric = rows.iter().eq(rows.iter().rev());
        is_symmetric && height == rows.len().div_ceil(2) && rows[0] != rows[height - 1]
    }
}

/// The run that is too long or too short at `column`, where two rows first differ.
fn run_at(got: &[char], wanted: &[char], column: usize) -> Option<Difference> {
    let before = column.checked_sub(1).and_then(|it| got.get(it));
    let goes_on = before.filter(|&it| [got.get(column), wanted.get(column)].contains(&Some(it)));
    // An indent that is missing altogether is a run of none.
    let indent = (column == 0 && (got.first() == Some(&' ') || wanted.first() == Some(&' ')))
        .then_some(&' ');
    let &character = goes_on.or(indent)?;
    let start = column
        - got[..column]
            .iter()
            .rev()
            .take_while(|&&it| it == character)
            .count();
    let length = |row: &[char]| {
        row.iter()
            .skip(start)
            .take_while(|&&it| it == character)
            .count()
    };
    Some(Difference::Run {
        character,
        start,
        got: length(got),
        wanted: length(wanted),
    })
}
