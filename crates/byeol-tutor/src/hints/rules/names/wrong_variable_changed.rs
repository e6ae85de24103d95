//! One variable is changed where another must be.

use crate::hints::rules::prelude::*;

/// A compiler may refuse the other variable, since it is then left with no value.
pub static RULE: Rule = Rule::calculation("wrong-name", CHANGES, find)
    .naming_a_trap()
    .also(AsRepair {
        when: |it| it.failure.is_unbuilt() && it.complains(Cause::Unset),
        keep: |it, edit| {
            let sets_it = it.failure.complaint.is_about(&edit.patches[0].text);
            (sets_it && it.is_blamed(edit.mark.clone())).then(|| edit.ranked(8))
        },
    });

const CHANGES: Sites = Sites::Where(|it| it.is_a_change());

fn find(context: &Context, change: Node) -> Found {
    let name = change.first()?;
    require(context.variables.is_number_variable(name))?;
    // A loop rightly steps the counter that it starts and tests.
    require(name.loop_counted_with().and_then(Node::loop_step) != Some(change))?;
    let wrong = name.shown();
    let rarity = if change.operator() == "=" { 18 } else { 11 };
    let edit = edit! { at name, rarity rarity;
        "this changes {wrong}, but it is another variable that must change here",
        "여기서 {wrong} 변수를 바꾸고 있는데, 바뀌어야 하는 것은 다른 변수입니다"
    };
    let changing = |other| edit.clone().becomes(other).in_expression(change);
    let mut others = context.variables.numbers_at(change);
    // To change one that nothing looks at only switches the change off.
    let is_looked_at =
        |other: &str| context.syntax.looks_at(other) && !change.has_as_a_leftover(other);
    others
        .retain(|&it| it != name.text() && !context.variables.is_constant(it) && is_looked_at(it));
    several(others.into_iter().map(changing))
}

examples! {
    in_a_loop("c", "for (int j = 0; j < n; «i»++) f();") => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("java", "int j; for («i» = 0; j < n; j++) f();").refused("variable j might not have been initialized")
        => "wrong-name": "int j; for (j = 0; j < n; j++) f();";
}
