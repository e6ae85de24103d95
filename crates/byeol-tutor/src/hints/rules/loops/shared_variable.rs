//! A counter or a value that all calls of a function share.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("shared-variable", Sites::Of(Kind::Function), find);

fn find(context: &Context, function: Node) -> Found {
    let keyword = context.idioms.declares_a_number?;
    let declares = |it: &Node| context.variables.declares(*it) && !it.is_in(Kind::Assignment);
    let own = Vec::from_iter(function.all().filter(declares).map(Node::text));
    let is_shared = |name: &Node| {
        name.is(Kind::Name) && name.is_in(Kind::Assignment) && !own.contains(&name.text())
    };
    let declared = |name: Node| Patch::new(name, format!("{keyword} {}", name.text()));
    let shared = |name: Node| {
        let shown = name.shown();
        edit! { at name, rarity 9;
            "all calls share one {shown}, so one call changes it while another still needs it; it must be declared inside the function",
            "모든 호출이 {shown} 변수 하나를 같이 써서, 아직 필요한 값을 다른 호출이 바꿔 버립니다. 함수 안에서 따로 선언해야 합니다"
        }
    };
    let starts = function.all_of(Kind::For).filter_map(Node::loop_start);
    let counters = Vec::from_iter(starts.filter_map(Node::leading_name).filter(is_shared));
    let mut edits = Vec::new();
    if let Some(&first) = counters.first().filter(|_| !function.is_named("main")) {
        edits.push(shared(first).everywhere(counters.into_iter().map(declared)));
    }
    let statements = function.body()?.statements();
    let calls = function.recursive_calls();
    let branches = calls.len() > 1 || calls.iter().any(|it| it.is_in_a_loop());
    for (name, _) in statements.iter().filter_map(|it| it.first()?.store()) {
        if branches && name.outer_operator() == "=" && context.is_number(name) && is_shared(&name) {
            // The declaration reaches to the end of the function, so all that is a part of the change.
            let reach = Patch::insert(statements.last()?.end(), "");
            edits.push(shared(name).with([declared(name), reach]));
        }
    }
    Some(edits)
}

examples! {
    whole("js", "function f() {\n  for («j» = 0; j < 3; j++) f(); }")
        => "shared-variable": "function f() {\n  for (let j = 0; j < 3; j++) f(); }";
    whole("js", "function f(k) { «h» = k / 2; f(h); f(h); }")
        => "shared-variable": "function f(k) { let h = k / 2; f(h); f(h); }";
}
