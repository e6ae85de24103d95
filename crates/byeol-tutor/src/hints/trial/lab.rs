//! Building the trial program for one source, and running variants in it.

use std::time::Duration;

use super::guards::{Shrinker, guarded};
use super::protocol::{self, Outcome, TrialEnding};
use super::switches::{self, Switch, Switched};
use super::units::{Unit, UnitKind, unit_of};
use crate::hints::bench::Bench;
use crate::hints::edit::{Edit, patched};
use crate::hints::syntax::Syntax;
use crate::judge::{Pending, Program, Request, RunRequest};
use crate::languages::{Dialect, Purpose};
use crate::problem::Case;
use crate::verdict::{Limits, Run};

/// A method of Java may have 64 KiB of code, which this much text stays under.
const MAX_SWITCHED_BYTES: usize = 110_000;
const BUILD_ATTEMPTS: usize = 4;
const PROCESS_TIME: Duration = Duration::from_secs(2);
const OUTPUT_LIMIT: usize = 16 << 20;

pub struct Lab<'a> {
    bench: &'a Bench<'a>,
    syntax: &'a Syntax,
    edits: &'a [Edit],
    /// None for an edit that cannot be tried.
    units: Vec<Option<Unit>>,
    shrinker: Shrinker,
    program: Option<Program>,
    /// The edits that the program can combine with those in and round them.
    combined: Vec<usize>,
    /// Raised for a program that takes unusually many steps even unchanged.
    pub step_factor: u64,
}

/// Variants that are being run on one input.
pub struct Batch<'c> {
    case: &'c Case,
    variants: Vec<String>,
    /// Each part's length, and its run.
    parts: Vec<(usize, Pending)>,
}

impl<'a> Lab<'a> {
    /// No input will have more rows or columns than `extent`.
    pub fn new(bench: &'a Bench<'a>, syntax: &'a Syntax, edits: &'a [Edit], extent: usize) -> Self {
        let unit = |edit: &Edit| match syntax.dialect {
            Dialect::Python => Some(Unit {
                range: edit.span(),
                kind: UnitKind::Value,
            }),
            _ => unit_of(syntax, edit),
        };
        let mut units: Vec<_> = edits.iter().map(unit).collect();
        for (number, edit) in edits
            .iter()
            .enumerate()
            .filter(|(_, edit)| !edit.members.is_empty())
        {
            // Edits of one unit cannot be on together, so only then is their join a switch itself.
            let own: Vec<_> = edit.members.iter().map(|&member| &units[member]).collect();
            if (1..own.len()).all(|at| !own[..at].contains(&own[at])) {
                units[number] = None;
            }
        }
        Lab {
            bench,
            syntax,
            edits,
            units,
            shrinker: Shrinker::new(syntax, extent as u64),
            program: None,
            combined: Vec::new(),
            step_factor: 1,
        }
    }

    pub fn usable(&self) -> impl Iterator<Item = usize> {
        (0..self.edits.len()).filter(|&number| {
            self.switches(&[number])
                .iter()
                .all(|&switch| self.units[switch].is_some())
        })
    }

    /// The edits themselves, or the members of those that join others.
    fn switches(&self, edits: &[usize]) -> Vec<usize> {
        let members = |&number: &usize| match &self.edits[number].members[..] {
            members @ [_, ..] if self.units[number].is_none() => members.to_vec(),
            _ => vec![number],
        };
        edits.iter().flat_map(members).collect()
    }

    /// Makes a program in which each of `wanted` can be combined with the other edits.
    pub async fn prepare(&mut self, wanted: &[usize]) -> Option<()> {
        let wanted = self.switches(wanted);
        if self.syntax.is(Dialect::Python) && self.program.is_none() {
            self.program = Some(self.bench.build("", Purpose::Trial).await.ok()?);
        }
        if self.program.is_some()
            && (self.syntax.is(Dialect::Python)
                || wanted.iter().all(|number| self.combined.contains(number)))
        {
            return Some(());
        }
        self.combined = wanted;
        let bench = self.bench;
        for _ in (0..BUILD_ATTEMPTS).take_while(|_| !bench.is_spent()) {
            let switched = self.render();
            let refused_lines = match self.build(&switched).await? {
                Ok(program) => {
                    self.program = Some(program);
                    return Some(());
                }
                Err(lines) => lines,
            };
            let suspects = refused_lines
                .iter()
                .filter_map(|line| switched.suspects.get(line.checked_sub(1)?));
            let suspects: Vec<_> = suspects.flatten().copied().collect();
            // An error that no edit owns, such as a missing return, comes from a changed statement.
            for (number, unit) in self.units.iter_mut().enumerate() {
                unit.take_if(|unit| {
                    if suspects.is_empty() {
                        unit.kind <= UnitKind::Statements
                    } else {
                        suspects.contains(&number)
                    }
                });
            }
        }
        None
    }

    /// With fewer combinations, and then without the most far-fetched edits, until it is small enough.
    fn render(&mut self) -> Switched {
        loop {
            let switches: Vec<Switch> = self
                .units
                .iter()
                .enumerate()
                .filter_map(|(number, unit)| Some((number, unit.as_ref()?)))
                .collect();
            let switched = switches::render(self.syntax, self.edits, &switches, &self.combined);
            let most = MAX_SWITCHED_BYTES * if self.syntax.is(Dialect::Java) { 1 } else { 2 };
            let (size, kept) = (
                switched
                    .text
                    .split_whitespace()
                    .map(str::len)
                    .sum::<usize>(),
                switches.len() * 4 / 5,
            );
            match switches.get(kept) {
                Some(_) if size > most && !self.combined.is_empty() => {
                    self.combined.truncate(self.combined.len() * 2 / 3)
                }
                Some(&(first_dropped, _)) if size > most => self.units[first_dropped..].fill(None),
                _ => return switched,
            }
        }
    }

