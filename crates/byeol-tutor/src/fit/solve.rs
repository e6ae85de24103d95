//! The sum that has some known values.

use super::sum::Sum;

/// The sum of `TERMS` terms that has each sample's value. A factor that the samples leave open is
/// taken from `near`. None if there is no such sum of whole numbers.
pub fn through<const TERMS: usize>(samples: &[([i64; TERMS], i64)], near: Sum) -> Option<Sum> {
    let ((origin, at_origin), others) = samples.split_first()?;
    let from_origin = |(terms, value): &([i64; TERMS], i64)| {
        (
            std::array::from_fn(|at| terms[at] - origin[at]),
            value - at_origin,
        )
    };
    let mut equations: Vec<([i64; TERMS], i64)> = others.iter().map(from_origin).collect();
    // Each term in turn is taken out of all the equations but one.
    let mut pivots = Vec::new();
    for term in 0..TERMS {
        let Some(at) = equations.iter().position(|it| it.0[term] != 0) else {
            continue;
        };
        let (pivot, value) = equations.swap_remove(at);
        for (other, its_value) in &mut equations {
            let (mine, its) = (pivot[term], other[term]);
            *other = std::array::from_fn(|at| other[at] * mine - pivot[at] * its);
            *its_value = *its_value * mine - value * its;
        }
        pivots.push((term, pivot, value));
    }
    let mut sum = near.with_constant(0);
    let at = |sum: Sum, terms: &[i64; TERMS]| sum.at(&terms.map(Some));
    for (term, pivot, value) in pivots.into_iter().rev() {
        let factor = (value - at(sum.with(term, 0), &pivot)?) / pivot[term];
        sum = sum.with(term, factor.try_into().ok()?);
    }
    sum.constant = (at_origin - at(sum, origin)?).try_into().ok()?;
    let fits = samples
        .iter()
        .all(|(terms, value)| at(sum, terms) == Some(*value));
    fits.then_some(sum)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_has_every_value_or_is_none() {
        let due = Sum::number(-1).with(0, 2).with(1, -3);
        let samples = [([5, 0], 9), ([5, 2], 3), ([6, 1], 8), ([9, 9], -10)];
        assert_eq!(through(&samples, Sum::default()), Some(due));
        assert_eq!(through(&samples[..2], Sum::default().with(0, 2)), Some(due));
        assert_eq!(through(&[([1], 1), ([2], 4), ([3], 9)], due), None);
        assert_eq!(through(&[([0], 0), ([2], 1)], due), None);
    }
}
