//! Calculating with two values.

use std::cmp::Ordering;

use super::format::formatted;
use super::library::parsed;
use super::machine::Machine;
use super::value::{Outcome, Stop, Value, within_bounds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Plus,
    Minus,
    Times,
    Divide,
    DivideDown,
    Remainder,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,
    /// The left side is one of the right one's items.
    IsIn,
    /// It holds if the left side compares so, or with `false` if it does not.
    Compare(Ordering, bool),
}

impl Operator {
    pub fn of(sign: &str) -> Option<Operator> {
        Some(match sign {
            "+" => Operator::Plus,
            "-" => Operator::Minus,
            "*" => Operator::Times,
            "/" => Operator::Divide,
            "//" => Operator::DivideDown,
            "%" => Operator::Remainder,
            "**" => Operator::Power,
            "<<" => Operator::ShiftLeft,
            ">>" => Operator::ShiftRight,
            "&" => Operator::BitAnd,
            "|" => Operator::BitOr,
            "^" => Operator::BitXor,
            "in" => Operator::IsIn,
            "<" => Operator::Compare(Ordering::Less, true),
            ">=" => Operator::Compare(Ordering::Less, false),
            ">" => Operator::Compare(Ordering::Greater, true),
            "<=" => Operator::Compare(Ordering::Greater, false),
            "==" | "===" => Operator::Compare(Ordering::Equal, true),
            "!=" | "!==" => Operator::Compare(Ordering::Equal, false),
            _ => return None,
        })
    }
}

impl Machine<'_> {
    pub(super) fn calculate(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        use Value::*;
        match (left, right) {
            (Whole(left), Whole(right)) => self.of_wholes(operator, *left, *right),
            (List(_) | Pointer(..), Whole(by))
                if self.program.grammar.has_c_strings
                    && matches!(operator, Operator::Plus | Operator::Minus) =>
            {
                self.moved(left, self.of_wholes(operator, 0, *by)?.whole()?)
            }
            (Pointer(_, left), Pointer(_, right)) => {
                self.of_wholes(operator, (*left).into(), (*right).into())
            }
            (Text(_) | List(_), _) | (_, Text(_) | List(_)) => {
                self.charge_for_reading([left, right])?;
                let value = self.of_sequences(operator, left, right)?;
                self.charge(value.length().unwrap_or(0) / 4)?;
                Ok(value)
            }
            (Fraction(_), _) | (_, Fraction(_)) => {
                of_fractions(operator, left.fraction()?, right.fraction()?)
            }
            _ => self.of_wholes(operator, left.whole()?, right.whole()?),
        }
    }

    #[inline]
    fn of_wholes(&self, operator: Operator, left: i64, right: i64) -> Outcome {
        let semantics = self.program.semantics;
        let quotient_down = || {
            let is_rounded_up = left.checked_rem(right)? != 0 && (left < 0) != (right < 0);
            Some(left / right - i64::from(is_rounded_up))
        };
        let number = match operator {
            Operator::Compare(order, is) => {
                return Ok(Value::Truth((left.cmp(&right) == order) == is));
            }
            Operator::Plus => left.checked_add(right),
            Operator::Minus => left.checked_sub(right),
            Operator::Times => left.checked_mul(right),
            // Where a remainder is rounded down, even a whole quotient is a fraction.
            Operator::Divide
                if semantics.divides_exactly
                    && (semantics.rounds_down || left.checked_rem(right) != Some(0)) =>
            {
                return of_fractions(operator, left as f64, right as f64);
            }
            Operator::Divide => left.checked_div(right),
            Operator::DivideDown => quotient_down(),
            Operator::Remainder if semantics.rounds_down => {
                quotient_down().and_then(|it| left.checked_sub(it.checked_mul(right)?))
            }
            Operator::Remainder => left.checked_rem(right),
            Operator::ShiftLeft => right.try_into().ok().and_then(|it| left.checked_shl(it)),
            Operator::ShiftRight => right.try_into().ok().and_then(|it| left.checked_shr(it)),
            Operator::BitAnd => Some(left & right),
            Operator::BitOr => Some(left | right),
            Operator::BitXor => Some(left ^ right),
            Operator::IsIn => None,
            Operator::Power => right.try_into().ok().and_then(|it| left.checked_pow(it)),
        };
        number.map(Value::Whole).ok_or(Stop::Fault)
    }

    fn of_sequences(&mut self, operator: Operator, left: &Value, right: &Value) -> Outcome {
        use Value::*;
        let (semantics, grammar) = (self.program.semantics, self.program.grammar);
        let is_text =
            |it: &Value| semantics.joins_any_value || matches!(it, Text(_) | Character(_));
        match (operator, left, right) {
            (Operator::IsIn, Whole(number), List(_)) => Ok(Truth(
                self.items(right)?
                    .iter()
                    .any(|it| it.whole() == Ok(*number)),
            )),
            (Operator::Plus, List(_), List(_)) => {
                Value::list([self.items(left)?, self.items(right)?].concat())
            }
            (Operator::Plus, ..) if is_text(left) && is_text(right) => {
                let mut text = left.written()?;
                right.write(&mut text)?;
                Ok(Value::text(text))
            }
            (Operator::Times, Whole(count), repeated)
            | (Operator::Times, repeated, Whole(count))
                if grammar.multiplies_texts =>
            {
                self.repeated(repeated, *count)
            }
            (Operator::Remainder, Text(format), _) if grammar.multiplies_texts => match right {
                List(_) => formatted(format, &self.items(right)?).map(Value::text),
                _ => formatted(format, std::slice::from_ref(right)).map(Value::text),
            },
            (Operator::Compare(order, is), Text(left), Text(right)) => {
                Ok(Truth((left.cmp(right) == order) == is))
            }
            _ if grammar.multiplies_texts => Err(Stop::Fault),
            (_, Text(text), Whole(number)) if !grammar.is_typed => {
                self.of_wholes(operator, parsed(text)?.whole()?, *number)
            }
            (_, Whole(number), Text(text)) if !grammar.is_typed => {
                self.of_wholes(operator, *number, parsed(text)?.whole()?)
            }
            _ => Err(Stop::Unknown),
        }
    }

    pub(super) fn repeated(&mut self, value: &Value, count: i64) -> Outcome {
        let count = within_bounds(count.try_into().unwrap_or(0))?;
        let length = within_bounds(value.length()?.saturating_mul(count))?;
        match value {
            Value::Text(text) => Ok(Value::text(text.repeat(count))),
            _ => Value::list(self.items(value)?.into_iter().cycle().take(length)),
        }
    }
}

fn of_fractions(operator: Operator, left: f64, right: f64) -> Outcome {
    let number = match operator {
        Operator::Compare(order, is) => {
            return Ok(Value::Truth(
                (left.partial_cmp(&right) == Some(order)) == is,
            ));
        }
        Operator::Plus => left + right,
        Operator::Minus => left - right,
        Operator::Times => left * right,
        Operator::Divide => left / right,
        Operator::DivideDown => (left / right).floor(),
        Operator::Remainder => left % right,
        Operator::Power => left.powf(right),
        _ => return Err(Stop::Unknown),
    };
    let value = number.is_finite().then_some(Value::Fraction(number));
    value.ok_or(Stop::Fault)
}
