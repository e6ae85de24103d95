//! Finding each use of a name that is not known to be harmless.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::harmless::{Binding, Harmless};
use crate::syntax::grammar::is_among;
use crate::syntax::kind::Kind;
use crate::syntax::node::Node;
use crate::syntax::tree::Syntax;

/// Each round learns the names that stand for those of the round before.
const MAX_ROUNDS: usize = 4;
/// The path of a name that stands for something which is not harmless, whatever follows it.
const UNKNOWN: &str = "?";
const JOINERS: &str = ". :: ?. ->";

/// The first place at which a source may reach outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Counted from 1.
    pub line: usize,
    pub name: String,
    /// A compiler can be trusted with it, and will tell whether the name is only a typo.
    pub is_safe_to_build: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// A name, with the members that follow it.
    Path,
    Member,
    Import,
    Oddity,
}

pub(super) struct Offence {
    pub form: Form,
    /// The name that leads outside, without what follows it.
    pub root: Range<usize>,
    whole: Range<usize>,
}

#[derive(Default)]
pub struct Survey {
    pub(super) offences: Vec<Offence>,
    /// The source is harmless only while these places stay as they are.
    pub relied_on: Vec<Range<usize>>,
}

impl Survey {
    pub fn is_harmless(&self) -> bool {
        self.offences.is_empty()
    }

    pub fn first(&self, syntax: &Syntax) -> Option<Reach> {
        let first = self.offences.iter().min_by_key(|it| it.root.start)?;
        let name = syntax.text[first.whole.clone()].lines().next();
        Some(Reach {
            line: syntax.line_number(first.root.start),
            name: name.unwrap_or_default().trim().to_owned(),
            is_safe_to_build: self
                .offences
                .iter()
                .all(|it| matches!(it.form, Form::Path | Form::Member)),
        })
    }

    fn add(&mut self, form: Form, root: Range<usize>, end: usize) {
        let whole = root.start..end;
        self.offences.push(Offence { form, root, whole });
    }
}

pub fn survey(syntax: &Syntax, harmless: &Harmless) -> Survey {
    let mut found = Survey::default();
    if !syntax.is_shallow() {
        found.add(Form::Oddity, 0..syntax.text.len(), syntax.text.len());
        return found;
    }
    let mut scanner = Scanner {
        harmless,
        own: BTreeMap::new(),
        aliases: BTreeMap::new(),
        members: BTreeSet::new(),
        learnt: None,
    };
    scanner.note_declarations(syntax, false);
    for round in 1..=MAX_ROUNDS {
        scanner.learnt = (round < MAX_ROUNDS).then_some(0);
        found = scanner.scan(syntax, false);
        if scanner.learnt == Some(0) {
            break;
        }
    }
    for oddity in (harmless.oddities)(syntax) {
        found.add(Form::Oddity, oddity.clone(), oddity.end);
    }
    found
}

struct Scanner<'h> {
    harmless: &'h Harmless,
    /// The names that the source declares, each with the functions that have it; none for the file.
    own: BTreeMap<String, Vec<Option<Range<usize>>>>,
    /// The paths that a name may stand for, anywhere in the source.
    aliases: BTreeMap<String, BTreeSet<String>>,
    /// Aliases that count after a dot too: those in a class, and macros.
    members: BTreeSet<String>,
    /// How many aliases this round has added. None in the last round, which may add none.
    learnt: Option<usize>,
}

/// A language may read `ｏｐｅｎ` as `open`, or let a name stand in backticks.
fn spelling(name: Node) -> String {
    name.text().trim_matches('`').nfkc().collect()
}

