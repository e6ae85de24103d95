//! Cases as files: `NAME.in` with `NAME.out` or `NAME.ans`.

use std::collections::{BTreeMap, HashMap};

use byeol_core::Language;

use super::case::Case;
use super::case_file_error::{CaseFileError, MAX_CASE_BYTES, MAX_CASES};
use crate::encoding::{decode_together, with_line_feeds};
use crate::error::Result;
use crate::not_text::NotText;
use crate::words::{Words, first_few, shortened_path, tr};

/// The folder whose numbered folders hold what `cases` and `mark` have replaced.
pub const EARLIER: &str = "earlier";
/// In a Kattis package, these hold tests of its validators, and not of a solution.
const VALIDATOR_TESTS: &[&str] = &[
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_outputs",
    "valid_output",
];

/// Where both answers are there, the later wins: with Kattis, `.out` is only a program's output.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Input,
    Output,
    Answer,
}

/// The name of the case that a file belongs to, and which part of it the file is.
pub fn part_of(path: &str) -> Option<(&str, Part)> {
    let (name, extension) = match path.rsplit_once('.')? {
        // Notepad adds that to the name, and Explorer hides it.
        (rest, added) if added.eq_ignore_ascii_case("txt") => rest.rsplit_once('.')?,
        split => split,
    };
    let part = match extension.to_ascii_lowercase().as_str() {
        "in" => Part::Input,
        "out" => Part::Output,
        "ans" => Part::Answer,
        _ => return None,
    };
    let pieces: Vec<_> = path.split('/').collect();
    let is_no_data = |piece: &&str| {
        piece.starts_with('.') || *piece == "__MACOSX" || VALIDATOR_TESTS.contains(piece)
    };
    let was_replaced = |pair: &[&str]| pair[0] == EARLIER && pair[1].parse::<u64>().is_ok();
    let is_left_out = pieces.iter().any(is_no_data) || pieces.windows(2).any(was_replaced);
    (!is_left_out).then_some((name, part))
}

/// Whether a file is worth reading, by its path within the folder of cases.
pub fn is_case_file(path: &str) -> bool {
    part_of(path).is_some()
}

/// Refuses files that are too many or too large, before they are read.
pub fn check_case_files(folder: &str, files: usize, bytes: u64) -> Result<()> {
    match files > 2 * MAX_CASES || bytes > MAX_CASE_BYTES {
        true => Err(CaseFileError::TooMuch(folder.to_owned()).into()),
        false => Ok(()),
    }
}

/// The files that make up cases, each with its path and its text.
pub fn decode_case_files(
    folder: &str,
    mut files: Vec<(String, Vec<u8>)>,
) -> Result<Vec<(String, String)>> {
    files.retain(|(path, _)| is_case_file(path));
    // That is what gcc calls a program.
    let is_a_program = |path: &str| {
        let is_its_input =
            |other: &str| part_of(other) == Some((&path[..path.len() - 4], Part::Input));
        path.rsplit('/').next() == Some("a.out")
            && !files.iter().any(|(other, _)| is_its_input(other))
    };
    let (paths, contents): (Vec<_>, Vec<_>) = files
        .iter()
        .filter(|(path, _)| !is_a_program(path))
        .map(|(path, bytes)| (path, bytes.as_slice()))
        .unzip();
    let bytes = contents.iter().map(|bytes| bytes.len() as u64).sum();
    check_case_files(folder, paths.len(), bytes)?;
    let file = |(path, text): (&String, Option<String>)| match text {
        Some(text) => Ok((path.clone(), text)),
        None => Err(NotText(Some(shown(folder, path))).into()),
    };
    paths
        .into_iter()
        .zip(case_texts(&contents))
        .map(file)
        .collect()
}

/// The texts of one problem, however they were saved. None for what is no text.
pub fn case_texts(contents: &[&[u8]]) -> Vec<Option<String>> {
    let texts = contents.iter().zip(decode_together(contents));
    texts
        .map(|(bytes, text)| {
            let is_damaged =
                text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err();
            (!is_damaged && !text.contains('\0')).then(|| text.into_owned())
        })
        .collect()
}

fn shown(folder: &str, path: &str) -> String {
    format!("{}/{path}", folder.trim_end_matches(['/', '\\']))
}

struct CaseFile {
    /// With the folder's name, as a message gives it.
    path: String,
    /// With line feeds, as the judge would keep it.
    text: String,
}

struct Pair {
    name: String,
    input: CaseFile,
    answer: CaseFile,
}

