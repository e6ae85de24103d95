//! One source that holds many edits, each behind a switch that is set when the program runs.
//!
//! An edit is a copy of its unit, chosen by `on[k] ? edited : original` or the same with `if`. This
//! pass moves lines, so it comes first, and the others work on what it gives.

use std::cmp::Reverse;
use std::ops::Range;
use std::rc::Rc;

use super::units::{GlobalCopy, Switching, Unit, UnitKind};
use crate::syntax::{Patch, Syntax, patched};

/// Statements of up to this many bytes are cheap enough to copy into every edit round them.
const SHORT_STATEMENTS: usize = 120;
/// With its whitespace, a source may be this many times its limit.
const MAX_PADDING: usize = 8;

#[derive(Clone, Copy)]
pub struct Switch<'a> {
    pub number: usize,
    pub unit: &'a Unit,
    pub patches: &'a [Patch],
}

#[derive(Default)]
pub struct Switched {
    pub text: String,
    /// For each line from 0, the switches to give up if the compiler refuses it.
    pub suspects: Vec<Rc<[usize]>>,
}

/// None if the source would be too large. Two edits of which one lies in the other's unit can be
/// on together only if one of them is in `combined`, since a copy for every pair would be huge.
pub fn render(
    syntax: &Syntax,
    switching: &Switching,
    switches: &[Switch],
    combined: &[usize],
) -> Option<Switched> {
    let is_global = |switch: &Switch| switch.unit.kind == UnitKind::Global;
    let (globals, mut switches): (Vec<_>, Vec<_>) = switches.iter().copied().partition(is_global);
    switches.sort_by_key(|switch| {
        let Unit { range, kind } = switch.unit;
        (range.start, Reverse(range.end), *kind, switch.number)
    });
    let mut writer = Writer {
        syntax,
        switching,
        combined,
        written: Switched::default(),
        visible_bytes: 0,
        depth: 0,
        open: vec![Rc::default()],
    };
    writer.written.suspects.push(Rc::default());
    writer.write(0..syntax.text.len(), &switches, &[])?;
    if let Some(assignments) = switching.globals {
        let copies = globals.iter().filter_map(|it| writer.global_copy(it));
        writer.push(&assignments(&Vec::from_iter(copies)))?;
    }
    Some(writer.written)
}

struct Writer<'a> {
    syntax: &'a Syntax,
    switching: &'a Switching,
    combined: &'a [usize],
    written: Switched,
    visible_bytes: usize,
    /// How many edited copies lie round what is being written.
    depth: usize,
    /// The switches of each copy or unit that is being written, the innermost last.
    open: Vec<Rc<[usize]>>,
}

impl Writer<'_> {
    /// In hexadecimal, so that the number is never taken for an array's size.
    fn test(&self, number: usize) -> String {
        format!("{}[{number:#x}]", self.switching.array)
    }

    fn global_copy(&self, switch: &Switch) -> Option<GlobalCopy<'_>> {
        let (range, root) = (switch.unit.range.clone(), self.syntax.root());
        let declaration = root.parts().find(|it| it.start() == range.start)?;
        Some(GlobalCopy {
            test: self.test(switch.number),
            name: declaration.field("declarator")?.declared_name()?.text(),
            declaration: patched(&self.syntax.text, range, switch.patches),
        })
    }

    fn push(&mut self, text: &str) -> Option<()> {
        let (blamed, most) = (self.open.last()?, self.switching.max_bytes);
        self.written.text += text;
        let new_lines = text.matches('\n').map(|_| blamed.clone());
        self.written.suspects.extend(new_lines);
        self.visible_bytes += text.split_whitespace().map(str::len).sum::<usize>();
        (self.visible_bytes <= most && self.written.text.len() <= MAX_PADDING * most).then_some(())
    }

    /// `range` with `patches` applied, and with `switches`, which the patches do not touch.
    fn write(&mut self, range: Range<usize>, switches: &[Switch], patches: &[Patch]) -> Option<()> {
        let (mut done, mut rest, mut patches) = (range.start, switches, Vec::from_iter(patches));
        while let [Switch { unit, .. }, ..] = *rest {
            let starts_within = |other: &&Switch| other.unit.range.start < unit.range.end;
            let own = rest.iter().take_while(|it| it.unit == unit).count();
            let within = rest.iter().take_while(starts_within).count().max(own);
            let before = patches.extract_if(.., |patch| patch.range.end <= unit.range.start);
            self.push(&patched(&self.syntax.text, done..unit.range.start, before))?;
            self.write_unit(unit, &rest[..own], &rest[own..within])?;
            (done, rest) = (unit.range.end, &rest[within..]);
        }
        self.push(&patched(&self.syntax.text, done..range.end, patches))
    }

    fn write_unit(&mut self, unit: &Unit, own: &[Switch], inner: &[Switch]) -> Option<()> {
        let mut inner = inner.to_vec();
        inner.retain(|it| it.unit.range.end <= unit.range.end);
        let [opening, choice, otherwise, original, closing] = match unit.kind {
            UnitKind::Statements => ["{", "\nif (TEST) {", "\n} else ", "\n{", "\n}}"],
            _ => ["(", "\nTEST ? (", ") :", "\n(", "))"],
        };
        if unit.kind == UnitKind::Update {
            self.push(self.switching.discard)?;
        }
        self.push(opening)?;
        for switch in own {
            let mut nested = inner.clone();
            nested.retain(|other| self.is_wanted_in(switch, other));
            self.open.push([switch.number].into());
            self.push(&choice.replace("TEST", &self.test(switch.number)))?;
            self.depth += 1;
            self.write(unit.range.clone(), &nested, switch.patches)?;
            self.depth -= 1;
            self.push(otherwise)?;
            self.open.pop();
        }
        self.open.push(own.iter().map(|it| it.number).collect());
        self.push(original)?;
        self.write(unit.range.clone(), &inner, &[])?;
        self.open.pop();
        self.push(closing)
    }

    /// Whether the copy for `outer` gets the switch `inner` too.
    fn is_wanted_in(&self, outer: &Switch, inner: &Switch) -> bool {
        let (range, is_outermost) = (&inner.unit.range, self.depth == 0);
        let is_combined = |switch: &Switch| self.combined.contains(&switch.number);
        let is_short = is_outermost && range.len() < SHORT_STATEMENTS;
        let is_cheap = is_short || inner.unit.kind != UnitKind::Statements;
        let is_wanted = (is_outermost && is_combined(outer)) || (is_cheap && is_combined(inner));
        is_wanted && !outer.patches.iter().any(|it| it.overlaps(range))
    }
}
