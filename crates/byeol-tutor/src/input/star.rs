//! Which stars the words on the command line mean.

use byeol_core::Star;

use super::error::InputError;
use super::number::{halfwidth, whole_number};
use super::values::count;
use crate::error::Result;

/// The stars, and the n and m that were asked for if the step had to be reduced.
pub type Selection = (Vec<Star>, Option<(u64, u64)>);

pub fn stars(words: &str, skip: Option<&str>) -> Result<Selection> {
    let words = halfwidth(words);
    let symbol = words.trim().trim_start_matches('{').trim_end_matches('}');
    let (n, m) = match (whole_number(symbol), skip) {
        (Ok(n), None) => return Ok((Star::family(n)?, None)),
        (Ok(n), Some(skip)) => (n, count("skip", skip)? % n.max(1) + 1),
        (Err(_), Some(_)) => return Err(InputError::SkipNeedsPoints.into()),
        (Err(_), None) if !symbol.contains(|c: char| c.is_ascii_digit()) => {
            return Ok((Star::named(&words)?, None));
        }
        (Err(_), None) => {
            let star: Star = words.parse()?;
            let step = symbol
                .trim()
                .rsplit(['/', ' '])
                .next()
                .and_then(|step| whole_number(step).ok());
            (star.n(), step.unwrap_or(star.m()))
        }
    };
    let star = Star::new(n, m)?;
    Ok((vec![star], (star.m() != m).then_some((n, m))))
}
