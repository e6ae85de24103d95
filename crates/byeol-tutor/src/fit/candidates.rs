//! What a number or a test could be, the simplest first.
//!
//! `prices` has one entry for each term: what it costs, beyond the usual, to bring that term in.

use std::collections::HashSet;

use super::formula::{Formula, Relation, Test};
use super::sum::Sum;

/// Costs are on the scale of an edit's rarity: 10 for a number that is off by one.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub formula: Formula,
    pub cost: u32,
}

pub const MAX_COST: u32 = 38;
const MAX_CANDIDATES: usize = 4000;
const FOR_ANY_CHANGE: u32 = 9;
const FOR_A_NEW_TERM: u32 = 7;
const FOR_A_DROPPED_TERM: u32 = 5;
const FOR_ANOTHER_FACTOR: u32 = 6;
const FOR_A_MIRROR: u32 = 8;
const FOR_A_DIVISION: u32 = 10;
/// Of the letters whose codes are counted from this number.
const FOR_THE_OTHER_CASE: u32 = 4;
const FOR_A_PRODUCT: u32 = 13;
const FOR_A_TABLE: u32 = 23;
/// No number gets more terms than this, unless it had them.
const MOST_TERMS: usize = 3;
/// A picture starts again after the last of these.
const DIGITS: i32 = 10;
const LETTERS: i32 = 26;

/// Every other number near `own` that costs up to `most`.
pub fn numbers_near(own: Sum, prices: &[u32], most: u32) -> Vec<Candidate> {
    let mut shapes = vec![
        (own, 0),
        (own.times(2), FOR_ANOTHER_FACTOR),
        (own.times(-1), FOR_ANOTHER_FACTOR),
    ];
    vary(own, 0, 0, prices, most, &mut shapes);
    // A count that runs the wrong way has `i` where `n - i` belongs.
    for term in own.terms() {
        let factor = own.factors[term];
        let others = (0..prices.len()).filter(|&it| own.factors[it] == 0);
        shapes.extend(others.map(|it| {
            (
                own.with(term, -factor).with(it, factor),
                FOR_A_MIRROR + prices[it],
            )
        }));
        // Or the reverse.
        let is_mirrored = |other: &usize| factor < 0 && own.factors[*other] == -factor;
        shapes.extend(
            own.terms()
                .filter(is_mirrored)
                .map(|it| (own.with(term, -factor).with(it, 0), FOR_A_MIRROR)),
        );
    }
    let mut all = Vec::new();
    for (shape, cost) in shapes {
        let near = (-2..=2).map(|by| shape.constant.saturating_add(by));
        // As in `4 * (n - 1)`.
        let factors = shape.factors.into_iter().filter(|it| it.abs() > 2);
        for constant in near.chain(-2..=3).chain(factors.flat_map(|it| [it, -it])) {
            let sum = shape.with_constant(constant);
            let cost = FOR_ANY_CHANGE + cost + for_the_constant(shape, sum, own);
            let mut add = |formula, more| {
                all.push(Candidate {
                    formula,
                    cost: cost + more,
                })
            };
            if sum != own {
                add(Formula::Sum(sum), 0);
            }
            if !sum.is_fixed() && sum.factors.iter().any(|it| it % 2 != 0) {
                add(Formula::Quotient(sum, 2), FOR_A_DIVISION);
            }
            let is_one_term =
                sum.constant == 0 && sum.factors.iter().map(|it| it.abs()).sum::<i32>() == 1;
            if !sum.is_fixed() && (sum == own || (is_one_term && own.is_fixed())) {
                add(Formula::Quotient(sum, 3), FOR_A_DIVISION);
                add(Formula::Remainder(sum, 3), FOR_A_DIVISION);
            }
            if !sum.is_fixed() && sum.factors == own.factors {
                add(Formula::Remainder(sum, DIGITS), FOR_A_DIVISION);
            }
            if !sum.is_fixed() && sum == own {
                add(Formula::Remainder(sum, LETTERS), FOR_A_DIVISION);
            }
            if !sum.is_fixed() && sum.factors.iter().all(|it| (0..=1).contains(it)) {
                add(Formula::Remainder(sum, 2), FOR_A_DIVISION);
            }
        }
    }
    // A variable that is off by one, and has a large factor.
    let large = own.factors.into_iter().filter(|it| it.abs() > 2);
    all.extend(large.flat_map(|it| [it, -it]).map(|by| Candidate {
        formula: Formula::Sum(own.plus(by, Sum::number(1))),
        cost: FOR_ANY_CHANGE + FOR_ANOTHER_FACTOR,
    }));
    let other_case = match own.constant {
        64..=65 => Some(32),
        96..=97 => Some(-32),
        _ => None,
    };
    all.extend(other_case.map(|by| Candidate {
        formula: Formula::Sum(own.plus(by, Sum::number(1))),
        cost: FOR_ANY_CHANGE + FOR_THE_OTHER_CASE,
    }));
    all.extend(products(own, prices));
    all.retain(|it| it.cost <= most);
    ranked(all)
}

