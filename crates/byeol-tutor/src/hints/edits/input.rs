//! Input that is not read, read from a file, or left as text.

use super::context::Context;
use super::layout;
use super::phrases::code;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    let stores = context
        .code(Kind::Declarator)
        .chain(context.code(Kind::Assignment));
    for (name, value) in stores.filter_map(|store| {
        store
            .parts()
            .next()
            .filter(|name| name.is(Kind::Name))
            .zip(store.field("value right"))
    }) {
        left_as_text(context, name, value, edits);
    }
    first_digit_only(context, edits);
    used_before_it_is_read(context, edits);
    for call in context
        .calls("input")
        .filter(|_| context.syntax.is(Dialect::Python))
    {
        edits.extend(
            call.arguments()
                .first()
                .map(|&prompt| prompt_edit(prompt).replacing(prompt, "")),
        );
    }
    for call in context
        .calls("question")
        .filter(|_| context.syntax.is(Dialect::JavaScript))
    {
        edits.extend(
            call.arguments()
                .first()
                .map(|&prompt| prompt_edit(prompt).replacing(prompt, "\"\"")),
        );
    }
    for call in context.calls("scanf").filter(|_| context.is_native()) {
        for &name in call
            .arguments()
            .iter()
            .filter(|&&name| name.is(Kind::Name) && context.variables.is_number(name))
        {
            let edit = Edit::new("wrong-input", 5, name.range(), |language| {
                tr!(
                    language,
                    "scanf needs the address of the variable that it fills, and this gives it the value",
                    "scanf에는 값을 넣을 변수의 주소를 줘야 하는데, 변수의 값을 주고 있습니다"
                )
            });
            edits.push(edit.wrapping(name, "&", ""));
        }
    }
    for call in context
        .calls("read")
        .filter(|call| context.syntax.is(Dialect::Java) && call.arguments().is_empty())
    {
        let Some(reader) = call.receiver().filter(|reader| reader.is(Kind::Name)) else {
            continue;
        };
        let whole = call
            .whole_calculation()
            .parent()
            .filter(|parent| parent.operator() == "-")
            .unwrap_or(call.whole_calculation());
        let edit = Edit::new("wrong-input", 9, call.range(), |language| {
            tr!(
                language,
                "`read()` gives the code of one character, not the number on the line",
                "`read()`는 그 줄의 수가 아니라 글자 하나의 코드를 돌려줍니다"
            )
        });
        edits.push(edit.replacing(
            whole,
            format!("Integer.parseInt({}.readLine().trim())", reader.text()),
        ));
    }
}

/// In C and C++, N exists before it is read.
fn used_before_it_is_read(context: &Context, edits: &mut Vec<Edit>) {
    let Some((reading, n)) = context.reading() else {
        return;
    };
    let is_early = |store: &Node| {
        store.end() <= reading.start()
            && store
                .enclosing(Kind::Function)
                .is_none_or(|function| function.holds(reading))
    };
    for store in context
        .code(Kind::Declarator)
        .chain(context.code(Kind::Assignment))
        .filter(is_early)
    {
        let Some((name, value)) = store.parts().next().zip(store.field("value right")) else {
            continue;
        };
        if !name.is(Kind::Name)
            || value.all().all(|part| part.text() != n)
            || context.variables.is_constant(name.text())
        {
            continue;
        }
        let edit = Edit::new("wrong-place", 8, store.first_line(), |language| {
            tr!(
                language,
                "this is worked out before `{n}` has been read, and does not change afterwards; it belongs below the input",
                "`{n}` 값을 입력받기 전에 계산해서, 입력받은 뒤에도 그대로입니다. 입력 아래에서 계산해야 합니다"
            )
        });
        let again = layout::after(reading, &format!("{} = {};", name.text(), value.text()));
        edits.push(
            edit.with(store.within(Kind::Statement).map(layout::removal))
                .with([again]),
        );
    }
}

fn first_digit_only(context: &Context, edits: &mut Vec<Edit>) {
    let edit = |node: Node| {
        Edit::new("wrong-input", 9, node.range(), |language| {
            tr!(
                language,
                "this takes the input one character at a time, so a number such as 10 is read as 1",
                "입력을 한 글자씩 나눠서 쓰기 때문에, 10처럼 두 자리가 넘는 수는 첫 자리만 읽힙니다"
            )
        })
    };
    for call in context.calls("split") {
        let empty = call
            .arguments()
            .into_iter()
            .find(|separator| separator.is(Kind::Text) && separator.text().len() == 2);
        edits.extend(empty.map(|empty| edit(empty).replacing(empty, "\"\\n\"")));
    }
    let is_typed = !matches!(context.dialect(), Dialect::Python | Dialect::JavaScript);
    for node in context
        .code(Kind::Subscript)
        .filter(|node| !is_typed && node.text().ends_with("[0]"))
    {
        let value = node
            .subscript()
            .map(|(text, _)| text)
            .filter(|text| !text.is(Kind::Subscript));
        edits.extend(value.map(|text| edit(node).with([Patch::new(text.end()..node.end(), "")])));
    }
}

