//! The input is read from a file. Its name is never changed into another: standard input takes its place.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::repair("reads-file", CALLS, find).when(|it| it.found(Code::ReadsFile));

fn find(context: &Context, call: Node) -> Found {
    let (opens, redirects) = (context.idioms.opens, context.idioms.redirects);
    let &(_, instead) = opens.iter().find(|(name, _)| call.calls(name))?;
    let (file, statement) = (call.first_argument()?, call.statement()?);
    let message = words! {
        "this file is only on your computer; the judge gives the input on standard input",
        "이 파일은 내 컴퓨터에만 있습니다. 채점기는 입력을 표준 입력으로 줍니다"
    };
    let edit = |mark: Node| Edit::new(5, mark.first_line(), message).certain();
    if !redirects.is_empty() && (call.calls(redirects) || statement.text().starts_with(redirects)) {
        // The next line often redirects the output too.
        let all = context.syntax.calls(redirects).filter_map(Node::statement);
        let all = all.filter(|&it| it != statement).chain([statement]);
        return edit(statement).with(all.map(layout::removal)).alone();
    }
    match instead {
        Some(whole_call) => edit(file).replacing(call, whole_call).alone(),
        None => edit(file).replacing(file, "0").alone(),
    }
}

examples! {
    in_a_loop("js", "fs.readFileSync(«'in.txt'»);").failing(Verdict::RuntimeError, Code::ReadsFile)
        => "reads-file": "fs.readFileSync(0);";
    in_a_loop("c", "f();\n  «freopen(\"in.txt\", \"r\", stdin);»").failing(Verdict::RuntimeError, Code::ReadsFile)
        => "reads-file": "f();";
}
