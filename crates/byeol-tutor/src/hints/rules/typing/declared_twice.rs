//! A variable that is declared again in the same block.

use super::unparsed::is_refused;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("syntax", NAMES, find).when(is_refused);

fn find(context: &Context, name: Node) -> Found {
    let (variables, declaration) = (&context.variables, name.enclosing(Kind::Declaration)?);
    require(context.is_blamed(name) && variables.declares(name))?;
    let (block, shown) = (declaration.parent()?, name.shown());
    let is_the_first = |it: Node| {
        let is_beside = it.enclosing(Kind::Declaration).and_then(Node::parent) == Some(block);
        it.index < name.index && it.text() == name.text() && is_beside && variables.declares(it)
    };
    require(block.all_of(Kind::Name).any(is_the_first))?;
    let edit = edit! { at name, rarity 8;
        "{shown} is declared already, and a block can declare a name only once",
        "{shown} 변수는 이미 선언했습니다. 한 블록에서 같은 이름은 한 번만 선언할 수 있습니다"
    };
    let is_unknown = |it: &Node| {
        it.index > name.index && it.call().is_none() && !variables.is_declared(it.text())
    };
    let meant = block
        .all_of(Kind::Name)
        .filter(is_unknown)
        .find(|it| it.parent().is_some_and(Node::is_a_change));
    let patch = match (meant, name.parent().and_then(Node::store)) {
        (Some(other), _) => Patch::new(name, other.text()),
        (_, Some(_)) => Patch::new(declaration.start()..name.start(), ""),
        _ => layout::deletion(declaration),
    };
    edit.with([patch]).alone()
}

examples! {
    in_a_loop("c", "int j = 0; f(j); int «j» = 1;").refused("redefinition of 'j'") => "syntax": "int j = 0; f(j); j = 1;";
    in_a_loop("c", "int j, «j»; k = 0;").refused("redeclaration of 'j'") => "syntax": "int j, k; k = 0;";
}
