//! What a changed loop, test or calculation did, and what the picture needs of it, with real values.

use std::ops::Range;

use super::Versions;
use super::moment::{Moment, Moments};
use crate::findings::Part;
use crate::hints::facts::{Watched, times};
use crate::hints::rule::require;
use crate::hints::rules::the_loop;
use crate::syntax::{Kind, Node, Printed, Role, is_among};
use crate::words::{Words, plural, words};

/// `mark` is in the learner's own source, and `run` is of the changed one. None if this run does
/// not show the difference.
pub(super) fn at(mark: &Range<usize>, versions: Versions, run: Watched) -> Option<Words> {
    let marked = versions.own.covering(mark);
    let after = |own: Node| {
        let is_it = |it: &Node| versions.draft.range_in_original(&it.range()) == own.range();
        let all = versions.changed.nodes().filter(is_it);
        // Of several that it may have become, the outermost has all that was added.
        all.filter(|it| !it.is(Kind::Statement) && !it.is(Kind::Block))
            .find(|it| it.text() != own.text())
    };
    let in_head = |it: &Node| it.head().contains(&mark.start);
    let the_loop = marked
        .and_ancestors()
        .find(|it| it.kind().is_loop())
        .filter(in_head);
    let of_the_loop = || of_a_loop(the_loop?, after(the_loop?)?, versions, run);
    let is_a_test = |it: &Node| it.is_comparison() || is_among(it.operator(), "&& || and or");
    let test = marked.and_ancestors().find(|it| it.is_a_choice());
    let test = test
        .or(marked.and_ancestors().filter(is_a_test).last())
        .filter(|_| the_loop.is_none());
    let number = marked
        .and_ancestors()
        .find(|it| !it.is_sign())?
        .whole_calculation();
    let sentence = match test {
        Some(test) => of_a_test(test, after(test)?, versions, run)?,
        None => of_the_loop().or_else(|| of_a_number(number, after(number)?, versions, run))?,
    };
    Some(sentence)
}

/// Both versions ran, so their first runs from the same values are compared.
fn of_a_loop(own: Node, changed: Node, versions: Versions, run: Watched) -> Option<Words> {
    let own_run = versions.own_run_beside(run)?;
    require(own_run.record.is_whole() && own_run.record.verdict.is_about_the_output())?;
    let counter = changed.counter().map(Node::text);
    let counted = |run: Watched, start: usize| {
        Vec::from_iter(
            run.rounds(start)
                .map(|round| run.record.value(round, counter?)),
        )
    };
    let mut pairs = own_run.starts_of(own).zip(run.starts_of(changed));
    let (did, needs, step) = pairs.find_map(|(own_start, start)| {
        let is_shared = |(name, value): (&str, i64)| {
            Some(name) == counter
                || own_run
                    .record
                    .value(own_start, name)
                    .is_none_or(|it| it == value)
        };
        let used = run
            .record
            .values(start)
            .filter(|(name, _)| run.telling_names(start).contains(name));
        let (did, needs) = (counted(own_run, own_start), counted(run, start));
        (did != needs && { used }.all(is_shared)).then_some((did, needs, start))
    })?;
    let (input, values) = (run.input(), run.values(step));
    let makes_rows = run.rows_made_by(step) == Some(needs.len());
    let ran = match did.len() {
        0 => words!("did not run at all", "한 번도 돌지 않았는데"),
        count => words!("ran {often}", "{often} 돌았는데"; often = times(count)),
    };
    let ends = |values: &[Option<i64>]| (*values.first()?).zip(*values.last()?);
    Some(match (needs.len(), changed.printed()) {
        (count, _) if count == did.len() => {
            let (name, (from, to), (first, last)) = (counter?, ends(&did)?, ends(&needs)?);
            words! {
                "at {input} this loop counted `{name}` from {from} to {to}{values}, and the picture needs it to go from {first} to {last}",
                "{input}일 때 이 반복문의 `{name}` 값은 {from}부터 {to}까지였는데{values}, {first}부터 {last}까지여야 합니다"; input
            }
        }
        (count, _) if makes_rows && count == run.record.case.answer.height() => {
            let rows = plural(count, "row");
            words! {
                "at {input} this loop {ran}, and the picture has {rows}",
                "{input}일 때 이 반복문은 {ran}, 그림은 {count}줄입니다"; input, ran
            }
        }
        (count, printed) => {
            // What it prints may be another change's doing.
            let only_stores = !own.prints() && own.has(Kind::Subscript);
            let is_known_by_it =
                printed != Printed::Rows && printed == own.printed() && !only_stores;
            let the_loop = the_loop(if is_known_by_it {
                printed
            } else {
                Printed::Other
            });
            let needed = match count {
                0 => words!("not to run there", "여기서는 돌지 않아야"),
                _ => words!("to run {often}", "{often} 돌아야"; often = times(count)),
            };
            words! {
                "at {input}{values} {the_loop} {ran}, and the picture needs it {needed}",
                "{input}일 때{values} {the_loop}이 {ran}, {needed} 합니다"; input, the_loop, ran, needed
            }
        }
    })
}

