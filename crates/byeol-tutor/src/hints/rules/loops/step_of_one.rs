//! `i++` where the picture needs steps of 2.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-formula", Sites::Of(Kind::Update), find);

fn find(context: &Context, node: Node) -> Found {
    // An operator that the parser only supposed has no text.
    let sign = node.operator().get(..1)?;
    let (counter, space) = (node.first()?.text(), context.space);
    let edit = edit! { at node, rarity if node.is_in(Kind::Statement) { 13 } else { 20 };
        "this moves by 1 each time, and the picture needs steps of 2",
        "여기서는 1씩 움직이는데, 그림에 맞추려면 2씩 움직여야 합니다"
    };
    let by_two = format!("{counter}{space}{sign}={space}2");
    edit.becomes(by_two).in_expression(node).alone()
}

#[test]
fn it_moves_by_two() {
    in_a_loop("c", "«n++»;").is_mended_as("wrong-formula", "n += 2;");
    let proposed = whole("c", "1>usaw(y/2);").proposed();
    assert!(proposed.iter().all(|(_, it)| !it.text.contains("= 2")));
}
