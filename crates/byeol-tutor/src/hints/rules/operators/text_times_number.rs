//! `"*" * n`, in a language that does not repeat a text that way.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-operator", BINARIES, find)
    .twins(Twins::All)
    .also(AsRepair {
        when: |it| it.failure.is_unbuilt(),
        keep: |_, edit| Some(edit),
    });

fn find(context: &Context, node: Node) -> Found {
    let (text, _, count) = node.operation_of("*")?;
    // Where the line compiles, it is a character's code that is multiplied.
    let is_meant_so = text.is(Kind::Text) || context.failure.is_unbuilt();
    require(context.is_drawn(text) && is_meant_so && !context.syntax.grammar.multiplies_texts)?;
    let inner = text.text().trim_matches(['"', '\'']);
    let repeated = (context.idioms.repeated)(inner, count.bare().text())?;
    let edit = edit! { at node, rarity 7;
        "only Python repeats a text with `*`; this language has a function for that",
        "`*`로 문자열을 반복하는 것은 Python에서만 됩니다. 이 언어에는 반복해 주는 함수가 따로 있습니다"
    };
    edit.becomes(repeated).in_expression(node).alone()
}

examples! {
    in_a_loop("js", "f(«' ' * n + '*' * i»);") => "wrong-operator": "f(\" \".repeat(n) + \"*\".repeat(i));";
    in_a_loop("cpp", "cout << «\"*\" * i»;").refused("invalid operands")
        => "wrong-operator": "cout << std::string(i, '*');";
}
