//! Words for what is wrong with an output.

use byeol_core::{Figure, Language};

use super::Sizes;
use crate::verdict::finding::{Cell, Flaw, Hint, Part};
use crate::verdict::sheet::first_star;
use crate::words::{grouped, harmless, plural, quoted, tr};

/// `row` is where the flaw shows, counted from 1.
pub fn wording(
    flaw: &Flaw,
    figure: Option<Figure>,
    row: usize,
    language: Language,
) -> (String, String) {
    let Sizes {
        n,
        height,
        width,
        depth,
    } = Sizes::of(figure);
    match *flaw {
        Flaw::NoOutput {
            on_stderr: true, ..
        } => (
            tr!(
                language,
                "nothing was printed to standard output; the stars went to standard error",
                "표준 출력에는 아무것도 없고, 별이 표준 에러로 나갔습니다"
            ),
            tr!(
                language,
                "the judge reads standard output only; in Go, use fmt.Println and not println",
                "채점기는 표준 출력만 읽습니다. Go라면 println이 아니라 fmt.Println을 쓰세요"
            ),
        ),
        Flaw::NoOutput {
            prints_when_larger: true,
            ..
        } => (
            tr!(
                language,
                "nothing was printed, though a larger N does print",
                "아무것도 출력하지 않았습니다. 더 큰 N에서는 출력합니다"
            ),
            tr!(
                language,
                "probably a loop runs once too few, so not at all at N = {n}: check its bounds",
                "반복문이 한 번 덜 돌아서 N = {n}일 때는 아예 돌지 않는 것 같습니다. 범위를 확인하세요"
            ),
        ),
        Flaw::NoOutput { .. } => (
            tr!(
                language,
                "nothing was printed",
                "아무것도 출력하지 않았습니다"
            ),
            tr!(
                language,
                "if you buffer the output, flush it before the end; else check that the printing code is reached at N = {n}",
                "버퍼를 쓴다면 끝나기 전에 flush하세요. 아니라면 N = {n}일 때 출력 코드가 실행되는지 확인하세요"
            ),
        ),
        Flaw::EndlessOutput { limit, endless_row } => {
            let limit = grouped(limit);
            (
                tr!(
                    language,
                    "the output went past the limit of {limit} bytes",
                    "출력이 한도인 {limit}바이트를 넘었습니다"
                ),
                match endless_row.map(|row| row + 1) {
                    Some(row) => tr!(
                        language,
                        "row {row} never ends: probably the counter of an inner loop never changes, or moves the wrong way",
                        "{row}행이 끝나지 않습니다. 안쪽 반복문의 변수가 바뀌지 않거나 반대로 움직이는 것 같습니다"
                    ),
                    None => tr!(
                        language,
                        "probably a loop never ends, a C string has no room for its closing NUL, or more of the array is printed than the picture's {height} x {width} cells",
                        "반복문이 끝나지 않거나, C 문자열 끝에 NUL이 들어갈 자리가 없거나, 그림의 {height} x {width}칸이 아니라 배열 전체를 출력하는 것 같습니다"
                    ),
                },
            )
        }
        Flaw::NulBytes { count } => {
            let (bytes, count) = (plural(count, "NUL byte"), grouped(count as u64));
            (
                tr!(
                    language,
                    "{bytes} (0x00) where blanks belong; a console may hide them",
                    "공백 자리에 NUL 문자(0x00)가 {count}개 있습니다. 콘솔에서는 안 보일 수 있습니다"
                ),
                tr!(
                    language,
                    "a new char array holds NULs, not blanks: fill it with ' ' before drawing",
                    "새로 만든 char 배열에는 공백이 아니라 NUL이 들어 있습니다. 그리기 전에 ' '로 채우세요"
                ),
            )
        }
        Flaw::EmptyRows => (
            tr!(
                language,
                "rows are empty from where their first blank belongs",
                "첫 공백이 올 자리부터 행이 비어 있습니다"
            ),
            tr!(
                language,
                "printing probably stopped at a NUL, which ends a C string: fill the rows with ' ' before drawing",
                "문자열의 끝을 뜻하는 NUL에서 출력이 멈춘 것 같습니다. 그리기 전에 행을 ' '로 채우세요"
            ),
        ),
        Flaw::TrailingBlanks {
            carriage_return: true,
            ..
        } => (
            tr!(
                language,
                "the picture is right, but rows end in CR LF",
                "그림은 맞지만 행이 CR LF로 끝납니다"
            ),
            tr!(
                language,
                "--whitespace exact wants LF alone",
                "--whitespace exact에서는 LF만 허용합니다"
            ),
        ),
        Flaw::TrailingBlanks { count, .. } => {
            let blanks = plural(count, "invisible blank");
            (
                tr!(
                    language,
                    "the picture is right, but row {row} ends in {blanks} too many",
                    "그림은 맞지만 {row}행 끝에 보이지 않는 공백이 {count}개 더 있습니다"
                ),
                match figure.is_some_and(|figure| figure.pattern().is_padded()) {
                    true => tr!(
                        language,
                        "print 2N-1 = {width} columns in each row, and no more",
                        "각 행을 2N-1 = {width}칸까지만 출력하세요"
                    ),
                    false => tr!(
                        language,
                        "end each row at its last star",
                        "각 행을 마지막 별에서 끝내세요"
                    ),
                },
            )
        }
        Flaw::MissingPadding => (
            tr!(
                language,
                "the picture is right, but its rows are not padded on the right",
                "그림은 맞지만 행의 오른쪽이 공백으로 채워져 있지 않습니다"
            ),
            tr!(
                language,
                "this problem fills every row with blanks to 2N-1 = {width} columns",
                "이 문제는 모든 행을 공백으로 2N-1 = {width}칸까지 채워야 합니다"
            ),
        ),
        Flaw::LeftAligned => {
            let indent = figure.map_or(0, |figure| first_star(figure, row - 1));
            let blanks = plural(indent, "blank");
            (
                tr!(
                    language,
                    "each row is right, but pushed to the left edge",
                    "각 행은 맞지만 모두 왼쪽 끝에 붙어 있습니다"
                ),
                tr!(
                    language,
                    "print each row's indent before its stars, and do not strip it: row {row} starts with {blanks}",
                    "별 앞의 공백을 출력하고, strip이나 trim으로 지우지 마세요. {row}행은 공백 {indent}개로 시작합니다"
                ),
            )
        }
        Flaw::Shifted { by, right_for } => {
            let way = sideways(by, language);
            (
                tr!(
                    language,
                    "the whole picture stands too far over: {way}",
                    "그림 전체가 {way} 밀려 있습니다"
                ),
                match right_for {
                    Some(other) => tr!(
                        language,
                        "N = {other} is right, and this is its indent: probably that size is typed into the code; compute the indent from N",
                        "N = {other}일 때는 맞고, 지금 여백도 그때와 같습니다. 그 크기를 코드에 직접 적은 것 같으니 여백을 N으로 계산하세요"
                    ),
                    None => {
                        let first = figure.map_or(0, |figure| first_star(figure, 0));
                        tr!(
                            language,
                            "probably a starting column or a count of blanks is off: at N = {n}, the first row's first star has index {first}, counting from 0",
                            "시작 열이나 공백 수가 어긋난 것 같습니다. N = {n}일 때 첫 행의 첫 별은 0부터 세어 {first}번 칸입니다"
                        )
                    }
                },
            )
        }
        Flaw::ExtraText { ref text } => {
            let text = quoted(text);
            (
                tr!(
                    language,
                    "the picture is right, but other text is printed with it: {text}",
                    "그림은 맞지만 다른 글자가 함께 출력됩니다: {text}"
                ),
                tr!(
                    language,
                    "the judge reads prompts and debug output as part of the answer: remove them",
                    "채점기는 입력 안내문과 디버그 출력도 답으로 읽습니다. 모두 지우세요"
                ),
            )
        }
        Flaw::WrongCharacter { found, for_star } => {
            let (found, right) = (
                cell(Cell::Character(found), language),
                if for_star { "'*'" } else { "' '" },
            );
            (
                tr!(
                    language,
                    "the shape is right, but it has {found} where {right} belongs",
                    "모양은 맞지만 {right} 자리에 다른 문자가 있습니다: {found}"
                ),
                tr!(
                    language,
                    "print the plain ASCII character {right}",
                    "아스키 문자 {right}만 쓰세요"
                ),
            )
        }
        Flaw::NarrowArray { width: found } => (
            tr!(
                language,
                "stray stars are copies from the neighbouring row, {found} columns away",
                "엉뚱한 별이 있습니다. 이웃 행에서 {found}칸 떨어진 별이 그대로 찍힌 것입니다"
            ),
            tr!(
                language,
                "your array's rows are probably {found} wide and spill into the next; at N = {n} they need {width}",
                "배열의 가로가 {found}칸이어서 다음 행으로 넘치는 것 같습니다. N = {n}에는 {width}칸이 필요합니다"
            ),
        ),
        Flaw::MissingPart { part, absent } => {
            let (name, place, others) = (
                part_name(part, language),
                part_place(part, language),
                absent - 1,
            );
            (
                match others {
                    0 => tr!(
                        language,
                        "the {name} is missing",
                        "{name} 부분이 빠졌습니다"
                    ),
                    _ => tr!(
                        language,
                        "the {name} is missing, with {others} more",
                        "{name} 부분과 그 밖의 {others}곳이 빠졌습니다"
                    ),
                },
                tr!(
                    language,
                    "{place}; probably its call is left out or lands on another copy: add the parent's row and column to each child's offset",
                    "{place}. 그 호출이 빠졌거나 다른 조각과 같은 자리에 그리는 것 같습니다. 자식의 위치에 부모의 행과 열을 더했는지 확인하세요"
                ),
            )
        }
        Flaw::MisplacedPart { part, down, right } => {
            let (name, place, size) = (
                part_name(part, language),
                part_place(part, language),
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
                    "{place}; probably an offset is wrong: it must follow the size of the copy, here {size}, and not be a constant",
                    "{place}. 좌표에 더하는 값이 틀린 것 같습니다. 상수가 아니라 조각의 크기(여기서는 {size})로 계산하세요"
                ),
            )
        }
        Flaw::OtherSize { n: other } => (
            tr!(
                language,
                "this is the right picture for N = {other}, not for {n}",
                "N = {n}의 정답이 아니라 N = {other}의 정답입니다"
            ),
            match depth {
                Some(_) => tr!(
                    language,
                    "probably the levels are miscounted, as by a division or a floating-point log: grow the size in whole numbers until it reaches N",
                    "나눗셈이나 실수 log 때문에 단계 수를 잘못 센 것 같습니다. 크기가 N이 될 때까지 정수로 키우세요"
                ),
                None => tr!(
                    language,
                    "probably a loop's bound is off by one, or a size is typed in where N belongs",
                    "반복문의 범위가 하나 어긋났거나 N 자리에 숫자를 직접 적은 것 같습니다"
                ),
            },
        ),
        Flaw::ExtraRow { count, blank } => {
            let rows = plural(count, if blank { "blank row" } else { "row" });
            let korean = if blank { "빈 행" } else { "행" };
            (
                tr!(
                    language,
                    "the picture has {rows} too many, first at row {row}",
                    "불필요한 {korean}이 {count}개 있습니다 ({row}행부터)"
                ),
                tr!(
                    language,
                    "the other rows are right; probably a loop starts one early or ends one late, or a line break is printed twice",
                    "나머지 행은 맞습니다. 반복문이 한 번 일찍 시작하거나 늦게 끝나거나, 줄바꿈을 두 번 출력하는 것 같습니다"
                ),
            )
        }
        Flaw::MissingRow { count, at_end } => {
            let rows = plural(count, "row");
            (
                tr!(
                    language,
                    "the picture is {rows} short; it should have {height}",
                    "행이 {count}개 모자랍니다. 모두 {height}행이어야 합니다"
                ),
                match at_end {
                    true => tr!(
                        language,
                        "it is right until it stops: probably a loop ends early, or the last of a buffer is not flushed",
                        "멈추기 전까지는 맞습니다. 반복문이 일찍 끝나거나 버퍼에 남은 내용을 flush하지 않은 것 같습니다"
                    ),
                    false => tr!(
                        language,
                        "the other rows are right; probably the loop that should print row {row} starts one late or ends one early",
                        "나머지 행은 맞습니다. {row}행을 출력할 반복문이 늦게 시작하거나 일찍 끝나는 것 같습니다"
                    ),
                },
            )
        }
        Flaw::IdenticalRows => (
            tr!(language, "all rows are identical", "모든 행이 똑같습니다"),
            tr!(
                language,
                "probably they are one shared list, as `[row] * n` or `fill(row)` makes: create each row separately; if not, nothing printed depends on the row",
                "`[row] * n`이나 `fill(row)`처럼 모든 행이 리스트 하나를 함께 쓰는 것 같습니다. 행을 하나씩 따로 만드세요. 그게 아니라면 출력이 행 번호를 쓰지 않고 있습니다"
            ),
        ),
        Flaw::OtherPattern(other) => {
            let (id, number, name) = (other.id(), other.number(), other.title(language));
            (
                tr!(
                    language,
                    "this is the answer to problem {id} (no. {number}, {name})",
                    "{id}번(별 찍기 - {number}, {name})의 정답입니다"
                ),
                tr!(
                    language,
                    "check that this is the file and the problem you meant; if so, compare the two pictures",
                    "파일과 문제 번호가 맞는지 확인하세요. 맞다면 두 그림을 비교해 보세요"
                ),
            )
        }
        Flaw::UpsideDown => (
            tr!(
                language,
                "the picture is upside down",
                "그림의 위아래가 뒤집혔습니다"
            ),
            tr!(
                language,
                "print the rows in the opposite order",
                "행을 반대 순서로 출력하세요"
            ),
        ),
        Flaw::Transposed => (
            tr!(
                language,
                "the picture lies on its side: cell (r, c) holds what belongs at (c, r)",
                "그림이 옆으로 누웠습니다. (r, c) 칸에 (c, r) 칸의 내용이 있습니다"
            ),
            tr!(
                language,
                "use one order of indices, [row][column], for both drawing and printing",
                "그릴 때와 출력할 때 모두 [행][열] 순서로 쓰세요"
            ),
        ),
        Flaw::CutOff { width: found } => (
            tr!(
                language,
                "every row is right up to column {found} and stops there",
                "모든 행이 {found}열까지만 맞고 거기서 끊깁니다"
            ),
            tr!(
                language,
                "at N = {n} the picture is {width} wide: probably the loop over columns, or the array, ends too soon",
                "N = {n}일 때 그림의 너비는 {width}칸입니다. 열을 도는 반복문이나 배열이 너무 짧은 것 같습니다"
            ),
        ),
        Flaw::WrongUnit => (
            tr!(
                language,
                "the smallest piece has the right size and the wrong stars",
                "가장 작은 조각의 크기는 맞지만 별의 자리가 틀렸습니다"
            ),
            tr!(
                language,
                "get N = 3 right first, since every larger picture is made of it: probably the base case, or else the cell that is skipped or an offset",
                "더 큰 그림은 모두 이 조각의 복사본이니 N = 3부터 맞추세요. 종료 조건에서 그리는 모양, 아니면 건너뛰는 칸이나 좌표가 틀린 것 같습니다"
            ),
        ),
        Flaw::Mismatch {
            found,
            expected,
            hint,
        } => {
            let (found, expected) = (cell(found, language), cell(expected, language));
            let id = figure.map_or(0, |figure| figure.pattern().id());
            (
                tr!(
                    language,
                    "the first difference: expected {expected}, found {found}",
                    "처음 달라지는 곳: 정답은 {expected}, 내 출력은 {found}"
                ),
                match hint {
                    Some(hint) => hint_help(hint, language),
                    None => tr!(
                        language,
                        "`byeol print {id} {n}` shows the answer, and `byeol explain {id} {n}` how it is built",
                        "정답은 `byeol print {id} {n}`, 만드는 과정은 `byeol explain {id} {n}` 명령으로 볼 수 있습니다"
                    ),
                },
            )
        }
    }
}

