//! One source that holds many edits, each behind a switch that is set when the program runs.
//!
//! An edit is a copy of its unit, chosen by `byeolOn[k] ? edited : original` or the same with `if`.

use std::cmp::Reverse;
use std::ops::Range;

use super::units::{Unit, UnitKind};
use crate::hints::edit::{Edit, Patch, patched};
use crate::hints::syntax::Syntax;
use crate::languages::Dialect;

/// An edit, by its number, and its unit.
pub type Switch<'a> = (usize, &'a Unit);

pub struct Switched {
    pub text: String,
    /// For each line from 0, the edits to give up if the compiler refuses it.
    pub suspects: Vec<Vec<usize>>,
    /// Edited copies of global declarations, each with the declaration's place in the source.
    pub globals: Vec<(usize, usize, String)>,
}

/// Two edits of which one lies in the other's unit can be on together only if one of them is in
/// `combined`, since a copy for every pair would make the source huge.
pub fn render(
    syntax: &Syntax,
    edits: &[Edit],
    switches: &[Switch],
    combined: &[usize],
) -> Switched {
    let (globals, mut switches): (Vec<Switch>, Vec<Switch>) = switches
        .iter()
        .partition(|(_, unit)| unit.kind == UnitKind::Global);
    switches.sort_by_key(|(number, unit)| {
        (
            unit.range.start,
            Reverse(unit.range.end),
            unit.kind,
            *number,
        )
    });
    let mut writer = Writer {
        syntax,
        edits,
        combined,
        text: String::new(),
        suspects: vec![Vec::new()],
        open: Vec::new(),
    };
    writer.write(0..syntax.text.len(), &switches, &[], 0);
    let copy = |(number, unit): Switch| {
        (
            number,
            unit.range.start,
            patched(&syntax.text, unit.range.clone(), &edits[number].patches),
        )
    };
    Switched {
        text: writer.text,
        suspects: writer.suspects,
        globals: globals.into_iter().map(copy).collect(),
    }
}

pub fn is_on(number: usize, dialect: Dialect) -> String {
    // In hexadecimal, so that it is never taken for an array's size.
    match dialect {
        Dialect::Java => format!("ByeolTrial.ON[{number:#x}]"),
        _ => format!("byeolOn[{number:#x}]"),
    }
}

struct Writer<'a> {
    syntax: &'a Syntax,
    edits: &'a [Edit],
    combined: &'a [usize],
    text: String,
    suspects: Vec<Vec<usize>>,
    /// The edits of each copy or unit that is being written, the innermost last.
    open: Vec<Vec<usize>>,
}

impl Writer<'_> {
    fn push(&mut self, text: &str) {
        self.text += text;
        let blamed = self.open.last().cloned().unwrap_or_default();
        self.suspects
            .extend(text.matches('\n').map(|_| blamed.clone()));
    }

    /// `range` with `patches` applied, and with `switches`, which the patches do not touch.
    fn write(
        &mut self,
        range: Range<usize>,
        mut switches: &[Switch],
        patches: &[Patch],
        depth: usize,
    ) {
        let (mut done, mut patches): (_, Vec<_>) = (range.start, patches.iter().collect());
        while let [(_, unit), ..] = *switches {
            let own = switches
                .iter()
                .take_while(|(_, other)| *other == unit)
                .count();
            let within = switches
                .iter()
                .take_while(|(_, other)| other.range.start < unit.range.end)
                .count();
            let before: Vec<_> = patches
                .extract_if(.., |patch| patch.range.end <= unit.range.start)
                .collect();
            self.push(&patched(&self.syntax.text, done..unit.range.start, before));
            self.write_unit(unit, &switches[..own], &switches[own..within], depth);
            (done, switches) = (unit.range.end, &switches[within..]);
        }
        self.push(&patched(&self.syntax.text, done..range.end, patches));
    }

    fn write_unit(&mut self, unit: &Unit, own: &[Switch], inner: &[Switch], depth: usize) {
        let (dialect, is_statement) = (self.syntax.dialect, unit.kind == UnitKind::Statements);
        let inner: Vec<_> = inner
            .iter()
            .copied()
            .filter(|(_, other)| other.range.end <= unit.range.end)
            .collect();
        self.push(match (unit.kind, dialect) {
            (UnitKind::Statements, _) => "{",
            (UnitKind::Update, Dialect::Java) => "ByeolTrial.use(",
            (UnitKind::Update, Dialect::JavaScript) => "byeolUse(",
            _ => "(",
        });
        for &(number, _) in own {
            let (on, patches) = (is_on(number, dialect), &self.edits[number].patches);
            let is_untouched = |other: &Unit| {
                !patches.iter().any(|patch| {
                    patch.range.start < other.range.end && other.range.start < patch.range.end
                })
            };
            let is_wanted = |other: usize, its: &Unit| match (
                self.combined.contains(&number),
                self.combined.contains(&other),
            ) {
                (true, _) if depth == 0 => true,
                (_, true) => {
                    its.kind != UnitKind::Statements || (depth == 0 && its.range.len() < 120)
                }
                _ => false,
            };
            let nested: Vec<_> = inner
                .iter()
                .copied()
                .filter(|&(other, its)| is_wanted(other, its) && is_untouched(its))
                .collect();
            self.open.push(vec![number]);
            self.push(&if is_statement {
                format!("\nif ({on}) {{")
            } else {
                format!("\n{on} ? (")
            });
            self.write(unit.range.clone(), &nested, patches, depth + 1);
            self.push(if is_statement { "\n} else " } else { ") :" });
            self.open.pop();
        }
        self.open
            .push(own.iter().map(|&(number, _)| number).collect());
        self.push(if is_statement { "\n{" } else { "\n(" });
        self.write(unit.range.clone(), &inner, &[], depth);
        self.open.pop();
        self.push(if is_statement { "\n}}" } else { "))" });
    }
}
