//! The inputs that the model runs, and how a program fares on them as it is.

use std::cell::Cell;
use std::rc::Rc;

use super::aspect::{Aspect, Lens};
use super::follower::Expected;
use crate::hints::context::Context;
use crate::hints::rule::require;
use crate::judge::TELLING_HEIGHT;
use crate::model::{Machine, Program, Semantics, Stop, World, lower};
use crate::problem::Case;
use crate::syntax::{Node, Syntax};
use crate::verdict::Whitespace;

const MAX_INPUTS: usize = 6;
const MAX_CELLS: usize = 1500;
/// For the input that the real run failed on.
const MAX_FAILED_CELLS: usize = 8000;
const BASIC_STEPS: usize = 2000;
const STEPS_PER_CELL: usize = 60;
/// These two are what the work round a run, and reading one byte of a source, count as.
const STEPS_PER_RUN: usize = 30;
const STEPS_PER_SOURCE_BYTE: usize = 20;

pub struct Inputs {
    pub(super) expected: Vec<Expected>,
    semantics: &'static Semantics,
    pub(super) ignores_prompts: bool,
    /// All the work that has been done with them, and with their aspects.
    steps: Rc<Cell<usize>>,
}

/// A program that the model can run, and that fails there.
pub struct Modelled {
    pub(super) program: Program,
    /// For each operation, whether any input makes it run.
    has_run: Vec<bool>,
}

impl Modelled {
    pub(super) fn runs(&self, node: Node) -> bool {
        self.program.op_of(node).is_some_and(|id| self.has_run[id])
    }
}

impl Inputs {
    /// None unless the model runs the source, and sees it fail where the real run did.
    pub fn new(context: &Context, whitespace: Whitespace) -> Option<Inputs> {
        let (mut inputs, failed) = (
            Inputs::unchecked(context, whitespace)?,
            context.failure.case.as_ref()?,
        );
        let program = inputs.modelled(context.syntax)?.program;
        let at = inputs
            .expected
            .iter()
            .position(|it| it.case.name == failed.name)?;
        let (output, _) = inputs.output(&program, at);
        inputs.ignores_prompts = context.failure.prompts.length(failed, &output) > 0;
        (!inputs.passes(&program, at)).then_some(inputs)
    }

    /// Whatever the model makes of the source.
    pub fn unchecked(context: &Context, whitespace: Whitespace) -> Option<Inputs> {
        let (cases, failed) = (&context.problem.cases, context.failure.case.as_ref()?);
        let small = cases
            .iter()
            .filter(|it| it.answer.cells() <= MAX_CELLS)
            .take(MAX_INPUTS);
        let telling = small
            .clone()
            .find(|it| it.answer.height() >= TELLING_HEIGHT);
        require(failed.answer.cells() <= MAX_FAILED_CELLS && super::is_small(context))?;
        let chosen = Case::distinct(telling.into_iter().chain(small).chain([failed]));
        Some(Inputs {
            expected: chosen
                .iter()
                .map(|it| Expected::new(it, whitespace))
                .collect(),
            semantics: context.language.semantics?,
            ignores_prompts: false,
            steps: Rc::default(),
        })
    }

    /// The same inputs, of whose pictures only this aspect must be right.
    pub fn with_only(&self, aspect: Aspect) -> Option<Inputs> {
        let lens = Lens::new(aspect, &self.telling().answer)?;
        Some(Inputs {
            expected: self.expected.iter().map(|it| it.through(lens)).collect(),
            steps: self.steps.clone(),
            ..*self
        })
    }

    /// Whether this is a right output for the telling input.
    pub fn are_met_by(&self, output: &[u8]) -> bool {
        self.expected[0].is_met_by(output)
    }

    /// False if it has the input already, or that is too large.
    pub fn add(&mut self, case: &Case, whitespace: Whitespace) -> bool {
        let is_new = self.expected.iter().all(|it| it.case.name != case.name);
        let is_wanted = is_new && case.answer.cells() <= MAX_FAILED_CELLS;
        self.expected
            .extend(is_wanted.then(|| Expected::new(case, whitespace)));
        is_wanted
    }

    /// The one that is run first.
    pub fn telling(&self) -> &Case {
        &self.expected[0].case
    }