    /// The program, or the lines that were refused.
    async fn build(&self, switched: &Switched) -> Option<Result<Program, Vec<usize>>> {
        let syntax = Syntax::parse(&switched.text, self.syntax.dialect)?;
        let misparsed: Vec<_> = syntax
            .errors()
            .map(|error| syntax.line_number(error.start()))
            .collect();
        if !misparsed.is_empty() && self.syntax.errors().next().is_none() {
            return Some(Err(misparsed));
        }
        let name_at = |start: usize| {
            self.syntax
                .root()
                .parts()
                .find(|part| part.start() == start)?
                .field("declarator")?
                .declared_name()
        };
        let globals: Vec<_> = switched
            .globals
            .iter()
            .filter_map(|(number, start, text)| {
                Some((*number, name_at(*start)?.text(), text.clone()))
            })
            .collect();
        let text = self.shrinker.apply(&guarded(&syntax, &globals)?);
        let built = self.bench.build(&text, Purpose::Trial).await;
        Some(built.map_err(|build| refused_lines(&build)))
    }

    /// Each variant is the numbers of its edits.
    pub fn start<'c>(&self, variants: &[&[usize]], case: &'c Case) -> Batch<'c> {
        let text = &self.syntax.text;
        let encoded = |variant: &&[usize]| match self.syntax.dialect {
            Dialect::Python => self.shrinker.apply(&patched(
                text,
                0..text.len(),
                variant
                    .iter()
                    .flat_map(|&number| &self.edits[number].patches),
            )),
            _ => self
                .switches(variant)
                .iter()
                .map(usize::to_string)
                .collect::<Vec<_>>()
                .join(" "),
        };
        let variants: Vec<_> = variants.iter().map(encoded).collect();
        // The parts do not depend on the number of cores, and so neither do the results.
        let (least, most) = self.bench.costs.variants_per_process;
        let parts = variants.chunks(variants.len().div_ceil(2).clamp(least, most));
        let parts = parts
            .map(|part| (part.len(), self.request(part, case)))
            .collect();
        Batch {
            case,
            variants,
            parts,
        }
    }

    pub async fn finish(
        &self,
        Batch {
            case,
            variants,
            parts,
        }: Batch<'_>,
    ) -> Vec<Outcome> {
        let mut outcomes = Vec::with_capacity(variants.len());
        for (length, mut pending) in parts {
            let end = outcomes.len() + length;
            loop {
                let run = pending.await;

                let found = protocol::outcomes(&run.stdout);

                // The variant that a process ended in is blamed only if it was the first. Else it
                // may have suffered from those before it, and gets a process in which it is.
                if found.is_empty() {
                    if run.usage.cpu >= PROCESS_TIME {
                        self.bench.charge_for_a_stall(PROCESS_TIME);
                    }
                    outcomes.push(Outcome::LOST);
                }
                outcomes.extend(found.into_iter().take(end - outcomes.len()));
                if outcomes.len() == end || self.bench.is_spent() {
                    break;
                }
                pending = self.request(&variants[outcomes.len()..end], case);
            }
            self.bench
                .charge_for_trials(&outcomes[end - length..], self.syntax.text.len());
            outcomes.resize(end, Outcome::LOST);
        }
        outcomes
    }

    fn request(&self, variants: &[String], case: &Case) -> Pending {
        let cells = (case.answer.height() * case.answer.width()) as u64;
        let lines_per_round = if self.syntax.is(Dialect::Python) {
            2
        } else {
            1
        };
        let max_steps =
            (300 + 16 * cells + 3 * self.shrinker.cells()) * lines_per_round * self.step_factor;
        let limits = self.bench.limits();
        let limits = Limits::new(limits.cpu.min(PROCESS_TIME), limits.memory_kib / 1024);
        let program = self.program.expect("it has been prepared");
        let input = protocol::batch(variants, max_steps, &case.input).into();
        self.bench.host.ask(Request::Run(RunRequest {
            input,
            output_limit: OUTPUT_LIMIT,
            ..RunRequest::new(program, case, limits)
        }))
    }
}

fn refused_lines(build: &Run) -> Vec<usize> {
    let report = format!(
        "{}\n{}",
        build.stderr,
        String::from_utf8_lossy(&build.stdout)
    );
    let number = |line: &str| {
        let rest = line
            .strip_prefix("Main.")?
            .trim_start_matches(|c: char| c.is_ascii_lowercase())
            .get(1..)?;
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    report
        .lines()
        .filter(|line| line.contains("error") || line.contains("in expansion of macro"))
        .filter_map(number)
        .collect()
}

/// The first index outside its array when an unchanged C or C++ program runs on `case`.
pub async fn first_bad_index(
    bench: &Bench<'_>,
    syntax: &Syntax,
    case: &Case,
) -> Option<TrialEnding> {
    let program = bench
        .build(&guarded(syntax, &[])?, Purpose::Trial)
        .await
        .ok()?;
    let input = protocol::batch(&[String::new()], i32::MAX as u64 - 1, &case.input).into();
    let run = bench
        .host
        .ask(Request::Run(RunRequest {
            input,
            ..RunRequest::new(program, case, bench.limits())
        }))
        .await;
    Some(protocol::outcomes(&run.stdout).first()?.ending)
}
