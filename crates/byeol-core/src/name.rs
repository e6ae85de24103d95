//! Matching the names that people type.

/// A name without the differences of case and spacing that people type it with.
pub(crate) fn lookup_key(name: &str) -> String {
    name.chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, '-' | '_'))
        .flat_map(char::to_lowercase)
        .take(64)
        .collect()
}

/// From 0, for the same key, to 1000.
pub(crate) fn unlikeness(key: &str, name: &str) -> usize {
    ((1.0 - strsim::jaro_winkler(key, &lookup_key(name))) * 1000.0) as usize
}