    pub fn steps(&self) -> usize {
        self.steps.get()
    }

    pub(super) fn charge(&self, steps: usize) {
        self.steps.update(|it| it + steps);
    }

    pub fn lower(&self, syntax: &Syntax) -> Option<Program> {
        self.charge(STEPS_PER_SOURCE_BYTE * syntax.text.len());
        lower(syntax, self.semantics)
    }

    /// None if it does what the model does not have.
    pub fn modelled(&self, syntax: &Syntax) -> Option<Modelled> {
        let program = self.lower(syntax)?;
        let mut has_run = vec![false; program.ops.len()];
        for input in 0..self.expected.len() {
            if self.run(&program, input, &mut Vec::new(), &mut has_run) == Err(Stop::Unknown) {
                return None;
            }
        }
        Some(Modelled { program, has_run })
    }

    /// How many of its statements no input reaches, but for those that refuse a bad input.
    pub fn idle_statements(&self, syntax: &Syntax) -> Option<usize> {
        let modelled = self.modelled(syntax)?;
        let statements = syntax.nodes().filter(|it| it.is_statement());
        let statements = statements.filter(|it| !it.ancestors().any(Node::checks_the_input));
        Some(statements.filter(|&it| !modelled.runs(it)).count())
    }

    pub(super) fn run(
        &self,
        program: &Program,
        input: usize,
        world: &mut dyn World,
        has_run: &mut Vec<bool>,
    ) -> Result<(), Stop> {
        let case = &self.expected[input].case;
        let steps = BASIC_STEPS + STEPS_PER_CELL * case.answer.cells();
        let mut machine = Machine::new(program, &case.input, world, steps);
        (machine.ignores_prompts, machine.has_run) =
            (self.ignores_prompts, std::mem::take(has_run));
        let ending = machine.run();
        self.charge(STEPS_PER_RUN + steps - machine.steps_left);
        *has_run = machine.has_run;
        ending
    }

    /// With whether it ended well.
    pub(super) fn output(&self, program: &Program, input: usize) -> (Vec<u8>, bool) {
        let mut output = Vec::new();
        let ending = self.run(program, input, &mut output, &mut Vec::new());
        (output, ending.is_ok())
    }

    pub(super) fn passes(&self, program: &Program, input: usize) -> bool {
        let (output, ends_well) = self.output(program, input);
        ends_well && self.expected[input].is_met_by(&output)
    }

    /// Whether the model can run it, and it ends well with some output for the telling input.
    pub fn get_a_picture_from(&self, syntax: &Syntax) -> bool {
        let run = self.modelled(syntax).map(|it| self.output(&it.program, 0));
        run.is_some_and(|(output, ends_well)| ends_well && !output.is_empty())
    }

    /// How many rows of the largest answer it prints before it goes wrong. In a small one, some are right by chance.
    pub fn right_rows(&self, syntax: &Syntax) -> Option<usize> {
        let (input, expected) = self
            .expected
            .iter()
            .enumerate()
            .max_by_key(|it| it.1.case.answer.cells())?;
        Some(expected.right_rows(&self.output(&self.lower(syntax)?, input).0))
    }

    /// What it prints for the telling input.
    pub fn picture_of(&self, syntax: &Syntax) -> Vec<u8> {
        self.lower(syntax)
            .map(|it| self.output(&it, 0).0)
            .unwrap_or_default()
    }

    /// Whether it runs to its end on some input, and prints another picture.
    pub fn refute(&self, syntax: &Syntax) -> bool {
        let is_wrong = |program: &Program, input: usize| {
            let (output, ends_well) = self.output(program, input);
            ends_well && !self.expected[input].is_met_by(&output)
        };
        let program = self.lower(syntax);
        program.is_some_and(|it| (0..self.expected.len()).any(|input| is_wrong(&it, input)))
    }

    /// If it fails any input, what it prints for the telling one.
    pub fn try_out(&self, program: &Program) -> Result<(), Vec<u8>> {
        let (output, ends_well) = self.output(program, 0);
        let passes_the_first = ends_well && self.are_met_by(&output);
        let passes =
            passes_the_first && (1..self.expected.len()).all(|it| self.passes(program, it));
        passes.then_some(()).ok_or(output)
    }
}
