//! `=` where `==` belongs.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;
use crate::hints::rules::typing::unparsed::is_refused;

pub static IN_A_TEST: Rule = operator_rule(|_, node| {
    compared(node, 6)
        .filter(|_| is_tested(node))?
        .certain()
        .alone()
})
.twins(Twins::All);

/// `i = n ? a : b` is read as one assignment, so its `=` is in no test.
pub static IN_A_VALUE: Rule = operator_rule(|_, node| {
    let owners = [
        Kind::Arguments,
        Kind::Parentheses,
        Kind::Return,
        Kind::Assignment,
        Kind::Declarator,
    ];
    compared(node, 10)
        .filter(|_| owners.iter().any(|&it| node.is_in(it)))?
        .alone()
});

pub static REFUSED: Rule =
    Rule::repair("syntax", Sites::Source, on_the_blamed_line).when(is_refused);

fn compared(node: Node, rarity: u32) -> Option<Edit> {
    let (_, sign, _) = node.operation().filter(|_| node.operator() == "=")?;
    Some(Edit::new(rarity, sign, message()).becomes("=="))
}

fn message() -> Words {
    words! {
        "`=` stores a value and compares nothing; a test needs the sign that compares",
        "`=`는 비교가 아니라 대입입니다. 조건에는 같은지 비교하는 연산자를 써야 합니다"
    }
}

fn is_tested(node: Node) -> bool {
    let mut outwards = node
        .ancestors()
        .take_while(|it| !it.is_statement() || it.condition().is_some());
    outwards.any(|it| it.condition().is_some_and(|test| test.holds(node)))
}

/// All of a test's signs, and then each by itself, since a line may rightly have one too.
fn on_the_blamed_line(context: &Context, source: Node) -> Found {
    let is_parsed = !context.syntax.errors().any(|it| context.is_blamed(it));
    let stores = |it: Node| {
        it.is(Kind::Declarator) || it.within(Kind::Statement).is_some_and(Node::is_statement)
    };
    let is_doubtful = |it: &Node| !(is_parsed && it.parent().is_some_and(stores));
    let signs = source
        .all()
        .filter(|&it| it.is_leaf() && it.text() == "=" && context.is_blamed(it));
    let signs = Vec::from_iter(signs.filter(is_doubtful));
    let line = context.syntax.text[context.blamed_line()?].trim_start_matches("} ");
    let is_a_test = ["if", "elif", "while", "else if", "return"]
        .iter()
        .any(|it| line.starts_with(it));
    let all =
        Edit::new(8, *signs.first()?, message()).with(signs.iter().map(|&it| Patch::new(it, "==")));
    let each = signs
        .iter()
        .rev()
        .take(3)
        .map(|&it| Edit::new(10, it, message()).becomes("=="));
    Some(is_a_test.then_some(all).into_iter().chain(each).collect())
}

examples! {
    in_a_loop("c", "if (i «=» 0) f();") => "wrong-operator": "if (i == 0) f();";
    in_a_loop("js", "f(i «=» 0 ? '*' : ' ');") => "wrong-operator": "f(i == 0 ? '*' : ' ');";
    in_a_loop("py", "if i «=» 0 or i = n: f()").refused("") => "syntax": "if i == 0 or i == n: f()";
    in_a_loop("java", "f(i % 2 «=» 0);").refused("unexpected type") => "syntax": "f(i % 2 == 0);";
}
