//! The variables whose values a step tells.

use super::holding::{Holds, by_declaration};
use super::{Detail, Prober};
use crate::syntax::{Kind, Node};

const MAX_NAMES: usize = 12;

impl<'a> Prober<'a> {
    /// In the order of their declarations. Where types are not stated, the run picks the numbers.
    pub(super) fn names_at(&self, at: Node<'a>) -> Vec<String> {
        let mut visible = self.variables.visible_at(at);
        if self.detail != Detail::Full {
            return Vec::new();
        } else if self.syntax.grammar.is_typed {
            visible.retain(|&(name, declarator)| self.can_be_read(name, declarator, at));
        } else {
            // A loop's variable outlives the loop.
            let used = at.all_of(Kind::Name).take_while(|it| !it.is_in_body_of(at));
            let used = used.filter(|it| self.variables.is_declared(it.text()));
            for name in used {
                let is_new = visible.iter().all(|(it, _)| it.text() != name.text());
                visible.extend(is_new.then_some((name, name)));
            }
            visible.retain(|(name, _)| name.text() != "_");
            visible.sort_by_key(|(name, _)| !self.variables.is_number(*name));
        }
        visible.truncate(MAX_NAMES);
        visible.sort_by_key(|(name, _)| name.index);
        Vec::from_iter(visible.iter().map(|(name, _)| name.text().to_owned()))
    }

    fn can_be_read(&self, name: Node<'a>, declarator: Node<'a>, at: Node<'a>) -> bool {
        let owner = declarator.parent().unwrap_or(declarator);
        let is_lambda = |it: &Node| it.grammar_name() == "lambda_expression";
        let is_captured =
            |lambda: Node| !lambda.holds(name) && name.enclosing(Kind::Function).is_some();
        let is_of_an_object = owner.is_in(Kind::Members) && !owner.mentions("static");
        let is_a_local = owner.is(Kind::Declaration) && name.enclosing(Kind::Function).is_some();
        let starts_unset = is_a_local && declarator.value().is_none();
        let sets_it = |it: Node| {
            let is_read_into = it.argument_of().is_some()
                || it.outer_operator() == ">>"
                || it.parent().is_some_and(|it| it.text().starts_with('&'));
            let is_stored = it.field_name() == "left" && it.is_in(Kind::Assignment);
            it.text() == name.text() && (is_read_into || is_stored)
        };
        let mut between = self.syntax.nodes().take(at.index).skip(name.index + 1);
        by_declaration(declarator, 0) == Holds::WholeNumber
            && !at.ancestors().find(is_lambda).is_some_and(is_captured)
            && !is_of_an_object
            && name.is_compiled()
            && (!starts_unset || between.any(sets_it))
    }

    /// Whether a variable gets one value only, which is typed in.
    pub(super) fn is_fixed(&self, name: &str) -> bool {
        let changes_it = |it: &Node| {
            let is_a_receiver = it.is(Kind::Call) && it.calls(self.probes.gathers);
            let target = match it.kind() {
                Kind::Assignment | Kind::Update | Kind::Declarator | Kind::ForEach => it.first(),
                _ => it.receiver().filter(|_| is_a_receiver),
            };
            target.is_some_and(|target| target.array_root().0.is_named(name))
        };
        let mut changes = self.syntax.nodes().filter(changes_it);
        match (changes.next(), changes.next()) {
            (None, _) => self.variables.is_constant(name),
            (Some(only), None) => {
                !only.is(Kind::ForEach) && only.value().is_some_and(|it| !it.has(Kind::Name))
            }
            (Some(_), Some(_)) => false,
        }
    }
}

impl Node<'_> {
    fn is_in_body_of(self, outer: Node) -> bool {
        outer.is(Kind::Block) || outer.body().is_some_and(|body| body.holds(self))
    }
}