impl Scanner<'_> {
    fn note_declarations(&mut self, syntax: &Syntax, is_macro: bool) {
        for name in syntax
            .nodes()
            .filter(|&it| it.is_leaf() && !it.is_sign() && (self.harmless.declares)(it))
        {
            let mut functions = name
                .ancestors()
                .filter(|it| it.is(Kind::Function) && !is_macro);
            let scope = functions.find(|it| it.declared_name() != Some(name));
            self.own
                .entry(spelling(name))
                .or_default()
                .push(scope.map(Node::range));
        }
        for value in syntax.of_kind(Kind::MacroValue).filter(|_| !is_macro) {
            self.note_declarations(&Syntax::of_macro(value), true);
        }
    }

    /// Whether `name`, which is introduced at `place`, is now known to stand for `path`.
    fn alias(&mut self, name: String, path: &str, place: Node) -> bool {
        let is_a_scope = |it: &Node| matches!(it.kind(), Kind::Function | Kind::Members);
        let is_in_a_class = place
            .ancestors()
            .find(is_a_scope)
            .is_some_and(|it| it.is(Kind::Members));
        if (is_in_a_class || place.is(Kind::MacroValue)) && !self.harmless.covers(path) {
            self.members.insert(name.clone());
        }
        let paths = self.aliases.entry(name).or_default();
        if let Some(learnt) = &mut self.learnt {
            *learnt += usize::from(paths.insert(path.to_owned()));
        }
        paths.contains(path)
    }

    fn scan(&mut self, syntax: &Syntax, is_macro: bool) -> Survey {
        let (harmless, mut found) = (self.harmless, Survey::default());
        let imports = Vec::from_iter(
            syntax
                .nodes()
                .filter_map(|it| Some((it, (harmless.imports)(it)?))),
        );
        for (import, bindings) in &imports {
            for Binding { name, path } in bindings {
                if !(self.alias(name.clone(), path, *import) && (harmless.loads_quietly)(path)) {
                    found.add(Form::Import, import.range(), import.end());
                }
            }
        }
        let is_code = |leaf: &Node| !imports.iter().any(|(import, _)| import.holds(*leaf));
        let leaves: Vec<_> = syntax.leaves().filter(is_code).collect();
        for (at, &leaf) in leaves.iter().enumerate() {
            if leaf.is(Kind::MacroValue) {
                self.look_into_macro(leaf, is_macro, &mut found);
            } else if is_member(&leaves[..at]) {
                let name = spelling(leaf);
                if (harmless.is_reflective)(&name) || self.members.contains(&name) {
                    found.add(Form::Member, leaf.range(), leaf.end());
                }
            } else if leaf.is_identifier() && !(harmless.declares)(leaf) {
                self.look_up(&leaves[at..], is_macro, &mut found);
            }
        }
        found
    }

    /// A macro runs nothing until it is used, so its name takes on whatever is in it.
    fn look_into_macro(&mut self, value: Node, is_nested: bool, found: &mut Survey) {
        let Some(name) = value.parent().and_then(|it| it.field("name")) else {
            return;
        };
        let inner = (!is_nested)
            .then(|| Syntax::of_macro(value))
            .filter(Syntax::is_shallow);
        if inner.is_some_and(|inner| self.scan(&inner, true).is_harmless()) {
            return;
        }
        if !self.alias(spelling(name), UNKNOWN, value) {
            found.add(Form::Oddity, value.range(), value.end());
        }
    }

    /// `leaves` start with a name that is no member.
    fn look_up(&mut self, leaves: &[Node], is_macro: bool, found: &mut Survey) {
        let (harmless, root) = (self.harmless, leaves[0]);
        let (name, loaded) = (spelling(root), loaded_module(leaves, self.harmless.loader));
        let mut last = if loaded.is_some() { 3 } else { 0 };
        let mut members = String::new();
        while let [joiner, member, ..] = leaves[last + 1..]
            && is_among(joiner.text(), JOINERS)
            && member
                .text()
                .starts_with(|c: char| c.is_alphabetic() || "_`".contains(c))
        {
            (last, members) = (last + 2, format!("{members}.{}", spelling(member)));
        }
        let last = leaves[last];
        let starts = match loaded {
            Some(module) => vec![module.to_owned()],
            None => self.meanings(root, &name, is_macro),
        };
        let is_loud = loaded.is_some_and(|module| !(harmless.loads_quietly)(module));
        for path in starts.iter().map(|start| format!("{start}{members}")) {
            let path = harmless.without_prefix(&path);
            if is_loud
                || !(self.is_harmless(path, last, found)
                    || self.is_only_passed_on(root, last, path))
            {
                return found.add(Form::Path, root.range(), last.end());
            }
        }
    }

    /// The library's paths that a name may stand for here.
    fn meanings(&self, root: Node, name: &str, is_macro: bool) -> Vec<String> {
        let aliased = |name: &str| self.aliases.get(name).into_iter().flatten().cloned();
        let mut paths = Vec::from_iter(aliased(name));
        let covers = |scope: &Option<Range<usize>>| {
            is_macro || scope.as_ref().is_none_or(|it| it.contains(&root.start()))
        };
        let is_instrumentation = name.to_ascii_lowercase().starts_with("byeol");
        if is_among(name, self.harmless.reserved) {
            paths.push(name.to_owned());
        } else if paths.is_empty()
            && !is_instrumentation
            && !self
                .own
                .get(name)
                .is_some_and(|scopes| scopes.iter().any(covers))
        {
            paths.extend((self.harmless.may_exist)(root).then(|| name.to_owned()));
            paths.extend(
                aliased("*")
                    .filter(|_| !self.harmless.covers(name))
                    .map(|module| format!("{module}.{name}")),
            );
        }
        paths
    }

    fn is_harmless(&self, path: &str, last: Node, found: &mut Survey) -> bool {
        let mut guards = self.harmless.guarded.iter();
        match guards
            .find(|(paths, _)| is_among(path, paths))
            .map(|(_, guard)| guard(last))
        {
            Some(places) => places
                .map(|places| found.relied_on.extend(places))
                .is_some(),
            None => self.harmless.covers(path),
        }
    }

    /// `remove = os.remove` runs nothing. From then on, it is `remove` that counts.
    fn is_only_passed_on(&mut self, root: Node, last: Node, path: &str) -> bool {
        let stored_in = |end: usize| {
            let (name, value) = root.ancestors().find_map(Node::store)?;
            let starts_it = value.start() == root.start() || last.call() == Some(value);
            (starts_it && value.end() == end && (self.harmless.declares)(name)).then_some(name)
        };
        let made = last
            .call()
            .filter(|_| is_among(path, self.harmless.makes_a_path));
        let (name, path) = match stored_in(last.end()) {
            Some(name) => (Some(name), path),
            None => (
                made.and_then(|call| stored_in(call.end()))
                    .or((self.harmless.receiver)(root)),
                UNKNOWN,
            ),
        };
        // The runtime calls a name such as `__del__` by itself.
        name.is_some_and(|name| {
            !name.text().starts_with('_') && self.alias(spelling(name), path, name)
        })
    }
}

/// Whether the name after these leaves follows a dot. A `::` with no name before it starts a path.
fn is_member(before: &[Node]) -> bool {
    match before {
        [.., owner, joiner] if joiner.text() == "::" => {
            owner.is_identifier() || owner.text().ends_with('>')
        }
        [.., joiner] if joiner.text() == "->" => joiner.is_in(Kind::Member),
        [.., joiner] => is_among(joiner.text(), ". ?."),
        [] => false,
    }
}

/// For `require("fs")`.
fn loaded_module<'a>(leaves: &[Node<'a>], loader: &str) -> Option<&'a str> {
    match leaves {
        [name, open, module, close, ..]
            if [name, open, close].map(|it| it.text()) == [loader, "(", ")"] =>
        {
            Some(module.content()?.trim_start_matches("node:"))
        }
        _ => None,
    }
}
