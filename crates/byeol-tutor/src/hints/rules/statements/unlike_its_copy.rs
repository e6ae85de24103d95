//! Code that was copied for another part of the picture, and differs from the original in one piece.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::calculation("wrong-formula", Sites::Where(|it| it.may_be_a_copy()), find);

const MAX_COPIES: usize = 24;

fn find(context: &Context, code: Node) -> Found {
    let is_its_like = |it: &Node| {
        it.kind() == code.kind() && it.may_be_a_copy() && !it.holds(code) && !code.holds(*it)
    };
    let copied = |other: Node| {
        let (own, theirs) = only_difference(code, other)?;
        require(
            context.is_number(own) && own.ancestors().find(|it| it.may_be_a_copy()) == Some(code),
        )?;
        let known = context.variables.names_at(own);
        require(
            theirs
                .all_of(Kind::Name)
                .all(|it| it.call().is_some() || known.contains(&it.text())),
        )?;
        let edit = edit! { at own, rarity 19;
            "another place has the same code but for this piece, and the picture needs the same in both",
            "이 부분만 다른 코드가 하나 더 있는데, 그림대로라면 두 곳이 같아야 합니다"
        };
        let needs_parentheses = own.is_in(Kind::Binary) && !theirs.is_in(Kind::Binary);
        Some(
            edit.becomes(enclosed_if(needs_parentheses, theirs.text()))
                .in_expression(own),
        )
    };
    several(
        context
            .syntax
            .nodes()
            .filter(is_its_like)
            .take(MAX_COPIES)
            .filter_map(copied),
    )
}

/// The smallest pieces of both that hold all that differs.
fn only_difference<'a, 'b>(one: Node<'a>, other: Node<'b>) -> Option<(Node<'a>, Node<'b>)> {
    require(one.spelling() != other.spelling())?;
    let pairs = one.children().zip(other.children());
    let differing = Vec::from_iter(pairs.filter(|it| it.0.spelling() != it.1.spelling()));
    let is_built_alike =
        one.kind() == other.kind() && one.children().count() == other.children().count();
    match differing[..] {
        [(one, other)] if is_built_alike && !one.is_sign() => only_difference(one, other),
        _ => Some((one, other)),
    }
}

examples! {
    whole("c", "void g(int k) {} void f(int n) { g(n + 2); g(«n»); }") => "wrong-formula": "void g(int k) {} void f(int n) { g(n + 2); g(n + 2); }";
    in_a_loop("c", "for (int j = 0; j < n; j++) f(j > i ? j : i); for (int j = 0; j < n; j++) f(«j»);")
        => "wrong-formula": "for (int j = 0; j < n; j++) f(j > i ? j : i); for (int j = 0; j < n; j++) f(j > i ? j : i);";
}
