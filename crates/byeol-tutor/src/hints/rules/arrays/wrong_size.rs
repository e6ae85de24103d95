//! An array that is too small for the largest picture, or far too large.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("array-size", Sites::Source, find).when(|it| !it.found(Code::UnstableOutput));

/// A fixed size is never smaller than this, and a count in a formula seldom larger.
const SMALLEST_SIZE: i64 = 20;

fn find(context: &Context, source: Node) -> Found {
    let (failed, largest) = (&context.failure.case.as_ref()?.answer, context.answer());
    let (height, width) = (largest.height() as i64, largest.width() as i64);
    let (sizes, needed, mut edits) = (
        fixed_sizes(context, source),
        height.max(width) + 2,
        Vec::new(),
    );
    let resized = |node: Node| Patch::new(node, needed.to_string());
    for &(first, value) in &sizes {
        let alike = Vec::from_iter(sizes.iter().filter(|it| it.1 == value).map(|it| it.0));
        let is_too_large = context.failure.verdict == Verdict::MemoryLimit && value > needed + 6;
        if alike[0] != first
            || !(is_too_large || value <= failed.width().max(failed.height()) as i64 + 1)
        {
            continue;
        }
        let message = match (is_too_large, context.idioms.has_c_strings) {
            (true, _) => words! {
                "this array is far larger than needed: the largest picture is {height} tall and {width} wide",
                "배열이 필요한 것보다 훨씬 큽니다. 가장 큰 그림도 세로 {height}칸, 가로 {width}칸입니다"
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
        edits.extend(Edit::at_each(
            9,
            message.clone(),
            alike.iter().copied().map(resized),
        ));
        for &one in alike.iter().take(3) {
            let is_the_width = alike.len() == 2 && height < width && one != first;
            edits.push(
                Edit::new(if is_the_width { 8 } else { 10 }, one, message.clone())
                    .with([resized(one)]),
            );
        }
    }
    Some(edits)
}

/// Each number that sizes an array, and every other number of the same value.
fn fixed_sizes<'a>(context: &Context, source: Node<'a>) -> Vec<(Node<'a>, i64)> {
    let value = |node: Node<'a>| match node.kind() {
        Kind::MacroValue => Some((node, node.text().trim().parse().ok()?)),
        _ => Some((node, node.integer()?)),
    };
    let mut numbers = Vec::from_iter(
        source
            .all()
            .filter_map(value)
            .filter(|it| it.1 >= SMALLEST_SIZE),
    );
    let makers = context.idioms.make_arrays;
    let makes_one = |it: Node| match it.kind() {
        Kind::Declaration => it
            .field("type")
            .is_some_and(|stated| stated.mentions("vector")),
        kind => kind == Kind::NewArray || it.calls(makers),
    };
    let is_a_size = |node: &Node| node.role() == Role::ArraySize || node.ancestors().any(makes_one);
    let names = Vec::from_iter(source.all_of(Kind::Name).filter(is_a_size).map(Node::text));
    let holder = |node: Node<'a>| node.whole_calculation().parent()?.declared_name();
    let sizes = numbers.iter().filter(|(it, _)| {
        is_a_size(it) || holder(*it).is_some_and(|it| names.contains(&it.text()))
    });
    let sizes = Vec::from_iter(sizes.map(|it| it.1));
    numbers.retain(|it| sizes.contains(&it.1));
    numbers
}

examples! {
    whole("c", "#define MAX «100» // 최대\nchar row[MAX];").failing(Verdict::RuntimeError, Code::Crash)
        => "array-size": "#define MAX 201 // 최대\nchar row[MAX];";
}
