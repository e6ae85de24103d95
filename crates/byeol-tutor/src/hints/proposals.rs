//! Gathering what the rules propose for one failure: the most natural first, and not too much.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::ops::Range;

use byeol_core::Language;

use super::context::Context;
use super::rule::{Effect, Rule, Stage, Twins};
use super::rules::RULES;
use crate::syntax::{Edit, Kind, Patch, Syntax};

/// A solution stays far below these. They bound the memory that any other source can take.
const MAX_BYTES_PER_RULE: usize = 2 << 20;
const MAX_PROPOSALS: usize = 8000;
/// Rarer edits are not tried as twins, and twins are this much rarer than one of them.
const RAREST_TWIN: u32 = 17;
const TWIN_RARITY: u32 = 5;
const MAX_TWINS: usize = 8;
const LIKELY_REPAIR: u32 = 9;

#[derive(Clone)]
pub struct Proposal {
    pub rule: &'static Rule,
    pub edit: Edit,
    /// The numbers of the proposals that this one joins, if it does.
    pub members: Vec<usize>,
}

impl Proposal {
    pub fn new(rule: &'static Rule, edit: Edit) -> Proposal {
        Proposal {
            rule,
            edit,
            members: Vec::new(),
        }
    }
}

/// Stands for a value that is too large to keep.
pub fn fingerprint(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

pub fn observations(context: &Context) -> Vec<Proposal> {
    gathered(|rule| (rule.stage == Stage::Observation).then(|| rule.edits(context)))
}

pub fn repairs(context: &Context) -> Vec<Proposal> {
    let edits = |rule: &'static Rule| {
        let as_repair = rule.as_repair.filter(|it| (it.when)(context));
        let keep = move |edit| match as_repair {
            Some(repair) => (repair.keep)(context, edit),
            None => Some(edit),
        };
        let repairs = rule.stage == Stage::Repair || as_repair.is_some();
        repairs.then(|| rule.edits(context).filter_map(keep))
    };
    let mut repairs = ranked(context, gathered(edits));
    // Only a few get a build, and those that merely quieten the parser a little must not use them up.
    let parses = |syntax: &Syntax| syntax.errors().next().is_none();
    let is_promising = |Proposal { edit, .. }: &Proposal| {
        let mends_all = || {
            context
                .reparsed(&edit.patches)
                .is_some_and(|it| parses(&it))
        };
        edit.is_certain || (edit.rarity <= LIKELY_REPAIR && mends_all())
    };
    if !parses(context.syntax) {
        repairs.sort_by_cached_key(|it| !is_promising(it));
    }
    repairs
}

pub fn guesses(context: &Context) -> Vec<Proposal> {
    let edits = |rule: &'static Rule| (rule.stage == Stage::Guess).then(|| rule.edits(context));
    let mut guesses = ranked(context, gathered(edits));
    let misplaced = context.variables.misplaced();
    let is_protected = |patch: &Patch| context.is_protected(&patch.range);
    guesses.retain(|Proposal { rule, edit, .. }| match rule.effect {
        Effect::Reads => true,
        _ if edit.patches.iter().any(is_protected) => false,
        // Each edit that a compiler refuses costs all the others a second build.
        Effect::Moves | Effect::Adds if context.syntax.grammar.is_typed => {
            context.misplaced_after(&edit.patches) <= misplaced
        }
        _ => true,
    });
    guesses.extend(twins(context, &guesses));
    guesses
}

fn gathered<Edits: Iterator<Item = Edit>>(
    edits_of: impl Fn(&'static Rule) -> Option<Edits>,
) -> Vec<Proposal> {
    let mut all = Vec::new();
    for &rule in RULES {
        let mut bytes = 0;
        for edit in edits_of(rule).into_iter().flatten() {
            let size = |patch: &Patch| patch.text.len() + 3 * size_of::<Patch>();
            let patches: usize = edit.patches.iter().map(size).sum();
            bytes += size_of::<Proposal>() + patches + 2 * edit.message.get(Language::Korean).len();
            if bytes > MAX_BYTES_PER_RULE {
                break;
            }
            all.push(Proposal::new(rule, edit));
        }
    }
    all
}

/// Each resulting text once. Between equals, the order of the rules decides.
fn ranked(context: &Context, mut proposals: Vec<Proposal>) -> Vec<Proposal> {
    proposals.sort_by_key(|it| (it.edit.rarity, it.edit.mark.start));
    let mut seen = HashSet::from([fingerprint(&context.syntax.text)]);
    let is_new = |it: &Proposal| seen.insert(fingerprint(context.syntax.with(&it.edit.patches)));
    let distinct = proposals.into_iter().filter(is_new);
    distinct.take(MAX_PROPOSALS).collect()
}

/// Equal for the edits of one rule that are twins.
fn likeness<'a>(syntax: &'a Syntax, proposal: &'a Proposal) -> impl Hash + Eq + 'a {
    let Proposal { rule, edit, .. } = proposal;
    let text = |range: &Range<usize>| &syntax.text[range.clone()];
    let marked = syntax.covering(&edit.mark);
    let function = marked.enclosing(Kind::Function).map(|it| it.index);
    let change = Vec::from_iter(edit.patches.iter().map(|it| (text(&it.range), &it.text)));
    let calculates = rule.effect == Effect::Calculates;
    let calculation = edit.expression.as_ref().filter(|_| calculates).map(text);
    let setting = (text(&edit.mark), calculation, edit.role);
    let shared = match (rule.twins, function) {
        (Twins::All, _) => (None, None, None),
        (Twins::InOneFunction, Some(_)) => (function, None, None),
        (Twins::SameChange, Some(_)) => (function, Some(change), None),
        _ => (None, Some(change), Some(setting)),
    };
    (std::ptr::from_ref(*rule), shared)
}

fn twins(context: &Context, guesses: &[Proposal]) -> Vec<Proposal> {
    let mut alike = HashMap::<_, Vec<usize>>::new();
    let is_likely = |guess: &&Proposal| guess.edit.rarity <= RAREST_TWIN;
    for (number, guess) in guesses.iter().take_while(is_likely).enumerate() {
        let key = likeness(context.syntax, guess);
        alike.entry(key).or_default().push(number);
    }
    let clashes = |one: usize, other: usize| guesses[one].edit.clashes_with(&guesses[other].edit);
    let are_apart = |group: &[usize]| {
        (1..group.len()).all(|at| !group[..at].iter().any(|&it| clashes(it, group[at])))
    };
    let mut groups = Vec::from_iter(alike.into_values());
    groups.retain(|group| (2..=MAX_TWINS).contains(&group.len()) && are_apart(group));
    groups.sort_unstable();
    let joined = |members: Vec<usize>| {
        let first = guesses[members[0]].clone();
        let mut edit = first.edit;
        for other in members[1..].iter().map(|&number| &guesses[number].edit) {
            edit.join(other);
        }
        edit.rarity += TWIN_RARITY;
        edit.is_certain = false;
        Proposal {
            edit,
            members,
            ..first
        }
    };
    groups.into_iter().map(joined).collect()
}
