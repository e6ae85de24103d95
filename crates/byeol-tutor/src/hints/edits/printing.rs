//! The way in which a row is printed: where lines end, and what goes between and around its pieces.

use byeol_core::Language;

use super::context::Context;
use super::layout;
use super::phrases::ends_in_blanks;
use crate::hints::edit::{Edit, Patch};
use crate::hints::syntax::{Kind, Node};
use crate::languages::Dialect;
use crate::verdict::Verdict;
use crate::words::tr;

pub fn guess(context: &Context, edits: &mut Vec<Edit>) {
    for call in context.code(Kind::Call) {
        other_function(call, edits);
        if call.prints() {
            what_is_printed(context, call, edits);
        }
        if context.syntax.is(Dialect::Python) && call.calls("print") {
            python_print(call, edits);
        }
    }
    stream_line_ends(context, edits);
}

/// A flush after every piece, in a program that is too slow.
pub fn repair(context: &Context, edits: &mut Vec<Edit>) {
    if context.failure.verdict != Verdict::TimeLimit || context.failure.code != "slow-output" {
        return;
    }
    let keywords = context
        .calls("print")
        .filter_map(|call| call.keyword("flush"))
        .filter_map(|flush| Some((flush, without_argument(flush)?)));
    let in_loops = context
        .calls("flush fflush")
        .filter(|call| call.ancestors().any(|outer| outer.kind().is_loop()));
    for (flush, patch) in keywords.chain(
        in_loops.filter_map(|call| Some((call, layout::removal(call.within(Kind::Statement)?)))),
    ) {
        let edit = Edit::new("slow-printing", 8, flush.range(), |language| {
            tr!(
                language,
                "this sends the output off after every piece, which takes far longer than printing it",
                "찍을 때마다 출력을 바로 내보내게 해서, 찍는 것보다 훨씬 오래 걸립니다"
            )
        });
        edits.push(edit.with([patch]));
    }
}

fn ends_the_row(language: Language) -> String {
    tr!(
        language,
        "this ends the row each time that it prints, but the row must go on here",
        "여기서 출력할 때마다 줄이 바뀌는데, 아직 같은 줄에 이어서 찍어야 합니다"
    )
}

fn keeps_the_row(language: Language) -> String {
    tr!(
        language,
        "the row must end here, but this prints no line break",
        "여기서 출력의 한 줄이 끝나야 하는데 줄바꿈을 출력하지 않습니다"
    )
}

