//! What the rules that move a statement have in common.

use crate::hints::rules::prelude::*;

/// Its edits are repairs too, if they bring a name back into its scope.
pub const fn moving_rule(code: &'static str, find: fn(&Context, Node) -> Found) -> Rule {
    Rule::guess(code, CONTROLS, find)
        .that(Effect::Moves)
        .also(AsRepair {
            when: |it| {
                let is_refused = it.failure.is_unbuilt() || it.complains(Cause::OutOfScope);
                is_refused && it.syntax.errors().next().is_none() && it.variables.misplaced() > 0
            },
            keep: |it, edit| {
                let rarity = edit.rarity.min(8);
                (it.misplaced_after(&edit.patches) < it.variables.misplaced())
                    .then(|| edit.ranked(rarity))
            },
        })
}

/// Moving more statements at once is rarer.
pub fn moved(statements: &[Node], message: Words) -> Edit {
    let edit = Edit::new(
        9 + 3 * statements.len() as u32,
        statements[0].first_line(),
        message,
    );
    edit.with(statements.iter().copied().map(layout::removal))
}

pub fn is_last_branch(control: Node) -> bool {
    control
        .body()
        .is_some_and(|body| control.whole_statement().end() == body.end())
}
