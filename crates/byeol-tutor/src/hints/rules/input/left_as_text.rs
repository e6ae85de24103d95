//! N is calculated with while it is still the text that was read, or a number is put in quotes.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", ANYWHERE, |context, node| {
    let (name, value) = node
        .store()
        .or_else(|| Some((parameter_for(node)?, node)))?;
    require(!context.is_number(value) || value.is(Kind::Name))?;
    let form = (context.idioms.as_number)(&context.variables, name, value)?;
    let shown = name.shown();
    if let Some(digits) = value.content() {
        digits.parse::<i64>().ok()?;
        let edit = edit! { at value, rarity 9;
           "the quotes make {shown} a text, and it must be a number that can be calculated with",
           "따옴표 때문에 {shown} 값이 문자열이 됩니다. 계산에 쓰려면 수여야 합니다"
        };
        return edit.becomes(digits).alone();
    }
    let edit = edit! { at value.first_line(), rarity 6, certain;
        "what is read is text, so {shown} is not yet a number that can be calculated with",
        "입력은 문자열로 들어옵니다. {shown} 값으로 계산하려면 먼저 수로 바꿔야 합니다"
    };
    edit.wrapping(value, form).alone()
})
.that(Effect::Reads);

/// Of the learner's own function.
fn parameter_for(argument: Node<'_>) -> Option<Node<'_>> {
    let call = argument.argument_of().filter(|_| argument.is(Kind::Call))?;
    let place = call.arguments().iter().position(|&it| it == argument)?;
    call.called_function()?.parameters().get(place).copied()
}

examples! {
    in_a_loop("js", "let sum = «'1'»; sum += i; f(sum * 2);") => "wrong-input": "let sum = 1; sum += i; f(sum * 2);";
    whole("py", "def f(n): pass\nf(«input()»)") => "wrong-input": "def f(n): pass\nf(int(input()))";
    in_a_loop("py", "k = «input()»") => "wrong-input": "k = int(input())";
}
