//! A variable that is declared again in the same block.

use super::unparsed::is_refused;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::repair("syntax", NAMES, find).when(is_refused);
pub static AS_A_PARAMETER: Rule =
    Rule::repair("syntax", Sites::Of(Kind::Function), parameter).when(is_refused);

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

/// One of the two was meant to be a name that the function uses, and nothing declares.
fn parameter(context: &Context, function: Node) -> Found {
    let names = Vec::from_iter(
        function
            .parameters()
            .into_iter()
            .filter_map(Node::declared_name),
    );
    let is_doubled = |name: &&Node| names.iter().filter(|it| it.text() == name.text()).count() > 1;
    let is_unknown = |it: &Node| {
        it.call().is_none()
            && context
                .variables
                .declaration(*it)
                .is_none_or(|it| it.start() > function.end())
    };
    let uses = function.body()?.all_of(Kind::Name).filter(|it| {
        !it.is_in_any(&[Kind::Member, Kind::Keyword]) && !context.variables.declares(*it)
    });
    let meant = Vec::from_iter(uses.filter(is_unknown).take(3));
    let renamed = |&name: &Node| {
        let shown = name.shown();
        let edit = edit! { at name, rarity 8;
            "two parameters are named {shown}, and each needs a name of its own",
            "매개변수 두 개의 이름이 모두 {shown}입니다. 이름이 서로 달라야 합니다"
        };
        meant.iter().map(move |it| edit.clone().becomes(it.text()))
    };
    several(names.iter().filter(is_doubled).flat_map(renamed))
}

examples! {
    whole("py", "def f(«k», k):\n    print(n - k)\n").refused("") => "syntax": "def f(n, k):\n    print(n - k)\n";
    in_a_loop("c", "int j = 0; f(j); int «j» = 1;").refused("redefinition of 'j'") => "syntax": "int j = 0; f(j); j = 1;";
    in_a_loop("c", "int j, «j»; k = 0;").refused("redeclaration of 'j'") => "syntax": "int j, k; k = 0;";
}
