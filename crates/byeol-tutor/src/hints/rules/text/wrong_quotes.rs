//! A text where a character belongs, or the reverse.

use super::drawn::{Drawn, pieces};
use crate::hints::rules::prelude::*;

/// C lets most of these pass with a warning.
pub static RULE: Rule = Rule::guess("wrong-quotes", Sites::Literals, find)
    .only_in(&[&C, &CPP])
    .twins(Twins::All);

pub static REFUSED: Rule = Rule::repair("wrong-quotes", Sites::Literals, on_the_blamed_line)
    .when(|it| it.failure.is_unbuilt() && it.syntax.grammar.is_typed);

fn find(context: &Context, literal: Node) -> Found {
    let drawn = Drawn::at(context, literal)?;
    let is_stored_in_c = context.language.name == C.name && literal.argument_of().is_none();
    let is_doubtful = match literal.is(Kind::Text) {
        true => literal.is_given_to("putchar memset") || is_stored_in_c,
        false => literal.is_given_to("printf puts strcat") || drawn.pieces.len() > 1,
    };
    other_quotes(literal).filter(|_| is_doubtful)?.alone()
}

/// A learner who confuses the quotes does so in every statement of that kind.
fn on_the_blamed_line(context: &Context, literal: Node) -> Found {
    require(context.is_blamed(literal) && literal.outer_operator() != "*")?;
    let edit = other_quotes(literal)?;
    let owner = literal.parent()?.kind();
    let is_alike = |&it: &Node| {
        it != literal && it.is_in(owner) && it.argument_of().is_none() && context.is_drawn(it)
    };
    let others = context.syntax.code(literal.kind()).filter(is_alike);
    let elsewhere = others.filter_map(other_quotes).flat_map(|it| it.patches);
    several([edit.clone().everywhere(elsewhere), edit.ranked(8)])
}

fn other_quotes(literal: Node) -> Option<Edit> {
    let text = literal.text();
    let inner = text.get(1..text.len().checked_sub(1)?)?;
    if literal.is(Kind::Text) {
        require(pieces(literal)?.len() == 1)?;
        let edit = edit! { at literal, rarity 7;
            "double quotes make a string, and one character is needed here",
            "큰따옴표로 쓰면 문자열인데, 여기에는 문자 하나가 와야 합니다"
        };
        return Some(edit.becomes(format!("'{inner}'")));
    }
    let edit = edit! { at literal, rarity 7;
        "single quotes make one character, and a string is needed here",
        "작은따옴표로 쓰면 문자 하나인데, 여기에는 문자열이 와야 합니다"
    };
    Some(edit.becomes(format!("\"{inner}\"")))
}

examples! {
    in_a_loop("cpp", "cout << «'* '»;") => "wrong-quotes": "cout << \"* \";";
    in_a_loop("java", "g[0] = «\"*\"»;\n  g[1] = \" \";").refused("incompatible types")
        => "wrong-quotes": "g[0] = '*';\n  g[1] = ' ';";
}
