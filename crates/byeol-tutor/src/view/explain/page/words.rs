//! What the page says. The script fills in each `$name`.

use byeol_core::{Figure, Language};
use serde_json::{Value, json};

use crate::words::tr;

pub fn of(figure: Figure, language: Language) -> Value {
    let (pattern, n) = (figure.pattern(), figure.n());
    let (label, name) = (pattern.label(language), pattern.title(language));
    let title = if label == name {
        label
    } else {
        format!("{label} {name}")
    };
    json!({
        "title": format!("{title}, N = {n}"),
        "otherLanguage": tr!(language, "한국어", "English"),
        "theme": tr!(language, "Light / dark", "밝게 / 어둡게"),
        "corner": tr!(language, "By corner", "모서리 기준"),
        "apex": tr!(language, "By apex", "꼭짓점 기준"),
        "rows": tr!(language, "Joining rows", "행 이어 붙이기"),
        "runs": tr!(language, "Blanks and stars", "공백과 별 세기"),
        "figure": tr!(language, "The figure so far", "지금까지 그린 그림"),
        "axes": tr!(language, "x is the column →, y the row ↓. Click a star to see which step draws it.", "x는 열 →, y는 행 ↓. 별을 누르면 그 별을 그리는 단계로 갑니다."),
        "keys": tr!(language, "Keys: ← → step, ↓ step over, Space play, Home, End", "키: ← → 한 단계, ↓ 건너뛰기, Space 재생, Home, End"),
        "restart": tr!(language, "Restart", "처음으로"),
        "back": tr!(language, "Back", "이전"),
        "play": tr!(language, "Play", "재생"),
        "pause": tr!(language, "Pause", "멈춤"),
        "step": tr!(language, "Step", "다음"),
        "over": tr!(language, "Step over", "건너뛰기"),
        "slider": tr!(language, "Step", "단계"),
        "code": tr!(language, "Code", "코드"),
        "stack": tr!(language, "Call stack", "호출 스택"),
        "variables": tr!(language, "Variables", "변수"),
        "closeUp": tr!(language, "Close up", "확대"),
        "splits": tr!(language, "draw($x, $y, $n) draws nothing itself: it hands its region to smaller calls of size $h.", "draw($x, $y, $n) 호출은 직접 그리지 않고, 자기 영역을 크기 $h짜리 호출들에 나누어 맡깁니다."),
        "stamps": tr!(language, "draw($x, $y, $n) is the base case: it stamps the unit here and returns.", "draw($x, $y, $n) 호출은 종료 조건입니다. 여기에 가장 작은 조각을 찍고 돌아갑니다."),
        "returned": tr!(language, "Every call has returned, $count in all, and the figure is complete.", "호출 $count번이 모두 끝나 그림이 완성되었습니다."),
        "unit": tr!(language, "Start with the rows of the unit.", "가장 작은 조각의 행들에서 시작합니다."),
        "twice": tr!(language, "Row $y of size $n is row $i, a gap of $gap, and row $i again.", "크기 $n의 $y번 행은 $i번 행, 공백 $gap개, 다시 $i번 행을 이은 것입니다."),
        "joins": tr!(language, "Row $y of size $n is made of row $i × $count.", "크기 $n의 $y번 행은 $i번 행 $count개로 만듭니다."),
        "pads": tr!(language, "Padding each row on both sides moves it to the centre.", "각 행의 양쪽에 공백을 붙이면 가운데로 옮겨집니다."),
        "prints": tr!(language, "Row $i goes on with blanks × $blanks, then stars × $stars.", "$i번 행에 공백 $blanks개, 이어서 별 $stars개를 출력합니다."),
        "done": tr!(language, "The figure is complete.", "그림이 완성되었습니다."),
    })
}
