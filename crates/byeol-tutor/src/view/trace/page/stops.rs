//! Which of a record's steps are worth a press of the Step button.
//!
//! Every statement and test is one, and so is the return of a value. The rounds of an innermost
//! loop are not, so that each press there writes something. A loop that adds nothing to the
//! picture, such as one that clears a grid or prints it, shows its first round and skips the rest.

use std::collections::{HashMap, HashSet};
use std::iter::successors;

use serde::Serialize;

use super::picture::Drawing;
use crate::instrument::SiteKind;
use crate::record::{Record, Value};

/// Fewer steps than these are sooner gone through than skipped.
const FEWEST_SKIPPED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    Runs,
    /// The subject of these two is a call.
    Calls,
    Returns,
    /// A loop starts, and the subject is the count of its rounds.
    Loops,
    /// A loop starts whose end is not in the record.
    Begins,
    /// The subject is its number.
    Round,
    /// The subject is the count of the rounds that are skipped.
    Skips,
}

pub struct Stop {
    /// The one whose call and values are shown.
    pub step: usize,
    pub line: usize,
    pub happening: Happening,
    pub subject: usize,
    pub outcome: Option<bool>,
    /// The loops, rounds and calls that it is within. "Step over" passes all of a higher level.
    pub level: usize,
}

pub struct Stops {
    pub list: Vec<Stop>,
    /// For each step, the stop that shows what it wrote. That is after the calls that it made.
    pub of_step: Vec<usize>,
}

/// How the steps hang together.
struct Outline<'a> {
    record: &'a Record,
    levels: Vec<usize>,
    /// For each step, the first one after all that it caused.
    ends: Vec<usize>,
    /// By the step of each loop.
    rounds: HashMap<usize, Vec<usize>>,
    /// By each step, the calls that stand in its own code.
    calls: HashMap<usize, Vec<usize>>,
    /// The sites of loops, and those of the rounds that hold another loop.
    loops: HashSet<usize>,
    outer_rounds: HashSet<usize>,
    /// In order, the steps that must not be skipped.
    notable: Vec<usize>,
    writers: HashSet<usize>,
}

impl Stops {
    pub fn of(record: &Record, drawing: &Drawing) -> Stops {
        let outline = Outline::of(record, drawing);
        let mut stops = Stops {
            list: Vec::new(),
            of_step: Vec::new(),
        };
        let (mut returns, mut skipped_until) = (in_order_of_return(record).peekable(), 0);
        for step in 0..=record.steps.len() {
            while let Some(call) = returns.next_if(|&call| record.calls[call].steps.end <= step) {
                let caller = record.calls[call].made_by;
                if let Some(caller) = caller.filter(|&it| !stops.has_skipped(it)) {
                    stops.add_return(&outline, caller, call);
                }
            }
            if step == record.steps.len() {
                break;
            }
            if step >= skipped_until {
                let skip = outline.skip_from(step);
                skipped_until = skip.as_ref().map_or(0, |(_, end)| *end);
                let stop = skip.map(|(stop, _)| stop).or_else(|| outline.stop_at(step));
                stops.list.extend(stop);
            }
            stops.of_step.push(stops.list.len().saturating_sub(1));
        }
        stops
    }

    /// The one after the last, at which the run is over.
    pub fn end(&self) -> usize {
        self.list.len()
    }

    fn has_skipped(&self, step: usize) -> bool {
        self.list[self.of_step[step]].happening == Happening::Skips
    }

    /// A return is a stop if it brings a value, or lets its caller finish something that can be seen.
    fn add_return(&mut self, outline: &Outline, caller: usize, call: usize) {
        let (record, own) = (outline.record, outline.calls.get(&caller));
        let is_the_last = own.and_then(|calls| calls.last()) == Some(&call);
        let outcome = record.steps[caller].outcome.filter(|_| is_the_last);
        let finishes = outcome.is_some() || (is_the_last && outline.writers.contains(&caller));
        if finishes {
            self.of_step[caller] = self.list.len();
        } else if record.calls[call].returned == Value::Unknown {
            return;
        }
        self.list.push(Stop {
            line: record.calls[call].line,
            outcome,
            ..outline.stop(caller, Happening::Returns, call)
        });
    }
}

