//! What a rule's file must say: where its mistake may be, when, and how it is found there.

use super::context::Context;
use crate::languages::SourceLanguage;
use crate::syntax::{Edit, Kind, Node};

/// The edits for one site. None where the mistake cannot be.
pub type Found = Option<Vec<Edit>>;
pub type Find = fn(&Context, Node) -> Found;
type When = fn(&Context) -> bool;

pub struct Rule {
    /// What its hints are called in JSON. Nothing is decided by it.
    pub code: &'static str,
    pub stage: Stage,
    pub sites: Sites,
    pub find: Find,
    pub when: When,
    /// For a trap that only some languages have. Empty for any language.
    pub languages: &'static [&'static SourceLanguage],
    pub effect: Effect,
    pub twins: Twins,
    /// Its sentence explains something of the language, which the values of a record would not.
    pub names_a_trap: bool,
    pub as_repair: Option<AsRepair>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The failure itself points to it. Each of its edits is worth a build of its own.
    Repair,
    /// Its edits are tried by the hundred, on a program that runs.
    Guess,
    /// It has no patch, and is told only where no change was proved.
    Observation,
}

/// The nodes that a rule is shown, one at a time. None of them is within an `#if`.
#[derive(Clone, Copy)]
pub enum Sites {
    /// Only the root.
    Source,
    Of(Kind),
    Where(fn(Node) -> bool),
    /// Numbers and calculations whose value could be another.
    Numbers,
    /// Texts and characters that may be a part of the picture.
    Literals,
}

pub const ANYWHERE: Sites = Sites::Where(|node| !node.is_sign());
pub const CALLS: Sites = Sites::Of(Kind::Call);
pub const NAMES: Sites = Sites::Of(Kind::Name);
pub const BINARIES: Sites = Sites::Of(Kind::Binary);
pub const DECLARATORS: Sites = Sites::Of(Kind::Declarator);
pub const STATEMENTS: Sites = Sites::Where(|node| node.is_statement());
pub const LOOPS: Sites = Sites::Where(|node| node.kind().is_loop() && node.is_statement());
/// Loops and branches.
pub const CONTROLS: Sites =
    Sites::Where(|node| node.kind().is_loop() || matches!(node.kind(), Kind::If | Kind::Else));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// Several such changes on one line are one mistake.
    Calculates,
    /// These two may take a name out of its scope.
    Moves,
    Adds,
    /// If code can simply go, that is preferred to a change within it.
    Removes,
    /// It may change the arguments that say how the input is read.
    Reads,
    /// It undoes what copying has done to the whole source, and has one hint for all its lines.
    Cleans,
    Other,
}

/// Which of a rule's edits are one mistake made in several places, and so are also tried together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Twins {
    /// The same change to the same code, as when a diamond's lower half is copied from the upper.
    Alike,
    /// Who mixes up row and column does so throughout a function.
    InOneFunction,
    /// The same change within a function, whatever stands round it.
    SameChange,
    /// A classic slip is the same slip whatever stands round it.
    All,
}

/// When some of a guess's edits are repairs too.
#[derive(Clone, Copy)]
pub struct AsRepair {
    pub when: When,
    pub keep: fn(&Context, Edit) -> Option<Edit>,
}

impl Rule {
    pub const fn guess(code: &'static str, sites: Sites, find: Find) -> Rule {
        Rule {
            code,
            stage: Stage::Guess,
            sites,
            find,
            when: |_| true,
            languages: &[],
            effect: Effect::Other,
            twins: Twins::Alike,
            names_a_trap: false,
            as_repair: None,
        }
    }

    pub const fn calculation(code: &'static str, sites: Sites, find: Find) -> Rule {
        Rule::guess(code, sites, find).that(Effect::Calculates)
    }

    pub const fn repair(code: &'static str, sites: Sites, find: Find) -> Rule {
        Rule::guess(code, sites, find).at(Stage::Repair)
    }

    /// It only names edits that `fitted` makes.
    pub const fn fitted(code: &'static str, effect: Effect) -> Rule {
        Rule::guess(code, Sites::Source, |_, _| None).that(effect)
    }

    /// It is shown the whole source.
    pub const fn observation(code: &'static str, find: Find) -> Rule {
        Rule::guess(code, Sites::Source, find).at(Stage::Observation)
    }

    const fn at(self, stage: Stage) -> Rule {
        Rule { stage, ..self }
    }

    pub const fn when(self, when: When) -> Rule {
        Rule { when, ..self }
    }

    pub const fn only_in(self, languages: &'static [&'static SourceLanguage]) -> Rule {
        Rule { languages, ..self }
    }

    pub const fn that(self, effect: Effect) -> Rule {
        Rule { effect, ..self }
    }

    pub const fn naming_a_trap(mut self) -> Rule {
        self.names_a_trap = true;
        self
    }

    pub const fn twins(self, twins: Twins) -> Rule {
        Rule { twins, ..self }
    }

    pub const fn also(mut self, repair: AsRepair) -> Rule {
        self.as_repair = Some(repair);
        self
    }

    /// Found one site at a time, so that whoever has enough can stop.
    pub fn edits<'a>(&'a self, context: &'a Context) -> impl Iterator<Item = Edit> + 'a {
        let is_this = |it: &&SourceLanguage| it.extensions == context.language.extensions;
        let has_the_trap = self.languages.is_empty() || self.languages.iter().any(is_this);
        let applies = has_the_trap && (self.when)(context);
        let is_a_site = move |node: Node| match self.sites {
            Sites::Source => node.parent().is_none(),
            Sites::Of(kind) => node.is(kind),
            Sites::Where(is_a_site) => is_a_site(node),
            Sites::Numbers => context.is_adjustable(node),
            Sites::Literals => context.is_drawn(node),
        };
        let nodes = context.syntax.nodes().take_while(move |_| applies);
        let sites = nodes.filter(move |&node| is_a_site(node) && node.is_compiled());
        sites.flat_map(move |site| (self.find)(context, site).unwrap_or_default())
    }
}

/// A rule's test. Each row has a wrong source, the code of its hint, and what the source becomes.
macro_rules! examples {
    ($($wrong:expr => $code:literal: $right:literal;)+) => {
        #[test]
        fn each_example_gets_its_hint_and_its_change() {
            use $crate::hints::testing::*;
            $($wrong.is_mended_as($code, $right);)+
        }
    };
}
pub(crate) use examples;

/// For `require(test)?` at the start of a rule.
pub fn require(holds: bool) -> Option<()> {
    holds.then_some(())
}

/// For a site that has any number of edits, as [`Edit::alone`] is for one.
pub fn several(edits: impl IntoIterator<Item = Edit>) -> Found {
    Some(Vec::from_iter(edits))
}

impl Edit {
    pub fn alone(self) -> Found {
        Some(vec![self])
    }
}
