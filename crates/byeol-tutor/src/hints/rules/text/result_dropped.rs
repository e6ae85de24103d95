//! A call or a calculation that makes a new value, and whose result nothing keeps.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("missing-statement", CALLS, find).twins(Twins::All);

/// `d * -1;` or `-x;`.
pub static OF_A_CALCULATION: Rule = Rule::guess(
    "missing-statement",
    Sites::Of(Kind::Statement),
    |context, statement| {
        let calculation = statement
            .first()
            .filter(|it| it.is(Kind::Unary) || is_among(it.operator(), "+ - * / // %"))?;
        require(!calculation.has(Kind::Call) && !calculation.all().any(Node::is_a_change))?;
        let mut names = calculation.all_of(Kind::Name);
        let name = names.find(|it| !context.variables.is_constant(it.text()))?;
        let shown = name.shown();
        let edit = edit! { at calculation, rarity 7;
            "this works out a value and leaves {shown} as it was; nothing keeps the result",
            "값을 계산만 할 뿐 {shown} 값은 바꾸지 않습니다. 결과를 어디에도 저장하지 않았습니다"
        };
        edit.surrounding(calculation, &format!("{} = ", name.text()), "")
            .alone()
    },
)
.twins(Twins::All);

fn find(context: &Context, call: Node) -> Found {
    require(call.is_in(Kind::Statement))?;
    if call.calls("reversed") {
        let list = call.first_argument()?;
        let shown = list.shown();
        let edit = edit! { at call, rarity 7;
            "`reversed` leaves {shown} as it was, and nothing keeps its result",
            "`reversed`는 {shown} 자체를 뒤집지 않습니다. 결과를 어디에도 저장하지 않았습니다"
        };
        return edit.becomes(format!("{}.reverse()", list.text())).alone();
    }
    if let Some(function) = call.called_function() {
        return kept(context, call, function);
    }
    let text = call.receiver().filter(|it| it.is_name_or_cell())?;
    require(call.calls(context.idioms.make_texts))?;
    let shown = text.shown();
    let edit = edit! { at call.first_line(), rarity 7;
        "this makes a new text and leaves {shown} as it was; nothing keeps the result",
        "이 함수는 새 문자열을 만들 뿐 {shown} 값은 바꾸지 않습니다. 결과를 어디에도 저장하지 않았습니다"
    };
    let store = format!("{} = ", text.text());
    edit.surrounding(call, &store, "").alone()
}

/// The learner's own function was meant to give one of its arguments a new value.
fn kept(context: &Context, call: Node, function: Node) -> Found {
    let mut results = function.all_of(Kind::Return).filter_map(Node::first);
    require(results.any(|it| it.has(Kind::Name) || !function.prints()))?;
    let mut names = call.arguments();
    names.retain(|&it| it.is(Kind::Name) && !context.variables.is_constant(it.text()));
    several(names.into_iter().map(|name| {
        let shown = name.shown();
        let edit = edit! { at call.first_line(), rarity 10;
            "this function returns the next value and leaves {shown} as it was; nothing keeps the result",
            "이 함수는 다음 값을 돌려줄 뿐 {shown} 값은 바꾸지 않습니다. 결과를 어디에도 저장하지 않았습니다"
        };
        edit.surrounding(call, &format!("{} = ", name.text()), "")
    }))
}

examples! {
    in_a_loop("c", "if (n < 0) «-n»;") => "missing-statement": "if (n < 0) n = -n;";
    whole("py", "def f(k): return 1 - k\nv = 0\n«f(v)»\n") => "missing-statement": "def f(k): return 1 - k\nv = 0\nv = f(v)\n";
    in_a_loop("java", "«s.trim()»;") => "missing-statement": "s = s.trim();";
    in_a_loop("py", "«reversed(rows)»") => "missing-statement": "rows.reverse()";
}
