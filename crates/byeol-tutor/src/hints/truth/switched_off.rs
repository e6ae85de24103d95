//! Signs that a change passes only because some code no longer has any effect. The true hint is
//! then to remove that code, or there is another mistake.

use super::Versions;
use crate::hints::facts::Watched;
use crate::instrument::{Site, SiteKind};
use crate::syntax::{Kind, Node, Role};

/// It stands until some run of the changed program shows the code at work.
pub enum Suspicion<'a> {
    NeverRuns(usize),
    /// With the outcome that it has always had so far.
    Constant(Node<'a>, Option<bool>),
    /// The learner's test came out both ways within one picture, and so must this.
    DecidesNothing(Node<'a>),
    NeverPositive(Node<'a>),
    /// A loop that is left with one round at the most.
    NeverRepeats(Node<'a>),
}

impl<'a> Suspicion<'a> {
    pub(super) fn all(versions: Versions<'a>, sites: &[Site]) -> Vec<Self> {
        let mut suspicions = Vec::new();
        for (number, site) in sites.iter().enumerate() {
            let code = versions.changed.covering(&site.range);
            if site.kind == SiteKind::Statement
                && code.body().is_none()
                && has_run_before(versions, code)
            {
                suspicions.push(Suspicion::NeverRuns(number));
            }
        }
        for code in versions.changed.nodes().filter(|it| !it.is_sign()) {
            if code.is_a_choice() && has_decided(versions, code) {
                suspicions.push(Suspicion::DecidesNothing(code));
            } else if is_a_test(code)
                && versions.is_changed(code)
                && !is_a_bound_of_the_input(versions, code)
            {
                suspicions.push(Suspicion::Constant(code, None));
            } else if is_a_count(code)
                && (versions.is_changed(code) || was_positive(versions, code))
            {
                suspicions.push(Suspicion::NeverPositive(code));
            } else if code.kind().is_loop()
                && versions.is_changed(code)
                && !code.checks_the_input()
                && has_repeated(versions, code)
            {
                suspicions.push(Suspicion::NeverRepeats(code));
            }
        }
        suspicions
    }

    /// What cannot be worked out lifts it too.
    pub fn is_lifted_by(&mut self, run: Watched) -> bool {
        match self {
            Suspicion::NeverRuns(site) => run.record.reaches(*site),
            Suspicion::Constant(test, always) => may_vary(run, *test, always),
            Suspicion::DecidesNothing(test) => {
                may_vary(run, *test, &mut None) || !run.record.is_whole()
            }
            Suspicion::NeverRepeats(the_loop) => repeats(run, *the_loop) || !run.record.is_whole(),
            Suspicion::NeverPositive(count) => {
                let steps = run.steps_with(*count);
                let is_positive =
                    |&step: &usize| run.evaluate(*count, step).is_none_or(|it| it > 0);
                steps.iter().any(is_positive) || is_out_of_sight(run, *count, &steps)
            }
        }
    }
}

/// None where it cannot be worked out.
fn outcomes(run: Watched, test: Node, steps: &[usize]) -> Vec<Option<bool>> {
    let outcome = |&step: &usize| match run.record.site(step).range == test.range() {
        true => run.record.steps[step].outcome,
        false => Some(run.evaluate(test, step)? != 0),
    };
    steps.iter().map(outcome).collect()
}

fn may_vary(run: Watched, test: Node, always: &mut Option<bool>) -> bool {
    let steps = run.steps_with(test);
    let varies = |it: Option<bool>| it.is_none_or(|it| *always.get_or_insert(it) != it);
    outcomes(run, test, &steps).into_iter().any(varies) || is_out_of_sight(run, test, &steps)
}

/// A test of N alone rightly comes out one way for a whole picture.
fn has_decided(versions: Versions, test: Node) -> bool {
    let varies = |own: Node, run: Watched| {
        let all = outcomes(run, own, &run.steps_with(own));
        all.contains(&Some(true)) && all.contains(&Some(false))
    };
    // Below an `else`, a test is asked only for what the ones above have left.
    let is_first = test
        .enclosing(Kind::If)
        .is_none_or(|it| it.whole_statement() == it);
    let own = versions
        .before(test)
        .filter(|_| test.varies_in_a_loop() && is_first);
    own.is_some_and(|own| versions.own_runs().any(|run| varies(own, run)))
}

/// It has no steps though the code round it ran, as within a comprehension.
fn is_out_of_sight(run: Watched, code: Node, steps: &[usize]) -> bool {
    let sites = run.record.sites.iter().enumerate();
    let is_a_step = |it: &Site| matches!(it.kind, SiteKind::Statement | SiteKind::Test);
    let holding = sites.filter(|(_, it)| {
        is_a_step(it) && it.range.start <= code.start() && code.end() <= it.range.end
    });
    let innermost = holding.min_by_key(|(_, it)| it.range.len());
    steps.is_empty() && innermost.is_none_or(|(site, _)| run.record.reaches(site))
}

fn repeats(run: Watched, the_loop: Node) -> bool {
    let mut starts = run.starts_of(the_loop);
    starts.any(|it| run.rounds(it).nth(1).is_some())
}

fn has_repeated(versions: Versions, the_loop: Node) -> bool {
    let own = versions.before(the_loop);
    own.is_some_and(|own| versions.own_runs().any(|run| repeats(run, own)))
}

fn has_run_before(versions: Versions, statement: Node) -> bool {
    let mut deciders = statement.ancestors().filter_map(Node::condition);
    if deciders.any(|test| is_a_bound_of_the_input(versions, test)) {
        return false;
    }
    let Some(own) = versions.before(statement) else {
        return true;
    };
    let has_run = |run: Watched| {
        (0..run.record.steps.len()).any(|it| run.record.site(it).range == own.range())
    };
    let is_steered = |outer: Node| {
        outer
            .condition()
            .is_some_and(|test| versions.is_changed(test))
    };
    versions.own_runs().any(has_run) || statement.ancestors().any(is_steered)
}

/// The test of a branch or a choice, or one comparison of it. A loop's shows in its rounds.
fn is_a_test(code: Node) -> bool {
    code.is_a_choice() || (code.is_comparison() && code.ancestors().any(Node::is_a_choice))
}

/// Such a check may refuse no input of the problem, once it has the right bound.
fn is_a_bound_of_the_input(versions: Versions, test: Node) -> bool {
    let control = test.ancestors().find(|it| it.condition().is_some());
    control.is_some_and(|it| {
        it.checks_the_input() && versions.before(it).is_some_and(Node::checks_the_input)
    })
}

fn is_a_count(code: Node) -> bool {
    let is_whole = code.whole_calculation() == code && !code.all().any(Node::is_literal);
    is_whole && matches!(code.role(), Role::Count(_))
}

fn was_positive(versions: Versions, count: Node) -> bool {
    versions.before(count).is_some_and(|own| {
        let is_positive = |run: Watched| {
            run.steps_with(own)
                .into_iter()
                .any(|it| run.evaluate(own, it) > Some(0))
        };
        versions.own_runs().any(is_positive)
    })
}
