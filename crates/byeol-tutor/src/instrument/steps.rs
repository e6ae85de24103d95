//! A budget of steps: `tick` is called in every round of a loop and at every call of a function.

use crate::syntax::{Kind, Patch, Syntax};

pub fn counted(syntax: &Syntax, tick: &str) -> Vec<Patch> {
    let mut patches = Vec::new();
    for (node, body) in syntax.nodes().filter_map(|node| Some((node, node.body()?))) {
        if node.kind().is_loop() {
            patches.extend(Patch::around(body, &format!("{{{tick};"), "}"));
        } else if node.is(Kind::Function) && body.is(Kind::Block) {
            patches.push(Patch::insert(body.start() + 1, format!("{tick};")));
        }
    }
    patches
}