/// `own` in larger steps, or the number of a cell in a table.
fn products(own: Sum, prices: &[u32]) -> Vec<Candidate> {
    let (terms, mut all) = (0..prices.len(), Vec::new());
    let mut add = |sum: Sum, by: usize, rest: Sum, cost: u32| {
        let used = sum.terms().chain(rest.terms()).chain([by]);
        let cost = FOR_ANY_CHANGE + cost + used.map(|it| prices[it]).sum::<u32>();
        let formula = Formula::Product(sum, by, rest);
        all.push(Candidate { formula, cost });
    };
    for by in terms.clone() {
        if !own.is_fixed() {
            add(own, by, Sum::default(), FOR_A_PRODUCT);
        }
        for row in terms.clone().filter(|&it| it != by) {
            for column in terms.clone().filter(|&it| it != by && it != row) {
                for (rows, columns) in [(0, 0), (-1, 0), (0, 1)] {
                    let rest = Sum::term(column).with_constant(columns);
                    add(Sum::term(row).with_constant(rows), by, rest, FOR_A_TABLE);
                }
            }
        }
    }
    all
}

/// Adds each way to change the factors from `term` on.
fn vary(sum: Sum, term: usize, cost: u32, prices: &[u32], most: u32, shapes: &mut Vec<(Sum, u32)>) {
    for (at, price) in prices.iter().enumerate().skip(term) {
        let old = sum.factors[at];
        for new in [0, 1, -1, 2, -2, 3, 4].into_iter().filter(|&it| it != old) {
            let for_its_size = [0, 0, 2, 7, 7][new.unsigned_abs() as usize];
            let cost = cost
                + match (old, new) {
                    (0, _) => FOR_A_NEW_TERM + price + for_its_size,
                    (_, 0) => FOR_A_DROPPED_TERM,
                    _ if (old < 0) == (new < 0) => FOR_ANOTHER_FACTOR + for_its_size / 3,
                    _ => FOR_ANOTHER_FACTOR + for_its_size,
                };
            let changed = sum.with(at, new);
            let is_short = old != 0 || changed.terms().filter(|&it| it <= at).count() <= MOST_TERMS;
            if FOR_ANY_CHANGE + cost <= most && is_short {
                shapes.push((changed, cost));
                vary(changed, at + 1, cost, prices, most, shapes);
            }
        }
    }
}

fn for_the_constant(shape: Sum, sum: Sum, own: Sum) -> u32 {
    let (distance, size) = (
        sum.constant.abs_diff(shape.constant),
        sum.constant.unsigned_abs(),
    );
    let is_negative =
        |it: Sum| it.constant <= 0 && it.factors.iter().all(|&it| it <= 0) && it != Sum::default();
    let for_its_sign = u32::from(is_negative(sum) && !is_negative(own));
    for_its_sign
        + match distance {
            0 if own.is_fixed() && !sum.is_fixed() => size.min(6),
            0 => 0,
            1 if shape == own && size == 0 && !own.is_fixed() => 0,
            // A number that the learner typed is likelier to be wrong than one to be missing.
            _ if shape == own && own.constant == 0 && !own.is_fixed() => 3 * distance.min(3),
            _ if shape == own => 3 * distance.min(3) - 2,
            // A number that was typed in for a variable goes with no further cost.
            _ if own.is_fixed() => 2 * size,
            _ => 2 + size.min(3 * distance),
        }
}

/// Every short test of the terms. The cheapest costs nothing.
pub fn tests(prices: &[u32]) -> Vec<Candidate> {
    let mut all = Vec::new();
    let mut compare = |left: Sum, right: Sum, cost: u32| {
        let cost = cost
            + left
                .terms()
                .chain(right.terms())
                .map(|it| prices[it])
                .sum::<u32>();
        let mut add = |relation, right, cost| {
            let formula = Formula::Test(Test {
                left,
                relation,
                right,
            });
            all.push(Candidate { formula, cost });
        };
        for constant in if right.is_fixed() { 0..=2 } else { -2..=1 } {
            let cost = cost + [0, 1, 4][i32::unsigned_abs(constant) as usize];
            for (relation, _) in Relation::SIGNS {
                // `<= n` is plainer than `< n + 1`, and `< n - 1` than `<= n - 2`.
                let is_roundabout = !right.is_fixed()
                    && match relation {
                        Relation::Less | Relation::AtLeast => constant > 0,
                        Relation::Greater | Relation::AtMost => constant < 0,
                        _ => false,
                    };
                let rarer = match relation {
                    _ if is_roundabout => continue,
                    Relation::Less | Relation::Greater | Relation::Equal => 0,
                    _ => 2,
                };
                add(relation, right.with_constant(constant), cost + rarer);
            }
            if right.is_fixed() && constant < 2 {
                add(Relation::Parity, Sum::number(constant), cost + 5);
            }
        }
    };
    for one in 0..prices.len() {
        let left = Sum::term(one);
        compare(left, Sum::default(), 0);
        for other in (0..prices.len()).filter(|&it| it != one) {
            compare(left, Sum::term(other).times(2), 4);
            if other < one {
                continue;
            }
            compare(left, Sum::term(other), 1);
            compare(left.with(other, 1), Sum::default(), 4);
            for third in (0..prices.len()).filter(|&it| it != one && it != other) {
                compare(left.with(other, 1), Sum::term(third), 4);
                compare(left.with(other, 1), Sum::term(third).times(2), 8);
            }
        }
    }
    ranked(all)
}

