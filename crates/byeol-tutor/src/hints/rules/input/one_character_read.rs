//! Only the first character of the input is taken, so that 10 is read as 1.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::guess("wrong-input", ANYWHERE, find).that(Effect::Reads);

pub static AS_ITS_CODE: Rule = Rule::guess("wrong-input", CALLS, |_, call| {
    let reader = call.receiver().filter(|it| it.is(Kind::Name))?.text();
    require(call.calls("read") && call.arguments().is_empty())?;
    let whole = call.whole_calculation();
    let difference = whole.parent().filter(|it| it.operator() == "-");
    let edit = edit! { at call, rarity 9;
        "`read()` gives the code of one character, not the number on the line",
        "`read()`는 그 줄의 수가 아니라 글자 하나의 코드를 돌려줍니다"
    };
    let line = format!("Integer.parseInt({reader}.readLine().trim())");
    edit.replacing(difference.unwrap_or(whole), line).alone()
})
.only_in(&[&JAVA]);

pub static BY_GETCHAR: Rule = Rule::guess("wrong-input", CALLS, |_, call| {
    let store = call
        .called_as("getchar")
        .and(call.enclosing(Kind::Assignment))?;
    let name = store.store()?.0.text();
    let edit = edit! { at call, rarity 9;
        "`getchar()` gives the code of one character, not the number on the line",
        "`getchar()`는 그 줄의 수가 아니라 글자 하나의 코드를 돌려줍니다"
    };
    edit.replacing(store, format!("scanf(\"%d\", &{name})"))
        .alone()
})
.that(Effect::Reads)
.only_in(&[&C, &CPP]);

pub static BY_SCANF: Rule = Rule::guess("wrong-input", CALLS, |context, call| {
    let [format, address] = call.called_as("scanf").map(|_| call.arguments())?[..] else {
        return None;
    };
    let name = address
        .last()
        .filter(|_| format.content().map(str::trim) == Some("%c"))?;
    let declaration = context
        .variables
        .declaration(name)?
        .within(Kind::Declaration)?;
    let wider = declaration
        .field("type")
        .filter(|it| it.text() == "char")
        .map(|it| Patch::new(it, "int"));
    // Whoever knows that it is a character takes `'0'` off.
    let takes_zero_off =
        |it: &Node| it.is(Kind::Statement) && it.changes(name.text()) && it.mentions("'0'");
    let conversion = call
        .statement()?
        .next_part()
        .filter(takes_zero_off)
        .map(layout::removal);
    let edit = edit! { at format, rarity 8;
        "`%c` reads the code of one character, not the number on the line",
        "`%c`는 그 줄의 수가 아니라 글자 하나의 코드를 읽습니다"
    };
    edit.becomes("\"%d\"").with(wider).with(conversion).alone()
})
.that(Effect::Reads)
.only_in(&[&C, &CPP]);

fn find(context: &Context, node: Node) -> Found {
    let patch = if node.content() == Some("") && node.is_given_to("split") {
        Patch::new(node, "\"\\n\"")
    } else {
        let (text, _) = node.subscript().filter(|(_, index)| index.text() == "0")?;
        require(!context.syntax.grammar.is_typed && !text.is(Kind::Subscript))?;
        Patch::new(text.end()..node.end(), "")
    };
    let edit = edit! { at node, rarity 9;
        "this takes the input one character at a time, so a number such as 10 is read as 1",
        "입력을 한 글자씩 나눠서 쓰기 때문에, 10처럼 두 자리가 넘는 수는 첫 자리만 읽힙니다"
    };
    edit.with([patch]).alone()
}

examples! {
    in_a_loop("c", "char k; scanf(«\"%c\"», &k);\n  k -= '0';\n  f();") => "wrong-input": "int k; scanf(\"%d\", &k);\n  f();";
    in_a_loop("c", "n = «getchar()» - '0';") => "wrong-input": "scanf(\"%d\", &n);";
    in_a_loop("js", "f(«text[0]»);") => "wrong-input": "f(text);";
    in_a_loop("js", "text.split(«''»);") => "wrong-input": "text.split(\"\\n\");";
    in_a_loop("java", "n = «r.read()» - 48;") => "wrong-input": "n = Integer.parseInt(r.readLine().trim());";
}