fn sideways(by: i64, language: Language) -> String {
    let (count, columns) = (
        by.unsigned_abs(),
        plural(by.unsigned_abs() as usize, "column"),
    );
    match by > 0 {
        true => tr!(language, "{columns} to the right", "오른쪽으로 {count}칸"),
        false => tr!(language, "{columns} to the left", "왼쪽으로 {count}칸"),
    }
}

fn vertically(by: i64, language: Language) -> String {
    let (count, rows) = (by.unsigned_abs(), plural(by.unsigned_abs() as usize, "row"));
    match by > 0 {
        true => tr!(language, "{rows} down", "아래로 {count}칸"),
        false => tr!(language, "{rows} up", "위로 {count}칸"),
    }
}

fn part_name(part: Part, language: Language) -> String {
    let (name, size) = (
        copy_name(part.figure, part.index, language),
        part.figure.n(),
    );
    tr!(
        language,
        "{name} copy of size {size}",
        "크기 {size}짜리 {name}"
    )
}

fn part_place(part: Part, language: Language) -> String {
    let (row, column) = (
        part.corner.row + 1,
        part.corner.column + first_star(part.figure, 0) + 1,
    );
    tr!(
        language,
        "its first star belongs at row {row}, column {column}",
        "이 부분의 첫 별은 {row}행 {column}열에 있어야 합니다"
    )
}

