//! The stars that have names.

use super::{Star, StarError};
use crate::language::Language;
use crate::name::{lookup_key, unlikeness};

/// English, Korean, n, and the steps that share the name. A star's usual name comes first.
const NAMES: &[(&str, &str, u64, &[u64])] = &[
    ("pentagram", "오각성", 5, &[2]),
    ("pentagram", "오각별", 5, &[2]),
    ("pentagram", "펜타그램", 5, &[2]),
    ("pentagram", "오망성", 5, &[2]),
    ("hexagram", "육각성", 6, &[2]),
    ("hexagram", "육각별", 6, &[2]),
    ("hexagram", "헥사그램", 6, &[2]),
    ("hexagram", "육망성", 6, &[2]),
    ("Star of David", "다윗의 별", 6, &[2]),
    ("heptagram", "칠각성", 7, &[2, 3]),
    ("heptagram", "헵타그램", 7, &[2, 3]),
    ("octagram", "팔각성", 8, &[3]),
    ("octagram", "옥타그램", 8, &[3]),
    ("Star of Lakshmi", "락슈미의 별", 8, &[2]),
    ("enneagram", "구각성", 9, &[2, 4]),
    ("enneagram", "에니어그램", 9, &[2, 4]),
    ("Star of Goliath", "골리앗의 별", 9, &[3]),
    ("decagram", "십각성", 10, &[3]),
    ("dodecagram", "십이각성", 12, &[5]),
];

impl Star {
    /// The stars that an English or Korean name means: two for `heptagram`, one for `다윗의 별`.
    ///
    /// # Errors
    ///
    /// If no star has that name. The error suggests the closest.
    pub fn named(name: &str) -> Result<Vec<Star>, StarError> {
        let key = lookup_key(name);
        let (closest, n, steps) = NAMES
            .iter()
            .flat_map(|&(english, korean, n, steps)| [(english, n, steps), (korean, n, steps)])
            .min_by_key(|(known, ..)| unlikeness(&key, known))
            .expect("there are names");
        if lookup_key(closest) != key {
            return Err(StarError::UnknownName {
                given: name.to_owned(),
                closest,
            });
        }
        Ok(steps.iter().map(|&m| Star { n, m }).collect())
    }

    /// The star's usual name, if it has one.
    pub fn name(self, language: Language) -> Option<&'static str> {
        let (english, korean, ..) = NAMES
            .iter()
            .find(|(.., n, steps)| *n == self.n && steps.contains(&self.m))?;
        Some(match language {
            Language::English => english,
            Language::Korean => korean,
        })
    }
}