fn of_a_test(own: Node, changed: Node, versions: Versions, run: Watched) -> Option<Words> {
    let moments = Moments::of(own, changed, versions, run)?;
    if let Some(words) = of_a_base_case(own, changed, run) {
        return Some(words);
    }
    let (input, Moment { values, needs, .. }) = (run.input(), &moments.first);
    Some(moments.told(match needs {
        0 => words! {
            "at {input} this test holds where the picture needs it not to{values}",
            "{input}일 때 이 조건은 거짓이어야 하는 곳에서 참이 됩니다{values}"; input
        },
        _ => words! {
            "at {input} this test does not hold where the picture needs it to{values}",
            "{input}일 때 이 조건은 참이어야 하는 곳에서 거짓이 됩니다{values}"; input
        },
    }))
}

fn of_a_base_case(own: Node, changed: Node, run: Watched) -> Option<Words> {
    let stop = |test: Node| {
        test.operation()
            .filter(|_| test.operator().starts_with("=="))?
            .2
            .integer()
    };
    let unit = Part::whole(run.record.case.answer.figure()?).unit();
    let (size, due) = (stop(own)?, stop(changed)?);
    let is_recursive = !own.enclosing(Kind::Function)?.recursive_calls().is_empty();
    (is_recursive && unit.pattern().is_fractal() && due == unit.n() as i64).then(|| {
        words! {
            "the recursion stops at size {size}, but the smallest figure has size {due}",
            "재귀가 크기 {size}에서 멈추게 되어 있는데, 가장 작은 그림의 크기는 {due}입니다"
        }
    })
}

fn of_a_number(own: Node, changed: Node, versions: Versions, run: Watched) -> Option<Words> {
    let moments = Moments::of(own, changed, versions, run).filter(|_| !own.is_comparison())?;
    let (input, shown) = (run.input(), own.bare().shown());
    let Moment { values, did, needs } = moments.first.clone();
    let width = run.record.case.answer.width() as i64;
    // One more than the picture's width centres the rows just as well.
    let needs = if needs == width + 1 && is_a_centring_width(own) {
        width
    } else {
        needs
    };
    require(needs != did)?;
    // A count of a longer text is no number of cells.
    let repeated = own.other_side().or_else(|| own.argument_of()?.receiver());
    let counts_cells = repeated
        .and_then(Node::content)
        .is_none_or(|it| it.len() == 1);
    let stored_in = own
        .parent()
        .filter(|it| it.operator() == "=" || it.is(Kind::Declarator));
    let stored_in = stored_in.and_then(Node::store).map(|it| it.0.shown());
    let gives = match own.role() {
        Role::Count(Printed::Blanks) if counts_cells => {
            words!("the number of blanks is", "공백의 개수가")
        }
        Role::Count(Printed::Stars) if counts_cells => {
            words!("the number of stars is", "별의 개수가")
        }
        Role::ArraySize => words!("the array's size is", "배열의 크기가"),
        _ if own.is_leaf() && !own.is(Kind::Name) => match stored_in {
            Some(name) => words!("the value for {name} is", "{name}에 넣는 값이"),
            None => words!("this value is", "이 값이"),
        },
        Role::Index => words!("the index {shown} is", "인덱스 {shown}의 값이"),
        Role::Argument => words!("the argument {shown} is", "함수에 넘기는 {shown}의 값이"),
        _ => words!("{shown} is", "{shown}의 값이"),
    };
    // One example would suggest that it is always off by as much.
    let other = moments
        .later
        .iter()
        .find(|it| it.needs - it.did != needs - did);
    let [did, needs] = told(own, [did, needs]);
    let first = words! {
        "at {input}{values} {gives} {did}, and the picture needs {needs}",
        "{input}일 때{values} {gives} {did}인데, {needs}이어야 합니다"; input, gives
    };
    Some(moments.told(other.into_iter().fold(first, |first, later| {
        let (values, [did, needs]) = (&later.values, told(own, [later.did, later.needs]));
        first
            + &words!(
                "; later{values} it is {did}, and the picture needs {needs}",
                ". 그 뒤에는{values} {did}인데, {needs}이어야 합니다"
            )
    })))
}

fn is_a_centring_width(number: Node) -> bool {
    let name = number.parent().and_then(Node::store).map(|it| it.0.text());
    let mut widths = number
        .syntax
        .calls("center")
        .filter_map(Node::first_argument);
    widths.any(|it| it == number || Some(it.text()) == name)
}

/// What is counted from a letter is shown as one.
fn told(calculation: Node, values: [i64; 2]) -> [String; 2] {
    let letter = |it: i64| {
        u8::try_from(it)
            .ok()
            .filter(|it| (b' '..=b'~').contains(it))
    };
    match values.map(letter) {
        [Some(one), Some(other)] if calculation.has(Kind::Character) => {
            [one, other].map(|it| format!("'{}'", char::from(it)))
        }
        _ => values.map(|it| it.to_string()),
    }
}