fn in_order_of_return(record: &Record) -> impl Iterator<Item = usize> {
    let (mut open, mut order) = (Vec::new(), Vec::new());
    for (index, call) in record.calls.iter().enumerate() {
        while open.last().is_some_and(|&last| Some(last) != call.parent) {
            order.extend(open.pop());
        }
        open.push(index);
    }
    order.into_iter().chain(open.into_iter().rev())
}

impl<'a> Outline<'a> {
    fn of(record: &'a Record, drawing: &Drawing) -> Self {
        let (steps, sites) = (&record.steps, &record.sites);
        let (mut levels, mut rounds) = (vec![0; steps.len()], HashMap::<_, Vec<_>>::new());
        for (index, step) in steps.iter().enumerate() {
            let Some(cause) = step.cause else { continue };
            let is_a_branch = record.site(cause).kind == SiteKind::Test;
            let is_within = !is_a_branch || steps[cause].call != step.call;
            levels[index] = levels[cause] + usize::from(is_within);
            if record.site(index).kind == SiteKind::Round {
                rounds.entry(cause).or_default().push(index);
            }
        }
        let mut ends = Vec::from_iter(1..=steps.len());
        for (index, step) in steps.iter().enumerate().rev() {
            if let Some(cause) = step.cause {
                ends[cause] = ends[cause].max(ends[index]);
            }
        }
        let mut calls = HashMap::<_, Vec<_>>::new();
        for (index, call) in record.calls.iter().enumerate() {
            let holds_it = |&step: &usize| record.site(step).range.contains(&call.range.start);
            if let Some(step) = call.made_by.filter(holds_it) {
                calls.entry(step).or_default().push(index);
            }
        }
        let round_sites = sites.iter().filter(|it| it.kind == SiteKind::Round);
        let loops = HashSet::from_iter(round_sites.filter_map(|it| it.cause));
        let around = |&site: &usize| successors(sites[site].cause, |&it| sites[it].cause);
        Outline {
            record,
            levels,
            ends,
            rounds,
            calls,
            outer_rounds: loops.iter().flat_map(around).collect(),
            loops,
            notable: drawing.notable_steps(),
            writers: drawing.writers(),
        }
    }

    fn stop(&self, step: usize, happening: Happening, subject: usize) -> Stop {
        Stop {
            step,
            line: self.record.line(step),
            happening,
            subject,
            outcome: None,
            level: self.levels[step],
        }
    }

    fn stop_at(&self, step: usize) -> Option<Stop> {
        let (record, site) = (self.record, self.record.steps[step].site);
        if let Some(calls) = self.calls.get(&step) {
            return Some(Stop {
                line: record.calls[calls[0]].line,
                ..self.stop(step, Happening::Calls, calls[0])
            });
        }
        if let Some(rounds) = self.rounds_with(step) {
            let is_empty = self.ends[step] == step + 1;
            let counts = is_empty || self.outer_rounds.contains(&site);
            let number = rounds.partition_point(|&round| round <= step);
            let stop = self.stop(step, Happening::Round, number);
            return (counts || self.writers.contains(&step)).then_some(stop);
        }
        let may_go_on = self.ends[step] == record.steps.len() && super::ends_early(record);
        let rounds = self.rounds.get(&step).map_or(0, Vec::len);
        Some(match self.loops.contains(&site) {
            true if may_go_on => self.stop(step, Happening::Begins, 0),
            true => self.stop(step, Happening::Loops, rounds),
            false => Stop {
                outcome: record.steps[step].outcome,
                ..self.stop(step, Happening::Runs, 0)
            },
        })
    }

    /// All the rounds of a loop, if this step is one of them.
    fn rounds_with(&self, step: usize) -> Option<&[usize]> {
        let is_a_round = self.record.site(step).kind == SiteKind::Round;
        let the_loop = self.record.steps[step].cause.filter(|_| is_a_round)?;
        Some(&self.rounds[&the_loop])
    }

    /// One stop for a loop from its second round on, and the step after it.
    fn skip_from(&self, step: usize) -> Option<(Stop, usize)> {
        let rounds = self.rounds_with(step)?;
        let last = *rounds.last().filter(|_| rounds.get(1) == Some(&step))?;
        let end = self.ends[last];
        let next_notable = self.notable.partition_point(|&it| it < step);
        let is_dull = self.notable.get(next_notable).is_none_or(|&it| it >= end);
        let stop = self.stop(last, Happening::Skips, rounds.len() - 1);
        (is_dull && end - step >= FEWEST_SKIPPED).then_some((stop, end))
    }
}
