//! What the rules that move a statement have in common.

use crate::hints::rules::prelude::*;

/// Its edits are repairs too, if they bring a name back into its scope.
pub const fn moving_rule(code: &'static str, find: Find) -> Rule {
    let rule = Rule::guess(code, CONTROLS, find).that(Effect::Moves);
    rule.also(AsRepair {
        when: |it| {
            let is_refused = it.failure.is_unbuilt() || it.complains(Cause::OutOfScope);
            is_refused && it.syntax.errors().next().is_none() && it.variables.misplaced() > 0
        },
        keep: |it, edit| {
            require(it.misplaced_after(&edit.patches) < it.variables.misplaced())?;
            let rarity = edit.rarity.min(8);
            Some(edit.ranked(rarity))
        },
    })
}

/// Moving more statements at once is rarer.
pub fn moved(statements: &[Node], message: Words) -> Edit {
    let rarity = 9 + 3 * statements.len() as u32;
    let edit = Edit::new(rarity, statements[0].first_line(), message);
    edit.with(statements.iter().copied().map(layout::removal))
}

pub fn is_last_branch(control: Node) -> bool {
    control.body().map(Node::end) == Some(control.whole_statement().end())
}