fn prompt_edit(prompt: Node) -> Edit {
    Edit::new("extra-output", 6, prompt.range(), |language| {
        tr!(
            language,
            "this prompt is printed too, and the judge takes it as a part of the answer",
            "이 안내문도 출력됩니다. 채점기는 그것까지 답으로 읽습니다"
        )
    })
}

fn left_as_text(context: &Context, name: Node, value: Node, edits: &mut Vec<Edit>) {
    let convert = match context.dialect() {
        Dialect::Python if value.all().any(|node| node.calls("input readline read")) => "int(",
        Dialect::JavaScript if context.variables.is_number(name) && !value.is(Kind::Binary) => {
            "Number("
        }
        _ => return,
    };
    if !context.variables.is_number(value) || value.is(Kind::Name) {
        let shown = code(name);
        let edit = Edit::new("wrong-input", 6, value.first_line(), |language| {
            tr!(
                language,
                "what is read is text, so {shown} is not yet a number that can be calculated with",
                "입력은 문자열로 들어옵니다. {shown} 값으로 계산하려면 먼저 수로 바꿔야 합니다"
            )
        });
        edits.push(edit.wrapping(value, convert, ")"));
    }
}

pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    match context.failure.code {
        "reads-file" => standard_input(context, edits),
        "ignores-input" | "other-size" => read_the_size(context, edits),
        _ => {}
    }
}

/// The file's name is never changed into another: the file goes, and standard input takes its place.
fn standard_input(context: &Context, edits: &mut Vec<Edit>) {
    let from_file = |node: Node| {
        Edit::new("reads-file", 5, node.first_line(), |language| {
            tr!(
                language,
                "this file is only on your computer; the judge gives the input on standard input",
                "이 파일은 내 컴퓨터에만 있습니다. 채점기는 입력을 표준 입력으로 줍니다"
            )
        })
    };
    for call in
        context.calls("open freopen fopen readFileSync readFile FileInputStream FileReader File")
    {
        let (Some(&path), Some(statement)) = (call.arguments().first(), call.statement()) else {
            continue;
        };
        let redirects = call.calls("freopen")
            || statement.text().starts_with("sys.stdin")
            || statement.text().starts_with("System.setIn");
        edits.push(match call.callee().map(Node::text) {
            _ if redirects => {
                // The same line often redirects the output too.
                let others = context
                    .calls("freopen")
                    .filter_map(Node::statement)
                    .filter(|&other| other != statement);
                from_file(statement).with(others.chain([statement]).map(layout::removal))
            }
            Some("fopen") => from_file(path).replacing(call, "stdin"),
            Some("FileInputStream" | "File") => from_file(path).replacing(call, "System.in"),
            Some("FileReader") => {
                from_file(path).replacing(call, "new java.io.InputStreamReader(System.in)")
            }
            _ => from_file(path).replacing(path, "0"),
        });
    }
}

fn read_the_size(context: &Context, edits: &mut Vec<Edit>) {
    let reads = [
        "input(",
        "stdin",
        "scanf",
        "cin",
        "System.in",
        "readFileSync",
        "open(0",
    ];
    let read = match context.dialect() {
        _ if reads.iter().any(|sign| context.syntax.text.contains(sign)) => return,
        Dialect::Python => "int(input())",
        Dialect::JavaScript => "Number(require(\"fs\").readFileSync(0))",
        Dialect::Java => "new java.util.Scanner(System.in).nextInt()",
        Dialect::C | Dialect::Cpp => "",
    };
    let is_size = |node: &Node| {
        node.integer().is_some_and(|value| value > 1)
            && !node.ancestors().any(|outer| {
                outer.kind().is_loop()
                    || outer.is(Kind::Binary)
                    || !outer.recursive_calls().is_empty()
            })
    };
    for number in context.code(Kind::Number).filter(is_size).take(4) {
        let edit = Edit::new("typed-in-number", 6, number.range(), |language| {
            tr!(
                language,
                "the size is typed in here, and the input is never read; the judge tries many sizes",
                "크기를 코드에 직접 적고 입력은 읽지 않습니다. 채점기는 여러 가지 크기를 넣어 봅니다"
            )
        });
        match (
            number
                .within(Kind::Declarator)
                .and_then(Node::declared_name),
            number.statement(),
        ) {
            _ if !read.is_empty() => edits.push(edit.replacing(number, read)),
            (Some(name), Some(statement)) => {
                let scan = if context.syntax.text.contains("iostream") {
                    "std::cin >> N;"
                } else {
                    "scanf(\"%d\", &N);"
                };
                edits.push(edit.with([
                    Patch::new(name.end()..number.end(), ""),
                    layout::after(statement, &scan.replace('N', name.text())),
                ]));
            }
            _ => {}
        }
    }
}