fn other_function(call: Node, edits: &mut Vec<Edit>) {
    let Some(callee) = call.callee() else { return };
    let strips_the_indent = |language| {
        tr!(
            language,
            "this also takes away the blanks at the start of the row, which belong to the picture",
            "출력할 줄의 앞 공백까지 지워 버립니다. 앞 공백은 그림의 일부입니다"
        )
    };
    let pads_the_wrong_side = |language| {
        tr!(
            language,
            "this puts the blanks on the wrong side of the row",
            "공백을 채우는 방향이 맞지 않습니다"
        )
    };
    let has_one_argument = call.arguments().len() == 1;
    let (others, message): (&[&str], &dyn Fn(Language) -> String) =
        match (call.syntax.dialect, callee.text()) {
            (Dialect::Java, "println") if has_one_argument => (&["print"], &ends_the_row),
            (Dialect::Java, "print") => (&["println"], &keeps_the_row),
            (Dialect::C | Dialect::Cpp, "puts") => (&["printf"], &ends_the_row),
            (Dialect::Python, "strip" | "lstrip") => (&["rstrip"], &strips_the_indent),
            (Dialect::Java, "trim" | "strip") => (&["stripTrailing"], &strips_the_indent),
            (Dialect::JavaScript, "trim" | "trimStart") => (&["trimEnd"], &strips_the_indent),
            (Dialect::Python, "ljust" | "center") => (&["rjust"], &pads_the_wrong_side),
            (Dialect::Python, "rjust") => (&["ljust", "center"], &pads_the_wrong_side),
            (Dialect::JavaScript, "padEnd") => (&["padStart"], &pads_the_wrong_side),
            (Dialect::JavaScript, "padStart") => (&["padEnd"], &pads_the_wrong_side),
            _ => (&[], &ends_the_row),
        };
    let code = if call.prints() {
        "line-break"
    } else {
        "wrong-printing"
    };
    edits.extend(
        others
            .iter()
            .map(|&other| Edit::new(code, 10, callee.range(), message).replacing(callee, other)),
    );

    match call.field("function").map(|called| (called, called.text())) {
        Some((called, "console.log")) if has_one_argument => edits.push(
            Edit::new("line-break", 13, called.range(), ends_the_row)
                .replacing(called, "process.stdout.write"),
        ),
        Some((called, "process.stdout.write")) => edits.push(
            Edit::new("line-break", 13, called.range(), keeps_the_row)
                .replacing(called, "console.log"),
        ),
        _ => {}
    }
    if let Some(receiver) = call.receiver().filter(|_| {
        call.calls("strip rstrip trim trimEnd stripTrailing") && call.ancestors().any(Node::prints)
    }) {
        let edit = Edit::new("wrong-printing", 13, callee.range(), |language| {
            tr!(
                language,
                "this strips blanks from the row that the answer needs",
                "정답에 있어야 할 공백을 지워 버립니다"
            )
        });
        edits.push(edit.with([Patch::new(receiver.end()..call.end(), "")]));
    }
    if call.syntax.is(Dialect::JavaScript) && call.calls("join") && call.arguments().is_empty() {
        let edit = Edit::new(
            "wrong-printing",
            7,
            callee.start()..call.end(),
            |language| {
                tr!(
                    language,
                    "with no argument, `join` puts a comma between the items",
                    "`join`에 아무것도 주지 않으면 사이에 쉼표가 들어갑니다"
                )
            },
        );
        edits.extend(["''", "'\\n'"].map(|separator| {
            edit.clone()
                .with([Patch::insert(call.end() - 1, separator)])
        }));
    }
}

fn what_is_printed(context: &Context, call: Node, edits: &mut Vec<Edit>) {
    let arguments: Vec<_> = call
        .arguments()
        .into_iter()
        .filter(|argument| argument.grammar_name() != "keyword_argument")
        .collect();
    let (trim, join) = match context.dialect() {
        Dialect::Python => (".rstrip()", ("\"\".join(", ")")),
        Dialect::JavaScript => (".trimEnd()", ("", ".join(\"\")")),
        Dialect::Java => (".stripTrailing()", ("", "")),
        Dialect::C | Dialect::Cpp => return,
    };
    if let [printed] = arguments[..]
        && !printed.is(Kind::Text)
        && printed.grammar_name() != "list_splat"
    {
        let edit = Edit::new("wrong-printing", 15, printed.range(), ends_in_blanks);
        let is_plain = matches!(printed.kind(), Kind::Name | Kind::Call | Kind::Subscript);
        edits.push(match context.dialect() {
            Dialect::Java if !printed.is(Kind::Call) => {
                edit.wrapping(printed, "String.valueOf(", &format!("){trim}"))
            }
            _ if is_plain => edit.wrapping(printed, "", trim),
            _ => edit.wrapping(printed, "(", &format!("){trim}")),
        });
        if matches!(printed.kind(), Kind::Name | Kind::Subscript) && !join.1.is_empty() {
            let edit = Edit::new("wrong-printing", 11, printed.range(), |language| {
                tr!(
                    language,
                    "this prints a list with its brackets and commas; its items must be joined into one text first",
                    "리스트를 그대로 출력하면 괄호와 쉼표까지 나옵니다. 먼저 하나의 문자열로 이어야 합니다"
                )
            });
            edits.push(edit.clone().wrapping(printed, join.0, join.1));
            edits.push(edit.wrapping(
                printed,
                &join.0.replace("\"\"", "\"\\n\""),
                &join.1.replace("\"\"", "\"\\n\""),
            ));
        }
    }
    if let [only] = arguments[..] {
        edits.extend(result_of_nothing(context, call, only).or_else(|| spread_row(only)));
    }
    if let [first, second, ..] = arguments[..]
        && !context.syntax.is(Dialect::Java)
    {
        let edit = Edit::new(
            "wrong-printing",
            7,
            first.end()..second.start(),
            |language| {
                tr!(
                    language,
                    "a comma here prints a blank between the two pieces; they must be joined with nothing between",
                    "여기에 쉼표를 쓰면 두 조각 사이에 공백이 하나 들어갑니다. 사이에 아무것도 없이 이어 붙여야 합니다"
                )
            },
        );
        edits.push(
            edit.with(
                arguments
                    .windows(2)
                    .map(|pair| Patch::new(pair[0].end()..pair[1].start(), " + ")),
            ),
        );
    }
}

