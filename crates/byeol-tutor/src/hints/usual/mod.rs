//! How learners usually write their statements.
//!
//! To mend a slip makes a program read like other right programs. A change that only makes up for
//! the slip leaves it there, and writes something odd beside it. `shapes.tsv` counts the shapes of
//! the right programs in `tests/programs/usual`, and a test keeps it up to date.

mod odds;
mod shapes;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::syntax::Syntax;
use odds::Odds;
use shapes::shapes;

const TABLE: &str = include_str!("shapes.tsv");

static ODDS: LazyLock<Odds> = LazyLock::new(|| {
    let mut odds = Odds::default();
    for (count, shape) in TABLE.lines().filter_map(|it| it.split_once('\t')) {
        odds.add(shape, count.parse().expect("the table has counts"));
    }
    odds
});

/// How much odder the changed source reads, in nats. Below 0 if it is the more usual one.
pub fn oddity(own: &Syntax, changed: &Syntax) -> f64 {
    let mut gained = BTreeMap::<String, i32>::new();
    for (syntax, sign) in [(own, -1), (changed, 1)] {
        for shape in shapes(syntax) {
            *gained.entry(shape).or_default() += sign;
        }
    }
    // The same change at several places is one decision.
    let surprises = gained
        .iter()
        .map(|(shape, count)| f64::from(count.signum()) * ODDS.surprise(shape));
    surprises.sum()
}
