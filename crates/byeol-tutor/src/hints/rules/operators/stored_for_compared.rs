//! `=` where `==` belongs.

use super::exchange::operator_rule;
use crate::hints::rules::prelude::*;
use crate::hints::rules::typing::unparsed::is_refused;

pub static IN_A_TEST: Rule = operator_rule(|_, node| {
    require(is_tested(node))?;
    compared(node, 6)?.certain().alone()
})
.twins(Twins::All);

/// `i = n ? a : b` is read as one assignment, so its `=` is in no test.
pub static IN_A_VALUE: Rule = operator_rule(|_, node| {
    use Kind::*;
    require(node.is_in_any(&[Arguments, Parentheses, Return, Assignment, Declarator]))?;
    compared(node, 10)?.alone()
});

/// JavaScript refuses `f() = 1` only when it gets there.
pub static REFUSED: Rule = Rule::repair("syntax", Sites::Source, on_the_blamed_line)
    .when(|it| is_refused(it) || it.syntax.errors().any(|error| it.is_blamed(error)));

fn compared(node: Node, rarity: u32) -> Option<Edit> {
    let (_, sign, _) = node.operation_of("=")?;
    Some(Edit::new(rarity, sign, message()).becomes("=="))
}

fn message() -> Words {
    words! {
        "`=` stores a value and compares nothing; a test needs the sign that compares",
        "`=`는 비교가 아니라 대입입니다. 조건에는 같은지 비교하는 연산자를 써야 합니다"
    }
}

fn is_tested(node: Node) -> bool {
    let may_hold_it = |it: &Node| !it.is_statement() || it.condition().is_some();
    let mut outwards = node.ancestors().take_while(may_hold_it);
    outwards.any(|it| it.condition().is_some_and(|test| test.holds(node)))
}

/// All of a test's signs, and then each by itself, since a line may rightly have one too.
fn on_the_blamed_line(context: &Context, source: Node) -> Found {
    let is_parsed = !context.syntax.errors().any(|it| context.is_blamed(it));
    let stores = |it: Node| {
        it.is(Kind::Declarator) || it.within(Kind::Statement).is_some_and(Node::is_statement)
    };
    let is_doubtful = |it: &Node| !(is_parsed && it.parent().is_some_and(stores));
    let mut signs = Vec::from_iter(source.tokens_spelt("="));
    signs.retain(|it| context.is_blamed(*it) && is_doubtful(it));
    let line = context.syntax.text[context.blamed_line()?].trim_start_matches("} ");
    let keywords = ["if", "elif", "while", "else if", "return"];
    let mut edits = Vec::new();
    if keywords.iter().any(|it| line.starts_with(it)) {
        let all = signs.iter().map(|&it| Patch::new(it, "=="));
        edits.push(Edit::new(8, *signs.first()?, message()).with(all));
    }
    for &sign in signs.iter().rev().take(3) {
        edits.push(Edit::new(10, sign, message()).becomes("=="));
    }
    Some(edits)
}

examples! {
    in_a_loop("c", "if (i «=» 0) f();") => "wrong-operator": "if (i == 0) f();";
    in_a_loop("js", "f(i «=» 0 ? '*' : ' ');") => "wrong-operator": "f(i == 0 ? '*' : ' ');";
    in_a_loop("py", "if i «=» 0 or i = n: f()").refused("") => "syntax": "if i == 0 or i == n: f()";
    in_a_loop("java", "f(i % 2 «=» 0);").refused("unexpected type") => "syntax": "f(i % 2 == 0);";
}
