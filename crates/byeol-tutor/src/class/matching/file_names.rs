//! Which question a file's name points to.

use crate::class::homework::{Homework, Question};

/// `hw2` and `2번` are numbers of questions. A longer number is a date or a student's.
const MAX_DIGITS: usize = 2;

/// For each of one student's files.
pub fn questions_named(homework: &Homework, files: &[&str]) -> Vec<Option<usize>> {
    let paths = Vec::from_iter(
        files
            .iter()
            .map(|file| Vec::from_iter(file.split(['/', '\\']))),
    );
    let named = |path: &Vec<&str>| {
        // A folder such as `week3` that holds all the files tells none from another.
        let is_shared = |depth: usize| {
            let holds = |other: &Vec<&str>| other.len() > depth + 1 && other[depth] == path[depth];
            paths.len() > 1 && paths.iter().all(holds)
        };
        let depths = (0..path.len()).rev().filter(|&depth| !is_shared(depth));
        let pieces = Vec::from_iter(depths.map(|depth| words(stem(path[depth]))));
        let by_name = pieces.iter().find_map(|piece| by_name(homework, piece));
        by_name.or_else(|| pieces.iter().find_map(|piece| by_number(homework, piece)))
    };
    paths.iter().map(named).collect()
}

/// Without extensions, and without the `(2)` of a second download.
fn stem(name: &str) -> &str {
    let is_an_extension = |text: &str| text.starts_with(|c: char| c.is_ascii_alphabetic());
    let name = match name.rsplit_once('.') {
        Some((stem, extension)) if is_an_extension(extension) => stem,
        _ => name,
    };
    let numbered = name.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    match numbered {
        Some((stem, number)) if number.parse::<u8>().is_ok() => stem,
        _ => name,
    }
}

/// Letters and numbers alone, so that `Right_Stairs 01` and `rightstairs1` are equal. A number has
/// a blank on each side, so that `q1` is not found in `q12`.
fn words(name: &str) -> String {
    let characters = Vec::from_iter(name.to_lowercase().chars());
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let word = |run: &[char]| {
        let run = String::from_iter(run.iter().filter(|c| c.is_alphanumeric()));
        run.parse::<u128>()
            .map_or(run, |number| format!(" {number} "))
    };
    runs.map(word).collect()
}

fn numbers(words: &str) -> impl DoubleEndedIterator<Item = usize> {
    let short = words.split(' ').filter(|word| word.len() <= MAX_DIGITS);
    short.filter_map(|word| word.parse().ok())
}

/// The longest name counts, since `inverted-pyramid` holds `pyramid`.
fn by_name(homework: &Homework, piece: &str) -> Option<usize> {
    let length_found = |question: &Question| {
        let problem = question.task.problem.name.rsplit(['/', '\\']).next();
        let names = [&question.name, stem(problem.unwrap_or_default())].map(words);
        // A bare `1` is left to the rule for numbers.
        let telling = names.iter().filter(|name| {
            name.trim().len() > MAX_DIGITS || !name.trim().bytes().all(|it| it.is_ascii_digit())
        });
        let found = telling
            .filter(|name| name.chars().count() > 1 && piece.contains(*name) || piece == *name);
        found.map(String::len).sum::<usize>()
    };
    let lengths = Vec::from_iter(homework.questions.iter().map(length_found));
    let longest = lengths.iter().max().filter(|&&length| length > 0)?;
    let mut found = (0..lengths.len()).filter(|&at| lengths[at] == *longest);
    found.next().filter(|_| found.next().is_none())
}

/// The last number, as in `hw3_2`, unless it belongs to the sheet's own name.
fn by_number(homework: &Homework, piece: &str) -> Option<usize> {
    let sheet = words(homework.sheet_name.as_deref().unwrap_or_default());
    let rest = match sheet.is_empty() {
        true => piece.to_owned(),
        false => piece.replacen(&sheet, " ", 1),
    };
    let number = numbers(&rest).next_back()?;
    let own_number = |question: &Question| numbers(&words(&question.name)).next_back();
    let own: Option<Vec<_>> = homework.questions.iter().map(own_number).collect();
    let own = own.unwrap_or_else(|| (1..=homework.questions.len()).collect());
    let mut found = (0..own.len()).filter(|&at| own[at] == number);
    found.next().filter(|_| found.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::testing::sheet;

    #[test]
    fn a_name_points_by_a_questions_name_its_problem_or_its_number() {
        let homework = sheet(&[
            ("pyramid", 2442),
            ("inverted-pyramid", 2443),
            ("계단", 2438),
        ]);
        for (file, question) in [
            ("kim_Pyramid2.py", Some(0)),
            ("InvertedPyramid.java", Some(1)),
            ("boj2438.c", Some(2)),
            ("별 계단.c.txt", Some(2)),
            ("hw3_02.c", Some(1)),
            ("1번 (2).py", Some(0)),
            ("p.zip/Q2/src/Main.java", Some(1)),
            ("20241231_김민준.py", None),
            ("week3.py", None),
            ("q4.py", None),
        ] {
            assert_eq!(questions_named(&homework, &[file]), [question], "{file}");
        }
        let in_one_folder = questions_named(&homework, &["hw1.zip/a.c", "hw1.zip/q2.c"]);
        assert_eq!(in_one_folder, [None, Some(1)]);
    }

    #[test]
    fn questions_that_have_numbers_of_their_own_go_by_those() {
        let homework = sheet(&[("Q2", 2442), ("Q12", 2443), ("1", 2438)]);
        let named = questions_named(&homework, &["q12.c", "2.c", "hw1_2.c", "p1.c"]);
        assert_eq!(named, [1, 0, 0, 2].map(Some));
    }
}