fn result_of_nothing(context: &Context, print: Node, call: Node) -> Option<Edit> {
    let function = context.function(call.callee()?.text())?;
    let nothing = if context.syntax.is(Dialect::Python) {
        "None"
    } else {
        "undefined"
    };
    let edit = Edit::new("extra-output", 7, print.first_line(), |language| {
        tr!(
            language,
            "this function prints by itself and returns nothing, so printing its result adds a line `{nothing}`",
            "이 함수는 직접 출력하고 아무것도 돌려주지 않습니다. 그 결과를 또 출력해서 `{nothing}` 줄이 찍힙니다"
        )
    });
    let gives_nothing = function
        .all()
        .all(|node| !node.is(Kind::Return) || node.parts().count() == 0);
    (gives_nothing && function.all().any(Node::prints)).then(|| edit.replacing(print, call.text()))
}

/// `print(*row)`, where the row also ends in blanks.
fn spread_row(argument: Node) -> Option<Edit> {
    let row = argument
        .parts()
        .next()
        .filter(|_| argument.grammar_name() == "list_splat")?;
    let edit = Edit::new("wrong-printing", 16, argument.range(), |language| {
        tr!(
            language,
            "this prints a blank between the cells, and the blanks at the row's end too: join the cells into one text, and take those off",
            "칸 사이마다 공백이 들어가고, 줄 끝의 공백도 그대로 찍힙니다. 문자열 하나로 이은 뒤 오른쪽 공백을 없애야 합니다"
        )
    });
    Some(edit.replacing(argument, format!("\"\".join({}).rstrip()", row.text())))
}

fn without_argument(argument: Node) -> Option<Patch> {
    Some(match (argument.previous_part(), argument.next_part()) {
        (Some(before), _) => Patch::new(before.end()..argument.end(), ""),
        (_, Some(next)) => Patch::new(argument.start()..next.start(), ""),
        _ => Patch::new(argument.range(), ""),
    })
}

fn python_print(call: Node, edits: &mut Vec<Edit>) {
    let arguments = call.arguments();
    let with = |keyword: &str| {
        arguments
            .last()
            .map(|last| Patch::insert(last.end(), format!(", {keyword}=\"\"")))
    };
    match call.keyword("end") {
        Some(end) => edits.push(
            Edit::new("line-break", 12, end.range(), keeps_the_row).with(without_argument(end)),
        ),
        None => edits
            .push(Edit::new("line-break", 10, call.first_line(), ends_the_row).with(with("end"))),
    }
    if call.keyword("sep").is_none() && (arguments.len() > 1 || call.text().contains("(*")) {
        let edit = Edit::new("wrong-printing", 9, call.first_line(), |language| {
            tr!(
                language,
                "`print` puts a blank between its items unless it is told to put nothing",
                "`print`는 따로 정해 주지 않으면 값 사이에 공백을 넣습니다"
            )
        });
        edits.push(edit.with(with("sep")));
    }
}

/// `<< endl` too many or too few.
fn stream_line_ends(context: &Context, edits: &mut Vec<Edit>) {
    let chains = context
        .code(Kind::Binary)
        .filter(|node| node.operator() == "<<" && node.within(Kind::Statement).is_some());
    for (chain, (left, _, right)) in chains.filter_map(|chain| Some((chain, chain.operation()?))) {
        if !right.all().any(Node::ends_a_row) {
            edits.push(
                Edit::new("line-break", 14, chain.first_line(), keeps_the_row).wrapping(
                    chain,
                    "",
                    " << \"\\n\"",
                ),
            );
        } else if left.is(Kind::Binary) {
            edits.push(
                Edit::new("line-break", 10, right.range(), ends_the_row)
                    .with([Patch::new(left.end()..right.end(), "")]),
            );
        }
    }
}
