//! A copy of a source that tells what it does. `record/events.rs` has what it says.
//!
//! It calls these functions, which a language's `support` folder supplies:
//!
//! - `step(site, values...)` before a statement, a test or a round of a loop;
//! - `enter(site)` and `leave()` round a call;
//! - `note(site, value)`, which tells a value and gives it back;
//! - `ink(value)`, which gives its characters the mark of the current step unless they have one,
//!   `spell(value)`, which makes a text of a number first, and `plain(value)`, which undoes `ink`.

mod calls;
mod holding;
mod inking;
mod scope;
mod steps;
mod stores;
mod wraps;

use std::ops::Range;

use crate::syntax::{Node, Pass, Syntax, Variables};
use wraps::Wraps;

/// How a language's sources take probes.
#[derive(Debug)]
pub struct Probes {
    /// What stands before the name of each function.
    pub prefix: &'static str,
    /// What follows the site in a call of `step`.
    pub values: fn(names: &[String]) -> String,
    /// The form for a test's truth, with `STEP` for a call that must come first.
    pub test: &'static str,
    pub leaving: Leaving,
    /// In C, a function takes one type, so `note` is for numbers and `character` for characters.
    pub takes_any_value: bool,
    /// The source with a run's settings in it. Without this, they are the first line of the input.
    pub with_settings: Option<fn(source: &str, numbers: &str) -> String>,
    /// A character is one byte, which leaves few to spare for ink.
    pub has_byte_characters: bool,
    /// The methods that add their arguments to a text or a list.
    pub gathers: &'static str,
    /// The functions that put a literal of their arguments into one.
    pub fills: &'static str,
    /// A value that has one of these words comes from the input.
    pub reads: &'static str,
    pub passes: &'static [Pass],
}

/// How a function tells that it has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Decorated,
    Finally,
    AtEachEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Full,
    /// For a source that a compiler refuses with more.
    StepsAlone,
}

/// A place that has a probe.
#[derive(Clone, Debug)]
pub struct Site {
    pub kind: SiteKind,
    pub range: Range<usize>,
    /// Counted from 1.
    pub line: usize,
    /// Of a step, the variables that it tells. Else the function's, parameter's or grid's name.
    pub names: Vec<String>,
    /// The test, round or loop within its function that makes it run.
    pub cause: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteKind {
    Statement,
    Test,
    /// Its range is the whole loop.
    Round,
    Function,
    Argument,
    Returned,
    /// Of a store into a grid, whose range the first has. The three follow each other.
    Row,
    Column,
    Stored,
}

pub struct Probed {
    pub text: String,
    pub sites: Vec<Site>,
    pub has_ink: bool,
}

pub fn probed(syntax: &Syntax, probes: &Probes, detail: Detail) -> Probed {
    let mut prober = Prober {
        syntax,
        probes,
        detail,
        variables: Variables::of(syntax),
        sites: Vec::new(),
        wraps: Wraps::default(),
        fills: Vec::new(),
    };
    prober.probe_functions();
    prober.probe_steps();
    prober.probe_returns();
    let mut patches = Vec::new();
    if detail == Detail::Full {
        prober.probe_ink();
        prober.probe_stores();
        patches.extend(probes.passes.iter().flat_map(|pass| pass(syntax)));
    }
    patches.extend(prober.wraps.into_patches());
    let text = syntax.with(&patches);
    let calls = |function: &str| text.contains(&format!("{}{function}(", probes.prefix));
    Probed {
        has_ink: calls("ink") || calls("spell"),
        text,
        sites: prober.sites,
    }
}

struct Prober<'a> {
    syntax: &'a Syntax,
    probes: &'a Probes,
    detail: Detail,
    variables: Variables<'a>,
    sites: Vec<Site>,
    wraps: Wraps,
    /// The loops that count as one step.
    fills: Vec<Node<'a>>,
}

impl<'a> Prober<'a> {
    fn add_site(&mut self, kind: SiteKind, node: Node, names: Vec<String>) -> usize {
        self.sites.push(Site {
            kind,
            range: node.range(),
            line: self.syntax.line_number(node.start()),
            names,
            cause: None,
        });
        self.sites.len() - 1
    }

    /// Passes a value through a function, after any `first` arguments.
    fn pass_through(&mut self, value: Node, function: &str, first: &str) {
        let opening = format!("{}{function}({first}(", self.probes.prefix);
        self.wraps.add(value, opening, "))");
    }

    /// Where statements can stand, and so where a step is under way.
    fn is_running_code(&self, node: Node) -> bool {
        let is_in_a_body = |it: Node| it.is(crate::syntax::Kind::Block);
        node.ancestors().any(is_in_a_body)
    }

    fn is_in_a_fill(&self, node: Node) -> bool {
        self.fills.iter().any(|it| *it != node && it.holds(node))
    }
}
