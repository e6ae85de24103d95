//! A loop prints its rows in pairs, and the picture ends with the first of a pair.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", LOOPS, find).that(Effect::Adds);

fn find(_: &Context, the_loop: Node) -> Found {
    let [first, second] = the_loop.body()?.statements()[..] else {
        return None;
    };
    let is_a_row = |it: Node| {
        let helper = it.first().and_then(Node::called_function);
        it.is(Kind::Statement) && helper.unwrap_or(it).ends_a_row() && !it.varies_in_a_loop()
    };
    require(is_a_row(first) && is_a_row(second) && layout::has_room(the_loop))?;
    let edit = edit! { at first.first_line(), rarity 16;
        "the picture ends with this row once more, and nothing prints it after the loop",
        "그림은 이 줄이 한 번 더 나오고 끝나는데, 반복문 뒤에서 그 줄을 출력하지 않습니다"
    };
    edit.with([layout::after(the_loop, first.text())]).alone()
}

examples! {
    whole("py", "for i in range(n):\n    «print(a)»\n    print(b)\n")
        => "missing-statement": "for i in range(n):\n    print(a)\n    print(b)\nprint(a)\n";
}
