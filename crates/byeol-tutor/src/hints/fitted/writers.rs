//! Which statement prints each cell, before a change and after it.

use std::collections::HashMap;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::follower::Follower;
use super::modelled::Inputs;
use crate::model::{Op, Stop, World};
use crate::syntax::{Kind, Node, Syntax};

/// The numbers of two statements: the one that prints, and the one of the main program that led there.
type Writer = [usize; 2];

struct Run<'a> {
    follower: Follower<'a>,
    is_in_main: Vec<bool>,
    now: Writer,
    /// For each visible character that was right.
    writers: Vec<Writer>,
    /// How many of those are in rows that were drawn to their end. Any row may begin rightly by chance.
    in_full_rows: usize,
}

impl World for Run<'_> {
    fn print(&mut self, text: &[u8]) -> Result<(), Stop> {
        // A print that goes wrong may begin rightly by chance too.
        let mut in_full_rows = self.in_full_rows;
        for byte in text {
            self.follower.follow(&[*byte])?;
            self.writers
                .extend(byte.is_ascii_graphic().then_some(self.now));
            if self.follower.has_a_full_row() {
                in_full_rows = self.writers.len();
            }
        }
        self.in_full_rows = in_full_rows;
        Ok(())
    }

    /// Each statement begins with a hole that has its number.
    fn choose(&mut self, statement: usize, _: &[Option<i64>]) -> Result<i64, Stop> {
        let caller = if self.is_in_main[statement] {
            statement
        } else {
            self.now[1]
        };
        self.now = [statement, caller];
        Ok(0)
    }
}

fn statements(syntax: &Syntax) -> Vec<Node<'_>> {
    let may_print = |it: &Node| it.prints() || it.all().any(|it| it.called_function().is_some());
    syntax.of_kind(Kind::Statement).filter(may_print).collect()
}

/// For each statement of `changed` that `own` has too, in some form, its number there.
fn counterparts(own: &[Node], changed: &[Node]) -> HashMap<usize, usize> {
    let [own, changed] = [own, changed].map(|it| Vec::from_iter(it.iter().map(|it| it.text())));
    let differing = own.iter().zip(&changed).filter(|it| it.0 != it.1);
    // A statement that has become like its neighbour would mislead the diff.
    if own.len() == changed.len() && differing.count() < 2 {
        return (0..own.len()).map(|it| (it, it)).collect();
    }
    let stretches = capture_diff_slices(Algorithm::Myers, &own, &changed).into_iter();
    let kept = stretches
        .filter(|it| it.tag() == DiffTag::Equal || it.old_range().len() == it.new_range().len());
    kept.flat_map(|it| it.new_range().zip(it.old_range()))
        .collect()
}

/// A test rightly hands cells from one of its branches to another.
fn are_alternatives(one: Node, other: Node) -> bool {
    let both = one.and_ancestors().find(|it| it.holds(other));
    both.is_some_and(|it| it == one || it.is(Kind::If))
}

impl Inputs {
    /// Whether a cell that `own` prints rightly, before its first mistake, comes from another of its
    /// statements in `changed`. Such a change blames the code that did its work.
    pub fn moves_a_right_cell(&self, own: &Syntax, changed: &Syntax) -> Option<bool> {
        let program = self.lower(own)?;
        let input = (0..self.expected.len()).find(|&it| !self.passes(&program, it))?;
        let (old, new) = (statements(own), statements(changed));
        let counterparts = counterparts(&old, &new);
        let differ = |was: usize, now: usize| {
            let still = counterparts.iter().find(|it| *it.1 == was);
            let (was, other) = (old.get(was)?, old[*counterparts.get(&now)?]);
            let are_so_now = still.is_some_and(|(&it, _)| are_alternatives(new[it], new[now]));
            Some(!are_alternatives(*was, other) && !are_so_now)
        };
        let is_another =
            |(was, now): (Writer, Writer)| (0..2).any(|at| differ(was[at], now[at]) == Some(true));
        let (before, after) = (self.writers(own, input)?, self.writers(changed, input)?);
        Some(before.into_iter().zip(after).any(is_another))
    }

    fn writers(&self, syntax: &Syntax, input: usize) -> Option<Vec<Writer>> {
        let (mut program, statements) = (self.lower(syntax)?, statements(syntax));
        for (number, &statement) in statements.iter().enumerate() {
            let Some(id) = program.op_of(statement) else {
                continue;
            };
            let begins = program.add(Op::Hole(number, [].into()));
            program.wrap(id, |_, own| Op::Sequence([begins, own].into()));
        }
        let is_in_main = |it: &Node| it.is_in_main() || it.enclosing(Kind::Function).is_none();
        let mut run = Run {
            follower: Follower::new(&self.expected[input]),
            is_in_main: statements.iter().map(is_in_main).collect(),
            now: Writer::default(),
            writers: Vec::new(),
            in_full_rows: 0,
        };
        self.run(&program, input, &mut run, &mut Vec::new()).ok();
        run.writers.truncate(run.in_full_rows);
        Some(run.writers)
    }
}
