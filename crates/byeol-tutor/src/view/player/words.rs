//! What the player says whatever it plays. The script fills in each `$name`.

use byeol_core::Language;
use serde_json::Value;

use super::in_both;
use crate::words::tr;

/// In both languages, together with those of a lesson or a record.
pub fn words_with(own: impl Fn(Language) -> Vec<(&'static str, String)>) -> Value {
    in_both(|language| Value::from_iter(shared(language).into_iter().chain(own(language))))
}

#[rustfmt::skip]
fn shared(language: Language) -> Vec<(&'static str, String)> {
    vec![
        ("otherLanguage", tr!(language, "한국어", "English")),
        ("theme", tr!(language, "Light / dark", "밝게 / 어둡게")),
        ("figure", tr!(language, "The figure so far", "지금까지 그린 그림")),
        ("restart", tr!(language, "Restart", "처음으로")),
        ("back", tr!(language, "Back", "이전")),
        ("play", tr!(language, "Play", "재생")),
        ("pause", tr!(language, "Pause", "멈춤")),
        ("step", tr!(language, "Step", "다음")),
        ("over", tr!(language, "Step over", "건너뛰기")),
        ("slider", tr!(language, "Step", "단계")),
        ("speed", tr!(language, "Speed, in steps a second", "재생 속도 (1초에 몇 단계)")),
        ("speedTitle", tr!(language, "Speed", "속도")),
        ("perSecond", tr!(language, "$speed / s", "$speed / 초")),
        ("stack", tr!(language, "Call stack and variables", "호출 스택과 변수")),
        ("variables", tr!(language, "Variables", "변수")),
        ("nothingRuns", tr!(language, "Nothing is running any more.", "실행 중인 것이 없습니다.")),
        ("closeUp", tr!(language, "Close up", "확대")),
        ("thisCall", tr!(language, "this call", "지금 호출")),
        ("caller", tr!(language, "its caller", "상위 호출")),
        ("blanks", tr!(language, "$count blanks", "공백 $count개")),
    ]
}
