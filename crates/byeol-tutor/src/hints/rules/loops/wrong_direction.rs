//! A loop that goes through the right values in the wrong order.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::calculation("wrong-order", LOOPS, find);

/// Where the counter is turned round or split up as it is used, that calculation is the likelier mistake.
fn is_worked_on(counter: &Node) -> bool {
    let is_taken_away = counter.outer_operator() == "-" && counter.previous_part().is_some();
    let is_split = is_among(counter.outer_operator(), "/ //")
        && counter.other_side().is_some_and(|it| it.is(Kind::Name));
    let is_stored = counter.ancestors().any(|it| it.store().is_some());
    (is_taken_away && counter.whole_calculation().is_index()) || (is_split && is_stored)
}

fn find(context: &Context, the_loop: Node) -> Found {
    let counter = the_loop.counter()?;
    let uses = Vec::from_iter(the_loop.body()?.tokens_spelt(counter.text()));
    // To turn the loop round would also turn round a test that faces the wrong way.
    let (tested, others): (Vec<Node>, Vec<_>) = uses
        .iter()
        .partition(|it| it.ancestors().any(Node::is_a_choice));
    let is_copied = the_loop
        .previous_part()
        .is_some_and(|it| it.text() == the_loop.text());
    // A diagonal that is upside down is the other diagonal.
    let picks_a_cell = |it: &Node| it.ancestors().any(|it| it.operator().starts_with("=="));
    let is_upside_down = context.found(Code::UpsideDown)
        && the_loop.ends_a_row()
        && !(others.is_empty() && tested.iter().all(picks_a_cell));
    let is_a_mirror = is_copied || is_upside_down;
    require(!others.is_empty() || (is_a_mirror && !tested.is_empty()))?;
    let (shown, rarity) = (
        counter.shown(),
        if is_copied || ((tested.is_empty() || is_upside_down) && !others.iter().any(is_worked_on))
        {
            16
        } else {
            30
        },
    );
    let edit = edit! { at the_loop.head(), rarity rarity;
        "this loop takes the right values of {shown} in the wrong order: it must start at the other end",
        "{shown} 값을 거치는 순서가 거꾸로입니다. 반복문이 반대쪽 끝에서 시작해야 합니다"
    };
    if the_loop.is(Kind::ForEach) {
        let values = the_loop.value().filter(|it| {
            it.calls(it.vocabulary().range)
                || (it.is_name_or_cell() && context.syntax.grammar.is_indented)
        })?;
        // If a test turns the list round already, it is that test which faces the wrong way.
        let turns = |it: Node| {
            it.calls("reverse reversed")
                || (it.is(Kind::Slice) && it.last().is_some_and(|step| step.operator() == "-"))
        };
        let is_turned =
            |it: Node| it.is(Kind::If) && it.mentions(values.text()) && it.all().any(turns);
        require(!the_loop.previous_part().is_some_and(is_turned))?;
        return edit.wrapping(values, "reversed({})").alone();
    }
    let (_, first) = the_loop.first_store()?;
    let (tested, sign, bound) = the_loop.condition()?.operation()?;
    let step = the_loop.loop_step().filter(|it| it.steps(counter.text()))?;
    require(tested.text() == counter.text())?;
    let (short_by, other_sign, other_step) = match (sign.text(), step.operator()) {
        ("<=", "++" | "+=") => ("", ">=", "-"),
        ("<", "++" | "+=") => (" - 1", ">=", "-"),
        (">=", "--" | "-=") => ("", "<=", "+"),
        (">", "--" | "-=") => (" + 1", "<=", "+"),
        _ => return None,
    };
    let last = match (bound.integer(), short_by) {
        (Some(number), " + 1") => (number + 1).to_string(),
        _ => bound.text().to_owned() + &short_by.replace(' ', context.space),
    };
    edit.replacing(first, last)
        .replacing(sign, other_sign)
        .replacing(bound, first.text())
        .replacing(
            step,
            step.text().replacen(
                step.operator(),
                &step.operator().replace(['+', '-'], other_step),
                1,
            ),
        )
        .alone()
}

examples! {
    in_a_loop("c", "«for (int j = i; j > 0; j -= 2)» f(j);") => "wrong-order": "for (int j = 1; j <= i; j += 2) f(j);";
    in_a_loop("c", "«for (int j = 0; j < i; j++)» f(j);") => "wrong-order": "for (int j = i - 1; j >= 0; j--) f(j);";
    in_a_loop("js", "«for (let j = i; j > 0; j--)» f(j);") => "wrong-order": "for (let j = 1; j <= i; j++) f(j);";
    in_a_loop("py", "«for j in range(i):» f(j)") => "wrong-order": "for j in reversed(range(i)): f(j)";
}
