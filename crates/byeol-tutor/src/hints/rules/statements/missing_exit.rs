//! A branch that must end the call or the round, and does not.

use crate::hints::rules::prelude::*;

pub static RULE: Rule =
    Rule::guess("missing-statement", Sites::Of(Kind::If), find).that(Effect::Adds);

fn find(context: &Context, branch: Node) -> Found {
    let body = branch.body()?;
    let last = body.statements().pop().unwrap_or(body);
    require(!matches!(last.kind(), Kind::Return | Kind::Jump))?;
    let brace = body.children().next_back().filter(|it| it.text() == "}");
    let mark = brace.map_or(last.first_line(), Node::range);
    let mut edits = Vec::new();
    let mut add = |rarity, message, exit: &str| {
        let edit = Edit::new(rarity, mark.clone(), message);
        let statement = format!("{exit}{}", context.syntax.grammar.statement_end());
        edits.extend(layout::appended(body, &statement).map(|it| edit.with(it)));
    };
    let function = branch.enclosing(Kind::Function);
    if let Some(function) = function.filter(|it| matches!(it.stated_type(), "" | "void")) {
        let message = match function.recursive_calls().is_empty() {
            true => words! {
                "the function must end after this branch, but it goes on",
                "이 경우에는 여기서 함수가 끝나야 하는데 아래 코드가 계속 실행됩니다"
            },
            false => words! {
                "the base case does not end the call, so the recursion goes on below it",
                "종료 조건에서 함수를 끝내지 않아 그 아래의 재귀 호출이 계속 실행됩니다"
            },
        };
        add(10, message, "return");
    } else if branch.is_in_main() {
        let message = words! {
            "the program must end after this branch, but it goes on",
            "이 경우에는 여기서 프로그램이 끝나야 하는데 아래 코드가 계속 실행됩니다"
        };
        add(14, message, "return 0");
    }
    if branch.is_in_a_loop() && branch.whole_statement().next_part().is_some() {
        let message = words! {
            "this round of the loop must end after this branch, but the code below runs too",
            "이 경우에는 이번 반복을 여기서 끝내야 하는데 아래 코드까지 실행됩니다"
        };
        add(16, message, "continue");
    }
    let is_alone = branch.whole_statement() == branch && branch.field("alternative").is_none();
    let keeps_a_find = last.first().is_some_and(|it| it.operator() == "=") && !branch.prints();
    let prints_a_find = branch.prints()
        && branch
            .enclosing_loop()
            .and_then(Node::body)
            .is_some_and(|it| it.statements() == [branch]);
    if branch.is_in_a_loop() && is_alone && (keeps_a_find || prints_a_find) {
        let message = words! {
            "the loop has found what it looks for here, but it goes on, and a later round finds something again",
            "여기서 찾던 것을 찾았는데 반복문이 계속 돌아서, 뒤의 반복에서 또 찾게 됩니다"
        };
        add(15, message, "break");
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "if (f(i)) { k = i; «}»") => "missing-statement": "if (f(i)) { k = i; break; }";
    whole("c", "void f(int n) {\n  if (n == 1) {\n  «}»\n  f(n / 2);\n}")
        => "missing-statement": "void f(int n) {\n  if (n == 1) {\n    return;\n  }\n  f(n / 2);\n}";
    whole("c", "void f(int n) {\n  if (n == 1) { g(); «}»\n  f(n / 2);\n}")
        => "missing-statement": "void f(int n) {\n  if (n == 1) { g(); return; }\n  f(n / 2);\n}";
}
