//! A value is copied, so that one of the two can change, and then only the original is used.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-name", ANYWHERE, never_used).naming_a_trap();
pub static AFTER_A_STORE: Rule =
    Rule::guess("wrong-name", ANYWHERE, used_too_little).naming_a_trap();

const MAX_USES: usize = 6;

/// The copy that a store makes, and the uses of the original below it.
fn copy_and_uses(store: Node<'_>) -> Option<(Node<'_>, Vec<Node<'_>>)> {
    let (copy, original) = store.store().filter(|it| it.1.is_name_or_cell())?;
    let below = std::iter::successors(store.statement()?.next_part(), |it| it.next_part());
    let is_a_use = |it: &Node| it.kind() == original.kind() && it.text() == original.text();
    Some((
        copy,
        below
            .flat_map(Node::all)
            .filter(is_a_use)
            .take(MAX_USES)
            .collect(),
    ))
}

fn never_used(context: &Context, store: Node) -> Found {
    let (copy, uses) = copy_and_uses(store)?;
    require(!context.syntax.looks_at(copy.text()))?;
    let (name, shown) = (copy.shown(), uses.first()?.shown());
    let renamed = |these: &[Node]| {
        let edit = edit! { at these[0], rarity 10;
            "{name} holds a copy of {shown}, but nothing uses the copy: this still uses {shown} itself",
            "{shown} 값을 {name}에 복사해 두었는데 복사본은 쓰지 않고, 여기서도 {shown} 자체를 씁니다"
        };
        edit.with(these.iter().map(|&it| Patch::new(it, copy.text())))
    };
    let stretches =
        (0..uses.len()).flat_map(|first| (first..uses.len()).map(move |last| (first, last)));
    several(stretches.map(|(first, last)| renamed(&uses[first..=last])))
}

fn used_too_little(context: &Context, store: Node) -> Found {
    let (copy, uses) = copy_and_uses(store)?;
    require(context.syntax.looks_at(copy.text()))?;
    let overwrites = |it: &Node| it.outer_operator() == "=" && it.next_part().is_some();
    let stale = uses
        .into_iter()
        .skip_while(|it| !overwrites(it))
        .find(|it| !overwrites(it))?;
    let shown = stale.shown();
    let edit = edit! { at stale, rarity 12;
        "{shown} has been overwritten by now, and this needs the value that it had before",
        "{shown} 값은 이미 새 값으로 덮였는데, 여기에는 덮이기 전의 값이 필요합니다"
    };
    edit.becomes(copy.text()).in_expression(stale).alone()
}

examples! {
    in_a_loop("c", "int old = a[i]; a[i] = old + n; n = «a[i]»;") => "wrong-name": "int old = a[i]; a[i] = old + n; n = old;";
    in_a_loop("c", "int m = n; while («n» > i) n--;") => "wrong-name": "int m = n; while (m > i) m--;";
    in_a_loop("js", "let first = a[0]; shift(a); a[n] = «a[0]»;") => "wrong-name": "let first = a[0]; shift(a); a[n] = first;";
}
