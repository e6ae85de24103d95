//! A statement that spoils the picture, and that the program does not need.

use crate::hints::rules::prelude::*;
use crate::hints::rules::text::drawn::pieces;

pub static MESSAGE: Rule = removal("extra-output", |context, it| {
    require(is_a_message(context, it))?;
    without(it, 7, why_it_goes(context, it))
})
.twins(Twins::All);

pub static PRINT: Rule = removal("extra-output", |context, it| {
    any(context, it).filter(|_| it.prints())
});

pub static WAIT: Rule = Rule::guess("waits-for-input", STATEMENTS, |context, it| {
    require(it.is(Kind::Statement) && it.first()?.calls(context.idioms.waits) && !it.prints())?;
    let message = words! {
        "this waits for more input, and the judge gives none",
        "입력을 더 기다리는 코드입니다. 채점기는 더 이상 입력을 주지 않습니다"
    };
    without(it, 7, message)
})
.twins(Twins::All);

pub static ANY: Rule = removal("extra-statement", |context, it| {
    any(context, it).filter(|_| !it.prints())
});

/// One of several stores in the head of a `for`.
pub static IN_A_HEAD: Rule = Rule::guess("extra-statement", Sites::Where(|it| it.is_a_change()), |_, store| {
    require(store.enclosing(Kind::For)?.head().contains(&store.start()))?;
    let is_beside = |it: &Node| it.is_a_change() && (it.field_name() == store.field_name() || !store.is_in(Kind::For));
    let gone = match (store.previous_part().filter(is_beside), store.next_part().filter(is_beside)) {
        (Some(before), _) => before.end()..store.end(),
        (_, next) => store.start()..next?.start(),
    };
    let edit = edit! { at store, rarity 15;
        "this part of the loop's head spoils the picture, and the program needs nothing in its place",
        "반복문 머리의 이 부분 때문에 그림이 틀어집니다. 없어도 되는 코드입니다"
    };
    edit.removing(gone).alone()
})
.that(Effect::Removes);

/// A print with words in it, such as a prompt.
pub fn is_a_message(context: &Context, it: Node) -> bool {
    let is_foreign = |c: &char| !c.is_whitespace() && !context.answer().uses(*c as u8);
    let has_words = |text: Node| {
        let pieces = pieces(text).unwrap_or_default().into_iter();
        let characters = pieces.filter_map(|(_, piece)| piece.parse::<char>().ok());
        let foreign = Vec::from_iter(characters.filter(is_foreign));
        foreign.len() > 1 && foreign.iter().any(|it| it.is_alphabetic())
    };
    it.is(Kind::Statement) && it.prints() && it.all_of(Kind::Text).any(has_words)
}

pub fn why_it_goes(context: &Context, statement: Node) -> Words {
    match (statement.kind().is_loop(), statement.printed()) {
        _ if statement.checks_the_input() => words! {
            "this turns away an input that the problem has, and every input must get its picture",
            "문제에 나오는 입력을 걸러 내는 코드입니다. 어느 입력에서나 그림을 출력해야 합니다"
        },
        _ if !statement.prints() => words! {
            "this statement spoils the picture, and the program needs nothing in its place",
            "이 문장 때문에 그림이 틀어집니다. 없어도 되는 코드입니다"
        },
        _ if is_a_message(context, statement) => words! {
            "the judge takes everything that is printed as the answer, this text too",
            "채점기는 출력된 것을 모두 답으로 읽습니다. 이 안내문도 답에 섞입니다"
        },
        (true, Printed::Blanks) => words! {
            "this loop prints blanks that the picture does not have, so it is not needed",
            "이 반복문은 그림에 없는 공백을 찍습니다. 필요 없는 반복문입니다"
        },
        (false, Printed::Blanks) if statement.ends_a_row() => words! {
            "this prints a further, blank row, which the picture does not have",
            "그림에 없는 빈 줄을 하나 더 출력하는 코드입니다"
        },
        _ => words! {
            "this prints something that the answer does not have",
            "정답에 없는 것을 출력하는 코드입니다"
        },
    }
}

fn any(context: &Context, statement: Node) -> Found {
    let rarity = match statement.kind() {
        Kind::Block | Kind::Declaration => return None,
        Kind::Return if statement.first().is_some() => return None,
        Kind::Statement if statement.prints() => 16,
        Kind::Statement => 20,
        _ => 25,
    };
    require(statement.text() != ";")?;
    without(statement, rarity, why_it_goes(context, statement))
}

const fn removal(code: &'static str, find: Find) -> Rule {
    Rule::guess(code, STATEMENTS, find).that(Effect::Removes)
}

fn without(statement: Node, rarity: u32, message: Words) -> Found {
    require(statement.whole_statement() == statement)?;
    let edit = Edit::new(rarity, statement.first_line(), message);
    edit.with([layout::deletion(statement)]).alone()
}

examples! {
    in_a_loop("c", "for (i = 0, «n = i»; i < 3; i++) f();") => "extra-statement": "for (i = 0; i < 3; i++) f();";
    in_a_loop("c", "f(); «puts(\"Enter N\");»") => "extra-output": "f(); ";
    in_a_loop("py", "f()\n    «print()»") => "extra-output": "f()";
    in_a_loop("py", "f()\n    «input()»") => "waits-for-input": "f()";
    in_a_loop("py", "«n += 1»") => "extra-statement": "pass";
}
