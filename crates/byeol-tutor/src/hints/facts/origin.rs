//! Where a value that a step uses came from.

use std::ops::Range;

use super::{Fact, Watched};
use crate::instrument::SiteKind;
use crate::syntax::{Kind, Node, is_among};
use crate::words::words;

pub struct Origin<'a> {
    /// An assignment, a round of a loop, or the step that made a call.
    pub step: usize,
    /// The code that gave the value.
    pub code: Node<'a>,
    pub fact: Fact,
}

impl<'a> Watched<'a> {
    /// None for the input, which is beyond doubt.
    pub fn origin(self, step: usize, name: &str) -> Option<Origin<'a>> {
        let (record, value) = (self.record, self.record.value(step, name));
        let call = record.steps[step].call.map(|call| &record.calls[call]);
        let sets_it = |&earlier: &usize| self.setting(earlier, name).is_some();
        let is_of = |call: Option<usize>| move |&it: &usize| record.steps[it].call == call;
        let own_steps = call.map_or(0, |it| it.steps.start)..step;
        let own = own_steps
            .rev()
            .filter(is_of(record.steps[step].call))
            .find(sets_it);
        let place = call.and_then(|call| call.arguments.iter().position(|(it, _)| it == name));
        if let (None, Some((call, place))) = (own, call.zip(place)) {
            let (node, shown, value) = (self.syntax.covering(&call.range), call.shown(), value?);
            let code = node.arguments().get(place).copied().unwrap_or(node);
            let words = words! {
                "`{name}` is {value} and comes from this call, {shown}",
                "`{name}` 값은 {value}이고, 이 호출에서 넘어왔습니다: {shown}"
            };
            let fact = Fact {
                mark: code.range(),
                words,
            };
            return Some(Origin {
                step: call.made_by?,
                code,
                fact,
            });
        }
        let from = own.or_else(|| (0..step).rev().filter(is_of(None)).find(sets_it))?;
        let code = self
            .setting(from, name)
            .filter(|_| !self.reads_input(from))?;
        // Code that has no step, such as another function's, may have changed it since.
        let later = (from + 1..=step).filter(is_of(record.steps[from].call));
        let stays = later
            .filter_map(|it| record.value(it, name))
            .all(|it| Some(it) == value);
        let stays = stays && (value.is_some() || !self.changes_a_cell(from + 1..step, name));
        let words = match value {
            _ if self.is(from, SiteKind::Round) => {
                return Some(Origin {
                    step: from,
                    code,
                    fact: self.fact(from),
                });
            }
            // It may have had another since, so this says nothing of now.
            Some(value) => words! {
                "`{name}` got the value {value} here",
                "이 줄에서 `{name}`에 들어간 값은 {value}입니다"
            },
            None => words!(
                "`{name}` was last changed on this line",
                "`{name}` 값은 이 줄에서 마지막으로 바뀌었습니다"
            ),
        };
        let fact = Fact {
            mark: code.first_line(),
            words,
        };
        stays.then_some(Origin {
            step: from,
            code,
            fact,
        })
    }

    fn changes_a_cell(self, steps: Range<usize>, array: &str) -> bool {
        let is_a_cell =
            |it: Node| it.is(Kind::Subscript) && it.leading_name().map(Node::text) == Some(array);
        let plain = steps
            .map(|it| self.node(it))
            .filter(|it| it.body().is_none());
        plain
            .flat_map(Node::all)
            .any(|it| it.is_a_change() && it.first().is_some_and(is_a_cell))
    }

    /// The part of a step that changes a variable, if one does.
    pub fn setting(self, step: usize, name: &str) -> Option<Node<'a>> {
        let node = self.node(step);
        let gathers = self.record.language.probes.map_or("", |it| it.gathers);
        let sets_it = |it: &Node| {
            let target = match it.kind() {
                Kind::Assignment | Kind::Update | Kind::Declarator => it.first(),
                _ => it.receiver().filter(|_| it.calls(gathers)),
            };
            target.is_some_and(|target| !target.is(Kind::Subscript) && target.mentions(name))
        };
        match self.record.site(step).kind {
            SiteKind::Round => node.counter().filter(|it| it.text() == name).map(|_| node),
            _ if node.kind().is_loop() => None,
            _ if self.reads_input(step) => node.mentions(name).then_some(node),
            _ => node.all().find(sets_it),
        }
    }

    fn reads_input(self, step: usize) -> bool {
        let words = self.record.language.probes.map_or("", |it| it.reads);
        let node = self.node(step);
        let reads = |it: Node| is_among(it.text(), words) || it.calls(it.vocabulary().conversions);
        node.body().is_none() && node.all().any(reads)
    }
}