/// Another sign between the same sides, the same test of another variable, or else another test.
pub fn comparisons_near(own: Test, prices: &[u32]) -> Vec<Candidate> {
    const FOR_ANOTHER_SIGN: u32 = 13;
    const FOR_ANOTHER_VARIABLE: u32 = 14;
    const FOR_ANOTHER_BOUND: u32 = 20;
    const FOR_ANOTHER_TEST: u32 = 24;
    let mut all = tests(prices);
    for it in &mut all {
        let keeps_its_subject = matches!(it.formula, Formula::Test(it) if it.left == own.left);
        it.cost += if keeps_its_subject {
            FOR_ANOTHER_BOUND
        } else {
            FOR_ANOTHER_TEST
        };
    }
    let is_one_term = own.left.terms().any(|it| own.left == Sum::term(it));
    let is_free = |&term: &usize| own.left.factors[term] == 0 && own.right.factors[term] == 0;
    for term in (0..prices.len()).filter(|it| is_one_term && is_free(it)) {
        // A copy for the other half still tests `j`, and must test `i - j`.
        let mirrored = own.left.times(-1).with(term, 1);
        all.extend(
            [(Sum::term(term), 0), (mirrored, FOR_A_MIRROR)].map(|(left, more)| Candidate {
                formula: Formula::Test(Test { left, ..own }),
                cost: FOR_ANOTHER_VARIABLE + more + prices[term],
            }),
        );
    }
    for (relation, _) in Relation::SIGNS
        .into_iter()
        .filter(|it| it.0 != own.relation)
    {
        for (by, more) in [(0, 0), (1, 7), (-1, 7)] {
            let right = own.right.plus(by, Sum::number(1));
            let formula = Formula::Test(Test {
                relation,
                right,
                ..own
            });
            all.push(Candidate {
                formula,
                cost: FOR_ANOTHER_SIGN + more,
            });
        }
    }
    ranked(all)
}

fn ranked(mut all: Vec<Candidate>) -> Vec<Candidate> {
    all.retain(|it| it.cost <= MAX_COST);
    all.sort_by_key(|it| it.cost);
    let mut seen = HashSet::new();
    let distinct = all.iter().filter(|it| seen.insert(it.formula));
    distinct.take(MAX_CANDIDATES).copied().collect()
}

/// The candidates with these numbers, parted by their value at `values`. The order is kept.
pub fn by_value(
    all: &[Candidate],
    numbers: &[u32],
    values: &[Option<i64>],
) -> Vec<(i64, Vec<u32>)> {
    let mut groups: Vec<(i64, Vec<u32>)> = Vec::new();
    for &number in numbers {
        let Some(value) = all[number as usize].formula.at(values) else {
            continue;
        };
        match groups.iter_mut().find(|it| it.0 == value) {
            Some((_, group)) => group.push(number),
            None => groups.push((value, vec![number])),
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fit::Spelling;

    /// The first candidate over `i` and `n` that has the values of `due`.
    fn simplest(all: Vec<Candidate>, due: fn(i64, i64) -> i64) -> String {
        let mut numbers = Vec::from_iter(0..all.len() as u32);
        for (i, n) in (3..6).flat_map(|n| (0..n).map(move |i| (i, n))) {
            let mut groups = by_value(&all, &numbers, &[Some(i), Some(n)]).into_iter();
            numbers = groups.find(|it| it.0 == due(i, n)).unwrap().1;
        }
        let names = &["i", "n"].map(String::from);
        all[numbers[0] as usize].formula.written(&Spelling {
            names,
            divided_by: "/",
        })
    }

    #[test]
    fn the_simplest_that_has_the_values_comes_first() {
        let near = |own| numbers_near(own, &[0, 0], MAX_COST);
        assert_eq!(
            simplest(near(Sum::term(0)), |i, n| 2 * n - 2 * i - 1),
            "2 * (n - i) - 1"
        );
        assert_eq!(
            simplest(near(Sum::number(5)), |_, n| (n + 1) / 2),
            "(n + 1) / 2"
        );
        assert_eq!(
            simplest(tests(&[0, 0]), |i, n| (i + 1 != n).into()),
            "i < n - 1"
        );
    }
}
