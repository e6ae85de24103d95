//! Blocks, loops and branches.

use super::{Lowering, names_set_by};
use crate::model::program::Op;
use crate::model::value::Value;
use crate::syntax::{Kind, Node, is_among};

pub(super) const NOTHING: Op = Op::Constant(Value::Nothing);

impl<'a> Lowering<'a> {
    pub(super) fn statement(&mut self, node: Node<'a>) -> Option<Op> {
        Some(match node.kind() {
            Kind::Import | Kind::Package | Kind::Macro => NOTHING,
            Kind::Function => self.functions.contains(&node).then_some(NOTHING)?,
            Kind::Block => self.scoped(|this| this.block(node)),
            // A name alone does nothing, even if it has no value.
            Kind::Statement if node.parts().all(|it| it.is(Kind::Name)) => NOTHING,
            Kind::Statement | Kind::Members => Op::Sequence(self.lower_all(node.parts())),
            Kind::Else => Op::Sequence(self.lower_all(node.last())),
            Kind::Declaration => self.declaration(node)?,
            Kind::If => self.branch(node)?,
            Kind::For | Kind::While => self.scoped(|this| this.repetition(node))?,
            Kind::ForEach => self.scoped(|this| this.each(node, None))?,
            Kind::Return => Op::Return(self.lower_or(node.first(), Value::Nothing)),
            Kind::Jump if node.first().is_some() => return None,
            Kind::Jump if node.text().starts_with("break") => Op::Break,
            Kind::Jump => Op::Continue,
            _ if node
                .children()
                .next()
                .is_some_and(|it| it.is_sign() && it.text() == "switch") =>
            {
                self.scoped(|this| this.switch(node))?
            }
            _ if is_among(node.grammar_name(), self.semantics.idle) => NOTHING,
            _ if node.body().is_some_and(|it| it.is(Kind::Members)) => {
                self.statement(node.body()?)?
            }
            _ => self.expression(node)?,
        })
    }

    fn block(&mut self, node: Node<'a>) -> Op {
        let parts = self.lower_all(node.parts());
        if self.locals.is_none() && node.has(Kind::Function) {
            self.homes.push((node, self.scope.clone()));
        }
        Op::Sequence(parts)
    }

    fn branch(&mut self, node: Node<'a>) -> Option<Op> {
        let test = self.lower(node.condition()?);
        let then = self.lower(node.body()?);
        // An `elif` is followed by the next branch, and does not hold it.
        let follows = node.is_in(Kind::If) && node.text().starts_with("elif");
        let next = if follows {
            node.next_part()
        } else {
            node.field("alternative")
        };
        Some(Op::If(test, then, self.lower_or(next, Value::Nothing)))
    }

    fn repetition(&mut self, node: Node<'a>) -> Option<Op> {
        let clauses = |names| node.fields(names).filter(|it| !it.is_sign());
        let starts = clauses("initializer init").filter(|it| !it.is(Kind::Name));
        let mut parts = self.lower_all(starts).to_vec();
        let test = node.condition().filter(|it| !it.is_sign());
        let test = self.lower_or(test, Value::Truth(true));
        let steps = self.lower_all(clauses("update increment"));
        let repetition = Op::Loop {
            test,
            step: self.add(Op::Sequence(steps)),
            body: self.lower(node.body()?),
            tests_first: !node.text().starts_with("do"),
        };
        parts.push(self.add(repetition));
        node.field("alternative")
            .is_none()
            .then(|| Op::Sequence(parts.into()))
    }

    fn switch(&mut self, node: Node<'a>) -> Option<Op> {
        let subject = self.lower(node.first()?);
        let case = |case: Node<'a>| {
            let ends_a_label = |it: &Node| it.is_sign() && is_among(it.text(), ": ->");
            let colon = case.children().rfind(ends_a_label)?;
            let (labels, code): (Vec<_>, Vec<_>) =
                case.parts().partition(|it| it.index < colon.index);
            let values = labels
                .into_iter()
                .flat_map(|it| match it.children().next() {
                    Some(word) if is_among(word.text(), "case default") => it.parts().collect(),
                    _ => vec![it],
                });
            let (values, mut code) = (self.lower_all(values), self.lower_all(code).to_vec());
            code.extend((colon.text() == "->").then(|| self.add(Op::Break)));
            Some((values, self.add(Op::Sequence(code.into()))))
        };
        let cases = node.body()?.parts().map(case).collect::<Option<_>>()?;
        Some(Op::Switch(subject, cases))
    }

    /// With `gathered`, it is the clause of a comprehension of that value.
    pub(super) fn each(&mut self, node: Node<'a>, gathered: Option<Node<'a>>) -> Option<Op> {
        let items = self.lower(node.field("right value")?);
        let target = node.field("left name declarator")?;
        let is_over_keys = node.field("operator").is_some_and(|it| it.text() == "in");
        if is_over_keys || node.field("alternative").is_some() {
            return None;
        }
        // A reference to each item is read as a copy.
        let target = target
            .declared_name()
            .filter(|_| target.is(Kind::Decorated))
            .unwrap_or(target);
        if gathered.is_some() || !self.semantics.has_function_scope {
            for name in names_set_by(target) {
                self.declare(name, self.semantics.type_of(node.stated_type()));
            }
        }
        let (target, mut body) = (self.lower(target), self.lower(gathered.or(node.body())?));
        if let Some(clause) = node.next_part().filter(|_| gathered.is_some()) {
            let test = clause.first().filter(|_| clause.text().starts_with("if"))?;
            let kept = Op::If(self.lower(test), body, self.constant(Value::Unset));
            body = self.add(kept);
        }
        Some(Op::Each {
            target,
            items,
            body,
            gathers: gathered.is_some(),
        })
    }
}
