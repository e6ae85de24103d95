//! What a lesson says. The script fills in each `$name`.

use byeol_core::{Figure, Language};

use crate::words::tr;

#[rustfmt::skip]
pub fn of(figure: Figure, language: Language) -> Vec<(&'static str, String)> {
    let (pattern, n) = (figure.pattern(), figure.n());
    let (label, name) = (pattern.label(language), pattern.title(language));
    let title = if label == name {
        label
    } else {
        format!("{label} {name}")
    };
    vec![
        ("title", format!("{title}, N = {n}")),
        ("methods", tr!(language, "Method", "방법")),
        ("corner", tr!(language, "By corner", "모서리 기준")),
        ("apex", tr!(language, "By apex", "꼭짓점 기준")),
        ("rows", tr!(language, "Joining rows", "줄 이어 붙이기")),
        ("nested", tr!(language, "Frame by frame", "테두리부터 그리기")),
        ("runs", tr!(language, "Blanks and stars", "공백과 별 세기")),
        ("help", tr!(language, "x is the column →, y the row ↓. Click the figure to go to the step that draws there. Keys: ← → step, ↓ step over, Space play, Home, End.", "x는 칸 →, y는 줄 ↓. 그림을 누르면 그곳을 그리는 단계로 갑니다. 키: ← → 한 단계, ↓ 건너뛰기, Space 재생, Home, End")),
        ("code", tr!(language, "Code (Python)", "코드 (Python)")),
        ("drawn", tr!(language, "drawn", "그린 별")),
        ("drawing", tr!(language, "this step", "지금 그리는 별")),
        ("toDraw", tr!(language, "to come", "그릴 별")),
        ("point", tr!(language, "the call's (x, y)", "호출의 (x, y)")),
        ("newRow", tr!(language, "new row", "새 줄")),
        ("sourceRow", tr!(language, "row i, which is copied", "복사해 오는 i번 줄")),
        ("starCount", tr!(language, "count of stars", "별 개수")),
        ("blankCount", tr!(language, "count of blanks", "공백 개수")),
        ("repeats", tr!(language, "# j = 0..$last", "# j = 0..$last")),
        ("repeatsOnce", tr!(language, "# j = 0 only", "# j = 0 한 번")),
        ("repeatsNever", tr!(language, "# skipped", "# 돌지 않음")),
        ("splits", tr!(language, "draw($x, $y, $n) draws nothing itself: it hands its region to smaller calls of size h = $h.", "draw($x, $y, $n) 호출은 직접 그리지 않고, 자기 영역을 크기가 h = $h인 호출들에 나누어 맡깁니다.")),
        ("stamps", tr!(language, "draw($x, $y, $n) is the base case: it writes the unit into the array and returns.", "draw($x, $y, $n) 호출은 종료 조건입니다. 배열에 가장 작은 조각을 적고 돌아갑니다.")),
        ("frames", tr!(language, "draw($x, $y, $n) draws a frame of h = $h rows and w = $w columns, then calls n - 1 for the inside.", "draw($x, $y, $n) 호출은 세로 $h줄, 가로 $w칸인 테두리를 그리고, 안쪽은 n - 1 호출에 맡깁니다.")),
        ("oneStar", tr!(language, "draw($x, $y, $n) is the base case: it writes one star into the array and returns.", "draw($x, $y, $n) 호출은 종료 조건입니다. 배열에 별 하나를 적고 돌아갑니다.")),
        ("returned", tr!(language, "Every call has returned, $count in all. Only now is each row complete, so the array is printed.", "호출 $count번이 모두 끝났습니다. 이제야 모든 줄이 완성되었으니 배열을 출력합니다.")),
        ("unit", tr!(language, "Start with the rows of the unit.", "가장 작은 조각의 줄들에서 시작합니다.")),
        ("twice", tr!(language, "Row $y of size $n is row $i, a gap of $gap, and row $i again.", "크기 $n의 $y번 줄은 $i번 줄, 공백 $gap개, 다시 $i번 줄을 이은 것입니다.")),
        ("joins", tr!(language, "Row $y of size $n is made of row $i × $count.", "크기 $n의 $y번 줄은 $i번 줄 $count개로 만듭니다.")),
        ("pads", tr!(language, "Blanks before each row move it to the centre as it is printed.", "출력할 때 줄마다 앞에 공백을 붙이면 가운데로 옮겨집니다.")),
        ("prints", tr!(language, "Row $i is $runs.", "$i번 줄에는 $runs를 차례로 출력합니다.")),
        ("printsMany", tr!(language, "Row $i is $runs, and so on: $count runs in all.", "$i번 줄에는 $runs 등 모두 $count묶음을 차례로 출력합니다.")),
        ("printsNothing", tr!(language, "Row $i is empty.", "$i번 줄은 빈 줄입니다.")),
        ("blank", tr!(language, "1 blank", "공백 1개")),
        ("star", tr!(language, "1 star", "별 1개")),
        ("stars", tr!(language, "$count stars", "별 $count개")),
        ("done", tr!(language, "The figure is complete.", "그림이 완성되었습니다.")),
    ]
}
