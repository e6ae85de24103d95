//! A statement that is beside a loop or a branch, and belongs inside it.

use super::moving::{is_last_branch, moved, moving_rule};
use crate::hints::rules::prelude::*;

pub static FROM_BELOW: Rule = moving_rule("wrong-place", from_below);
pub static FROM_ABOVE: Rule = moving_rule("wrong-place", from_above);
pub static INTO_A_BRANCH: Rule = moving_rule("wrong-place", into_a_branch);

fn from_below(_: &Context, control: Node) -> Found {
    let (body, outer) = (control.body()?, control.whole_statement());
    let is_a_loop = control.kind().is_loop();
    let test = control.field("condition");
    let passes_an_else = !is_last_branch(control) && test.is_none_or(|it| it.index < body.index);
    // To move code to where only a bad input leads would be to remove it.
    require(layout::has_room(outer) && body.text() != ";" && !control.checks_the_input())?;
    let can_move = |it: &Node| {
        it.is_statement()
            && !(it.is(Kind::Return) && is_a_loop)
            && !(passes_an_else && it.is(Kind::If))
    };
    let below = std::iter::successors(outer.next_part(), |it| it.next_part());
    let most = if passes_an_else { 1 } else { 3 };
    let below = Vec::from_iter(below.take(most).take_while(can_move));
    let message = match (body.is(Kind::Block), is_a_loop) {
        _ if passes_an_else => words! {
            "this runs either way, but it belongs to only one of the branches above it",
            "이 코드는 조건과 상관없이 실행되는데, 위의 갈래 가운데 한 곳에서만 실행돼야 합니다"
        },
        (false, true) => words! {
            "without braces a loop repeats only one statement, so this is not repeated, whatever its indent",
            "중괄호가 없으면 문장 하나만 반복됩니다. 들여쓰기와 상관없이 이 코드는 반복문 바깥에 있습니다"
        },
        (false, false) => words! {
            "without braces an `if` covers only one statement, so this runs whatever the test says",
            "중괄호가 없으면 if는 문장 하나에만 적용됩니다. 이 코드는 조건과 상관없이 실행됩니다"
        },
        (true, true) => words! {
            "this runs only after the loop above it has ended, but it belongs inside that loop",
            "이 코드는 위의 반복문이 끝난 뒤에야 실행되는데, 그 반복문 안에 있어야 합니다"
        },
        (true, false) => words! {
            "this runs either way, but it belongs to the branch above it",
            "이 코드는 조건과 상관없이 실행되는데, 바로 위의 조건일 때만 실행돼야 합니다"
        },
    };
    // The indent shows what the learner meant.
    let lacks_braces = !body.is(Kind::Block) && body.indent().len() > outer.indent().len();
    let is_indented_so =
        |it: &&Node| lacks_braces && it.starts_its_line() && it.indent() == body.indent();
    let indented_with_it = below.iter().take_while(is_indented_so).count();
    let taken_in = |count: usize| {
        let added = layout::at_end_of(body, |indent| layout::reindented(&below[..count], indent))?;
        let edit = moved(&below[..count], message.clone()).with(added);
        Some(if count == indented_with_it {
            edit.ranked(6)
        } else {
            // Nothing shows that it was meant for an `if` that has no braces, or closes them on its line.
            let stands_apart = control.is(Kind::If)
                && !(body.is(Kind::Block) && body.text().contains('\n'))
                && below[0].starts_its_line();
            edit.rarer_by(match () {
                () if passes_an_else => 4,
                () if stands_apart => 6,
                () => 0,
            })
        })
    };
    (1..=below.len()).map(taken_in).collect()
}

fn from_above(_: &Context, the_loop: Node) -> Found {
    let body = the_loop.body()?;
    let first = *body.statements().first()?;
    require(the_loop.kind().is_loop() && layout::has_room(the_loop))?;
    let message = words! {
        "this runs only once, before the loop, but each round must start with it",
        "이 코드는 반복문 앞에서 한 번만 실행되는데, 반복할 때마다 처음에 실행돼야 합니다"
    };
    let taken_in = |(above, rarity): (Node, u32)| {
        let name = above.all_of(Kind::Name).next()?.text();
        let below = std::iter::successors(above.next_part(), |it| it.next_part());
        let is_needed_sooner = below
            .take_while(|&it| it != the_loop)
            .any(|it| it.mentions(name));
        let fills_a_row = above.kind().is_loop() && above.has(Kind::Subscript) && !above.prints();
        let can_move = above.is(Kind::Statement)
            || fills_a_row
            || (above.is(Kind::Declaration) && !is_needed_sooner);
        let mut header = the_loop.all().filter(|&it| !body.holds(it));
        require(can_move && above.is_statement() && header.all(|it| it.text() != name))?;
        let added = layout::at_start_of(body, &layout::reindented(&[above], first.indent()))?;
        Some(moved(&[above], message.clone()).with(added).ranked(rarity))
    };
    let above = std::iter::successors(the_loop.previous_part(), |it| it.previous_part());
    several(above.zip([14, 18, 20]).filter_map(taken_in))
}

/// A step that counts every cell, where only some must be counted.
fn into_a_branch(_: &Context, branch: Node) -> Found {
    let step = branch
        .whole_statement()
        .previous_part()
        .filter(|_| !branch.kind().is_loop())?;
    let (name, body) = (step.first()?.first()?.text(), branch.body()?);
    require(
        step.first()?.steps(name)
            && body.mentions(name)
            && !branch.whole_statement().condition()?.mentions(name),
    )?;
    let message = words! {
        "this runs either way, but it belongs to only one of the branches below it",
        "이 코드는 조건과 상관없이 실행되는데, 아래의 갈래 가운데 한 곳에서만 실행돼야 합니다"
    };
    moved(&[step], message)
        .with(layout::at_start_of(body, step.text())?)
        .rarer_by(4)
        .alone()
}

examples! {
    whole("py", "«k += 1»\nif f():\n    g(k)\n") => "wrong-place": "if f():\n    k += 1\n    g(k)\n";
    whole("py", "«for k in r: a[k] = 0»\nwhile f():\n    g(a)\n") => "wrong-place": "while f():\n    for k in r: a[k] = 0\n    g(a)\n";
    in_a_loop("c", "if (i) { f(); } else { g(); }\n  «n++;»") => "wrong-place": "if (i) { f(); n++; } else { g(); }";
    in_a_loop("c", "for (int j = 0; j < i; j++) f();\n  «g(j);»").refused("'j' undeclared")
        => "wrong-place": "for (int j = 0; j < i; j++) { f(); g(j); }";
    whole("py", "«s = ''»\nwhile f():\n    s += '*'\n") => "wrong-place": "while f():\n    s = ''\n    s += '*'\n";
}
