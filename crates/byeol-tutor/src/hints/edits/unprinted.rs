//! Something that is never printed: a line break, one cell, or all that was gathered.

use super::context::Context;
use super::layout;
use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    missing_line_break(context, edits);
    missing_cell(context, edits);
    empty_body(context, edits);
    missing_flush(context, edits);
    never_printed(context, edits);
}

/// The statement that prints `text`, which is written as within quotes, in the way that `code` prints.
fn printing(context: &Context, code: Node, text: &str) -> Option<String> {
    let gathered = code.all().find(|node| {
        node.calls("append write")
            && node
                .receiver()
                .is_some_and(|receiver| receiver.is(Kind::Name))
    });
    let added_to = code.all().find(|node| {
        node.operator() == "+="
            && node
                .all()
                .any(|part| part.is(Kind::Text) || part.is(Kind::Character))
    });
    let statement = match (gathered, added_to) {
        (Some(call), _) => format!(
            "{}.{}(\"{text}\")",
            call.receiver()?.text(),
            call.callee()?.text()
        ),
        (_, Some(sum)) => format!("{} += \"{text}\"", sum.parts().next()?.text()),
        _ if !code.all().any(|node| node.prints() || node.is(Kind::Call)) => return None,
        _ => match (text.strip_suffix("\\n"), context.is_native()) {
            (Some(""), false) => print(context, "", true),
            (Some(row), false) => print(context, &format!("\"{row}\""), true),
            _ => print(context, &format!("\"{text}\""), false),
        },
    };
    Some(statement + context.semicolon())
}

fn print(context: &Context, value: &str, ends_the_row: bool) -> String {
    let cout = context
        .syntax
        .of_kind(Kind::Name)
        .find(|name| name.text() == "cout");
    let cout = cout.map(|cout| cout.within(Kind::Member).unwrap_or(cout).text());
    match (context.dialect(), ends_the_row) {
        (Dialect::Python, true) => format!("print({value})"),
        (Dialect::Python, false) => format!("print({value}, end=\"\")"),
        (Dialect::Java, true) => format!("System.out.println({value})"),
        (Dialect::Java, false) => format!("System.out.print({value})"),
        (Dialect::JavaScript, true) => format!("console.log({value})"),
        (Dialect::JavaScript, false) => format!("process.stdout.write({value})"),
        (Dialect::Cpp, true) => format!("{} << {value} << \"\\n\"", cout.unwrap_or("std::cout")),
        (Dialect::C, true) => format!("puts({value})"),
        (_, false) => cout.map_or_else(
            || format!("printf({value})"),
            |cout| format!("{cout} << {value}"),
        ),
    }
}

fn missing_line_break(context: &Context, edits: &mut Vec<Edit>) {
    for (the_loop, body) in context.loops() {
        let Some(statement) = printing(context, the_loop, "\\n") else {
            continue;
        };
        let message = |language| {
            tr!(
                language,
                "nothing ends the row after this, so the next row goes on in the same line",
                "이 뒤에서 줄을 바꾸지 않아 다음 줄이 같은 줄에 이어서 찍힙니다"
            )
        };
        if let Some(last) = body
            .statements()
            .last()
            .filter(|_| !body.all().any(Node::ends_a_row))
        {
            edits.extend(
                layout::at_end_of(body, |_| statement.clone()).map(|patches| {
                    Edit::new("line-break", 13, last.first_line(), message).with(patches)
                }),
            );
        }
        if layout::has_room(the_loop)
            && the_loop.next_part().is_some()
            && !the_loop.all().any(Node::ends_a_row)
        {
            edits.push(
                Edit::new("line-break", 15, the_loop.first_line(), message)
                    .with([layout::after(the_loop, &statement)]),
            );
        }
    }
}

/// A single star or blank before or after the loops that print the rest of a row.
fn missing_cell(context: &Context, edits: &mut Vec<Edit>) {
    let Some(star) = context.star() else { return };
    let is_in_a_row = |node: &Node| {
        node.is_statement()
            && !node.is(Kind::Block)
            && !node.is(Kind::Declaration)
            && node
                .all()
                .any(|part| part.prints() || part.is(Kind::Call) || part.operator() == "+=")
            && node.ancestors().any(|outer| outer.kind().is_loop())
    };
    for statement in context
        .syntax
        .nodes()
        .filter(is_in_a_row)
        .filter(|&statement| layout::has_room(statement))
        .take(16)
    {
        let is_last = statement.next_part().is_none() && !statement.all().any(Node::ends_a_row);
        let cells = [
            (star.clone(), false),
            (" ".to_owned(), false),
            (star.clone(), true),
            (format!("{star}\\n"), true),
        ];
        for (text, follows) in cells
            .into_iter()
            .filter(|&(_, follows)| is_last || !follows)
        {
            let Some(added) = printing(context, statement, &text) else {
                continue;
            };
            let edit = Edit::new(
                "missing-statement",
                23,
                statement.first_line(),
                |language| match (text == " ", follows) {
                    (true, _) => tr!(
                        language,
                        "the picture has one blank just before what this prints, and nothing prints it",
                        "이 코드가 찍는 것 바로 앞에 공백이 하나 있어야 하는데, 그것을 찍는 코드가 없습니다"
                    ),
                    (_, false) => tr!(
                        language,
                        "the picture has one `{star}` just before what this prints, and nothing prints it",
                        "이 코드가 찍는 것 바로 앞에 `{star}` 하나가 있어야 하는데, 그것을 찍는 코드가 없습니다"
                    ),
                    (_, true) => tr!(
                        language,
                        "the row ends in one more `{star}` after this, and nothing prints it",
                        "이 코드 뒤에 `{star}` 하나를 더 찍어야 줄이 끝나는데, 그것을 찍는 코드가 없습니다"
                    ),
                },
            );
            edits.push(edit.with([if follows {
                layout::after(statement, &added)
            } else {
                layout::before(statement, &added)
            }]));
        }
    }
}

