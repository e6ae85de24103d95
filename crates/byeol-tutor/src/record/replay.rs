//! From events to steps, calls and stores.

use std::collections::HashMap;
use std::ops::Range;

use super::events::Event;
use super::model::{Call, Step, Store};
use super::value::Value;
use crate::instrument::{Site, SiteKind};
use crate::syntax::{Kind, Node, Syntax};

#[derive(Default)]
pub struct Replay {
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub stores: Vec<Store>,
    /// From each offset of the output on, the step that was under way.
    pub printers: Vec<(usize, Option<usize>)>,
    /// How deep the calls were when the events ended.
    pub depth: usize,
}

#[derive(Default)]
struct Frame {
    call: Option<usize>,
    step: Option<usize>,
    /// The latest step at each site.
    latest: HashMap<usize, usize>,
    /// What the present step has told of its stores, by site, and the names that it has called.
    notes: HashMap<usize, Value>,
    called: Vec<usize>,
}

struct Replayer<'a> {
    syntax: &'a Syntax,
    sites: &'a [Site],
    replay: Replay,
    frame: Frame,
    callers: Vec<Frame>,
    /// By the sites of a step and of a function, where the one may call the other.
    call_places: HashMap<(Option<usize>, usize), Vec<Range<usize>>>,
}

/// None if an event names a site that there is not, which only a program's own bytes can do.
pub fn replay(events: Vec<(usize, Event)>, syntax: &Syntax, sites: &[Site]) -> Option<Replay> {
    let mut replayer = Replayer {
        syntax,
        sites,
        replay: Replay::default(),
        frame: Frame::default(),
        callers: Vec::new(),
        call_places: HashMap::new(),
    };
    for (offset, event) in events {
        match event {
            Event::Step(site, values) => replayer.step(site, values)?,
            Event::Enter(site) => replayer.enter(site)?,
            Event::Leave => replayer.leave(),
            Event::Note(site, value) => replayer.note(site, value)?,
            Event::Cut => replayer.frame.step = None,
        }
        replayer.replay.printers.push((offset, replayer.frame.step));
    }
    replayer.replay.depth = replayer.callers.len();
    while !replayer.callers.is_empty() {
        replayer.leave();
    }
    Some(replayer.replay)
}

impl Replayer<'_> {
    fn step(&mut self, site: usize, values: Box<[Option<i64>]>) -> Option<()> {
        let (frame, steps) = (&mut self.frame, &mut self.replay.steps);
        let decider = self
            .sites
            .get(site)?
            .cause
            .and_then(|it| frame.latest.get(&it));
        let calling_step = || self.replay.calls[frame.call?].made_by;
        steps.push(Step {
            site,
            call: frame.call,
            cause: decider.copied().or_else(calling_step),
            values,
            outcome: None,
        });
        frame.step = Some(steps.len() - 1);
        frame.latest.insert(site, steps.len() - 1);
        frame.notes.clear();
        frame.called.clear();
        Some(())
    }

    fn enter(&mut self, site: usize) -> Option<()> {
        let name = self.sites.get(site)?.names.first()?.clone();
        let earlier = self.frame.called.iter().filter(|&&it| it == site).count();
        let range = self.place_of_call(site, earlier);
        let first_step = self.replay.steps.len();
        self.frame.called.push(site);
        self.replay.calls.push(Call {
            name,
            arguments: Vec::new(),
            line: self.syntax.line_number(range.start),
            range,
            parent: self.frame.call,
            made_by: self.frame.step,
            steps: first_step..first_step,
            returned: Value::Unknown,
        });
        let parameters = self.sites[site + 1..].iter();
        let parameters = parameters.take_while(|it| it.kind == SiteKind::Argument);
        let unknown = parameters.map(|it| (it.names.concat(), Value::Unknown));
        self.replay.calls.last_mut()?.arguments = unknown.collect();
        let frame = Frame {
            call: Some(self.replay.calls.len() - 1),
            ..Frame::default()
        };
        self.callers.push(std::mem::replace(&mut self.frame, frame));
        Some(())
    }

    /// In the present step, or else nearest to it, as in the first line of a loop round it.
    fn place_of_call(&mut self, function: usize, earlier: usize) -> Range<usize> {
        let (syntax, sites) = (self.syntax, self.sites);
        let caller = self.frame.step.map(|step| self.replay.steps[step].site);
        let places = self
            .call_places
            .entry((caller, function))
            .or_insert_with(|| {
                let start = syntax.covering(&sites[caller.unwrap_or(function)].range);
                let own = |outer: Node| {
                    let is_in_its_body =
                        |it: &Node| outer.body().is_some_and(|body| body.holds(*it));
                    let calls = outer.all_of(Kind::Call).filter(|it| !is_in_its_body(it));
                    let calls = calls.filter(|it| it.calls(&sites[function].names[0]));
                    Some(Vec::from_iter(calls.map(Node::range))).filter(|it| !it.is_empty())
                };
                let mut outwards = start
                    .and_ancestors()
                    .filter(|it| *it == start || it.kind().is_loop());
                outwards
                    .find_map(own)
                    .unwrap_or_else(|| vec![start.first_line()])
            });
        places[earlier % places.len()].clone()
    }

    fn leave(&mut self) {
        if let Some((call, caller)) = self.frame.call.zip(self.callers.pop()) {
            self.replay.calls[call].steps.end = self.replay.steps.len();
            self.frame = caller;
        }
    }

    fn note(&mut self, site: usize, value: Value) -> Option<()> {
        let own = self.sites.get(site)?;
        let call = self.frame.call.map(|call| &mut self.replay.calls[call]);
        match own.kind {
            SiteKind::Test => {
                let holds = matches!(value, Value::Truth(true) | Value::Whole(1..));
                self.replay.steps[*self.frame.latest.get(&site)?].outcome = Some(holds);
            }
            SiteKind::Argument => {
                let mut arguments = call?.arguments.iter_mut();
                arguments.find(|(name, _)| own.names.contains(name))?.1 = value;
            }
            SiteKind::Returned => call?.returned = value,
            SiteKind::Row => self.note_store(site, site, value),
            SiteKind::Column => self.note_store(site - 1, site, value),
            SiteKind::Stored => self.note_store(site - 2, site, value),
            SiteKind::Statement | SiteKind::Round | SiteKind::Function => return None,
        }
        Some(())
    }

    /// Languages work out a store's three parts in different orders.
    fn note_store(&mut self, row_site: usize, site: usize, value: Value) {
        let notes = &mut self.frame.notes;
        notes.insert(site, value);
        let typed_in = &self.syntax.text[self.sites[row_site + 2].range.clone()];
        let index = |site: usize| notes.get(&site)?.whole();
        let store = || {
            let value = notes.get(&(row_site + 2)).cloned();
            Some(Store {
                step: self.frame.step?,
                site: row_site,
                row: index(row_site)?,
                column: index(row_site + 1)?,
                value: value.or_else(|| typed_in.parse().ok().map(Value::Whole))?,
            })
        };
        if let Some(store) = store() {
            self.replay.stores.push(store);
            notes.retain(|it, _| !(row_site..row_site + 3).contains(it));
        }
    }
}
