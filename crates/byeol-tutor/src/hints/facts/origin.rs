//! Where the values that a step uses came from.

use super::{Fact, Watched};
use crate::instrument::SiteKind;
use crate::syntax::{Kind, Node, is_among};
use crate::words::words;

/// A value is followed back through this many calculations.
const MAX_DEPTH: usize = 2;

impl Watched<'_> {
    /// The assignments and calls that gave a step its values, and apart from them the rounds that
    /// did. The nearest come first.
    pub fn origins(self, step: usize) -> (Vec<Fact>, Vec<Fact>) {
        let (mut facts, mut rounds, mut users) = (Vec::new(), Vec::new(), vec![step]);
        for _ in 0..MAX_DEPTH {
            for user in std::mem::take(&mut users) {
                let own = self.node(user).counter().map(Node::text);
                let names = self
                    .names(user)
                    .into_iter()
                    .filter(|&name| Some(name) != own);
                let mut found = Vec::from_iter(names.filter_map(|name| self.origin(user, name)));
                found.sort_by_key(|&(from, _)| std::cmp::Reverse(from));
                for (from, fact) in found {
                    users.push(from);
                    match self.is(from, SiteKind::Round) {
                        true => rounds.push(fact),
                        false => facts.push(fact),
                    }
                }
            }
        }
        (facts, rounds)
    }

    /// None for the input, which is beyond doubt.
    fn origin(self, step: usize, name: &str) -> Option<(usize, Fact)> {
        let (record, value) = (self.record, self.record.value(step, name)?);
        let call = record.steps[step].call.map(|call| &record.calls[call]);
        let sets_it = |&earlier: &usize| self.changes(earlier, name);
        let is_of = |call: Option<usize>| move |&it: &usize| record.steps[it].call == call;
        let own_steps = call.map_or(0, |it| it.steps.start)..step;
        let own = own_steps
            .rev()
            .filter(is_of(record.steps[step].call))
            .find(sets_it);
        let is_given =
            |call: &&crate::record::Call| call.arguments.iter().any(|(it, _)| it == name);
        if let (None, Some(call)) = (own, call.filter(is_given)) {
            let (mark, shown) = (call.range.clone(), call.shown());
            let words = words! {
                "`{name}` is {value} and comes from this call, {shown}",
                "`{name}` 값은 {value}이고, 이 호출에서 넘어왔습니다: {shown}"
            };
            return Some((call.made_by?, Fact { mark, words }));
        }
        let from = own.or_else(|| (0..step).rev().filter(is_of(None)).find(sets_it))?;
        if self.is(from, SiteKind::Round) {
            return Some((from, self.fact(from)));
        }
        // Code that has no step, such as another function's, may have changed it since.
        let later = (from + 1..=step).filter(is_of(record.steps[from].call));
        let stays = later
            .filter_map(|it| record.value(it, name))
            .all(|it| it == value);
        let words = words! {
            "`{name}` is {value} and got that value here",
            "`{name}` 값은 {value}이고, 이 줄에서 정해졌습니다"
        };
        let mark = self.node(from).first_line();
        (stays && !self.reads_input(from)).then_some((from, Fact { mark, words }))
    }

    pub fn changes(self, step: usize, name: &str) -> bool {
        let node = self.node(step);
        let is_set = |it: Node| {
            let is_a_change = matches!(
                it.kind(),
                Kind::Assignment | Kind::Update | Kind::Declarator
            );
            let target = it
                .first()
                .filter(|it| is_a_change && !it.is(Kind::Subscript));
            target.is_some_and(|target| target.mentions(name))
        };
        match self.record.site(step).kind {
            SiteKind::Round => node.counter().is_some_and(|it| it.text() == name),
            _ if node.kind().is_loop() => false,
            _ => node.all().any(is_set) || (self.reads_input(step) && node.mentions(name)),
        }
    }

    fn reads_input(self, step: usize) -> bool {
        let words = self.record.language.probes.map_or("", |it| it.reads);
        let reads = |it: Node| is_among(it.text(), words) || it.calls(it.vocabulary().conversions);
        self.node(step).all().any(reads)
    }
}
