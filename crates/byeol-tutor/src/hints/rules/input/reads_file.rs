//! The input is read from a file. Its name is never changed into another: standard input takes its place.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("reads-file", CALLS, find).when(|it| it.found(Code::ReadsFile));

fn find(context: &Context, call: Node) -> Found {
    let &(_, instead) = context
        .idioms
        .opens
        .iter()
        .find(|(name, _)| call.calls(name))?;
    let (file, statement, redirects) = (
        call.first_argument()?,
        call.statement()?,
        context.idioms.redirects,
    );
    let edit = |mark: Node| {
        edit! { at mark.first_line(), rarity 5;
            "this file is only on your computer; the judge gives the input on standard input",
            "이 파일은 내 컴퓨터에만 있습니다. 채점기는 입력을 표준 입력으로 줍니다"
        }
        .certain()
    };
    match instead {
        _ if !redirects.is_empty()
            && (call.calls(redirects) || statement.text().starts_with(redirects)) =>
        {
            // The next line often redirects the output too.
            let others = context
                .syntax
                .calls(redirects)
                .filter_map(Node::statement)
                .filter(|&it| it != statement);
            edit(statement)
                .with(others.chain([statement]).map(layout::removal))
                .alone()
        }
        Some(whole_call) => edit(file).replacing(call, whole_call).alone(),
        None => edit(file).replacing(file, "0").alone(),
    }
}

#[test]
fn standard_input_takes_its_place() {
    let wrong = |extension, code| {
        in_a_loop(extension, code).failing(Verdict::RuntimeError, Code::ReadsFile)
    };
    wrong("js", "fs.readFileSync(«'in.txt'»);").is_mended_as("reads-file", "fs.readFileSync(0);");
    wrong("c", "f();\n  «freopen(\"in.txt\", \"r\", stdin);»").is_mended_as("reads-file", "f();");
}