/// A branch or a loop that has nothing to do, where it should print.
fn empty_body(context: &Context, edits: &mut Vec<Edit>) {
    let mut texts = vec![" ".to_owned(), "\\n".to_owned()];
    for mark in context.marks() {
        texts.extend([
            format!("{mark} "),
            format!(" {mark}"),
            format!("{mark}\\n"),
            mark,
        ]);
    }
    let controls = context
        .syntax
        .nodes()
        .filter(|node| node.kind().is_loop() || matches!(node.kind(), Kind::If | Kind::Else));
    for (control, body) in controls.filter_map(|control| Some((control, control.body()?))) {
        let around = control
            .enclosing(Kind::Function)
            .unwrap_or(context.syntax.root());
        let cells = texts
            .iter()
            .filter_map(|text| printing(context, around, text));
        let item = control
            .field("name left declarator")
            .filter(|_| control.is(Kind::ForEach));
        let item = item.map(|item| print(context, item.text(), true) + context.semicolon());
        for patches in cells
            .chain(item)
            .map_while(|added| filled(control, body, &added))
        {
            let edit = Edit::new("missing-statement", 16, control.first_line(), |language| {
                tr!(
                    language,
                    "something must be printed in this part, and it prints nothing",
                    "이 부분에서 출력해야 하는 것이 있는데, 출력하는 코드가 없습니다"
                )
            });
            edits.push(edit.with(patches));
        }
    }
}

/// None unless the body is empty, only leaves, or is by its indent the code that follows.
fn filled(control: Node, body: Node, added: &str) -> Option<Vec<Patch>> {
    let leaves = |statement: Node| {
        statement.is(Kind::Return) || statement.all().any(|node| node.calls("exit quit"))
    };
    match body.statements()[..] {
        [] if body.text().starts_with('{') => layout::at_end_of(body, |_| added.to_owned()),
        [only] if layout::has_room(only) && leaves(only) && !only.all().any(Node::prints) => {
            Some(vec![layout::before(only, added)])
        }
        [only]
            if only == body
                && only.starts_its_line()
                && only.indent().len() < control.indent().len() =>
        {
            let level = layout::level(body.syntax);
            let outer = control.ancestors().find(|outer| layout::has_room(*outer))?;
            // The whole statement changes, since it now ends sooner.
            let text = format!("{}{level}{added}\n", control.indent());
            Some(vec![
                Patch::insert(outer.start(), ""),
                Patch::insert(body.syntax.line_at(body.start()).start, text),
            ])
        }
        _ => None,
    }
}

/// A row or a picture that is built up in a variable, in a program that prints nothing.
fn never_printed(context: &Context, edits: &mut Vec<Edit>) {
    if context.syntax.nodes().any(Node::prints) {
        return;
    }
    for (the_loop, body) in context.loops() {
        let changed = body
            .all()
            .filter(|node| node.is(Kind::Assignment))
            .filter_map(|change| change.parts().next());
        for name in
            changed.filter(|&name| name.is(Kind::Name) && !context.variables.is_number(name))
        {
            let (shown, added) = (
                code(name),
                print(context, name.text(), true) + context.semicolon(),
            );
            let edit = Edit::new("not-flushed", 11, name.range(), |language| {
                tr!(
                    language,
                    "{shown} is built up here, but nothing ever prints it",
                    "여기서 {shown} 값을 만들기만 하고 출력하지는 않습니다"
                )
            });
            edits.extend(
                layout::at_end_of(body, |_| added.clone())
                    .map(|patches| edit.clone().with(patches)),
            );
            edits.extend(
                layout::has_room(the_loop).then(|| edit.with([layout::after(the_loop, &added)])),
            );
        }
    }
}

/// Text that was gathered and never sent.
fn missing_flush(context: &Context, edits: &mut Vec<Edit>) {
    let main = context
        .function("main")
        .and_then(Node::body)
        .filter(|_| context.syntax.is(Dialect::Java));
    for declarator in context.code(Kind::Declarator) {
        let (Some(main), Some(name), Some(made)) =
            (main, declarator.field("name"), declarator.field("value"))
        else {
            continue;
        };
        let (statement, edit) = match made.callee().map(Node::text) {
            Some("BufferedWriter" | "PrintWriter") => (
                format!("{}.flush();", name.text()),
                Edit::new("not-flushed", 7, name.range(), |language| {
                    tr!(
                        language,
                        "this writer keeps its text in a buffer, and nothing sends the buffer off before the program ends",
                        "여기에 쓴 내용은 버퍼에 쌓이기만 합니다. 프로그램이 끝나기 전에 버퍼를 내보내야 합니다"
                    )
                }),
            ),
            Some("StringBuilder" | "StringBuffer") => (
                format!("System.out.print({});", name.text()),
                Edit::new("not-flushed", 12, name.range(), |language| {
                    tr!(
                        language,
                        "the picture is gathered here, but never printed",
                        "그림을 여기에 모으기만 하고 출력하지는 않습니다"
                    )
                }),
            ),
            _ => continue,
        };
        edits.extend(
            layout::at_end_of(main, |_| statement.clone()).map(|patches| edit.with(patches)),
        );
    }
}
