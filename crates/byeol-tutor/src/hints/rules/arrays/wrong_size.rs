//! An array that is too small for the largest picture, or far too large.

use std::collections::BTreeMap;

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("array-size", Sites::Source, find).when(|it| !it.found(Code::UnstableOutput));

/// A fixed size is never smaller than this, and a count in a formula seldom larger.
const SMALLEST_SIZE: i64 = 10;

fn find(context: &Context, source: Node) -> Found {
    let (failed, largest) = (&context.failure.case.as_ref()?.answer, context.answer());
    let (height, width) = (largest.height() as i64, largest.width() as i64);
    // A cell that holds a number takes several columns of the picture.
    let has_numbers = largest.uses(b'1') && !source.mentions("char");
    let needed = if has_numbers {
        2 * height
    } else {
        height.max(width)
    } + 2;
    let resized = |&node: &Node| Patch::new(node, needed.to_string());
    let has_c_strings = context.syntax.grammar.has_c_strings && source.mentions("char");
    let mut edits = Vec::new();
    for (value, alike) in fixed_sizes(context, source) {
        let is_too_large = context.failure.verdict == Verdict::MemoryLimit && value > needed + 6;
        let is_too_small = value <= failed.width().max(failed.height()) as i64 + 1;
        if !is_too_large && !is_too_small {
            continue;
        }
        let message = match (is_too_large, has_c_strings) {
            (true, _) => words! {
                "this array is far larger than needed: the largest picture is {height} tall and {width} wide",
                "배열이 필요한 것보다 훨씬 큽니다. 가장 큰 그림도 세로 {height}칸, 가로 {width}칸입니다"
            },
            _ if has_numbers => words! {
                "{value} is too small for the largest picture, that of {input}",
                "{value}칸으로는 가장 큰 그림({input})을 담을 수 없습니다"; input = Words::new(|language| context.problem.largest().label(language))
            },
            (_, true) => words! {
                "{value} is too small: the largest picture is {height} tall and {width} wide, and a C string needs one more cell for its end",
                "{value}칸으로는 모자랍니다. 가장 큰 그림은 세로 {height}칸, 가로 {width}칸이고, C 문자열은 끝에 널 문자가 들어갈 한 칸이 더 필요합니다"
            },
            _ => words! {
                "this is too small: the largest picture is {height} tall and {width} wide",
                "이 크기로는 모자랍니다. 가장 큰 그림은 세로 {height}칸, 가로 {width}칸입니다"
            },
        };
        // A loop that fills the array has the same number in it.
        edits.extend(Edit::at_each(9, message.clone(), alike.iter().map(resized)));
        let sizes = alike.iter().filter(|it| it.role() == Role::ArraySize);
        edits.extend(Edit::at_each(9, message.clone(), sizes.map(resized)));
        for (at, one) in alike.iter().enumerate().take(3) {
            let is_the_width = alike.len() == 2 && height < width && at == 1 && !has_numbers;
            let rarity = if is_the_width { 8 } else { 10 };
            edits.push(Edit::new(rarity, *one, message.clone()).with([resized(one)]));
        }
    }
    Some(edits)
}

/// Each value that sizes an array, with every place where it is written.
fn fixed_sizes<'a>(context: &Context, source: Node<'a>) -> BTreeMap<i64, Vec<Node<'a>>> {
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for node in source.all() {
        let value = match node.kind() {
            Kind::MacroValue => node.text().trim().parse().ok(),
            _ => node.integer(),
        };
        // A divisor is no size, though it may be the same number.
        let divides = is_among(node.outer_operator(), "% / //") && node.next_part().is_none();
        if let Some(value @ SMALLEST_SIZE..) = value.filter(|_| !divides) {
            places.entry(value).or_default().push(node);
        }
    }
    let makes_one = |it: Node| match it.kind() {
        Kind::Declaration => it.field("type").is_some_and(|it| it.mentions("vector")),
        kind => kind == Kind::NewArray || it.calls(context.idioms.make_arrays),
    };
    let is_a_size = |node: &Node| node.role() == Role::ArraySize || node.ancestors().any(makes_one);
    let names = Vec::from_iter(source.all_of(Kind::Name).filter(is_a_size).map(Node::text));
    let holder = |node: Node<'a>| {
        let store = node.whole_calculation().parent()?;
        store
            .declared_name()
            .filter(|_| !store.first().is_some_and(|it| it.is(Kind::Subscript)))
    };
    let names_a_size = |node| holder(node).is_some_and(|it| names.contains(&it.text()));
    places.retain(|_, alike| alike.iter().any(|it| is_a_size(it) || names_a_size(*it)));
    places
}

examples! {
    whole("c", "#define MAX «100» // 최대\nchar row[MAX];").failing(Verdict::RuntimeError, Code::Crash)
        => "array-size": "#define MAX 201 // 최대\nchar row[MAX];";
}
