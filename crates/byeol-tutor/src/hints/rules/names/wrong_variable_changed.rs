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
    // To step a flag only spoils its test.
    others.retain(|it| !(change.steps(name.text()) && is_a_flag(change.syntax.root(), it)));
    several(others.into_iter().map(changing))
}

/// Whether it only ever gets fixed values, and is only ever compared for being one of them.
fn is_a_flag(source: Node, name: &str) -> bool {
    source
        .all_of(Kind::Name)
        .filter(|it| it.text() == name)
        .all(|it| {
            let stored = it
                .parent()
                .and_then(Node::store)
                .filter(|store| store.0 == it);
            let is_set = stored.is_some_and(|it| it.1.integer().is_some())
                && !it.parent().is_some_and(|it| it.steps(name));
            let is_tested = is_among(it.outer_operator(), "== !=")
                && it.other_side().and_then(Node::integer).is_some();
            is_set || is_tested || it.is_a_choice() || it.is_in(Kind::Declaration)
        })
}

examples! {
    in_a_loop("c", "for (int j = 0; j < n; «i»++) f();") => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("java", "int j; for («i» = 0; j < n; j++) f();").refused("variable j might not have been initialized")
        => "wrong-name": "int j; for (j = 0; j < n; j++) f();";
}