/// At least one case, and what the teacher should know of them.
pub(super) fn cases(
    folder: &str,
    files: Vec<(String, Vec<u8>)>,
) -> Result<(Vec<Case>, Option<Words>)> {
    let pairs = pairs(folder, decode_case_files(folder, files)?)?;
    if pairs.is_empty() {
        return Err(CaseFileError::NoCases(folder.to_owned()).into());
    }
    refuse_two_answers(&pairs)?;
    let note = note_of_empty_files(&pairs);
    let case = |pair: Pair| Case::of_texts(&pair.name, &pair.input.text, &pair.answer.text);
    Ok((pairs.into_iter().map(case).collect(), note))
}

fn pairs(folder: &str, files: Vec<(String, String)>) -> Result<Vec<Pair>> {
    let mut by_name: BTreeMap<String, BTreeMap<Part, CaseFile>> = BTreeMap::new();
    for (path, text) in files {
        let Some((name, part)) = part_of(&path) else {
            continue;
        };
        let file = CaseFile {
            path: shown(folder, &path),
            text: with_line_feeds(&text),
        };
        let parts = by_name.entry(name.to_owned()).or_default();
        if let Some(twin) = parts.get(&part).filter(|twin| twin.text != file.text) {
            return Err(CaseFileError::Twins(twin.path.clone(), file.path).into());
        }
        parts.insert(part, file);
    }
    let mut pairs = Vec::new();
    for (name, mut parts) in by_name {
        match (parts.remove(&Part::Input), parts.into_values().next_back()) {
            (Some(input), Some(answer)) => pairs.push(Pair {
                name,
                input,
                answer,
            }),
            (Some(input), None) => return Err(CaseFileError::NoAnswer(input.path).into()),
            (None, Some(answer)) => return Err(CaseFileError::NoInput(answer.path).into()),
            (None, None) => {}
        }
    }
    Ok(pairs)
}

/// No program could pass both. A case that is merely repeated, as samples often are, is no fault.
fn refuse_two_answers(pairs: &[Pair]) -> Result<()> {
    let mut answers: HashMap<&str, &CaseFile> = HashMap::new();
    for Pair { input, answer, .. } in pairs {
        let first = *answers.entry(input.text.trim_ascii_end()).or_insert(answer);
        if !is_same_answer(&first.text, &answer.text) {
            return Err(CaseFileError::TwoAnswers(first.path.clone(), answer.path.clone()).into());
        }
    }
    Ok(())
}

/// Whether two cases that have one input can stand side by side.
pub fn is_same_answer(one: &str, other: &str) -> bool {
    one.trim_ascii_end()
        .lines()
        .eq(other.trim_ascii_end().lines())
}

/// An empty file may be meant, as the answer for N = 0. More often, what was to fill it has failed.
fn note_of_empty_files(pairs: &[Pair]) -> Option<Words> {
    if let Some(paths) = empty_among(pairs.iter().map(|pair| &pair.answer)) {
        return Some(Words::new(|language: Language| {
            tr!(
                language,
                "the answer in {paths} is empty, unlike the others, so a solution passes there only if it prints nothing",
                "다른 정답과 달리 {paths} 파일은 비어 있습니다. 이 입력에서는 아무것도 출력하지 않아야 통과합니다"
            )
        }));
    }
    let paths = empty_among(pairs.iter().map(|pair| &pair.input))?;
    Some(Words::new(|language: Language| {
        tr!(
            language,
            "the input in {paths} is empty, unlike the others, so a solution has nothing to read there",
            "다른 입력과 달리 {paths} 파일은 비어 있습니다. 이 케이스에서는 프로그램이 읽을 값이 없습니다"
        )
    }))
}

/// The first few empty files, as a message lists them, if there are others too.
fn empty_among<'a>(files: impl Iterator<Item = &'a CaseFile>) -> Option<String> {
    let (empty, others): (Vec<_>, Vec<_>) = files.partition(|file| file.text.trim().is_empty());
    let paths = empty
        .iter()
        .map(|file| format!("'{}'", shortened_path(&file.path)));
    (!empty.is_empty() && !others.is_empty()).then(|| first_few(paths, 3, ", "))
}

#[cfg(test)]
mod tests {
    use byeol_core::Language;

    use crate::error::Result;
    use crate::problem::Problem;

    fn open(files: &[(&str, &[u8])]) -> Result<Problem> {
        Problem::of_case_files(
            "t/",
            files
                .iter()
                .map(|&(path, bytes)| (path.into(), bytes.into()))
                .collect(),
        )
    }

