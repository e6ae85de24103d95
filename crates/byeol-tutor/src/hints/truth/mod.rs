//! That a changed program passes does not make the change the mistake. Its record shows more.
//!
//! `switched_off`, `roundabout`, `modelled`, `idle` and `variables` refuse changes, and `sentence` says with real values
//! what one that is left has mended.

mod idle;
mod modelled;
mod moment;
mod roundabout;
mod sentence;
mod switched_off;
#[cfg(test)]
mod tests;
mod variables;

use super::doubt;
use super::draft::Draft;
use super::facts::Watched;
use super::failure::Failure;
use super::hint::MAX_HINTS;
use crate::judge::{Host, Source, Task};
use crate::problem::Case;
use crate::record::{ProbedCopy, can_record};
use crate::syntax::{Node, Syntax};
use switched_off::Suspicion;

/// Of the inputs with at most so many cells, the smallest and the largest are recorded.
const SMALL_CELLS: usize = 3000;
const SMALLEST_INPUTS: usize = 6;
/// Of so many guesses together. Enough rare changes can make any program print any picture, so four
/// are believed only if each is a common slip.
const MAX_RARITY: [u32; MAX_HINTS + 1] = [0, 46, 49, 50, 46];

/// The learner's source and the changed one.
#[derive(Clone, Copy)]
struct Versions<'a> {
    draft: &'a Draft,
    own: &'a Syntax,
    changed: &'a Syntax,
    /// How the learner's own failed, with its records.
    failure: &'a Failure,
}

impl<'a> Versions<'a> {
    /// What a piece of the changed source was, unless it is new.
    fn before(self, code: Node) -> Option<Node<'a>> {
        let range = self.draft.range_in_original(&code.range());
        let own = self.own.covering(&range);
        (own.range() == range).then_some(own)
    }

    fn is_changed(self, code: Node) -> bool {
        self.before(code)
            .is_none_or(|own| own.text() != code.text())
    }

    fn own_runs(self) -> impl Iterator<Item = Watched<'a>> {
        let syntax = self.own;
        self.failure
            .records
            .iter()
            .map(move |record| Watched { record, syntax })
    }

    /// On the same input as this run of the changed source.
    fn own_run_beside(self, run: Watched) -> Option<Watched<'a>> {
        self.own_runs()
            .find(|it| it.record.case.name == run.record.case.name)
    }
}

/// A draft that may be the mistake, with its final sentences.
pub struct Examined {
    pub draft: Draft,
    /// It gets the picture right in a roundabout way, so it may blame a right line.
    pub is_roundabout: bool,
}

impl From<Draft> for Examined {
    fn from(draft: Draft) -> Self {
        let is_roundabout = false;
        Examined {
            draft,
            is_roundabout,
        }
    }
}

/// The draft with its sentences written from the record, or none if it is not the mistake.
/// `source` has the draft's text. What cannot be recorded is given the benefit of the doubt.
pub async fn examined(
    host: &Host,
    task: &Task,
    source: &Source,
    draft: &Draft,
    failure: &Failure,
) -> Option<Examined> {
    let own = source.language.parse(draft.original());
    let Some(own) = own.filter(|_| can_record(source)) else {
        return Some(draft.clone().into());
    };
    let changed = &source.language.parse(&draft.text)?;
    let versions = Versions {
        draft,
        own: &own,
        changed,
        failure,
    };
    let whitespace = task.options.whitespace;
    if is_refused_unrun(versions)
        || modelled::is_refuted(versions, source.language, &task.problem, whitespace)
    {
        return None;
    }
    let copy = ProbedCopy::build(host, task, source).await;
    let (mut suspicions, mut examined) = (
        Suspicion::all(versions, &copy.sites),
        Examined::from(draft.clone()),
    );
    for (rank, case) in inputs(task, failure).iter().enumerate() {
        let Some(record) = &copy.right_run(case, &failure.prompts).await else {
            return Some(examined);
        };
        let run = Watched {
            record,
            syntax: changed,
        };
        let leaves_blank_rows = roundabout::leaves_blank_rows(versions, run);
        examined.is_roundabout |= leaves_blank_rows
            || roundabout::takes_over(versions, run)
            || roundabout::redraws_a_row(versions, run);
        // With one change that may be the mistake itself. With more, the others make up for it.
        if (examined.is_roundabout && draft.guesses() > 1)
            || (leaves_blank_rows && roundabout::had_rows_too_many(versions, run))
            || roundabout::reaches_outside(versions, run)
        {
            return None;
        }
        examined
            .draft
            .reword(|mark| sentence::at(mark, versions, run));
        suspicions.retain_mut(|it| !it.is_lifted_by(run));
        if suspicions.is_empty() && (rank > 0 || !examined.draft.has_a_sentence_to_write()) {
            break;
        }
    }
    suspicions.is_empty().then_some(examined)
}

/// By what the two sources show, with no run.
fn is_refused_unrun(versions: Versions) -> bool {
    let signs = [
        roundabout::is_obscure,
        roundabout::undoes_another_change,
        roundabout::leaves_a_slip,
        variables::are_worked_round,
    ];
    let edits = versions.draft.edits().unwrap_or_default();
    let for_odd_code = doubt::for_odd_code(versions.own, &edits);
    let is_far_fetched = versions.draft.rarity_of_its_kinds() + for_odd_code
        > MAX_RARITY[versions.draft.guesses().min(MAX_HINTS)]
        || versions.draft.changes_a_guess();
    is_far_fetched || signs.iter().any(|shows| shows(versions))
}

/// Those on which the learner's program was seen to fail come first.
fn inputs(task: &Task, failure: &Failure) -> Vec<Case> {
    let telling = failure.telling_record().map(|record| &record.case);
    let is_small = |case: &&Case| case.answer.cells() <= SMALL_CELLS;
    let small = task.problem.cases.iter().filter(is_small);
    let failed = telling
        .into_iter()
        .chain(failure.records.iter().map(|it| &it.case));
    let last_failed = failure
        .case
        .iter()
        .filter(|it| it.answer.cells() <= super::watch::MAX_CELLS);
    Case::distinct(
        failed
            .chain(small.clone().take(SMALLEST_INPUTS))
            .chain(small.rev().take(1))
            .chain(last_failed),
    )
}
