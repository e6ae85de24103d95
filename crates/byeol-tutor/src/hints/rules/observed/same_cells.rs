//! Calls with different arguments that write the very same cells.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::hints::facts::{Watched, listed};
use crate::hints::rules::prelude::*;

pub static RULE: Rule = Rule::observation("same-cells", |context, _| {
    let is_wrong = |it: &Watched| it.record.verdict.is_about_the_output() && it.record.has_a_grid();
    context.runs().filter(is_wrong).find_map(find)
});

fn find(run: Watched) -> Found {
    let record = run.record;
    let mut cells = BTreeMap::<usize, BTreeSet<_>>::new();
    for store in &record.stores {
        if let Some(call) = record.steps[store.step].call {
            cells
                .entry(call)
                .or_default()
                .insert((store.site, store.row, store.column));
        }
    }
    let mut alike = HashMap::<_, Vec<usize>>::new();
    for (&call, own) in &cells {
        alike
            .entry((record.calls[call].parent, own))
            .or_default()
            .push(call);
    }
    let groups = alike.into_iter().map(|((_, own), calls)| (calls, own));
    let (calls, own) = groups.filter(|(calls, _)| calls.len() > 1).min()?;
    let (earlier, later) = (&record.calls[calls[0]], &record.calls[*calls.last()?]);
    let pairs = earlier.arguments.iter().zip(&later.arguments);
    let ignored = Vec::from_iter(
        pairs
            .filter(|(one, other)| one != other)
            .map(|((name, _), _)| name),
    );
    // If the indices have a parameter, it is rounded away and not forgotten.
    let cell = run.syntax.covering(&record.sites[own.first()?.0].range);
    require(!ignored.is_empty() && !ignored.iter().any(|name| cell.mentions(name)))?;
    let names = listed(&Vec::from_iter(
        ignored.iter().map(|name| format!("`{name}`")),
    ));
    let (earlier, later) = (earlier.shown(), later.shown());
    let message = words! {
        "at {input}, {earlier} and {later} write the very same cells: the place of this cell does not depend on {names}",
        "{input}일 때 {earlier} 호출과 {later} 호출이 똑같은 칸에 씁니다. 칸의 위치에 {names} 값이 반영되지 않습니다"; input = run.input(), names
    };
    Edit::remark(cell, message).certain().alone()
}
