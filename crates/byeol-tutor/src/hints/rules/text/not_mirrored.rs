//! The second half of a row, or of the picture, is a copy of the first, and must be its mirror image.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-order", BINARIES, |context, join| {
    let (left, _, right) = join.operation_of("+")?;
    let mut pieces = std::iter::successors(Some(left), |it| Some(it.operation_of("+")?.0));
    let is_the_first = |it: Node| it.operation_of("+").map_or(it, |it| it.2).text() == right.text();
    require(right.is(Kind::Name) && !context.is_number(right) && pieces.any(is_the_first))?;
    let shown = right.shown();
    let mirrored = edit! { at right, rarity 13;
        "this repeats {shown} as it is, and the picture has its mirror image here",
        "여기서 {shown} 값을 그대로 되풀이하는데, 그림에는 뒤집은 모양이 와야 합니다"
    };
    let shared = edit! { at right, rarity 15;
        "this repeats all of {shown}, and in the picture the two halves share their middle",
        "여기서 {shown} 전체를 되풀이하는데, 그림에서는 두 절반이 가운데를 함께 씁니다"
    };
    several([
        mirrored.wrapping(right, "{}[::-1]"),
        shared.wrapping(right, "{}[1:]"),
    ])
})
.only_in(&[&PYTHON]);

examples! {
    in_a_loop("py", "print(wing + gap + «wing»)") => "wrong-order": "print(wing + gap + wing[::-1])";
    in_a_loop("py", "print(bar + «bar»)") => "wrong-order": "print(bar + bar[1:])";
}
