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
    let wrong = name.shown();
    let rarity = if change.operator() == "=" { 18 } else { 11 };
    let edit = edit! { at name, rarity rarity;
        "this changes {wrong}, but it is another variable that must change here",
        "여기서 {wrong} 변수를 바꾸고 있는데, 바뀌어야 하는 것은 다른 변수입니다"
    };
    let changing = |other| edit.clone().becomes(other).in_expression(change);
    let mut others = context.variables.numbers_at(change);
    // To change one that nothing looks at afterwards only switches the change off.
    let is_looked_at = |other: &str| {
        let mut uses = context
            .syntax
            .of_kind(Kind::Name)
            .filter(|it| it.text() == other);
        let next = uses.clone().find(|it| it.start() >= change.end());
        let is_set_anew = next.and_then(Node::parent).is_some_and(|it| {
            let is_afresh = it
                .store()
                .is_some_and(|(name, value)| name.text() == other && !value.mentions(other));
            is_afresh && it.operator() == "=" && !change.is_in_a_loop()
        });
        uses.nth(1).is_some() && !change.has_as_a_leftover(other) && !is_set_anew
    };
    others
        .retain(|&it| it != name.text() && !context.variables.is_constant(it) && is_looked_at(it));
    several(others.into_iter().map(changing))
}

examples! {
    in_a_loop("c", "for (int j = 0; j < n; «i»++) f();") => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("java", "int j; for («i» = 0; j < n; j++) f();").refused("variable j might not have been initialized")
        => "wrong-name": "int j; for (j = 0; j < n; j++) f();";
}
