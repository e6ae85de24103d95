//! Blocks, loops, branches and declarations.

use super::Lowering;
use crate::model::program::{Id, Op};
use crate::model::semantics::Builtin;
use crate::model::value::{Type, Value};
use crate::syntax::{Kind, Node, is_among};

const NOTHING: Op = Op::Constant(Value::Nothing);

impl<'a> Lowering<'a> {
    pub(super) fn statement(&mut self, node: Node<'a>) -> Option<Op> {
        Some(match node.kind() {
            Kind::Import | Kind::Package | Kind::Macro => NOTHING,
            Kind::Function => self.functions.contains(&node).then_some(NOTHING)?,
            Kind::Block => self.scoped(|this| Op::Sequence(this.lower_all(node.parts()))),
            // A name alone does nothing, even if it has no value.
            Kind::Statement if node.parts().all(|it| it.is(Kind::Name)) => NOTHING,
            Kind::Statement | Kind::Members => Op::Sequence(self.lower_all(node.parts())),
            Kind::Else => Op::Sequence(self.lower_all(node.last())),
            Kind::Declaration => {
                let holds = self.semantics.type_of(node.stated_type());
                let is_one = |it: &Node| it.field_name() == "declarator" || it.is(Kind::Declarator);
                let each = node
                    .parts()
                    .filter(is_one)
                    .map(|it| self.declarator(it, holds));
                Op::Sequence(each.collect::<Option<_>>()?)
            }
            Kind::If => self.branch(node)?,
            Kind::For | Kind::While => self.scoped(|this| this.repetition(node))?,
            Kind::ForEach => self.scoped(|this| this.each(node, None))?,
            Kind::Return => Op::Return(self.lower_or(node.first(), Value::Nothing)),
            Kind::Jump if node.first().is_some() => return None,
            Kind::Jump if node.text().starts_with("break") => Op::Break,
            Kind::Jump => Op::Continue,
            _ if is_among(node.grammar_name(), self.semantics.idle) => NOTHING,
            _ if node.body().is_some_and(|it| it.is(Kind::Members)) => {
                self.statement(node.body()?)?
            }
            _ => self.expression(node)?,
        })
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

    /// With `gathered`, it is the clause of a comprehension of that value.
    pub(super) fn each(&mut self, node: Node<'a>, gathered: Option<Node<'a>>) -> Option<Op> {
        let items = self.lower(node.field("right value")?);
        let name = node
            .field("left name declarator")
            .filter(|it| it.is(Kind::Name))?;
        let is_over_keys = node.field("operator").is_some_and(|it| it.text() == "in");
        if is_over_keys || node.field("alternative").is_some() {
            return None;
        }
        if gathered.is_some() || !self.semantics.has_function_scope {
            self.declare(name.text(), self.semantics.type_of(node.stated_type()));
        }
        Some(Op::Each {
            target: self.lower(name),
            items,
            body: self.lower(gathered.or(node.body())?),
            gathers: gathered.is_some(),
        })
    }

    fn declarator(&mut self, node: Node<'a>, holds: Type) -> Option<Id> {
        let first = node.value().filter(|_| node.is(Kind::Declarator));
        let is_a_prototype =
            first.is_none() && node.all().any(|it| it.field_name() == "parameters");
        if is_a_prototype || first.is_some_and(|it| self.functions.contains(&it)) {
            return Some(self.add(NOTHING));
        }
        let is_global = self.locals.is_none();
        if !is_global && node.parent()?.text().starts_with("static") {
            return None;
        }
        let zero = Value::Whole(0).converted(holds).ok()?;
        let arrays = node.all_of(Kind::ArrayDeclarator);
        let mut sizes = Vec::from_iter(arrays.filter_map(|it| it.field("size")));
        sizes.reverse();
        let is_zeroed = first.is_some_and(|it| it.text().chars().all(|c| "{0, }".contains(c)));
        let op = match first {
            _ if !sizes.is_empty() && (first.is_none() || is_zeroed) => {
                let fill = if is_global || is_zeroed {
                    zero
                } else {
                    Value::Unset
                };
                Op::Array(self.lower_all(sizes), fill)
            }
            Some(list) if list.is(Kind::Arguments) && holds == Type::Text => {
                Op::Library(Builtin::CountAndCharacter, self.lower_all(list.parts()))
            }
            Some(value) => Op::Sequence(self.lower_all([value])),
            None if holds == Type::Text => Op::Constant(Value::text("")),
            None => Op::Constant(if is_global { zero } else { Value::Unset }),
        };
        let value = self.add(op);
        let variable = self.declare(node.declared_name()?.text(), holds);
        let target = self.add(Op::Variable(variable));
        Some(self.add(Op::store(target, value)))
    }
}
