//! What the player says of a record. The script fills in each `$name`.

use byeol_core::Language;

use crate::record::Record;
use crate::verdict::Verdict;
use crate::words::{harmless, tr};

#[rustfmt::skip]
pub fn of(record: &Record, file_name: &str, language: Language) -> Vec<(&'static str, String)> {
    let input = harmless(&record.case.label(language));
    let (code, verdict) = (record.verdict.code(), record.verdict.words(language));
    let wrote_nothing = match record.is_whole() {
        true => tr!(language, "No character of this picture was made by line $line.", "이 그림에는 코드 $line번째 줄이 만든 글자가 없습니다."),
        false => tr!(language, "As far as the record goes, no character here was made by line $line.", "기록된 범위에는 코드 $line번째 줄이 만든 글자가 없습니다."),
    };
    vec![
        ("title", format!("{}, {input}", harmless(file_name))),
        ("outcome", tr!(language, "With {input}: {verdict} ({code})", "{input}일 때: {verdict} ({code})")),
        ("end", end(record, language)),
        ("help", tr!(language, "Click a cell to see what wrote it, or a line to see all that it wrote. Keys: ← → step, ↓ step over, Space play, Shift and arrows choose a cell, ↑ ↓ in the code choose a line.", "칸을 누르면 그 칸을 쓴 단계로 가고, 코드 줄을 누르면 그 줄이 쓴 칸을 모두 보여 줍니다. 키: ← → 한 단계, ↓ 건너뛰기, Space 재생, Shift+방향키 칸 고르기, 코드에서 ↑ ↓ 줄 고르기")),
        ("code", tr!(language, "Your code", "내 코드")),
        ("mistake", tr!(language, "First mistake", "처음 틀린 곳")),
        ("finish", tr!(language, "Go to the end", "끝으로")),
        ("notes", tr!(language, "Hints and notes", "힌트와 참고")),
        ("showHints", tr!(language, "Hints ($count)", "힌트 $count개")),
        ("showNotes", tr!(language, "Notes", "참고")),
        ("hintLine", tr!(language, "Line $line", "코드 $line번째 줄")),
        ("neverRan", tr!(language, "never ran", "실행 안 됨")),
        ("topLevel", tr!(language, "(program)", "(프로그램)")),
        ("moreCalls", tr!(language, "… $count more calls", "… 호출 $count개 생략")),
        ("returnedBy", tr!(language, "$call returned", "$call의 반환값")),
        ("nothingReturned", tr!(language, "No rows have been returned yet", "아직 반환된 그림이 없습니다")),

        ("written", tr!(language, "yours", "내 그림")),
        ("writing", tr!(language, "this step", "지금 쓰는 칸")),
        ("answer", tr!(language, "the answer", "정답")),
        ("wrong", tr!(language, "wrong", "틀린 칸")),
        ("missing", tr!(language, "missing", "빠진 칸")),
        ("paintedOver", tr!(language, "painted over", "덮어쓴 칸")),

        ("runs", tr!(language, "Line $line runs.", "코드 $line번째 줄을 실행합니다.")),
        ("sets", tr!(language, "After line $line, $values.", "코드 $line번째 줄을 실행하고 나면 $values입니다.")),
        ("holds", tr!(language, "The test on line $line is true.", "코드 $line번째 줄의 조건은 참입니다.")),
        ("fails", tr!(language, "The test on line $line is false.", "코드 $line번째 줄의 조건은 거짓입니다.")),
        ("calls", tr!(language, "Line $line calls $call.", "코드 $line번째 줄에서 $call 호출을 시작합니다.")),
        ("returns", tr!(language, "$call returns $value.", "$call의 반환값은 $value입니다.")),
        ("returnsRows", tr!(language, "$call returns the picture beside yours, of height $count.", "$call 호출이 옆에 보이는 $count줄짜리 그림을 반환합니다.")),
        ("comesBack", tr!(language, "$call has ended.", "$call 호출이 끝났습니다.")),
        ("loops", tr!(language, "The loop on line $line begins. It will go round $count times.", "코드 $line번째 줄의 반복문을 시작합니다. 이번에는 $count번 돕니다.")),
        ("loopsOnce", tr!(language, "The loop on line $line begins. It will go round once.", "코드 $line번째 줄의 반복문을 시작합니다. 이번에는 한 번만 돕니다.")),
        ("loopsNever", tr!(language, "The loop on line $line does not go round at all this time.", "코드 $line번째 줄의 반복문은 이번에는 한 번도 돌지 않습니다.")),
        ("begins", tr!(language, "The loop on line $line begins.", "코드 $line번째 줄의 반복문을 시작합니다.")),
        ("round", tr!(language, "The loop on line $line starts round $count.", "코드 $line번째 줄의 반복문이 $count번째 반복을 시작합니다.")),
        ("skips", tr!(language, "The rest of the loop on line $line is shown as one step. Rounds left: $count.", "코드 $line번째 줄의 반복문이 $count번 더 돕니다. 한 단계로 묶어서 보여 줍니다.")),
        ("prints", tr!(language, "Line $line prints $what $where.", "코드 $line번째 줄이 $where에 찍는 것은 $what입니다.")),
        ("gathers", tr!(language, "Line $line makes $what, to be printed $where.", "코드 $line번째 줄이 만드는 것은 $what입니다. 나중에 $where에 찍힙니다.")),
        ("stores", tr!(language, "Line $line stores $what $where.", "코드 $line번째 줄이 $where에 저장하는 것은 $what입니다.")),
        ("endsRow", tr!(language, "Line $line ends row $row of the output.", "코드 $line번째 줄이 출력 $row번째 줄을 끝내고 줄을 바꿉니다.")),
        ("thenEndsRow", tr!(language, "Then row $row ends.", "그리고 줄을 바꿉니다.")),
        ("endsRows", tr!(language, "Line $line prints rows $top to $bottom.", "코드 $line번째 줄이 그림의 $top~$bottom번째 줄을 출력합니다.")),
        ("atCell", tr!(language, "at row $row, column $column", "그림의 $row번째 줄 $column번째 칸")),
        ("inRows", tr!(language, "in rows $top to $bottom", "그림의 $top~$bottom번째 줄")),
        ("there", tr!(language, "there", "이 자리")),
        ("butWanted", tr!(language, "The answer has $wanted $where.", "$where의 정답은 $wanted입니다.")),
        ("nothingWanted", tr!(language, "The answer has nothing $where.", "정답은 $where에 아무것도 없습니다.")),

        ("cell", tr!(language, "Row $row, column $column", "$row번째 줄 $column번째 칸")),
        ("writtenBy", tr!(language, "$place: line $line wrote $what.", "$place: 코드 $line번째 줄이 쓴 $what입니다.")),
        ("writtenUnseen", tr!(language, "$place has $what. The record does not show which line wrote it.", "$place: $what입니다. 어느 줄이 썼는지는 기록에 없습니다.")),
        ("nothingHere", tr!(language, "$place: the record has nothing here.", "$place: 이 칸에 쓴 기록이 없습니다.")),
        ("neverWritten", tr!(language, "$place should have $wanted, but nothing drew it.", "$place의 정답은 $wanted인데, 그려지지 않았습니다.")),
        ("endsBefore", tr!(language, "$place should have a blank, but the output does not reach it.", "$place의 정답은 공백인데, 출력이 여기까지 오지 않습니다.")),
        ("breaksDiffer", tr!(language, "$place: the line breaks here are not those of the answer.", "$place: 줄바꿈이 정답과 다릅니다.")),
        ("nearest", tr!(language, "Line $line came nearest: $distance.", "가장 가까이 그린 것은 코드 $line번째 줄입니다($distance).")),
        ("paintsOver", tr!(language, "It paints over $what from line $line; choose the cell again to see that.", "코드 $line번째 줄이 쓴 $what 위에 덮어썼습니다. 한 번 더 누르면 그 단계로 갑니다.")),
        ("laterPaintedOver", tr!(language, "Later it is painted over with $what.", "나중에 덮어써서, 마지막에 남는 것은 $what입니다.")),
        ("above", tr!(language, "$count rows above", "$count줄 위")),
        ("aboveOne", tr!(language, "1 row above", "1줄 위")),
        ("below", tr!(language, "$count rows below", "$count줄 아래")),
        ("belowOne", tr!(language, "1 row below", "1줄 아래")),
        ("left", tr!(language, "$count columns to the left", "$count칸 왼쪽")),
        ("leftOne", tr!(language, "1 column to the left", "1칸 왼쪽")),
        ("right", tr!(language, "$count columns to the right", "$count칸 오른쪽")),
        ("rightOne", tr!(language, "1 column to the right", "1칸 오른쪽")),

        ("lineNeverRan", tr!(language, "Line $line never ran with this input.", "코드 $line번째 줄은 이 입력에서 한 번도 실행되지 않았습니다.")),
        ("lineWroteNothing", wrote_nothing),
        ("lineWrote", tr!(language, "Line $line wrote the marked cells: $what.", "표시한 칸을 코드 $line번째 줄이 썼습니다: $what.")),
        ("lineCallsWrote", tr!(language, "The calls on line $line wrote the marked cells: $what.", "표시한 칸을 코드 $line번째 줄의 호출이 썼습니다: $what.")),
        ("countWrong", tr!(language, "Wrong: $count.", "그중 $count개가 틀렸습니다.")),
        ("countPaintedOver", tr!(language, "Painted over later: $count.", "$count개는 나중에 덮어씁니다.")),
        ("character", tr!(language, "1 character", "글자 1개")),
        ("characters", tr!(language, "$count characters", "글자 $count개")),
        ("aBlank", tr!(language, "a blank", "공백")),
        ("tab", tr!(language, "a tab", "탭")),
        ("nul", tr!(language, "a NUL character", "NUL 문자")),
    ]
}

#[rustfmt::skip]
fn end(record: &Record, language: Language) -> String {
    let Some(last) = record.steps.len().checked_sub(1) else {
        return tr!(language, "This run could not be followed step by step, so only its output is shown.", "이 실행은 한 단계씩 따라갈 수 없어서 출력만 보여 줍니다.");
    };
    let (line, verdict) = (record.line(last), record.verdict.words(language));
    match record.verdict {
        _ if !record.is_whole() => tr!(language, "The record ends here, at line {line}, but the program went on.", "기록은 코드 {line}번째 줄에서 끝나지만, 프로그램은 그 뒤로도 계속 실행됐습니다."),
        Verdict::Accepted => tr!(language, "The program has ended, and its output is right for this input.", "프로그램이 끝났습니다. 이 입력에서는 출력이 정답과 같습니다."),
        _ if record.verdict.ended_well() => tr!(language, "The program has ended, and its output differs from the answer.", "프로그램이 끝났습니다. 출력이 정답과 다릅니다."),
        _ => tr!(language, "The program stopped: {verdict}. The last line that began to run was line {line}.", "프로그램이 멈췄습니다({verdict}). 마지막으로 실행을 시작한 것은 코드 {line}번째 줄입니다."),
    }
}
