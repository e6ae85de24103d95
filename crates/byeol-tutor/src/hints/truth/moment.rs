//! The moment of a run that a sentence takes its values from.

use std::collections::HashMap;

use super::Versions;
use crate::hints::facts::Watched;
use crate::syntax::{Node, is_among};
use crate::words::{Words, words};

/// One at which the learner's code and the changed code give different values.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Moment {
    /// As in ` (n = 4, i = 2)`.
    pub values: String,
    pub did: i64,
    pub needs: i64,
}

pub(super) struct Moments {
    pub first: Moment,
    pub later: Vec<Moment>,
    /// The learner's own program never gets there: another of its mistakes comes first.
    follow_another_change: bool,
}

impl Moments {
    /// Those that both versions have, from the one that led to the learner's first wrong cell.
    pub fn of(own: Node, changed: Node, versions: Versions, run: Watched) -> Option<Moments> {
        let in_the_changed = differences(own, changed, run, changed);
        let own_run = versions.own_run_beside(run);
        let own_steps = own_run.map(|it| differences(own, changed, it, own));
        let own_steps = HashMap::<_, _>::from_iter(
            own_steps
                .into_iter()
                .flatten()
                .rev()
                .map(|(step, it)| (it, step)),
        );
        let mut moments = Vec::from_iter(in_the_changed.into_iter().map(|it| it.1));
        let is_any_shared = moments.iter().any(|it| own_steps.contains_key(it));
        if is_any_shared {
            moments.retain(|it| own_steps.contains_key(it));
            let wrong_write = own_run.and_then(first_wrong_write);
            let cause = moments
                .iter()
                .enumerate()
                .map(|(at, it)| (own_steps[it], at))
                .filter(|it| Some(it.0) <= wrong_write);
            let cause = cause.max_by_key(|&(step, at)| (step, std::cmp::Reverse(at)));
            moments.drain(..cause.map_or(0, |it| it.1));
        }
        let first = moments.first()?.clone();
        Some(Moments {
            first,
            // After the first, only those are known to happen that the learner's run has.
            later: if is_any_shared {
                moments.split_off(1)
            } else {
                Vec::new()
            },
            follow_another_change: !is_any_shared && versions.draft.mistakes() > 1,
        })
    }

    /// A sentence about them, with what it presumes.
    pub fn told(&self, sentence: Words) -> Words {
        match self.follow_another_change {
            true => {
                words!("once the rest is mended, {sentence}", "다른 곳을 고치고 나면, {sentence}"; sentence)
            }
            false => sentence,
        }
    }
}

/// With the step of each. `ran` is the version of the code that the run has.
fn differences(own: Node, changed: Node, run: Watched, ran: Node) -> Vec<(usize, Moment)> {
    let is_a_test =
        own.is_a_choice() || own.is_comparison() || is_among(own.operator(), "&& || and or");
    let value = |code, step| {
        run.evaluate(code, step)
            .map(|it| if is_a_test { i64::from(it != 0) } else { it })
    };
    let moment = |step| {
        let (did, needs) = (value(own, step)?, value(changed, step)?);
        (did != needs).then(|| {
            (
                step,
                Moment {
                    values: run.values_for(step, own),
                    did,
                    needs,
                },
            )
        })
    };
    run.steps_with(ran).into_iter().filter_map(moment).collect()
}

fn first_wrong_write(run: Watched) -> Option<usize> {
    let place = run.record.first_wrong_cell()?;
    Some(run.record.writes_at(place).next_back()?.step)
}
