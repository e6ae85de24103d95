//! What a calculation or a test gives with the values of a step.

use super::Watched;
use crate::syntax::{Kind, Node};

impl Watched<'_> {
    /// `code` may be of another source. A test gives 1 or 0. None unless it is all whole numbers.
    pub fn evaluate(self, code: Node, step: usize) -> Option<i64> {
        let value = |part: Node| self.evaluate(part, step);
        let parts = Vec::from_iter(code.children());
        match (code.kind(), &parts[..]) {
            (Kind::Number, _) => code.integer(),
            (Kind::Character, _) => match code.text().as_bytes() {
                &[_, letter, _] => Some(letter.into()),
                _ => None,
            },
            (Kind::Name, _) => self.record.value(step, code.text()),
            (Kind::Parentheses, _) => value(code.last()?),
            (Kind::Unary, &[sign, inner]) if sign.text() == "-" => value(inner)?.checked_neg(),
            (Kind::Unary, &[sign, inner]) if matches!(sign.text(), "!" | "not") => {
                Some((value(inner)? == 0).into())
            }
            (Kind::Binary, &[left, sign, right]) => operated(value(left)?, sign, value(right)?),
            // Python's `a < b < c`.
            (Kind::Binary, &[low, first, middle, second, high]) => {
                let middle = value(middle)?;
                Some(
                    operated(value(low)?, first, middle)? & operated(middle, second, value(high)?)?,
                )
            }
            (Kind::Call, _) => {
                let arguments: Vec<i64> =
                    Option::from_iter(code.arguments().into_iter().map(value))?;
                match (code.callee()?.text(), &arguments[..]) {
                    ("abs", [only]) => only.checked_abs(),
                    ("min", _) => arguments.into_iter().min(),
                    ("max", _) => arguments.into_iter().max(),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The steps that work out `code`, if their values are those that it sees.
    pub fn steps_with(self, code: Node) -> Vec<usize> {
        let record = self.record;
        let holds_it = |site: &usize| {
            let own = self.syntax.covering(&record.sites[*site].range);
            let has_own_variables =
                |it: Node| it.is(Kind::Function) || (it.is(Kind::ForEach) && it.body().is_none());
            let changes_first = |it: Node| it.is(Kind::Update) && own.body().is_none();
            let is_plain = match own.body() {
                Some(_) => own.counter().is_none_or(|it| !code.mentions(it.text())),
                None => !own
                    .all()
                    .any(|it| has_own_variables(it) || changes_first(it)),
            };
            own.head().start <= code.start() && code.end() <= own.head().end && is_plain
        };
        let mut sites = Vec::from_iter(record.steps.iter().map(|step| step.site));
        sites.sort_unstable();
        sites.dedup();
        // A loop has two sites, and the first is its start.
        let site = sites.into_iter().find(holds_it);
        site.into_iter()
            .flat_map(|site| record.steps_at(site))
            .collect()
    }
}

fn operated(left: i64, sign: Node, right: i64) -> Option<i64> {
    let grammar = sign.syntax.grammar;
    let are_positive = left >= 0 && right > 0;
    Some(match sign.text() {
        "+" => left.checked_add(right)?,
        "-" => left.checked_sub(right)?,
        "*" => left.checked_mul(right)?,
        // Languages round negative numbers differently, and some keep the fraction of `/`.
        "//" if are_positive => left / right,
        "/" if are_positive && grammar.is_typed => left / right,
        "%" if are_positive => left % right,
        "<" => (left < right).into(),
        "<=" => (left <= right).into(),
        ">" => (left > right).into(),
        ">=" => (left >= right).into(),
        "==" | "===" => (left == right).into(),
        "!=" | "!==" => (left != right).into(),
        "&&" | "and" => (left != 0 && right != 0).into(),
        "||" | "or" => (left != 0 || right != 0).into(),
        _ => return None,
    })
}
