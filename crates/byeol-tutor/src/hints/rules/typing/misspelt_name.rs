//! A name that is nearly another.

use super::unknown::{unknown_name_rule, uses_if_unknown};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = unknown_name_rule("misspelt-name", find);

fn find(context: &Context, name: Node) -> Found {
    let (mut uses, word) = (uses_if_unknown(context, name)?, name.text());
    let variables = context.variables.names_at(name);
    let numbers = context.variables.numbers_at(name);
    // Where the word is a real name elsewhere, only this use is wrong.
    let is_real = context.variables.is_declared(word);
    uses.retain(|&it| it == name || !is_real);
    let functions = context.syntax.code(Kind::Function);
    let mut known = variables.clone();
    known.extend(functions.filter_map(Node::declared_name).map(Node::text));
    known.extend(context.idioms.library.split(' '));
    let meant = |other: &str| {
        let distance = strsim::damerau_levenshtein(&word.to_lowercase(), &other.to_lowercase());
        // Neither one letter nor a variable of another block says which was meant, so each is tried.
        let could_be_any = (word.len() <= 2 && variables.contains(&other))
            || (is_real && numbers.contains(&other));
        let is_near = distance <= word.len() / 3;
        require(other != word && (is_near || could_be_any))?;
        let message = match distance {
            0 => words! {
                "nothing is named `{word}` here: capital and small letters count as different",
                "`{word}`라는 이름은 없습니다. 대문자와 소문자는 서로 다른 글자입니다"
            },
            _ if is_real => words! {
                "`{word}` does not exist yet, or any more, at this place: another variable belongs here",
                "`{word}` 변수는 이 자리에서 쓸 수 없습니다. 여기에는 다른 변수가 와야 합니다"
            },
            _ => words! {
                "nothing is named `{word}` here: check its spelling against the name that you mean",
                "여기에는 `{word}`라는 이름이 없습니다. 쓰려던 이름과 철자를 비교해 보세요"
            },
        };
        let edit = Edit::new(if is_near { 6 } else { 9 }, name, message).certain_if(is_near);
        Some(edit.everywhere(uses.iter().map(|&it| Patch::new(it, other))))
    };
    several(known.into_iter().filter_map(meant).take(32))
}

examples! {
    in_a_loop("c", "«pritnf»(\"*\");").refused("undefined reference to `pritnf'") => "misspelt-name": "printf(\"*\");";
    in_a_loop("c", "n += «star»; int star;").refused("'star' undeclared") => "misspelt-name": "n += i; int star;";
}
