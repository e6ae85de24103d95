//! Students' names as names of files.

use std::collections::HashSet;

/// Hangul takes three bytes a letter, and a file's name at most 255.
const MAX_CHARACTERS: usize = 56;
const WINDOWS_DEVICES: &[&str] = &["con", "prn", "aux", "nul", "com", "lpt"];

/// `STUDENT.html` for each, valid on every system, and distinct even where letter case is ignored.
pub fn page_names<'a>(students: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = HashSet::new();
    let page = |student: &str| {
        let stem = safe_stem(student);
        let mut names = (1..).map(|copy| match copy {
            1 => format!("{stem}.html"),
            _ => format!("{stem} ({copy}).html"),
        });
        names
            .find(|name| taken.insert(name.to_lowercase()))
            .expect("the numbers do not end")
    };
    students.map(page).collect()
}

fn safe_stem(name: &str) -> String {
    let safe = |c: char| {
        if c.is_control() || r#"<>:"/\|?*"#.contains(c) {
            '_'
        } else {
            c
        }
    };
    let stem: String = name.chars().take(MAX_CHARACTERS).map(safe).collect();
    let first = stem
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_lowercase();
    let is_device = WINDOWS_DEVICES.contains(&first.trim_end_matches(|c: char| c.is_ascii_digit()));
    if is_device || first.is_empty() {
        format!("_{stem}")
    } else {
        stem
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn pages_get_safe_and_distinct_names() {
        let names =
            super::page_names(["김민준", "Kim", "kim", "a/b", "a:b", "COM1", ".."].into_iter());
        assert_eq!(
            names,
            [
                "김민준.html",
                "Kim.html",
                "kim (2).html",
                "a_b.html",
                "a_b (2).html",
                "_COM1.html",
                "_...html"
            ]
        );
    }
}
