//! Values and calculations.

use super::Lowering;
use super::texts::literal;
use crate::model::operators::Operator;
use crate::model::program::{Id, Op};
use crate::model::semantics::Builtin;
use crate::model::value::Value;
use crate::syntax::{Kind, Node, is_among};

impl<'a> Lowering<'a> {
    pub(super) fn expression(&mut self, node: Node<'a>) -> Option<Op> {
        Some(match node.kind() {
            Kind::Name => self.name(node.text())?,
            Kind::Number | Kind::Character => Op::Constant(literal(node.text())?),
            Kind::Text => self.text(node)?,
            Kind::List if node.parts().any(|it| it.text().starts_with("...")) => {
                self.spread(node)?
            }
            Kind::List | Kind::Initializer | Kind::Group | Kind::Pattern => {
                Op::List(self.lower_all(node.parts()))
            }
            Kind::SizeOf => Op::Library(
                Builtin::SizeOf,
                self.lower_all(
                    node.value()
                        .filter(|it| self.variable(it.bare().text()).is_some()),
                ),
            ),
            Kind::Parentheses => Op::Sequence(self.lower_all(node.parts())),
            Kind::Binary => self.binary(node)?,
            Kind::Assignment => self.assignment(node)?,
            Kind::Update => Op::Store {
                target: self.lower(node.first()?),
                value: self.constant(Value::Whole(1)),
                with: Operator::of(node.operator().get(..1)?),
                gives_the_old: node.first()?.start() == node.start(),
            },
            Kind::Unary => match (node.operator(), self.lower(node.last()?)) {
                ("!" | "not", test) => Op::Not(test),
                ("-", value) => Op::Binary(Operator::Minus, self.constant(Value::Whole(0)), value),
                ("+", value) => Op::Library(Builtin::ToWhole, [value].into()),
                _ => return None,
            },
            Kind::Ternary => match self.lower_all(node.parts())[..] {
                [test, then, otherwise] if node.field("condition").is_some() => {
                    Op::If(test, then, otherwise)
                }
                [then, test, otherwise] => Op::If(test, then, otherwise),
                _ => return None,
            },
            Kind::Cast => Op::Convert(
                self.semantics.type_of(node.stated_type()),
                self.lower(node.value()?),
            ),
            Kind::Subscript => self.subscript(node)?,
            Kind::NewArray => {
                let sizes = node.parts().filter(|it| it.is(Kind::Dimension));
                let zero = Value::Whole(0).converted(self.semantics.type_of(node.stated_type()));
                Op::Array(self.lower_all(sizes.filter_map(Node::first)), zero.ok()?)
            }
            Kind::Call => self.call(node)?,
            Kind::Member => match self.semantics.builtin(node.last()?.text()) {
                Some(Builtin::Length) => Op::Library(Builtin::Length, self.lower_all(node.first())),
                _ => self.name(node.last()?.text())?,
            },
            _ => self.unnamed(node)?,
        })
    }

    /// What has no kind of its own.
    fn unnamed(&mut self, node: Node<'a>) -> Option<Op> {
        let signs = || node.children().filter(|it| it.is_sign());
        match Vec::from_iter(node.parts())[..] {
            [] if is_among(node.text(), "true True") => Some(Op::Constant(Value::Truth(true))),
            [] if is_among(node.text(), "false False") => Some(Op::Constant(Value::Truth(false))),
            [target] if signs().map(Node::text).eq(["&"]) => {
                Some(Op::AddressOf(self.lower(target)))
            }
            [pointer] if signs().map(Node::text).eq(["*"]) => Some(Op::Cell(
                self.lower(pointer),
                self.constant(Value::Whole(0)),
            )),
            [value, clause] | [value, clause, _]
                if clause.is(Kind::ForEach) && node.body() == Some(value) =>
            {
                self.scoped(|this| this.each(clause, Some(value)))
            }
            [one, other] if signs().map(Node::text).eq([","]) => {
                Some(Op::Sequence(self.lower_all([one, other])))
            }
            _ => None,
        }
    }

