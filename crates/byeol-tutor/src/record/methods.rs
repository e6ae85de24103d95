//! Which ways of repeating a run has used.

use strum::{EnumString, VariantNames};

use super::model::Record;
use crate::syntax::{Kind, Node, Syntax};

/// A sheet names these, so their names are a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Method {
    For,
    While,
    Loop,
    /// One of the learner's own, other than the `main` of C, C++ and Java.
    Function,
    Recursion,
}

impl Record {
    /// It errs towards yes, for code that has no probes. A no counts only if the record is whole.
    pub fn has_run(&self, method: Method) -> bool {
        let Some(syntax) = self.language.parse(&self.source) else {
            return true;
        };
        match method {
            Method::For => self.has_looped(&syntax, &[Kind::For, Kind::ForEach], "for"),
            Method::While => self.has_looped(&syntax, &[Kind::While], "while"),
            Method::Loop => self.has_run(Method::For) || self.has_run(Method::While),
            Method::Function => !self.calls.is_empty() || named_lambdas(&syntax).next().is_some(),
            Method::Recursion => {
                let calls_itself =
                    |(name, it): (Node, Node)| it.all().any(|it| it.calls(name.text()));
                self.has_recurred() || named_lambdas(&syntax).any(calls_itself)
            }
        }
    }

    fn has_looped(&self, syntax: &Syntax, kinds: &[Kind], keyword: &str) -> bool {
        let mut sites = Vec::from_iter(self.steps.iter().map(|step| step.site));
        sites.sort_unstable();
        sites.dedup();
        let loops = |&site: &usize| {
            let node = syntax.covering(&self.sites[site].range);
            let is_one = |it: Node| kinds.contains(&it.kind());
            // A comprehension has no steps of its own.
            is_one(node) || (node.body().is_none() && node.all().any(is_one))
        };
        let mut macros = syntax.of_kind(Kind::MacroValue);
        sites.iter().any(loops) || macros.any(|it| it.text().contains(keyword))
    }

    fn has_recurred(&self) -> bool {
        self.calls.iter().any(|call| {
            let mut callers = std::iter::successors(call.parent, |&it| self.calls[it].parent);
            callers.any(|it| self.calls[it].name == call.name)
        })
    }
}

/// Functions that are values, and are called by the name of their variable.
fn named_lambdas(syntax: &Syntax) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    let stores = syntax.nodes().filter_map(Node::store);
    let functions = stores.filter(|(_, value)| value.is(Kind::Function));
    functions.filter(|(name, _)| syntax.calls(name.text()).next().is_some())
}
