//! `digits`: the working for one cell.

use byeol_core::Language;

use super::lesson::Lesson;
use crate::explain::digits::{Digits, Lookup, Reasoning};
use crate::view::table::width;
use crate::words::{first_few, tr};

pub fn teach(lesson: &mut Lesson, trace: &Digits) {
    let (
        language,
        Digits {
            row: y, column: x, ..
        },
    ) = (lesson.language, trace);
    let (row, column) = (y + 1, x + 1);
    lesson.say(&tr!(
        language,
        "There is no recursion: the digits of a cell's place say whether it is a star. --cell ROW,COL picks the cell.",
        "재귀 없이, 칸의 위치를 나타내는 수의 자릿수만 보고 별인지 판정합니다. 칸은 --cell ROW,COL로 고릅니다.",
    ));
    lesson.heading(&tr!(
        language,
        "The cell at row y = {y}, column x = {x}",
        "줄 번호 y = {y}, 칸 번호 x = {x}인 칸"
    ));
    lesson.point(&tr!(
        language,
        "Counted from 1, as check gives it: row {row}, column {column}.",
        "check처럼 1부터 세면 {row}번째 줄의 {column}번째 칸입니다."
    ));
    match &trace.reasoning {
        Reasoning::Outside { indent } => {
            let last = indent + 2 * y;
            lesson.point(&tr!(
                language,
                "Row y has its stars between x = N - 1 - y = {indent} and x = N - 1 + y = {last}. This cell lies outside them, in the padding.",
                "y번 줄의 별은 x = N - 1 - y = {indent}부터 x = N - 1 + y = {last}까지에만 있습니다. 이 칸은 그 바깥의 여백입니다.",
            ));
        }
        Reasoning::Triangle { indent, lookup } => {
            let ([rows, columns], flush_column) = (lookup.pitch, lookup.cell[1]);
            lesson.point(&tr!(
                language,
                "Without the row's indent, N - 1 - y = {indent}, the column is c = {flush_column}. Flush left, units are {rows} rows tall and {columns} columns apart. A unit exists unless, in binary, c / {columns} has a 1 where y / {rows} has a 0.",
                "그 줄의 왼쪽 여백(N - 1 - y = {indent})을 빼면 칸 번호는 c = {flush_column}입니다. 왼쪽에 붙여 놓으면 조각은 세로 {rows}칸, 가로 {columns}칸마다 하나입니다. 2진법으로 y / {rows}의 값이 0인 자리에 c / {columns}의 값이 1인 곳이 없어야 그 조각이 있습니다.",
            ));
            look_up(lesson, "c", lookup);
        }
        Reasoning::Grid(lookup) => {
            lesson.point(&grid_rule(trace.fractal.growth(), &lookup.holes, language));
            look_up(lesson, "x", lookup);
        }
    }
    lesson.heading(&match trace.is_star {
        true => tr!(
            language,
            "So the cell is a star.",
            "따라서 이 칸은 별입니다."
        ),
        false => tr!(
            language,
            "So the cell is blank.",
            "따라서 이 칸은 공백입니다."
        ),
    });
    lesson.say(&tr!(
        language,
        "The same test, made once for each unit of each row, prints the whole figure.",
        "줄마다 조각 하나하나를 이렇게 판정하면 그림 전체를 출력할 수 있습니다."
    ));
    lesson.program();
}

fn grid_rule(base: u64, holes: &[[u64; 2]], language: Language) -> String {
    if (base, holes) == (3, &[[1, 1]]) {
        return tr!(
            language,
            "In base 3, each digit picks a third at one level. Where both digits are 1, the cell is in a middle ninth, which is a hole.",
            "3진법의 각 자리는 그 단계에서 셋 중 어느 칸인지를 뜻합니다. 두 수의 같은 자리가 모두 1이면 가운데 구멍 안입니다.",
        );
    }
    let holes = first_few(
        holes
            .iter()
            .map(|[row, column]| format!("({row}, {column})")),
        12,
        " ",
    );
    tr!(
        language,
        "In base {base}, each pair of digits picks one place of a {base} x {base} grid at one level. These places are holes: {holes}",
        "{base}진법의 각 자리는 그 단계에서 {base} x {base} 격자의 어느 칸인지를 뜻합니다. 구멍이 되는 칸: {holes}",
    )
}

/// `x` is what the text calls the column.
fn look_up(lesson: &mut Lesson, x: &str, lookup: &Lookup) {
    compare(lesson, ["y", x], lookup);
    let (language, [rows, columns]) = (lesson.language, lookup.pitch);
    if !lookup.finds_a_hole() && lookup.pitch != [1, 1] {
        lesson.text.push('\n');
        let (row, place) = (lookup.cell[0] % rows, lookup.cell[1] % columns);
        lesson.point(&tr!(
            language,
            "In the unit, take row y % {rows} = {row} at place {x} % {columns} = {place}:",
            "조각 안에서는 y % {rows} = {row}번 줄의 {x} % {columns} = {place}번 칸을 봅니다.",
        ));
        lesson.code(&[
            format!(
                "\"{:1$}\"",
                lesson.with_star(&lookup.unit_row),
                columns as usize
            ),
            format!(" {}^", " ".repeat(place as usize)),
        ]);
    }
}

fn compare(lesson: &mut Lesson, names: [&str; 2], lookup: &Lookup) {
    let labels = [0, 1].map(
        |axis| match (names[axis], lookup.cell[axis], lookup.pitch[axis]) {
            (name, value, 1) => format!("{name} = {value}"),
            (name, value, pitch) => format!("{name} / {pitch} = {}", value / pitch),
        },
    );
    let margin = labels.iter().map(|label| width(label)).max().unwrap_or(0);
    let line = |label: &str, cell: &dyn Fn([u64; 2]) -> String| {
        let cells: Vec<_> = lookup.digits.iter().map(|&pair| cell(pair)).collect();
        format!("{label:margin$}   {}", cells.join(" "))
            .trim_end()
            .to_owned()
    };
    let mut lines = vec![
        line(&labels[0], &|pair| pair[0].to_string()),
        line(&labels[1], &|pair| pair[1].to_string()),
    ];
    let language = lesson.language;
    lines.push(match lookup.finds_a_hole() {
        true => {
            line("", &|pair| {
                if lookup.holes.contains(&pair) {
                    "^"
                } else {
                    " "
                }
                .to_owned()
            }) + &tr!(language, " a hole", " 구멍")
        }
        false => tr!(
            language,
            "no digit makes a hole",
            "구멍이 되는 자리가 없습니다"
        ),
    });
    lesson.code(&lines);
}
