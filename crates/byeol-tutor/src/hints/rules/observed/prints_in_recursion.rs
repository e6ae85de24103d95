//! Copies that are printed as they are made can never stand side by side.

use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::observation("prints-in-recursion", find)
    .when(|it| it.failure.verdict.is_about_the_output());

fn find(context: &Context, _: Node) -> Found {
    let parts = context.answer().figure()?.parts()?;
    let rows = Vec::from_iter(parts.corners().map(|(row, _)| row));
    require(rows.windows(2).any(|pair| pair[0] == pair[1]))?;
    let branches = |function: &Node| {
        let is_repeated = |call: &Node| call.enclosing_loop().is_some_and(|it| function.holds(it));
        let calls = function.recursive_calls();
        calls.len() > 1 || calls.iter().any(is_repeated)
    };
    let functions = context.syntax.code(Kind::Function).filter(branches);
    let mut statements = functions.flat_map(|it| it.all_of(Kind::Statement));
    let printing = statements.find(|it| it.prints() && it.ends_a_row())?;
    let message = words! {
        "this prints whole rows inside the recursion, and printed rows cannot be gone back to, so copies can never stand side by side; draw into an array, and print it once at the end",
        "재귀 안에서 줄을 바로 출력하고 있습니다. 이미 출력한 줄로는 돌아갈 수 없어서 조각을 옆으로 나란히 놓을 수 없습니다. 배열에 그려 두었다가 마지막에 한 번 출력하세요"
    };
    Edit::remark(printing.first_line(), message).alone()
}

#[test]
fn the_print_is_pointed_at() {
    let source = "def f(n):\n    «print('*')»\n    f(n // 3)\n    f(n // 3)\nf(9)";
    let mut wrong = whole("py", source);
    wrong.problem = crate::testing::problem(2447);
    wrong.is_observed_as("prints-in-recursion", "side by side");
}
