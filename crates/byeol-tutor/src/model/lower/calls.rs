//! Calls, and the streams that print and read.

use super::Lowering;
use crate::model::program::{Id, Op};
use crate::model::semantics::Builtin;
use crate::model::value::{Type, Value};
use crate::syntax::{Kind, Node, is_among};

impl<'a> Lowering<'a> {
    pub(super) fn call(&mut self, call: Node<'a>) -> Option<Op> {
        use Builtin::*;
        let (name, mut arguments) = (call.callee()?.text(), call.arguments());
        if let Some(own) = self
            .function_named(name)
            .filter(|_| call.receiver().is_none())
        {
            let fits = Self::parameters(self.functions[own]).len() == arguments.len();
            return fits.then(|| Op::Call(own, self.lower_all(arguments)));
        }
        let builtin = self.semantics.builtin(name)?;
        match builtin {
            Nothing => return Some(Op::Constant(Value::Nothing)),
            Print | PrintRow => return self.print(call, builtin == PrintRow),
            ReadInto => return self.read_into(&arguments),
            Exit | ReadAll | ReadNumber => arguments.clear(),
            // The size that `memset` is given is taken to be the whole.
            Fill if self.syntax.grammar.has_c_strings => arguments.truncate(2),
            _ => {}
        }
        let needs_no_receiver = [PrintFormatted, ReadNumber, ReadLine, ReadAll].contains(&builtin);
        let receiver = call
            .receiver()
            .filter(|&it| !needs_no_receiver && self.is_a_value(it));
        Some(Op::Library(
            builtin,
            self.lower_all(receiver.into_iter().chain(arguments)),
        ))
    }

    /// And not the name of a class or a module.
    fn is_a_value(&self, receiver: Node) -> bool {
        match receiver.kind() {
            Kind::Member => receiver.first().is_some_and(|it| self.is_a_value(it)),
            _ if receiver.is_identifier() => self.variable(receiver.text()).is_some(),
            _ => true,
        }
    }

    fn print(&mut self, call: Node<'a>, ends_the_row: bool) -> Option<Op> {
        let values = call
            .arguments()
            .into_iter()
            .filter(|it| !it.is(Kind::Keyword));
        let (spread, values): (Vec<_>, Vec<_>) = values.partition(|it| it.is(Kind::Spread));
        let mut values = self.lower_all(values);
        let mut given = |name, usual: &str| {
            self.lower_or(call.keyword(name).and_then(Node::value), Value::text(usual))
        };
        let separator = given("sep", " ");
        let end = given("end", if ends_the_row { "\n" } else { "" });
        match spread[..] {
            [] => {}
            [lone] if values.is_empty() => {
                let parts = [separator, self.lower(lone.first()?)];
                values = [self.add(Op::Library(Builtin::Join, parts.into()))].into();
            }
            _ => return None,
        }
        let fits = values.len() <= 1 || self.semantics.prints_separators;
        fits.then_some(Op::Print {
            values,
            separator,
            end,
        })
    }

    fn read_into(&mut self, arguments: &[Node<'a>]) -> Option<Op> {
        let (format, addresses) = arguments.split_first()?;
        let is_for_a_number =
            |word: &str| is_among(word.trim_end_matches("\\n").trim(), "d i u ld lld");
        let mut pieces = format.content()?.trim_start().strip_prefix('%')?.split('%');
        if !pieces.all(is_for_a_number) {
            return None;
        }
        let read = |address: &Node<'a>| {
            let target = address.last().filter(|_| address.text().starts_with('&'))?;
            Some(self.read(target))
        };
        let mut parts: Vec<Id> = addresses.iter().map(read).collect::<Option<_>>()?;
        parts.push(self.constant(Value::Whole(addresses.len() as i64)));
        Some(Op::Sequence(parts.into()))
    }

    fn read(&mut self, target: Node<'a>) -> Id {
        let is_a_number = self
            .variable(target.text())
            .is_some_and(|it| it.holds == Type::Whole);
        let read = Op::Library(Builtin::ReadNumber, [].into());
        let value = self.add(if is_a_number { read } else { Op::Unknown });
        let target = self.lower(target);
        self.add(Op::store(target, value))
    }

    pub(super) fn stream(&mut self, chain: Node<'a>) -> Option<Op> {
        let (names, sign) = (chain.vocabulary(), chain.operator());
        let (mut stream, mut items) = (chain, Vec::new());
        while let Some((left, _, right)) = stream.operation().filter(|_| stream.operator() == sign)
        {
            items.insert(0, right);
            stream = left;
        }
        let name = stream.last().unwrap_or(stream).text();
        let mut each = |item: Node<'a>| match sign {
            ">>" if is_among(name, names.input_stream) => Some(self.read(item)),
            "<<" if is_among(name, names.output_stream) => {
                let (values, empty) = (self.lower_all([item]), self.constant(Value::text("")));
                Some(self.add(Op::Print {
                    values,
                    separator: empty,
                    end: empty,
                }))
            }
            _ => None,
        };
        items
            .into_iter()
            .map(&mut each)
            .collect::<Option<_>>()
            .map(Op::Sequence)
    }
}
