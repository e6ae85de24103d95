//! Running a modelled program, with a budget of steps.

use std::rc::Rc;

use tinyvec::TinyVec;

use super::format::Padding;
use super::operators::Operator;
use super::program::{Id, Op, Program, Variable};
use super::sequences::size;
use super::value::{Outcome, Stop, Value, within_bounds};

/// Of operations within each other, calls included. It keeps this process's own stack small.
const MAX_DEPTH: usize = 300;
/// A constant or a variable is no step of its own, but this many of them are.
const PARTS_PER_STEP: usize = 16;
/// Of a text that is only looked through.
const BYTES_PER_STEP: usize = 64;

/// What a run prints to, and asks at its holes.
pub trait World {
    fn print(&mut self, text: &[u8]) -> Result<(), Stop>;

    /// A value that is no whole number, or is not set, is None.
    fn choose(&mut self, _hole: usize, _values: &[Option<i64>]) -> Result<i64, Stop> {
        Err(Stop::Unknown)
    }
}

impl World for Vec<u8> {
    fn print(&mut self, text: &[u8]) -> Result<(), Stop> {
        self.extend_from_slice(text);
        within_bounds(self.len()).map(drop)
    }
}

pub struct Machine<'a> {
    pub(super) program: &'a Program,
    pub(super) input: &'a [u8],
    world: &'a mut dyn World,
    pub steps_left: usize,
    /// What it prints before it has read all its input is dropped.
    pub ignores_prompts: bool,
    /// If this has a place for each operation, those that run are marked.
    pub has_run: Vec<bool>,
    /// The globals, and then the locals of each call.
    pub(super) slots: Vec<Value>,
    frame: usize,
    /// For the next thing that a stream prints.
    pub(super) padding: Padding,
    depth: usize,
    returned: Value,
}

impl<'a> Machine<'a> {
    pub fn new(
        program: &'a Program,
        input: &'a [u8],
        world: &'a mut dyn World,
        steps: usize,
    ) -> Self {
        Machine {
            program,
            input,
            world,
            steps_left: steps,
            ignores_prompts: false,
            has_run: Vec::new(),
            slots: vec![Value::Unset; program.globals],
            frame: 0,
            padding: Padding::default(),
            depth: 0,
            returned: Value::Nothing,
        }
    }

    pub fn run(&mut self) -> Result<(), Stop> {
        match self.eval(self.program.start) {
            Ok(_) | Err(Stop::Exit) => Ok(()),
            Err(stop) => Err(stop),
        }
    }

    pub(super) fn charge(&mut self, steps: usize) -> Outcome<()> {
        self.steps_left = self.steps_left.saturating_sub(steps);
        (self.steps_left > 0).then_some(()).ok_or(Stop::Endless)
    }

