//! The two ways to put sets of guesses before a trial's program: as sources, or as switches.

use std::rc::Rc;

use tinyvec::ArrayVec;

use super::runner::Runner;
use crate::hints::context::Context;
use crate::hints::hint::MAX_HINTS;
use crate::hints::proposals::Proposal;
use crate::instrument::switches::{self, Switch, Switched};
use crate::instrument::{SmallSizes, Switching, Unit, UnitKind, unit_of};

/// The numbers of some guesses, rising. Hundreds of thousands are kept, so it is small.
pub type Set = ArrayVec<[u16; MAX_HINTS]>;

pub trait Variants {
    fn can_try(&self, _guess: u16) -> bool {
        true
    }

    /// Makes these guesses combinable with the others, and says whether that needs a new program.
    fn want(&mut self, _guesses: &[u16]) -> bool {
        false
    }

    /// The program's source, or the lines of it that no compiler would take.
    fn program(&mut self) -> Result<String, Vec<usize>> {
        Ok(String::new())
    }

    fn give_up(&mut self, _refused_lines: &[usize]) {}

    /// As the protocol has it.
    fn encode(&self, set: &Set) -> String;
}

/// What the guesses at one draft are tried with.
#[derive(Clone, Copy)]
pub struct Material<'a> {
    pub runner: &'a Runner<'a>,
    pub context: &'a Context<'a>,
    pub guesses: &'a [Proposal],
}

impl<'a> Material<'a> {
    pub fn variants(self, sizes: SmallSizes) -> Box<dyn Variants + 'a> {
        match &self.runner.trials.switching {
            Some(switching) => Box::new(Switches::new(self, sizes, switching)),
            None => Box::new(Sources(self, sizes)),
        }
    }

    pub fn chosen(self, set: &Set) -> impl Iterator<Item = &'a Proposal> + Clone {
        set.iter().map(|&number| &self.guesses[usize::from(number)])
    }

    /// Guesses add no reach, so a harmless source needs no disarming.
    fn disarmed(self, text: String) -> String {
        match self.context.is_harmless {
            true => text,
            false => self.runner.disarmed(&text),
        }
    }
}

struct Sources<'a>(Material<'a>, SmallSizes);

impl Variants for Sources<'_> {
    fn encode(&self, set: &Set) -> String {
        let Sources(material, sizes) = self;
        let patches = material.chosen(set).flat_map(|guess| &guess.edit.patches);
        sizes.apply(material.disarmed(material.context.syntax.with(patches)))
    }
}

struct Switches<'a> {
    material: Material<'a>,
    sizes: SmallSizes,
    switching: &'a Switching,
    /// None for a guess that has no switch of its own.
    units: Vec<Option<Unit>>,
    combined: Vec<usize>,
    /// For each line of the last program, the switches that it holds.
    suspects: Vec<Rc<[usize]>>,
}

impl<'a> Switches<'a> {
    fn new(material: Material<'a>, sizes: SmallSizes, switching: &'a Switching) -> Self {
        let mut units: Vec<Option<Unit>> = Vec::new();
        for Proposal { edit, members, .. } in material.guesses {
            // Switches of one unit cannot be on together, so only then do twins get one of their own.
            let own = Vec::from_iter(members.iter().map(|&member| &units[member]));
            let needs_one = own.is_empty() || (1..own.len()).any(|at| own[..at].contains(&own[at]));
            let unit = needs_one.then(|| unit_of(material.context.syntax, switching, edit));
            units.push(unit.flatten());
        }
        Switches {
            material,
            sizes,
            switching,
            units,
            combined: Vec::new(),
            suspects: Vec::new(),
        }
    }

    /// The guess itself, or the twins that it joins.
    fn switches_of(&self, guess: u16) -> Vec<usize> {
        let guess = usize::from(guess);
        match &self.material.guesses[guess].members {
            members if !members.is_empty() && self.units[guess].is_none() => members.clone(),
            _ => vec![guess],
        }
    }

    /// With fewer combinations, and then without the rarest guesses, until it is small enough.
    fn render(&mut self) -> Switched {
        let syntax = self.material.context.syntax;
        loop {
            let units = self.units.iter().enumerate();
            let switches = Vec::from_iter(units.filter_map(|(number, unit)| {
                Some(Switch {
                    number,
                    unit: unit.as_ref()?,
                    patches: &self.material.guesses[number].edit.patches,
                })
            }));
            let rendered = switches::render(syntax, self.switching, &switches, &self.combined);
            if rendered.is_some() || switches.is_empty() {
                return rendered.unwrap_or_default();
            }
            let first_dropped = switches[switches.len() * 4 / 5].number;
            match self.combined.len() {
                0 => self.units[first_dropped..].fill(None),
                count => self.combined.truncate(count * 2 / 3),
            }
        }
    }
}

impl Variants for Switches<'_> {
    fn can_try(&self, guess: u16) -> bool {
        let has_a_unit = |switch: usize| self.units[switch].is_some();
        self.switches_of(guess).into_iter().all(has_a_unit)
    }

    fn want(&mut self, guesses: &[u16]) -> bool {
        let wanted = Vec::from_iter(guesses.iter().flat_map(|&it| self.switches_of(it)));
        let is_new = !wanted.iter().all(|it| self.combined.contains(it));
        if is_new {
            self.combined = wanted;
        }
        is_new
    }

    fn program(&mut self) -> Result<String, Vec<usize>> {
        let Switched { text, suspects } = self.render();
        self.suspects = suspects;
        let (runner, original) = (self.material.runner, self.material.context.syntax);
        let syntax = runner.parse(&self.material.disarmed(text));
        let misparsed = Vec::from_iter(syntax.errors().map(|it| syntax.line_number(it.start())));
        match misparsed.is_empty() || original.errors().next().is_some() {
            true => Ok(self.sizes.apply(syntax.after(runner.trials.passes))),
            false => Err(misparsed),
        }
    }

    fn give_up(&mut self, refused_lines: &[usize]) {
        let on_line = |line: &usize| self.suspects.get(line.checked_sub(1)?).cloned();
        let suspects = Vec::from_iter(refused_lines.iter().filter_map(on_line)).concat();
        // An error that no switch owns, such as a missing return, comes from a changed statement.
        for unit in self.units.iter_mut().filter(|_| suspects.is_empty()) {
            unit.take_if(|unit| unit.kind <= UnitKind::Statements);
        }
        for number in suspects {
            self.units[number] = None;
        }
    }

    fn encode(&self, set: &Set) -> String {
        let switches = set.iter().flat_map(|&it| self.switches_of(it));
        Vec::from_iter(switches.map(|it| it.to_string())).join(" ")
    }
}
