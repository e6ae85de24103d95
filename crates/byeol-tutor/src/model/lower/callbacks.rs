//! A function that is given to another. Its body becomes that of a loop, where it stands.

use super::Lowering;
use super::statements::NOTHING;
use crate::model::program::{Id, Op};
use crate::model::semantics::Builtin;
use crate::model::value::{Type, Value};
use crate::syntax::{Kind, Node};

impl<'a> Lowering<'a> {
    /// `map(f, items)`, `items.map(f)` or `Array.from(items, f)`.
    pub(super) fn mapping(&mut self, call: Node<'a>, gathers: bool) -> Option<Op> {
        let (function, items) = match (call.receiver(), &call.arguments()[..]) {
            (None, &[function, items]) | (Some(_), &[items, function]) => (function, items),
            (Some(items), &[function]) => (function, items),
            _ => return None,
        };
        let items = match items
            .first()
            .filter(|it| it.first().is_some_and(|it| it.text() == "length"))
        {
            Some(length) => {
                let numbers = Op::Library(Builtin::Range, self.lower_all(length.value()));
                self.add(numbers)
            }
            None => self.lower(items),
        };
        self.for_each(items, function, gathers)
    }

    /// `items.reduce((total, item) => ..., first)`.
    pub(super) fn reducing(&mut self, call: Node<'a>) -> Option<Op> {
        let [function, first] = call.arguments()[..] else {
            return None;
        };
        let [total, item] = function.parameters()[..] else {
            return None;
        };
        let (items, first, outer) = (
            self.lower(call.receiver()?),
            self.lower(first),
            self.scope.clone(),
        );
        let [total, target] = [total, item].map(|it| {
            let variable = self.declare(it.text(), Type::Any);
            self.add(Op::Variable(variable))
        });
        let next = self.lower_all(function.body());
        self.scope = outer;
        let next = self.add(Op::Returning(*next.first()?));
        let body = self.add(Op::store(total, next));
        let parts = [
            Op::store(total, first),
            Op::Each {
                target,
                items,
                body,
                gathers: false,
            },
        ];
        let [start, each] = parts.map(|it| self.add(it));
        Some(Op::Sequence([start, each, total].into()))
    }

    /// What is done on `line` or on `close`, once the program's own code has run.
    pub(super) fn event(&mut self, call: Node<'a>) -> Option<Op> {
        // By then, the call whose locals it would use is over.
        if self.locals.is_some() {
            return None;
        }
        self.lower_all(call.receiver());
        let [event, function] = call.arguments()[..] else {
            return None;
        };
        let mut library =
            |builtin, arguments: &[Id]| self.add(Op::Library(builtin, arguments.into()));
        let (items, place) = match event.content()? {
            "line" => {
                let input = library(Builtin::ReadAll, &[]);
                (library(Builtin::Split, &[input]), 0)
            }
            "close" => (self.constant(Value::text("1")), self.after.len()),
            _ => return None,
        };
        let handler = self.for_each(items, function, false)?;
        let handler = self.add(handler);
        self.after.insert(place, handler);
        Some(NOTHING)
    }

    fn for_each(&mut self, items: Id, function: Node<'a>, gathers: bool) -> Option<Op> {
        let outer = self.scope.clone();
        let parameters = function.parameters();
        let names = parameters.iter().map(|it| it.text());
        let variables = names.chain(["", ""]).take(2);
        let variables =
            Vec::from_iter(variables.map(|it| Op::Variable(self.declare(it, Type::Any))));
        let [item, index] = [0, 1].map(|at| self.add(variables[at].clone()));
        let body = match function.body().filter(|_| function.is(Kind::Function)) {
            Some(body) => Some(Op::Returning(self.lower(body))),
            None => self.applied(function.text(), [item].into()),
        };
        self.scope = outer;
        let (target, items) = match parameters.len() {
            0 | 1 => (item, items),
            _ => (
                self.add(Op::List([index, item].into())),
                self.add(Op::Library(Builtin::Numbered, [items].into())),
            ),
        };
        Some(Op::Each {
            target,
            items,
            body: self.add(body?),
            gathers,
        })
    }
}
