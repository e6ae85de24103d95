//! The probes of statements, tests and rounds.

use std::collections::HashMap;

use super::{Prober, SiteKind};
use crate::syntax::{Kind, Node};

/// An array with a side this long is meant for the largest input.
const LARGE: i64 = 100;

impl<'a> Prober<'a> {
    pub(super) fn probe_steps(&mut self) {
        // By the index of each loop and `if`, the site that makes its body run.
        let mut deciders = HashMap::new();
        for node in self.syntax.nodes() {
            if !self.is_running_code(node) || self.is_in_a_fill(node) {
                continue;
            }
            let site = match node.kind() {
                Kind::If => self.probe_test(node),
                _ => is_a_step(node).then(|| self.probe_statement(node)),
            };
            let Some(site) = site else { continue };
            self.sites[site].cause = self.cause_of(node, &deciders);
            if node.is(Kind::If) {
                deciders.insert(node.index, site);
            } else if self.is_a_fill(node) {
                self.fills.push(node);
            } else if let Some(body) = node.body().filter(|_| node.kind().is_loop()) {
                deciders.insert(node.index, self.probe_round(node, body, site));
            }
        }
    }

    fn step(&mut self, kind: SiteKind, node: Node, scope: Node<'a>) -> (usize, String) {
        let names = self.names_at(scope);
        let (prefix, values) = (self.probes.prefix, (self.probes.values)(&names));
        let site = self.add_site(kind, node, names);
        (site, format!("{prefix}step({site}{values})"))
    }

    fn probe_statement(&mut self, statement: Node<'a>) -> usize {
        let (site, step) = self.step(SiteKind::Statement, statement, statement);
        // `continue outer` needs the label to stay on its loop.
        let is_a_label = |it: &Node| it.grammar_name() == "labeled_statement";
        let whole = statement.parent().filter(is_a_label).unwrap_or(statement);
        let follows_a_macro = whole.previous_part().is_some_and(lacks_its_end);
        let has_room = whole.is_in(Kind::Block) || whole.is(Kind::Declaration);
        if self.syntax.grammar.is_indented {
            self.wraps.add_above(whole, whole.range(), &step);
        } else if has_room && !follows_a_macro {
            self.wraps.add(whole, format!("{step};"), "");
        } else {
            self.wraps.add(whole, format!("{{{step};"), "}");
        }
        site
    }

    fn probe_test(&mut self, branch: Node<'a>) -> Option<usize> {
        let test = branch.condition().filter(|it| !it.is(Kind::Declaration))?;
        let (site, step) = self.step(SiteKind::Test, test, test);
        let form = self.probes.test.replace("STEP", &step);
        let (before, after) = form.split_once("{}")?;
        let opening = format!("{}note({site}, {before}", self.probes.prefix);
        self.wraps.add(test, opening, format!("{after})"));
        Some(site)
    }

    fn probe_round(&mut self, the_loop: Node<'a>, body: Node<'a>, loop_site: usize) -> usize {
        let (site, step) = self.step(SiteKind::Round, the_loop, body);
        self.sites[site].cause = Some(loop_site);
        match body.first().filter(|_| self.syntax.grammar.is_indented) {
            Some(first) => self
                .wraps
                .add_above(first, first.start()..body.end(), &step),
            None => self.wraps.add(body, format!("{{{step};"), "}"),
        }
        site
    }

    fn cause_of(&self, node: Node<'a>, deciders: &HashMap<usize, usize>) -> Option<usize> {
        let outwards = node.and_ancestors();
        let mut inner = outwards.take_while(|&it| self.name_of(it).is_none());
        inner.find_map(|child| {
            let outer = child.parent()?;
            // Where all the branches stand side by side, the one before decides.
            let is_later = child.field_name() == "alternative";
            let before = child
                .previous_part()
                .filter(|it| it.field_name() == "alternative");
            let decider = before.filter(|_| is_later).unwrap_or(outer);
            let is_decided = outer.is(Kind::If) || outer.body() == Some(child);
            deciders.get(&decider.index).copied().filter(|_| is_decided)
        })
    }

    /// Loops that set every cell of a large array would use up the events before any is drawn.
    fn is_a_fill(&self, outer: Node<'a>) -> bool {
        if !outer.kind().is_loop() {
            return false;
        }
        let loops = Vec::from_iter(outer.all().filter(|it| it.kind().is_loop()));
        let counters = Vec::from_iter(loops.iter().filter_map(|it| it.counter()));
        let is_a_counter = |name: Node| counters.iter().any(|it| it.text() == name.text());
        let numbers = outer
            .all()
            .filter(|&it| self.variables.is_number_variable(it));
        let others = Vec::from_iter(numbers.filter(|&it| !is_a_counter(it)));
        let stores_a_constant = |statement: Node| {
            let store = statement.first().and_then(Node::operation);
            store.is_some_and(|(cell, _, value)| cell.is(Kind::Subscript) && !value.has(Kind::Name))
        };
        let only_fills = |it: Node| match it.kind() {
            Kind::Statement if is_a_step(it) => stores_a_constant(it),
            kind => kind.is_loop() || (kind != Kind::If && !is_a_step(it)),
        };
        let is_large = |it: Node| it.integer() >= Some(LARGE) || it.text() == "length";
        (outer.all().any(is_large) || !others.is_empty())
            && outer.all_of(Kind::Statement).any(stores_a_constant)
            && !outer.has(Kind::While)
            && outer.all().all(only_fills)
            && others.iter().all(|it| self.is_fixed(it.text()))
    }
}

fn is_a_step(node: Node) -> bool {
    let is_in_a_header = |outer: Node| outer.kind().is_loop() && outer.body() != Some(node);
    let is_of_its_kind = match node.kind() {
        Kind::Statement => node.first().is_some_and(|it| !it.is_literal()) && !lacks_its_end(node),
        Kind::Declaration => {
            let has_room = node.is_in(Kind::Block) || node.is_in(Kind::Case);
            has_room && node.has(Kind::Declarator) && node.all().any(|it| it.value().is_some())
        }
        Kind::Return | Kind::Jump => true,
        kind => kind.is_loop() && node.body().is_some(),
    };
    is_of_its_kind && !node.parent().is_some_and(is_in_a_header)
}

/// As `rep(i, n)` does, where a macro stands for the first line of a loop.
fn lacks_its_end(statement: Node) -> bool {
    let last = statement.children().next_back();
    let has_no_semicolon =
        statement.is(Kind::Statement) && last.is_some_and(|it| it.range().is_empty());
    has_no_semicolon || statement.grammar_name() == "ERROR"
}
