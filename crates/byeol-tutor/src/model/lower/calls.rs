//! Calls, and the streams that print and read.

use std::rc::Rc;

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
            let parameters = self.functions[own].parameters();
            for left_out in parameters.get(arguments.len()..)? {
                arguments.push(left_out.field("value right default_value")?);
            }
            return Some(Op::Call(own, self.lower_all(arguments)));
        }
        let changing = self.semantics.changing(name);
        let in_full = || format!("{}.{name}", call.receiver().map_or("", Node::text));
        let plain = || {
            self.semantics
                .builtin(name)
                .or_else(|| self.semantics.builtin(&in_full()))
        };
        let builtin = changing.or_else(plain)?;
        match builtin {
            Nothing => return Some(Op::Constant(Value::Nothing)),
            Print | PrintRow => return self.print(call, builtin == PrintRow),
            ReadInto => return self.read_into(&arguments),
            Map | ForEach => return self.mapping(call, builtin == Map),
            Reduce => return self.reducing(call),
            On => return self.event(call),
            Exit | ReadAll | ReadNumber => arguments.clear(),
            // A size with `sizeof` in it is taken to be the whole, as is `v.begin(), v.end()`.
            Fill if call.has(Kind::SizeOf) => arguments.truncate(2),
            Reversed if arguments.len() == 2 && arguments[1].calls("end") => {
                arguments = vec![arguments[0].receiver()?];
            }
            _ => {}
        }
        let needs_no_receiver = [PrintFormatted, ReadNumber, ReadLine, ReadAll].contains(&builtin);
        let receiver = call
            .receiver()
            .filter(|&it| !needs_no_receiver && self.is_a_value(it));
        let arguments = self.lower_all(receiver.into_iter().chain(arguments));
        let result = Op::Library(builtin, arguments.clone());
        Some(match changing {
            Some(_) => Op::Become(*arguments.first()?, self.add(result)),
            None => result,
        })
    }

    /// A function that is only named, as `str` is in `map(str, row)`.
    pub(super) fn applied(&self, name: &str, arguments: Rc<[Id]>) -> Option<Op> {
        Some(match self.function_named(name) {
            Some(own) => Op::Call(own, arguments),
            None => Op::Library(self.semantics.builtin(name)?, arguments),
        })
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
        // As `write(cells, start, count)` does.
        if let [_, _, _] = call.arguments()[..]
            && !self.semantics.prints_separators
        {
            let part = Op::Library(Builtin::PartOfLength, self.lower_all(call.arguments()));
            let (part, empty) = (self.add(part), self.constant(Value::text("")));
            return Some(Op::Print {
                values: [part].into(),
                separator: empty,
                end: empty,
            });
        }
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
        let semantics = self.semantics;
        let is_a_setting = |item: Node| {
            let builtin = item.callee().and_then(|it| semantics.builtin(it.text()));
            matches!(builtin, Some(Builtin::Width | Builtin::PadWith))
        };
        let mut each = |item: Node<'a>| match sign {
            ">>" if is_among(name, names.input_stream) => Some(self.read(item)),
            "<<" if is_a_setting(item) => Some(self.lower(item)),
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