fn cell(cell: Cell, language: Language) -> String {
    match cell {
        Cell::Character('*') => tr!(language, "a star", "별"),
        Cell::Character(' ') => tr!(language, "a blank", "공백"),
        Cell::Character(c) if c.is_ascii_graphic() => format!("'{c}'"),
        Cell::Character(c) => format!("'{}' (U+{:04X})", harmless(&c.to_string()), u32::from(c)),
        Cell::EndOfRow => tr!(language, "a line break", "줄바꿈"),
        Cell::EndOfOutput => tr!(language, "the end of the output", "출력의 끝"),
    }
}

/// Where the copy with this index, in reading order, lies in a larger `fractal`.
fn copy_name(fractal: Figure, index: usize, language: Language) -> String {
    let is_square = fractal.width() == fractal.height();
    match if is_square { index } else { [1, 5, 7][index] } {
        0 => tr!(language, "top-left", "왼쪽 위"),
        1 => tr!(language, "top", "위쪽"),
        2 => tr!(language, "top-right", "오른쪽 위"),
        3 => tr!(language, "left", "왼쪽"),
        4 => tr!(language, "right", "오른쪽"),
        5 => tr!(language, "lower-left", "왼쪽 아래"),
        6 => tr!(language, "bottom", "아래쪽"),
        _ => tr!(language, "lower-right", "오른쪽 아래"),
    }
}

