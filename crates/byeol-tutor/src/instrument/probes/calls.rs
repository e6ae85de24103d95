//! The probes of functions: their arguments, what they return, and their end.

use super::holding::{Holds, by_type};
use super::{Detail, Leaving, Prober, SiteKind};
use crate::syntax::{Kind, Node, is_among};

impl<'a> Prober<'a> {
    /// None unless this is a function whose calls are recorded.
    pub(super) fn name_of(&self, function: Node<'a>) -> Option<&'a str> {
        let body = function.body().filter(|_| function.is(Kind::Function))?;
        let declarator = || function.field("declarator")?.field("declarator");
        let name = function.declared_name().or_else(declarator);
        let name = name.or_else(|| function.field("name"))?.text();
        // These do not run from their start to their end in one go.
        let is_resumed = function.mentions("yield") || function.text().starts_with("async");
        // Within a function, the parser takes a macro such as `rep(i, n) { }` for another.
        let is_odd = function.grammar_name() == "lambda_expression" || function.is_in(Kind::Block);
        let is_left_out = self.syntax.grammar.is_typed && (name == "main" || is_odd);
        (body.is(Kind::Block) && !is_resumed && !is_left_out).then_some(name)
    }

    pub(super) fn probe_functions(&mut self) {
        let (prefix, end) = (self.probes.prefix, ";");
        for function in self.syntax.of_kind(Kind::Function) {
            let (Some(name), Some(body)) = (self.name_of(function), function.body()) else {
                continue;
            };
            let site = self.add_site(SiteKind::Function, function, vec![name.to_owned()]);
            let mut entry = format!("{prefix}enter({site})");
            for parameter in self.parameters(function, body) {
                let name = parameter.text();
                let site = self.add_site(SiteKind::Argument, parameter, vec![name.to_owned()]);
                let holds = self.holds_at(name, body);
                if let Some(note) = self.noter(holds) {
                    entry += &format!("{end}{prefix}{note}({site}, {name})");
                }
            }
            let (inside, leave) = (
                body.start() + 1..body.end() - 1,
                format!("{prefix}leave();"),
            );
            match (self.probes.leaving, body.first()) {
                (Leaving::Decorated, Some(first)) => {
                    let keyword = function.start()..function.start() + 1;
                    self.wraps
                        .add_above(function, keyword, &format!("@{prefix}leaves"));
                    self.wraps
                        .add_above(first, first.start()..body.end(), &entry);
                }
                (Leaving::Decorated, None) => {}
                (Leaving::Finally, _) => {
                    let (opening, closing) =
                        (format!("{entry};try{{"), format!("}}finally{{{leave}}}"));
                    self.wraps.add(inside, opening, closing);
                }
                (Leaving::AtEachEnd, _) => self.wraps.add(inside, entry + end, leave),
            }
        }
    }

    fn parameters(&self, function: Node<'a>, body: Node<'a>) -> Vec<Node<'a>> {
        let head = function
            .all_of(Kind::Name)
            .take_while(|it| it.index < body.index);
        head.filter(|&it| self.variables.declares(it)).collect()
    }

    fn holds_at(&self, name: &str, at: Node<'a>) -> Holds {
        let mut visible = self.variables.visible_at(at).into_iter();
        let declared = visible.find(|(it, _)| it.text() == name);
        declared.map_or(Holds::Other, |(_, it)| {
            super::holding::by_declaration(it, 0)
        })
    }

    pub(super) fn probe_returns(&mut self) {
        for statement in self.syntax.of_kind(Kind::Return) {
            let is_own = |it: &Node| it.is(Kind::Function) && !self.is_a_macro(*it);
            let function = statement.ancestors().find(is_own);
            let Some(function) = function.filter(|&it| self.name_of(it).is_some()) else {
                continue;
            };
            match statement.first() {
                _ if self.syntax.grammar.is_typed => self.probe_typed_return(statement, function),
                Some(value) if self.detail == Detail::Full => {
                    let site = self.add_site(SiteKind::Returned, value, Vec::new());
                    self.pass_through(value, "note", &format!("{site}, "));
                    if self.may_be_drawn(value) {
                        self.pass_through(value, "ink", "");
                    }
                }
                _ => {}
            }
        }
    }

    fn is_a_macro(&self, function: Node) -> bool {
        self.probes.leaving == Leaving::AtEachEnd && function.is_in(Kind::Block)
    }

    /// The value goes through a variable of the function's type, so that it converts as it did.
    fn probe_typed_return(&mut self, statement: Node<'a>, function: Node<'a>) {
        let prefix = self.probes.prefix;
        let leave = match self.probes.leaving {
            Leaving::AtEachEnd => format!("{prefix}leave();"),
            _ => String::new(),
        };
        let (Some(keyword), stated) = (statement.children().next(), return_type(function)) else {
            return;
        };
        let Some(value) = statement.first().filter(|_| stated != "void") else {
            self.wraps.replace(keyword, "{".to_owned());
            return self.wraps.add(statement, "", format!("{leave}return;}}"));
        };
        let holds = by_type(&stated, stated.matches(['*', '[']).count());
        let is_changeable = !stated.contains('&') && !stated.contains("const");
        let mut rest = String::new();
        if let Some(note) = self.noter(holds) {
            if matches!(holds, Holds::Text | Holds::Character)
                && is_changeable
                && (value.is(Kind::Initializer) || self.may_be_drawn(value))
            {
                rest += &format!("byeolValue = {prefix}ink(byeolValue);");
            }
            let site = self.add_site(SiteKind::Returned, value, Vec::new());
            rest += &format!("{prefix}{note}({site}, byeolValue);");
        }
        self.wraps
            .replace(keyword, format!("{{{stated} byeolValue ="));
        self.wraps
            .add(statement, "", format!("{rest}{leave}return byeolValue;}}"));
    }
}

fn return_type(function: Node) -> String {
    let is_the_head = |it: &Node| it.grammar_name() == "function_declarator";
    let Some(head) = function.all().find(is_the_head) else {
        return function.stated_type().to_owned();
    };
    let words = function.syntax.text[function.start()..head.start()].split_whitespace();
    let words = Vec::from_iter(words.filter(|word| !is_among(word, "static inline extern")));
    // In C, a function that states no type gives an int.
    if words.is_empty() {
        "int".to_owned()
    } else {
        words.join(" ")
    }
}
