//! A variable's name between quotes, where its value is meant.

use super::drawn::pieces;
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-quotes", Sites::Literals, find).twins(Twins::All);

/// `"{k}"` without its `f`, or `"${k}"` without its backticks.
pub static NOT_FILLED_IN: Rule = Rule::guess("wrong-quotes", Sites::Literals, |context, literal| {
    let (content, is_python) = (literal.content()?, context.syntax.grammar.is_indented);
    let (_, rest) = content.split_once(if is_python { "{" } else { "${" })?;
    require(rest.starts_with(char::is_alphabetic) && rest.contains('}') && !literal.is_in(Kind::Member))?;
    require(literal.text().starts_with(['"', '\'']))?;
    let (needed, text) = match is_python {
        true => (words!("an `f` before its quotes", "따옴표 앞에 `f`가"), format!("f{}", literal.text())),
        false => (words!("backticks for its quotes", "따옴표 대신 백틱이"), format!("`{content}`")),
    };
    let edit = edit! { at literal, rarity 7;
        "these braces are printed as they are: to have a value filled in, a text needs {needed}",
        "중괄호가 글자 그대로 출력됩니다. 값을 채워 넣으려면 {needed} 있어야 합니다"; needed
    };
    edit.becomes(text).alone()
})
.only_in(&[&PYTHON, &JAVASCRIPT])
.twins(Twins::All);

fn find(context: &Context, literal: Node) -> Found {
    let pieces = pieces(literal)?;
    let is_in_a_name = |piece: &str| piece.chars().all(|it| it.is_alphanumeric() || it == '_');
    let first = pieces.iter().position(|it| is_in_a_name(it.1))?;
    let last = pieces.iter().rposition(|it| is_in_a_name(it.1))?;
    let (source, word) = (
        &context.syntax.text,
        pieces[first].0.start..pieces[last].0.end,
    );
    let name = &source[word.clone()];
    require(context.variables.names_at(literal).contains(&name))?;
    let before = &source[pieces[0].0.start..word.start];
    let after = &source[word.end..literal.end() - 1];
    let edit = edit! { at literal, rarity 7;
        "between quotes, `{name}` is only a word: this prints the variable's name, not its value",
        "따옴표 안의 `{name}` 부분은 그냥 글자입니다. 변수의 값이 아니라 이름이 찍힙니다"
    };
    let is_formatted = context.syntax.grammar.has_c_strings && literal.argument_of().is_some();
    if is_formatted {
        let call = literal
            .argument_of()
            .filter(|it| it.arguments().len() == 1 && it.is_a_print())?;
        let end = if call.calls(call.vocabulary().row_prints) {
            "\\n"
        } else {
            ""
        };
        let print = |letter| format!("printf(\"{before}%{letter}{after}{end}\", {name})");
        return several(['d', 'c'].map(|it| edit.clone().replacing(call, print(it))));
    }
    let quoted = |text: &str| (!text.is_empty()).then(|| format!("\"{text}\""));
    let is_alone = before.is_empty() && after.is_empty() && literal.argument_of().is_some();
    let (value, sign) = match literal.outer_operator() {
        "<<" => (name.to_owned(), " << "),
        _ if context.syntax.grammar.multiplies_texts && !is_alone => {
            (format!("str({name})"), " + ")
        }
        _ => (name.to_owned(), " + "),
    };
    let parts = Vec::from_iter(
        [quoted(before), Some(value), quoted(after)]
            .into_iter()
            .flatten(),
    );
    let binds = parts.len() > 1 && literal.outer_operator() == "*";
    edit.becomes(enclosed_if(binds, &parts.join(sign))).alone()
}

examples! {
    in_a_loop("py", "print(«'= {i}'»)") => "wrong-quotes": "print(f'= {i}')";
    in_a_loop("js", "f(«'= ${i}'»);") => "wrong-quotes": "f(`= ${i}`);";
    in_a_loop("c", "printf(«\"i \"»);") => "wrong-quotes": "printf(\"%d \", i);";
    in_a_loop("cpp", "cout << «\"i \"»;") => "wrong-quotes": "cout << i << \" \";";
    in_a_loop("py", "print(«'i'» * i)") => "wrong-quotes": "print(str(i) * i)";
}