fn hint_help(hint: Hint, language: Language) -> String {
    match hint {
        Hint::CountsFromZero => tr!(
            language,
            "each row is the one that belongs above it: probably the loop counts from 0 to N-1 where the formula wants 1 to N",
            "각 행에 한 줄 위의 내용이 나옵니다. 식은 1부터 N까지를 가정하는데 반복문은 0부터 N-1까지 도는 것 같습니다"
        ),
        Hint::BlankBetweenCells => tr!(
            language,
            "a blank follows every star: probably a separator, as in `print(*row)` or `end=' '`; join the cells with nothing between",
            "별마다 공백이 뒤따릅니다. `print(*row)`나 `end=' '`처럼 구분자가 들어간 것 같으니 사이에 아무것도 넣지 마세요"
        ),
        Hint::NoLineBreaks => tr!(
            language,
            "all the stars are on one line: print a line break after each row",
            "모든 별이 한 줄에 나옵니다. 행이 끝날 때마다 줄바꿈을 출력하세요"
        ),
        Hint::LineBreakAfterEachCell => tr!(
            language,
            "each star is on a line of its own: print stars without a line break, as with `end=''`, and one after the row",
            "별마다 줄이 바뀝니다. `end=''`처럼 줄바꿈 없이 찍고, 행이 끝날 때만 줄을 바꾸세요"
        ),
    }
}
