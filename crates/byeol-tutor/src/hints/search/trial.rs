//! Running hundreds of variants in one process, each with a budget of steps.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use super::protocol::{self, LOST, Outcome};
use super::variants::{Material, Set, Variants};
use crate::instrument::SmallSizes;
use crate::judge::{Pending, Program, Request, RunRequest};
use crate::problem::Case;
use crate::verdict::Limits;

const BUILD_ATTEMPTS: usize = 4;
const PROCESS_TIME: Duration = Duration::from_secs(2);
/// These two bound the memory that inputs and outputs take.
const OUTPUT_LIMIT: usize = 16 << 20;
const PROCESSES_AT_ONCE: usize = 4;
/// A variant may take this many steps, and more for each cell of the picture and of an array.
const BASIC_STEPS: u64 = 300;
const STEPS_PER_CELL: u64 = 16;
const STEPS_PER_ARRAY_CELL: u64 = 3;

pub struct Trial<'a> {
    material: Material<'a>,
    variants: Box<dyn Variants + 'a>,
    array_cells: u64,
    program: Option<Program>,
    /// Raised for a program that takes unusually many steps even unchanged.
    pub step_factor: u64,
}

impl<'a> Trial<'a> {
    /// For pictures of up to `extent` rows and columns.
    pub fn new(material: Material<'a>, extent: u64) -> Self {
        let sizes = SmallSizes::new(material.context.syntax, extent);
        Trial {
            material,
            array_cells: sizes.cells(),
            variants: material.variants(sizes),
            program: None,
            step_factor: 1,
        }
    }

    pub fn usable(&self) -> Vec<u16> {
        let numbers = (0..=u16::MAX).take(self.material.guesses.len());
        numbers.filter(|&it| self.variants.can_try(it)).collect()
    }

    /// Makes a program in which each of `wanted` can be combined with the other guesses.
    pub async fn prepare(&mut self, wanted: &[u16]) -> Option<()> {
        if !self.variants.want(wanted) && self.program.is_some() {
            return Some(());
        }
        let runner = self.material.runner;
        for _ in (0..BUILD_ATTEMPTS).take_while(|_| !runner.budget.is_spent()) {
            let refused_lines = match self.variants.program() {
                Ok(text) => match runner.build_trial(&text).await {
                    Ok(program) => {
                        self.program = Some(program);
                        return Some(());
                    }
                    Err(report) => report.refused_lines(),
                },
                Err(lines) => lines,
            };
            self.variants.give_up(&refused_lines);
        }
        None
    }

    /// Runs each set on each input, in that order, until the budget is spent. `tell` gets the
    /// indices of the input and the set.
    pub async fn run(
        &self,
        sets: &[Set],
        cases: &[Case],
        mut tell: impl FnMut(usize, usize, &Outcome),
    ) {
        let runner = self.material.runner;
        let (budget, costs) = (&runner.budget, &runner.trials.costs);
        let source_bytes = self.material.context.syntax.text.len();
        // The parts do not depend on the number of cores, and so neither do the results.
        let half = sets.len().div_ceil(2);
        let size = half.clamp(costs.fewest_per_process, costs.most_per_process);
        let part_starts = (0..sets.len()).step_by(size);
        let parts = part_starts.map(|at| at..sets.len().min(at + size));
        let all = (0..cases.len()).flat_map(|case| parts.clone().map(move |part| (case, part)));
        let start = |(case, part): (usize, Range<usize>)| {
            (case, part.clone(), self.request(&sets[part], &cases[case]))
        };
        let mut waiting = all.take_while(|_| !budget.is_spent()).map(start);
        let mut under_way = VecDeque::from_iter(waiting.by_ref().take(PROCESSES_AT_ONCE));
        while let Some((case, mut part, pending)) = under_way.pop_front() {
            let run = pending.await;
            budget.charge_for_output(run.stdout.len());
            let mut outcomes = Vec::from_iter(protocol::outcomes(&run.stdout));
            // The variant that a process ended in is blamed only if it was the first. Else it may
            // have suffered from those before it, and gets a process in which it is.
            if outcomes.is_empty() {
                if run.usage.spent() >= PROCESS_TIME {
                    budget.charge(PROCESS_TIME);
                }
                outcomes.push(LOST);
            }
            for (outcome, set) in outcomes.iter().zip(&mut part) {
                budget.charge_for_a_variant(outcome, source_bytes);
                let prompts = &self.material.context.failure.prompts;
                let output = &outcome.output[prompts.length(&cases[case], outcome.output)..];
                tell(case, set, &Outcome { output, ..*outcome });
            }
            if !part.is_empty() && !budget.is_spent() {
                under_way.push_front(start((case, part)));
            } else {
                budget.charge_for_a_process();
                under_way.extend(waiting.next());
            }
        }
    }

    fn request(&self, sets: &[Set], case: &Case) -> Pending {
        let (runner, limits) = (self.material.runner, self.material.runner.limits);
        let rounds = BASIC_STEPS
            + STEPS_PER_CELL * case.answer.cells() as u64
            + STEPS_PER_ARRAY_CELL * self.array_cells;
        let steps = rounds * runner.trials.steps_per_round * self.step_factor;
        let variants = sets.iter().map(|it| self.variants.encode(it));
        let limits = Limits::new(limits.cpu.min(PROCESS_TIME), limits.memory_kib / 1024);
        runner.host.ask(Request::Run(RunRequest {
            input: protocol::batch(variants, steps, &case.input).into(),
            output_limit: OUTPUT_LIMIT,
            ..RunRequest::new(self.program.expect("it has been prepared"), case, limits)
        }))
    }
}
