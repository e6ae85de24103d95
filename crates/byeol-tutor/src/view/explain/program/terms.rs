//! Sums and products as Python writes them.

use crate::explain::size_formula::SizeFormula;

/// Such as `h`, `2 * h` or `2 * h // 3`.
pub fn fraction_of(name: &str, numerator: u64, denominator: u64) -> String {
    let common = (1..=denominator)
        .rfind(|factor| numerator.is_multiple_of(*factor) && denominator.is_multiple_of(*factor))
        .unwrap_or(1);
    let times = match numerator / common {
        1 => name.to_owned(),
        factor => format!("{factor} * {name}"),
    };
    divided(&times, denominator / common)
}

pub fn divided(term: &str, divisor: u64) -> String {
    match divisor {
        1 => term.to_owned(),
        _ if term.contains(['+', '-']) => format!("({term}) // {divisor}"),
        _ => format!("{term} // {divisor}"),
    }
}

/// Such as `x`, `x + 2` or `x - 2`.
pub fn plus(term: &str, amount: i64) -> String {
    match amount {
        0 => term.to_owned(),
        ..0 => format!("{term} - {}", -amount),
        _ => format!("{term} + {amount}"),
    }
}

/// The formula in the variable `n`, for every size but an exception.
pub fn usual_size(formula: &SizeFormula, n: &str) -> String {
    let term = match formula.doubles {
        true => format!("2 ** {n}"),
        false => n.to_owned(),
    };
    plus(
        &fraction_of(&term, formula.factor as u64, 1),
        formula.constant,
    )
}

/// The formula in N, for every size.
pub fn any_size(formula: &SizeFormula) -> String {
    let usual = usual_size(formula, "N");
    match formula.exception {
        Some((smallest, value)) => format!("{usual} if N > {smallest} else {value}"),
        None => usual,
    }
}
