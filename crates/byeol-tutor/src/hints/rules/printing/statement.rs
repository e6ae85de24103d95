//! Writing a statement that prints.

use crate::hints::rules::prelude::*;

pub fn printing_a_row(context: &Context, value: &str) -> String {
    (context.idioms.print)(context.syntax, value, true) + context.syntax.grammar.statement_end()
}

/// The statement that prints `text`, which is written as within quotes, in the way that `code` prints.
pub fn printing(context: &Context, code: Node, text: &str) -> Option<String> {
    let gathers =
        |it: &Node| it.calls("append write") && it.receiver().is_some_and(|it| it.is(Kind::Name));
    let adds_text = |it: &Node| it.operator() == "+=" && it.all().any(Node::is_literal);
    let print =
        |value: &str, ends_the_row| (context.idioms.print)(context.syntax, value, ends_the_row);
    let has_row_prints = !context.syntax.grammar.has_c_strings;
    let row = text.strip_suffix("\\n").filter(|_| has_row_prints);
    let statement = match (code.all().find(gathers), code.all().find(adds_text), row) {
        (Some(call), ..) => {
            let (gatherer, method) = (call.receiver()?.text(), call.callee()?.text());
            format!("{gatherer}.{method}(\"{text}\")")
        }
        (_, Some(sum), _) => format!("{} += \"{text}\"", sum.first()?.text()),
        _ if !code.prints() && !code.has(Kind::Call) => return None,
        (.., Some("")) => print("", true),
        (.., Some(row)) => print(&format!("\"{row}\""), true),
        _ => print(&format!("\"{text}\""), false),
    };
    Some(statement + context.syntax.grammar.statement_end())
}
