//! Writing a statement that prints.

use crate::hints::rules::prelude::*;

pub fn printing_a_row(context: &Context, value: &str) -> String {
    (context.idioms.print)(context.syntax, value, true) + context.syntax.grammar.statement_end()
}

/// The first part of `code` that adds to a text: a call of a method, or a store.
pub fn gatherer<'a>(context: &Context, code: Node<'a>) -> Option<Node<'a>> {
    let appends =
        |it: &Node| it.calls("append write") && it.receiver().is_some_and(|it| it.is(Kind::Name));
    let adds_text = |it: &Node| {
        it.store().is_some_and(|(name, value)| {
            let starts_with_it = value.leading_name().map(Node::text) == Some(name.text());
            let adds = it.operator() == "+=" || (value.operator() == "+" && starts_with_it);
            let is_a_text = !context.is_number(name) && !context.is_number(value);
            adds && is_a_text
        })
    };
    code.all().find(adds_text).or(code.all().find(appends))
}

/// The statement that prints `text`, which is written as within quotes, in the way that `code` prints.
pub fn printing(context: &Context, code: Node, text: &str) -> Option<String> {
    let print =
        |value: &str, ends_the_row| (context.idioms.print)(context.syntax, value, ends_the_row);
    let has_row_prints = !context.syntax.grammar.has_c_strings;
    let row = text.strip_suffix("\\n").filter(|_| has_row_prints);
    let statement = match (gatherer(context, code), row) {
        (Some(call), _) if call.is(Kind::Call) => {
            let (gatherer, method) = (call.receiver()?.text(), call.callee()?.text());
            format!("{gatherer}.{method}(\"{text}\")")
        }
        (Some(sum), _) => format!("{} += \"{text}\"", sum.first()?.text()),
        _ if !code.prints() && !code.has(Kind::Call) => return None,
        (.., Some("")) => print("", true),
        (.., Some(row)) => print(&format!("\"{row}\""), true),
        _ => print(&format!("\"{text}\""), false),
    };
    Some(statement + context.syntax.grammar.statement_end())
}

/// The loop that runs a statement as often as `count` says.
pub fn repeating(context: &Context, statement: &str, count: &str) -> Option<String> {
    let counter = context.free_name("k s gap")?;
    Some(match context.idioms.declares_a_number {
        Some(word) => {
            format!("for ({word} {counter} = 0; {counter} < {count}; {counter}++) {statement}")
        }
        None => format!("for {counter} in range({count}): {statement}"),
    })
}
