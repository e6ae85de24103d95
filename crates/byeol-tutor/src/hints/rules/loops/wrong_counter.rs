//! A loop that counts with a variable which is not its own.

use crate::hints::rules::prelude::*;

pub static SHARED: Rule = Rule::guess("shared-variable", LOOPS, shared).twins(Twins::SameChange);
pub static MIXED: Rule = Rule::guess("wrong-name", Sites::Of(Kind::For), mixed);
/// The variable that is stepped may be a constant, or none at all.
pub static REFUSED: Rule = Rule::repair("wrong-name", Sites::Of(Kind::For), steps_another)
    .when(|it| it.failure.is_unbuilt());

fn shared(context: &Context, the_loop: Node) -> Found {
    let (head, body) = (the_loop.counted_names()?, the_loop.body()?);
    let name = head[0].text();
    require(the_loop.is_within_a_count_of(name) && head[0].loop_counted_with().is_some())?;
    let is_known = |name: &str| context.variables.names_at(the_loop).contains(&name);
    let is_free = |name: &&str| {
        !the_loop.mentions(name) && (!is_known(name) || the_loop.has_as_a_leftover(name))
    };
    let own = ["j", "k", "m", "t"].into_iter().find(is_free)?;
    let edit = edit! { at head[0], rarity 8;
        "this loop counts with `{name}`, and so does the loop round it, which loses its count; each needs a variable of its own",
        "이 반복문과 바깥 반복문이 `{name}` 변수를 같이 써서, 바깥 반복문이 세던 값이 바뀝니다. 반복문마다 변수가 따로 있어야 합니다"
    };
    let must_be_declared = head[0].is_in(Kind::Assignment) && !is_known(own);
    let word = context
        .idioms
        .declares_a_number
        .filter(|_| must_be_declared);
    let first = word.map_or(own.to_owned(), |word| format!("{word} {own}"));
    let renamed = |it: Node| Patch::new(it, own);
    let edit = edit
        .becomes(first)
        .with(head[1..].iter().copied().map(renamed));
    let uses = body.all_of(Kind::Name).filter(|it| it.text() == name);
    several([edit.clone(), edit.with(uses.map(renamed))])
}

fn mixed(_: &Context, the_loop: Node) -> Found {
    let [started, tested, stepped] = the_loop.counted_names()?[..] else {
        return None;
    };
    let (own, other) = (started.text(), tested.text());
    require(other != own && stepped.text() == other)?;
    let edit = edit! { at tested, rarity 10;
        "this loop starts `{own}`, but it tests and moves `{other}`",
        "이 반복문은 `{own}` 변수로 시작해 놓고, 조건과 증감에는 `{other}` 변수를 씁니다"
    };
    let bounds = the_loop.condition()?.all_of(Kind::Name);
    let exchanged = bounds
        .filter(|it| it.text() == own)
        .map(|it| Patch::new(it, other));
    edit.becomes(own)
        .replacing(stepped, own)
        .with(exchanged)
        .alone()
}

fn steps_another(context: &Context, the_loop: Node) -> Found {
    let [started, tested, stepped] = the_loop.counted_names()?[..] else {
        return None;
    };
    let (own, other) = (started.text(), stepped.text());
    require(context.is_blamed(stepped) && tested.text() == own && other != own)?;
    let edit = edit! { at stepped, rarity 8;
        "this loop starts and tests `{own}`, but it moves `{other}`",
        "이 반복문은 `{own}` 변수로 시작하고 조건을 따지는데, 증감에는 `{other}` 변수를 씁니다"
    };
    edit.becomes(own).alone()
}

examples! {
    in_a_loop("java", "for (int j = 0; j < n; «LAST»++) f();").refused("cannot assign a value to final variable LAST")
        => "wrong-name": "for (int j = 0; j < n; j++) f();";
    in_a_loop("c", "for («i» = 0; i < n; i++) f();") => "shared-variable": "for (int j = 0; j < n; j++) f();";
    in_a_loop("py", "for «i» in range(i): f(i)") => "shared-variable": "for j in range(i): f(j)";
    in_a_loop("c", "for (int j = 0; «i» < j; i++) f();") => "wrong-name": "for (int j = 0; j < i; j++) f();";
}
