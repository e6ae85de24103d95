//! The shapes that a fitted expression can have. None can hold a table of values.

use super::sum::Sum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Less,
    Greater,
    Equal,
    AtMost,
    AtLeast,
    Unequal,
    /// The right side is the left one's remainder by 2.
    Parity,
}

impl Relation {
    pub const SIGNS: [(Relation, &str); 6] = [
        (Relation::Less, "<"),
        (Relation::Greater, ">"),
        (Relation::Equal, "=="),
        (Relation::AtMost, "<="),
        (Relation::AtLeast, ">="),
        (Relation::Unequal, "!="),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Test {
    pub left: Sum,
    pub relation: Relation,
    pub right: Sum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Sum(Sum),
    /// These two have no value for a negative number, where languages differ.
    Quotient(Sum, i32),
    Remainder(Sum, i32),
    /// The first sum times a term, and the second sum.
    Product(Sum, usize, Sum),
    /// 1 if it holds, or else 0.
    Test(Test),
}

/// How a language writes a formula.
pub struct Spelling<'a> {
    pub names: &'a [String],
    pub divided_by: &'a str,
}

impl Formula {
    #[inline]
    pub fn at(&self, values: &[Option<i64>]) -> Option<i64> {
        let natural = |sum: &Sum| sum.at(values).filter(|&it| it >= 0);
        match self {
            Formula::Sum(sum) => sum.at(values),
            Formula::Quotient(sum, by) => Some(natural(sum)? / i64::from(*by)),
            Formula::Product(sum, term, rest) => sum
                .at(values)?
                .checked_mul(values[*term]?)?
                .checked_add(rest.at(values)?),
            Formula::Remainder(sum, by) => Some(natural(sum)? % i64::from(*by)),
            Formula::Test(test) => {
                let (left, right) = (test.left.at(values)?, test.right.at(values)?);
                Some(i64::from(match test.relation {
                    Relation::Less => left < right,
                    Relation::Greater => left > right,
                    Relation::Equal => left == right,
                    Relation::AtMost => left <= right,
                    Relation::AtLeast => left >= right,
                    Relation::Unequal => left != right,
                    Relation::Parity => natural(&test.left)? % 2 == right,
                }))
            }
        }
    }

    /// How many names and numbers it takes to write it.
    pub fn length(&self) -> u32 {
        let of = |sum: &Sum| {
            let factors = sum.factors.iter().map(|it| it.unsigned_abs().min(2));
            factors.sum::<u32>() + u32::from(sum.constant != 0)
        };
        match self {
            Formula::Sum(sum) => of(sum),
            Formula::Quotient(sum, _) | Formula::Remainder(sum, _) => of(sum) + 1,
            Formula::Product(sum, _, rest) => of(sum) + 1 + of(rest),
            Formula::Test(test) => of(&test.left) + of(&test.right),
        }
    }

    pub fn has(&self, term: usize) -> bool {
        match self {
            Formula::Sum(sum) | Formula::Quotient(sum, _) | Formula::Remainder(sum, _) => {
                sum.factors[term] != 0
            }
            Formula::Product(sum, by, rest) => {
                *by == term || sum.factors[term] != 0 || rest.factors[term] != 0
            }
            Formula::Test(test) => test.left.factors[term] != 0 || test.right.factors[term] != 0,
        }
    }

    pub fn written(&self, spelling: &Spelling) -> String {
        let plain = |sum: &Sum| sum.written(spelling.names);
        let enclosed = |sum: &Sum| match plain(sum) {
            text if text.contains(['+', '-']) => format!("({text})"),
            text => text,
        };
        match self {
            Formula::Sum(sum) => plain(sum),
            Formula::Quotient(sum, by) => format!("{} {} {by}", enclosed(sum), spelling.divided_by),
            Formula::Product(sum, by, rest) => {
                let product = format!(
                    "{} * {}",
                    enclosed(sum),
                    enclosed_factor(&spelling.names[*by])
                );
                match plain(rest).as_str() {
                    "0" => product,
                    rest => format!("{product} + {rest}"),
                }
            }
            Formula::Remainder(sum, by) => format!("{} % {by}", enclosed(sum)),
            Formula::Test(Test {
                left,
                relation,
                right,
            }) => match Relation::SIGNS.iter().find(|it| it.0 == *relation) {
                Some((_, sign)) => format!("{} {sign} {}", plain(left), plain(right)),
                None => format!("{} % 2 == {}", enclosed(left), plain(right)),
            },
        }
    }
}

fn enclosed_factor(name: &str) -> String {
    match name.contains(['/', '%']) {
        true => format!("({name})"),
        false => name.to_owned(),
    }
}
