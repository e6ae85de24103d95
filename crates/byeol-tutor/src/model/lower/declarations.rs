//! Declared variables, and their first values.

use super::statements::NOTHING;
use super::{Lowering, names_set_by};
use crate::model::program::{Id, Op};
use crate::model::semantics::Builtin;
use crate::model::value::{Type, Value};
use crate::syntax::{Kind, Node};

impl<'a> Lowering<'a> {
    pub(super) fn declaration(&mut self, node: Node<'a>) -> Option<Op> {
        // A static local is a global that only its block can name.
        let locals = self.locals.take_if(|_| node.text().starts_with("static"));
        let is_one = |it: &Node| it.field_name() == "declarator" || it.is(Kind::Declarator);
        let each = node
            .parts()
            .filter(is_one)
            .map(|it| self.declarator(it, node.stated_type()));
        let stores: Option<Vec<Id>> = each.collect();
        if locals.is_some() {
            self.locals = locals;
            self.before.extend(stores?);
            return Some(NOTHING);
        }
        Some(Op::Sequence(stores?.into()))
    }

    fn declarator(&mut self, node: Node<'a>, stated: &str) -> Option<Id> {
        let first = node.value().filter(|_| node.is(Kind::Declarator));
        if first.is_some_and(|it| self.functions.contains(&it)) {
            return Some(self.add(NOTHING));
        }
        let holds = self.semantics.type_of(stated);
        let is_a_vector = self.semantics.builtin(stated) == Some(Builtin::Vector);
        let op = match (first, node.field("parameters")) {
            // `vector<int> row(n)` is parsed as a function's prototype.
            (None, Some(list)) if is_a_vector && self.locals.is_some() => {
                let names: Option<Vec<Op>> = list.parts().map(|it| self.name(it.text())).collect();
                let arguments = names?.into_iter().map(|it| self.add(it));
                Op::Library(Builtin::Vector, arguments.collect())
            }
            (None, _) if node.all().any(|it| it.field_name() == "parameters") => {
                return Some(self.add(NOTHING));
            }
            _ if is_a_vector => self.vector(first),
            _ => self.first_value(node, first, holds)?,
        };
        let (value, name) = (self.add(op), node.first().unwrap_or(node));
        if name.is(Kind::Pattern) {
            for each in names_set_by(name) {
                self.declare(each, holds);
            }
            let targets = self.lower(name);
            return Some(self.add(Op::store(targets, value)));
        }
        let variable = self.declare(node.declared_name()?.text(), holds);
        let target = self.add(Op::Variable(variable));
        Some(self.add(Op::store(target, value)))
    }

    fn vector(&mut self, first: Option<Node<'a>>) -> Op {
        let arguments = match first {
            Some(list) if list.is(Kind::Arguments) => self.lower_all(list.parts()),
            _ => self.lower_all(first),
        };
        Op::Library(Builtin::Vector, arguments)
    }

    fn first_value(&mut self, node: Node<'a>, first: Option<Node<'a>>, holds: Type) -> Option<Op> {
        let zero = match holds {
            Type::Text => Value::text(""),
            _ => Value::Whole(0).converted(holds).ok()?,
        };
        let arrays = node.all_of(Kind::ArrayDeclarator);
        let mut sizes = Vec::from_iter(arrays.filter_map(|it| it.field("size")));
        sizes.reverse();
        let is_zeroed = first.is_some_and(|it| it.text().chars().all(|c| "{0, }".contains(c)));
        let is_set = self.locals.is_none() || holds == Type::Text || first.is_some();
        let fill = if is_set { zero } else { Value::Unset };
        Some(match first {
            _ if !sizes.is_empty() && (first.is_none() || is_zeroed) => {
                Op::Array(self.lower_all(sizes), fill)
            }
            Some(start) if sizes.len() == 1 => {
                let array = Op::Array(self.lower_all(sizes), fill);
                let parts = [self.add(array), self.lower(start), self.add(NOTHING)];
                Op::Library(Builtin::CopyInto, parts.into())
            }
            Some(list) if list.is(Kind::Arguments) && list.parts().count() > 1 => {
                Op::Library(Builtin::CountAndCharacter, self.lower_all(list.parts()))
            }
            Some(list) if list.is(Kind::Arguments) => Op::Sequence(self.lower_all(list.parts())),
            Some(value) => Op::Sequence(self.lower_all([value])),
            None => Op::Constant(fill),
        })
    }
}
