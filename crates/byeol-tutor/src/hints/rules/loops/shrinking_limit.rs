//! `for (i = 0; i < n; i++) { ...; n--; }`.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Of(Kind::For), |_, the_loop| {
    let test = the_loop.condition()?;
    let (counter, sign, limit) = test.operation()?;
    let list = limit.receiver().or(limit.first().filter(|_| limit.text().ends_with(".length")));
    let name = list.unwrap_or(limit).text();
    let shortens_it = |it: Node| it.calls("pop pop_back shift remove poll") && it.receiver().map(Node::text) == Some(name);
    let lowers_it = |it: Node| (it.steps(name) && it.text().contains('-')) || shortens_it(it);
    require(test.operator().starts_with('<') && the_loop.body()?.all().any(lowers_it))?;
    // If nothing else looks at it, it is the shrinking that must go.
    require(list.is_some() || the_loop.body()?.tokens_spelt(name).count() > 1)?;
    let first = the_loop.loop_start()?.all_of(Kind::Number).last()?;
    let turned = sign.text().replace('<', ">");
    let changed = format!("{} {turned} {}", limit.text(), first.text());
    let (shown, counted) = (limit.shown(), counter.shown());
    let edit = edit! { at test, rarity 9;
        "{shown} shrinks inside this loop while {counted} grows, so they meet halfway and the loop ends early",
        "반복문 안에서 {shown} 값은 줄고 {counted} 값은 늘어서, 둘이 중간에서 만나 반복이 일찍 끝납니다"
    };
    edit.becomes(changed).in_expression(test).alone()
}).naming_a_trap();

examples! {
    in_a_loop("cpp", "for (int j = 0; «j < s.size()»; j++) s.pop();") => "wrong-formula": "for (int j = 0; s.size() > 0; j++) s.pop();";
    in_a_loop("c", "for (int j = 0; «j < n»; j++) { f(n); n = n - 1; }") => "wrong-formula": "for (int j = 0; n > 0; j++) { f(n); n = n - 1; }";
    in_a_loop("c", "for (int j = 0; «j < n»; j++) { f(n); n--; }") => "wrong-formula": "for (int j = 0; n > 0; j++) { f(n); n--; }";
}