    #[test]
    fn files_are_paired_decoded_and_sorted() {
        let problem = open(&[
            ("secret/big.IN", b"\xef\xbb\xbf3 4\r\n"),
            ("secret/big.out", b"what a program printed"),
            ("secret/big.ans", b"\xba\xb0\t7\r\n"),
            ("z.in", b"1\n"),
            ("z.out.txt", b"1\n"),
            ("a.out", b"\x7fELF\0"),
            ("__MACOSX/z.in", b"\0"),
            ("._z.in", b"\0"),
            ("README.md", b""),
        ])
        .unwrap();
        let seen: Vec<_> = problem
            .cases
            .iter()
            .map(|case| {
                (
                    case.name.as_str(),
                    case.n,
                    &*case.input,
                    case.answer.saved_bytes().unwrap(),
                )
            })
            .collect();
        assert_eq!(
            seen,
            [
                ("z", Some(1), &b"1\n"[..], &b"1\n"[..]),
                ("secret/big", None, b"3 4\n", "별\t7\n".as_bytes())
            ]
        );
    }

    #[test]
    fn half_a_case_is_never_dropped_in_silence() {
        let cause = |files| open(files).unwrap_err().wording(Language::English).0;
        assert_eq!(cause(&[("1.in", b"1")]), "the input 't/1.in' has no answer");
        assert_eq!(
            cause(&[("1.ans", b"1")]),
            "the answer 't/1.ans' has no input"
        );
        assert_eq!(cause(&[("1.txt", b"1")]), "there are no cases in 't/'");
        assert!(
            cause(&[("1.in", b"1"), ("1.out", b"\xff\xff\xff\n")])
                .contains("'t/1.out' is not text")
        );
    }

    #[test]
    fn two_answers_to_one_input_are_refused() {
        let with = |other: &'static str, answer: &'static [u8]| {
            open(&[
                ("m-1.in", b"1\n"),
                ("m-1.out", b"*\n"),
                ("m-01.in", b"1\r\n\r\n"),
                (other, answer),
            ])
        };
        assert_eq!(with("m-01.ans", b"*").unwrap().cases.len(), 2);
        assert_eq!(
            with("m-01.ans", b" *\n")
                .unwrap_err()
                .wording(Language::English)
                .0,
            "'t/m-01.ans' and 't/m-1.out' give different answers to the same input"
        );
        let twins = with("m-1.OUT", b"#")
            .unwrap_err()
            .wording(Language::English)
            .0;
        assert!(twins.starts_with("'t/m-1.out' and 't/m-1.OUT' "), "{twins}");
    }

    #[test]
    fn only_an_empty_answer_among_others_is_noted() {
        let note = |first: &'static [u8], second: &'static [u8]| {
            let files = [
                ("1.in", &b"1"[..]),
                ("1.out", first),
                ("2.in", b"2"),
                ("2.out", second),
            ];
            open(&files).unwrap().note
        };
        let said = note(b"*", b"\xef\xbb\xbf\r\n").unwrap();
        assert!(
            said.get(Language::English)
                .contains("in 't/2.out' is empty")
        );
        assert_eq!((note(b"*", b"**"), note(b"", b"")), (None, None));
    }

    #[test]
    fn an_empty_input_among_others_is_noted() {
        let problem = open(&[
            ("1.in", b""),
            ("1.out", b"*"),
            ("2.in", b"2"),
            ("2.out", b"**"),
        ]);
        let note = problem.unwrap().note.unwrap();
        assert!(
            note.get(Language::English)
                .starts_with("the input in 't/1.in' is empty")
        );
    }

    #[test]
    fn what_was_replaced_and_what_tests_a_validator_is_no_case() {
        let problem = open(&[
            ("data/secret/1.in", b"1"),
            ("data/secret/1.ans", b"*"),
            ("data/invalid_input/low.in", b"-1"),
            ("data/invalid_output/1.in", b"1"),
            ("data/invalid_output/1.ans", b"#"),
            ("data/valid_output/2.in", b"2"),
            ("data/earlier/1/1.in", b"1"),
            ("earlier/3.in", b"3"),
            ("earlier/3.out", b"***"),
        ]);
        let names = Vec::from_iter(problem.unwrap().cases.into_iter().map(|case| case.name));
        assert_eq!(names, ["data/secret/1", "earlier/3"]);
    }

    #[test]
    fn the_files_of_a_problem_are_decoded_together() {
        let files: [(_, &[u8]); 4] = [
            ("1.in", b"1"),
            ("1.out", b"\xc2\xa6"),
            ("2.in", b"2"),
            ("2.out", b"\xba\xb0"),
        ];
        assert_eq!(
            open(&files).unwrap().cases[0].answer.row(0),
            "짝".as_bytes()
        );
    }
}
