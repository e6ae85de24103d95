//! For a program that the model cannot run: the nearest formulas, as guesses.

use super::{Calculation, Slip};
use crate::fit::{Candidate, Formula};
use crate::hints::context::Context;
use crate::hints::fitted::is_small;
use crate::hints::rule::{Find, Found, Rule, Sites, require, several};
use crate::syntax::{Edit, Kind, Node, Role};
use crate::words::{Words, words};

pub static NEAREST: [Rule; 3] = [
    rule("off-by-one", |context, node| {
        find(context, node, |it| matches!(it, Slip::Off(_)))
    }),
    rule("typed-in-number", |context, node| {
        find(context, node, |it| matches!(it, Slip::TypedIn(_)))
    })
    .naming_a_trap(),
    rule("wrong-formula", |context, node| {
        find(context, node, |it| it == Slip::Other)
    }),
];

/// Each costs a trial, so there are far fewer than a hole has.
const MAX_COST: u32 = 22;
const FOR_BEING_GUESSED: u32 = 2;

const fn rule(code: &'static str, find: Find) -> Rule {
    Rule::calculation(code, Sites::Numbers, find).when(is_small)
}

fn find(context: &Context, node: Node, is_wanted: fn(Slip) -> bool) -> Found {
    let node = Node {
        syntax: context.syntax,
        index: node.index,
    };
    let place = Calculation::new(context, vec![node], MAX_COST)?;
    let is_near = |it: &&Candidate| it.cost <= most_cost(context, &place, node, it.formula);
    let guess = |it: &Candidate| {
        let edit = Edit::new(
            it.cost + FOR_BEING_GUESSED,
            node,
            message(&place, it.formula),
        );
        place.written(edit, node, it.formula)
    };
    let wanted = place
        .candidates
        .iter()
        .filter(|it| is_wanted(place.slip(it.formula)));
    several(wanted.filter(is_near).map(guess))
}

/// For a formula of this kind to be worth a trial.
fn most_cost(context: &Context, place: &Calculation, node: Node, formula: Formula) -> u32 {
    let (own, role) = (place.own, node.role());
    let is_new = |term: usize| own.factors[term] == 0;
    let is_a_value = matches!(role, Role::Value | Role::Comparison);
    match (formula, place.slip(formula), role) {
        _ if place.terms.passing(&formula).is_some() => 0,
        (Formula::Sum(_), Slip::Off(-1 | 1), _) => MAX_COST,
        (Formula::Sum(_), Slip::Off(-2 | 2), _) if node.is(Kind::Number) => MAX_COST,
        (Formula::Sum(_), Slip::Off(_), _) => 13,
        (Formula::Sum(_), Slip::TypedIn(_), _) if node.constant() > Some(2) => MAX_COST,
        (Formula::Sum(_), Slip::TypedIn(_), _) => 16,
        (Formula::Sum(_), _, Role::LoopEnd { .. } | Role::Count(_)) => 20,
        (Formula::Sum(_), _, Role::Argument) => 19,
        (Formula::Sum(sum), ..) if sum.terms().any(is_new) => 16,
        (Formula::Sum(_), ..) => 17,
        (Formula::Quotient(sum, by), ..) if sum == own && (by == 2 || context.grows_by(3)) => {
            MAX_COST
        }
        (Formula::Remainder(sum, _), ..) if sum == own && is_a_value => MAX_COST,
        _ => 0,
    }
}

/// A record will give most of these their values.
fn message(place: &Calculation, formula: Formula) -> Words {
    let subject = place.subject();
    match place.slip(formula) {
        Slip::Off(by @ 0..) => words!("{subject} is too small by {by}", "{subject}이 {by}만큼 작습니다"; subject),
        Slip::Off(by) => {
            let amount = by.unsigned_abs();
            words!("{subject} is too large by {amount}", "{subject}이 {amount}만큼 큽니다"; subject)
        }
        Slip::TypedIn(name) => place.typed_in(name, formula),
        Slip::Other => about_a_variable(place, formula).unwrap_or(words! {
            "{subject} does not grow as the picture does: write down what it must be for a small input",
            "{subject}이 그림과 다르게 변합니다. 작은 입력에서 값이 몇이어야 하는지 적어 보세요"; subject
        }),
    }
}

/// None for a formula with the same variables.
fn about_a_variable(place: &Calculation, formula: Formula) -> Option<Words> {
    let (Formula::Sum(new), own, subject) = (formula, place.own, place.subject()) else {
        return None;
    };
    let name = |term| place.terms.name(term);
    if new.is_fixed() {
        require(!own.is_fixed())?;
        return Some(words! {
            "{subject} changes, and the picture needs the same number here every time",
            "{subject}이 달라지는데, 여기에는 언제나 같은 수가 와야 합니다"; subject
        });
    }
    let term = new.terms().find(|&it| own.factors[it] == 0)?;
    let (added, turned) = (
        name(term),
        own.terms()
            .find(|&it| own.factors[it] * new.factors[it] < 0),
    );
    Some(match turned.map(name) {
        Some(old) => words! {
            "{subject} runs the wrong way as `{old}` grows: it must count from `{added}`",
            "{subject}이 `{old}`에 따라 거꾸로 변합니다. `{added}`에서부터 세어야 합니다"; subject
        },
        None if new.factors[term] > 0 => words! {
            "{subject} leaves out `{added}`: it must grow as `{added}` does",
            "{subject}에 `{added}` 값이 빠졌습니다. `{added}` 값이 커지면 함께 커져야 합니다"; subject
        },
        None => words! {
            "{subject} leaves out `{added}`: it must shrink as `{added}` grows",
            "{subject}에 `{added}` 값이 빠졌습니다. `{added}` 값이 커질수록 작아져야 합니다"; subject
        },
    })
}

crate::hints::rule::examples! {
    in_a_loop("py", "print('*' * «i»)") => "off-by-one": "print('*' * (i + 1))";
    in_a_loop("c", "f(«n - 3»);") => "off-by-one": "f(n - 2);";
    in_a_loop("c", "f(«n+1»);") => "off-by-one": "f(n);";
    in_a_loop("js", "f(«3» * (n - 1) + 1);") => "off-by-one": "f(4 * (n - 1) + 1);";
    in_a_loop("py", "print(' ' * («5» - i))") => "typed-in-number": "print(' ' * (n - i))";
    in_a_loop("c", "f(«2 * i»);") => "wrong-formula": "f(i);";
    in_a_loop("c", "if («i / 3» == 1) n++;") => "wrong-formula": "if (i / 3 % 3 == 1) n++;";
    in_a_loop("java", "f(\"*\".repeat(«i»));") => "wrong-formula": "f(\"*\".repeat(2 * i + 1));";
    in_a_loop("py", "f(«n - 1»)") => "wrong-formula": "f((n - 1) // 2)";
    in_a_loop("py", "f(«-i»)") => "wrong-formula": "f(i)";
    in_a_loop("py", "print(' ' * «n»)") => "wrong-formula": "print(' ' * (n - i - 1))";
    in_a_loop("py", "print('*' * («2 * i»))") => "wrong-formula": "print('*' * (2 * (n - i)))";
    in_a_loop("c", "int j = «i»;") => "wrong-formula": "int j = 0;";
}
