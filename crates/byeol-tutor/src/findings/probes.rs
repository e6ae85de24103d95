//! Further runs of the same solution, which turn a guess into a fact.

use std::cell::RefCell;
use std::time::Duration;

use crate::problem::Case;
use crate::verdict::{Run, Verdict};

#[derive(Clone, Debug)]
pub struct Probe {
    pub case: Case,
    pub variation: Variation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Variation {
    None,
    /// Once more, and the number tells the repeats apart.
    Repeat(u8),
    /// With at most a second, for an input that takes a right solution no time.
    Brief,
    SmallStack,
    LargeStack,
    /// With the input also in a file of this name.
    InputFile(String),
    /// No input comes. With its input, the program slept for this long.
    InputHeld(Duration),
}

/// The probes that have been run. A detector that asks for another gets nothing for now, and is
/// called again once the result is in.
#[derive(Default)]
pub struct Probes {
    done: Vec<(Probe, Option<(Run, Verdict)>)>,
    wanted: RefCell<Option<Box<Probe>>>,
}

impl Probes {
    /// None also where it cannot be run, as for a saved output.
    pub fn varied(&self, case: &Case, variation: Variation) -> Option<&(Run, Verdict)> {
        let is_it =
            |(probe, _): &&(Probe, _)| probe.case.name == case.name && probe.variation == variation;
        let known = self.done.iter().find(is_it);
        if known.is_none() {
            self.wanted.borrow_mut().get_or_insert_with(|| {
                Probe {
                    case: case.clone(),
                    variation,
                }
                .into()
            });
        }
        known?.1.as_ref()
    }

    pub fn run(&self, case: &Case) -> Option<&Run> {
        self.varied(case, Variation::None).map(|(run, _)| run)
    }

    pub fn verdict(&self, case: &Case) -> Option<Verdict> {
        self.varied(case, Variation::None)
            .map(|&(_, verdict)| verdict)
    }

    /// An error if a detector has asked for a probe that has not been run.
    pub fn check(&self) -> Result<(), Box<Probe>> {
        self.wanted.take().map_or(Ok(()), Err)
    }

    pub fn record(&mut self, probe: Probe, result: Option<(Run, Verdict)>) {
        self.done.push((probe, result));
    }
}