    /// For an operation that may look through the texts that it is given, and give little.
    pub(super) fn charge_for_reading<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
    ) -> Outcome<()> {
        let bytes = values.into_iter().map(|it| match it {
            Value::Text(text) => text.len(),
            _ => 0,
        });
        self.charge(bytes.sum::<usize>() / BYTES_PER_STEP)
    }

    pub(super) fn written(&mut self, value: &Value) -> Outcome<Vec<u8>> {
        let text = value.written()?;
        self.charge(text.len() / PARTS_PER_STEP)?;
        Ok(text)
    }

    /// Every recursion that a source can steer goes through here.
    #[inline]
    pub(super) fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth == MAX_DEPTH {
            return Err(Stop::Endless);
        }
        self.depth += 1;
        let outcome = work(self);
        self.depth -= 1;
        outcome
    }

    pub(super) fn print(&mut self, text: &[u8]) -> Outcome {
        self.charge(2 + text.len() / 2)?;
        if !self.ignores_prompts || self.input.trim_ascii().is_empty() {
            self.world.print(text)?;
        }
        Ok(Value::Nothing)
    }

    #[inline]
    pub(super) fn eval(&mut self, id: Id) -> Outcome {
        if let Some(has_run) = self.has_run.get_mut(id) {
            *has_run = true;
        }
        match &self.program.ops[id] {
            Op::Constant(value) => Ok(value.clone()),
            Op::Variable(variable) => match self.slot(*variable)? {
                Value::Unset => Err(Stop::Fault),
                value => Ok(value.clone()),
            },
            op => {
                self.charge(1)?;
                self.deeper(|this| this.perform(op))
            }
        }
    }

    fn perform(&mut self, op: &'a Op) -> Outcome {
        match *op {
            Op::Binary(operator, left, right) => {
                let (left, right) = (self.eval(left)?, self.eval(right)?);
                self.calculate(operator, &left, &right)
            }
            Op::Store {
                target,
                value,
                with,
                gives_the_old,
            } => self.assign(target, value, with, gives_the_old),
            Op::Cell(array, index) => {
                let (array, index) = (self.eval(array)?, self.eval(index)?.whole()?);
                self.cell(&array, index)
            }
            Op::AddressOf(target) => self.address_of(target),
            Op::Become(target, value) => self.change(target, value),
            Op::Switch(subject, ref cases) => self.switch(subject, cases),
            Op::Returning(body) => match self.eval(body) {
                Err(Stop::Return) => Ok(std::mem::take(&mut self.returned)),
                outcome => outcome,
            },
            Op::Slice(of, bounds) => self.slice(of, bounds),
            Op::Not(test) => Ok(Value::Truth(!self.eval(test)?.holds()?)),
            Op::Convert(to, value) => self.eval(value)?.converted(to),
            Op::If(test, then, otherwise) => match self.eval(test)?.holds()? {
                true => self.eval(then),
                false => self.eval(otherwise),
            },
            Op::List(ref items) => Value::list(self.all(items)?),
            Op::Array(ref sizes, ref fill) => self.array(sizes, fill),
            Op::Call(function, ref arguments) => self.call(function, arguments),
            Op::Library(builtin, ref arguments) => self.library(builtin, arguments),
            Op::Print {
                ref values,
                separator,
                end,
            } => self.print_all(values, separator, end),
            Op::Sequence(ref parts) => self.sequence(parts),
            Op::Loop {
                test,
                body,
                step,
                tests_first,
            } => {
                let mut is_due = !tests_first || self.eval(test)?.holds()?;
                while is_due && self.round(body)?.is_some() {
                    self.eval(step)?;
                    is_due = self.eval(test)?.holds()?;
                }
                Ok(Value::Nothing)
            }
            Op::Each {
                target,
                items,
                body,
                gathers,
            } => self.each(target, items, body, gathers),
            Op::Return(value) => {
                self.returned = self.eval(value)?;
                Err(Stop::Return)
            }
            Op::Break => Err(Stop::Break),
            Op::Continue => Err(Stop::Continue),
            Op::Hole(hole, ref shown) => self.ask(hole, shown),
            Op::Pick(number, ref options) => {
                let number = self.eval(number)?.whole()? as usize;
                self.eval(*options.get(number).ok_or(Stop::Fault)?)
            }
            Op::Repeat(count, body) => {
                let mut rounds = 0..self.eval(count)?.whole()?;
                rounds.try_fold(Value::Nothing, |_, _| self.eval(body))
            }
            Op::Unknown | Op::Constant(_) | Op::Variable(_) => Err(Stop::Unknown),
        }
    }

    fn sequence(&mut self, parts: &[Id]) -> Outcome {
        self.charge(parts.len() / PARTS_PER_STEP)?;
        parts
            .iter()
            .try_fold(Value::Nothing, |_, &it| self.eval(it))
    }

    pub(super) fn all(&mut self, ids: &[Id]) -> Outcome<TinyVec<[Value; 3]>> {
        self.charge(ids.len() / PARTS_PER_STEP)?;
        let mut values = TinyVec::new();
        for &id in ids {
            values.push(self.eval(id)?);
        }
        Ok(values)
    }

    pub(super) fn address(&self, variable: Variable) -> usize {
        variable.slot + if variable.is_global { 0 } else { self.frame }
    }

    /// A local has none outside its call, as in the first value of a static variable.
    pub(super) fn slot(&mut self, variable: Variable) -> Outcome<&mut Value> {
        let address = self.address(variable);
        self.slots.get_mut(address).ok_or(Stop::Unknown)
    }

    fn switch(&mut self, subject: Id, cases: &[(Rc<[Id]>, Id)]) -> Outcome {
        let subject = self.eval(subject)?.whole()?;
        self.charge(cases.len() / PARTS_PER_STEP)?;
        let mut first = cases.iter().position(|it| it.0.is_empty());
        for (at, (labels, _)) in cases.iter().enumerate().rev() {
            if self.all(labels)?.iter().any(|it| it.whole() == Ok(subject)) {
                first = Some(at);
            }
        }
        let mut due = cases[first.unwrap_or(cases.len())..].iter();
        match due.try_fold(Value::Nothing, |_, it| self.eval(it.1)) {
            Err(Stop::Break) => Ok(Value::Nothing),
            outcome => outcome,
        }
    }

    fn assign(
        &mut self,
        target: Id,
        value: Id,
        with: Option<Operator>,
        gives_the_old: bool,
    ) -> Outcome {
        let value = self.eval(value)?;
        let Some(operator) = with else {
            return self.store(target, value);
        };
        let old = self.eval(target)?;
        let new = self.calculate(operator, &old, &value)?;
        let new = self.store(target, new)?;
        Ok(if gives_the_old { old } else { new })
    }

    fn array(&mut self, sizes: &[Id], fill: &Value) -> Outcome {
        match &self.all(sizes)?[..] {
            [length] => Ok(Value::array(size(length)?, None, fill.clone())),
            [rows, width] => Ok(Value::array(size(rows)?, Some(size(width)?), fill.clone())),
            _ => Err(Stop::Unknown),
        }
    }

    fn call(&mut self, function: usize, arguments: &[Id]) -> Outcome {
        let function = &self.program.functions[function];
        self.charge(function.slots / PARTS_PER_STEP)?;
        let mut values = TinyVec::<[Value; 4]>::new();
        for (&id, parameter) in arguments.iter().zip(&function.parameters) {
            // Beginners pass a variable that has no value yet, and read into it there.
            values.push(match self.program.ops[id] {
                _ if parameter.is_a_reference => self.address_of(id)?,
                Op::Variable(variable) => self.slot(variable)?.clone(),
                _ => self.eval(id)?,
            });
        }
        let frame = self.slots.len();
        self.slots.resize(frame + function.slots, Value::Unset);
        for (parameter, value) in function.parameters.iter().zip(values) {
            self.slots[frame + parameter.slot] = self.kept(value, parameter.holds)?;
        }
        let caller = std::mem::replace(&mut self.frame, frame);
        let outcome = self.eval(function.body);
        self.frame = caller;
        self.slots.truncate(frame);
        match (outcome, function.gives) {
            (Ok(_), _) | (Err(Stop::Return), None) => Ok(Value::Nothing),
            (Err(Stop::Return), Some(gives)) => std::mem::take(&mut self.returned).converted(gives),
            (Err(stop), _) => Err(stop),
        }
    }

    fn print_all(&mut self, values: &[Id], separator: Id, end: Id) -> Outcome {
        self.charge(values.len() / PARTS_PER_STEP)?;
        let mut text = Vec::new();
        for (at, &value) in values.iter().enumerate() {
            if at > 0 {
                self.eval(separator)?.write(&mut text)?;
            }
            self.eval(value)?.write(&mut text)?;
        }
        self.eval(end)?.write(&mut text)?;
        if self.padding.width > 0 && text != b"\n" {
            text = self.padding.applied(&text)?;
            self.padding.width = 0;
        }
        self.print(&text)
    }

    /// The value of a loop's body, or none if the loop is left.
    fn round(&mut self, body: Id) -> Outcome<Option<Value>> {
        self.charge(1)?;
        match self.eval(body) {
            Err(Stop::Break) => Ok(None),
            Err(Stop::Continue) => Ok(Some(Value::Unset)),
            outcome => outcome.map(Some),
        }
    }

    fn each(&mut self, target: Id, items: Id, body: Id, gathers: bool) -> Outcome {
        let (items, mut gathered) = (self.eval(items)?, Vec::new());
        for item in self.items(&items)? {
            self.store(target, item)?;
            match self.round(body)? {
                None => break,
                Some(Value::Unset) => {}
                Some(value) => gathered.extend(gathers.then_some(value)),
            }
        }
        match gathers {
            true => Value::list(gathered),
            false => Ok(Value::Nothing),
        }
    }

    fn ask(&mut self, hole: usize, shown: &[Id]) -> Outcome {
        let mut values = TinyVec::<[Option<i64>; 8]>::new();
        for &id in shown {
            values.push(self.eval(id).and_then(|it| it.whole()).ok());
        }
        self.world.choose(hole, &values).map(Value::Whole)
    }
}