    /// Such as `[...top, middle]`.
    fn spread(&mut self, list: Node<'a>) -> Option<Op> {
        let mut pieces = vec![self.add(Op::List([].into()))];
        for item in list.parts() {
            let piece = match item.text().starts_with("...") {
                true => Op::Sequence(self.lower_all(item.first())),
                false => Op::List(self.lower_all([item])),
            };
            pieces.push(self.add(piece));
        }
        Some(Op::Library(Builtin::Chain, pieces.into()))
    }

    pub(super) fn name(&mut self, name: &str) -> Option<Op> {
        match self.variable(name) {
            Some(variable) if variable.is_a_reference => {
                let address = self.add(Op::Variable(variable));
                return Some(Op::Cell(address, self.constant(Value::Whole(0))));
            }
            Some(variable) => return Some(Op::Variable(variable)),
            None => {}
        }
        if let Some((_, text)) = self.semantics.texts.iter().find(|it| it.0 == name) {
            return Some(Op::Constant(Value::text(*text)));
        }
        if let Some((_, number)) = self.semantics.numbers.iter().find(|it| it.0 == name) {
            return Some(Op::Constant(Value::Whole(*number)));
        }
        let value = self.syntax.macro_value(name)?;
        // All its uses share one operation, so that one change reaches them all.
        if self.origins[value.index].is_none() {
            let id = self.constant(literal(value.text())?);
            self.origins[value.index] = Some((id, self.scope.clone()));
        }
        let (id, _) = self.origins[value.index].as_ref()?;
        Some(Op::Sequence([*id].into()))
    }

    fn binary(&mut self, node: Node<'a>) -> Option<Op> {
        if is_among(node.operator(), "<< >>")
            && let Some(stream) = self.stream(node)
        {
            return Some(stream);
        }
        let signs = Vec::from_iter(node.children().filter(|it| it.is_sign()).map(Node::text));
        let sides = self.lower_all(node.parts());
        let mut truth = |holds| self.constant(Value::Truth(holds));
        Some(match (&signs[..], &sides[..]) {
            (["&&" | "and"], &[left, right]) => Op::If(left, right, truth(false)),
            (["||" | "or"], &[left, right]) => Op::If(left, truth(true), right),
            (["not in"], &[left, right]) => {
                Op::Not(self.add(Op::Binary(Operator::IsIn, left, right)))
            }
            ([sign], &[left, right]) => Op::Binary(Operator::of(sign)?, left, right),
            ([first, second], &[left, middle, right]) => {
                let fails = truth(false);
                let first = self.add(Op::Binary(Operator::of(first)?, left, middle));
                let second = self.add(Op::Binary(Operator::of(second)?, middle, right));
                Op::If(first, second, fails)
            }
            _ => return None,
        })
    }

    fn assignment(&mut self, node: Node<'a>) -> Option<Op> {
        let (target, sign, value) = node.operation()?;
        let builtin = |it: Node| self.semantics.builtin(it.text());
        // Such as `input = sys.stdin.readline`.
        if value.is(Kind::Member)
            && builtin(target).is_some()
            && builtin(target) == builtin(value.last()?)
        {
            return Some(Op::Constant(Value::Nothing));
        }
        let with = match sign.text().strip_suffix('=')? {
            "" => None,
            sign => Some(Operator::of(sign)?),
        };
        Some(Op::Store {
            value: self.lower(value),
            target: self.lower(target),
            with,
            gives_the_old: false,
        })
    }

    fn subscript(&mut self, node: Node<'a>) -> Option<Op> {
        let (array, index) = node.subscript()?;
        let array = self.lower(array);
        if !index.is(Kind::Slice) {
            return Some(Op::Cell(array, self.lower(index)));
        }
        let mut bounds: [Id; 3] = [self.constant(Value::Nothing); 3];
        let mut colons = 0;
        for child in index.children() {
            match child.is_sign() {
                true => colons += 1,
                false => *bounds.get_mut(colons)? = self.lower(child),
            }
        }
        Some(Op::Slice(array, bounds))
    }
}
