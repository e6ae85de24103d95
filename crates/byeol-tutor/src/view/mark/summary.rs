//! How a class did, for the terminal.

use std::collections::BTreeMap;

use byeol_core::Language;

use crate::class::{Grade, Outcome};
use crate::error::Fault;
use crate::view::table::{Align, BOLD, Table};
use crate::words::{first_few, harmless, plural, shortened, tr};

const MISTAKES_LISTED: usize = 8;
const STUDENTS_NAMED: usize = 3;

pub fn of(grades: &[Grade], language: Language) -> String {
    let judged = grades.iter().filter_map(Grade::outcome).count();
    let accepted = grades
        .iter()
        .filter_map(Grade::outcome)
        .filter(|outcome| outcome.report.is_accepted())
        .count();
    let (count, students) = (grades.len(), plural(grades.len(), "student"));
    let undecided = grades
        .iter()
        .filter(|grade| grade.passed().is_none())
        .count();
    let (failed, unusable) = (judged - accepted, count - judged - undecided);
    let mut text = tr!(
        language,
        "{students}: {accepted} accepted, {failed} not accepted, {unusable} with nothing to judge",
        "학생 {count}명: 정답 {accepted}명, 오답 {failed}명, 채점할 파일 없음 {unusable}명"
    );
    if undecided > 0 {
        text += &tr!(
            language,
            ", {undecided} not judged",
            ", 채점 보류 {undecided}명"
        );
    }
    text += "\n";
    text += &commonest(
        &tr!(language, "The commonest mistakes", "많이 틀린 이유"),
        tr!(language, "Finding", "원인"),
        Vec::from_iter(grades.iter().filter_map(|grade| finding(grade, language))),
        language,
    );
    text += &commonest(
        &tr!(language, "What was wrong in the code", "코드에서 찾은 실수"),
        tr!(language, "Hint", "힌트"),
        Vec::from_iter(
            grades
                .iter()
                .flat_map(|grade| proved_hints(grade, language)),
        ),
        language,
    );
    for fault in [Fault::Input, Fault::Precaution, Fault::Computer] {
        text += &without_a_verdict(grades, fault, language);
    }
    text
}

/// The largest group first.
fn groups<Key: Ord, Item>(items: impl Iterator<Item = (Key, Item)>) -> Vec<(Key, Vec<Item>)> {
    let mut by_key: BTreeMap<Key, Vec<Item>> = BTreeMap::new();
    items.for_each(|(key, item)| by_key.entry(key).or_default().push(item));
    let mut groups = Vec::from_iter(by_key);
    groups.sort_by_key(|(_, items)| std::cmp::Reverse(items.len()));
    groups
}

/// A code and its sentence.
type Mistake<'a> = (&'static str, &'a str);

fn finding(grade: &Grade, language: Language) -> Option<Mistake<'_>> {
    let finding = grade.outcome()?.report.finding.as_ref()?;
    Some((finding.code.into(), finding.headline.get(language)))
}

/// A student counts once for each kind.
fn proved_hints(grade: &Grade, language: Language) -> BTreeMap<&'static str, &str> {
    let proved = grade
        .hints
        .list
        .iter()
        .filter(|_| grade.hints.proof.is_some());
    proved
        .map(|hint| (hint.code, hint.message.get(language)))
        .collect()
}

fn commonest(heading: &str, kind: String, mistakes: Vec<Mistake>, language: Language) -> String {
    let kinds = groups(mistakes.into_iter());
    if kinds.is_empty() {
        return String::new();
    }
    let (listed, rarer) = kinds.split_at(kinds.len().min(MISTAKES_LISTED));
    let mut table = Table::new([
        (tr!(language, "Students", "학생 수"), Align::Right),
        (kind, Align::Left),
        (tr!(language, "For example", "예"), Align::Left),
    ]);
    for (code, sentences) in listed {
        let (example, _) = groups(sentences.iter().map(|sentence| (sentence, ()))).swap_remove(0);
        table.push([
            sentences.len().to_string(),
            (*code).to_owned(),
            shortened(example, 90),
        ]);
    }
    if !rarer.is_empty() {
        let count: usize = rarer.iter().map(|(_, sentences)| sentences.len()).sum();
        table.push([
            count.to_string(),
            tr!(language, "(others)", "(그 외)"),
            first_few(rarer.iter().map(|(code, _)| code.to_string()), 3, ", "),
        ]);
    }
    format!("\n{BOLD}{heading}{BOLD:#}\n{table}")
}

fn without_a_verdict(grades: &[Grade], fault: Fault, language: Language) -> String {
    let heading = match fault {
        Fault::Input => tr!(language, "Nothing to judge", "채점할 파일이 없는 학생"),
        Fault::Precaution => tr!(
            language,
            "Not judged, for safety; read the code, and if it is harmless, --unconfined runs it anyway",
            "안전을 위해 채점을 보류한 학생 (코드를 읽어 보고 문제가 없으면 --unconfined로 실행하세요)"
        ),
        Fault::Computer => tr!(
            language,
            "Not judged, because of this computer",
            "이 컴퓨터의 문제로 채점하지 못한 학생"
        ),
    };
    let reasons = grades.iter().filter_map(|grade| {
        let error = grade.best.outcome.as_ref().err()?;
        (error.fault() == fault).then(|| (error.wording(language).0, &grade.student.name))
    });
    let line = |(reason, students): (String, Vec<&String>)| {
        let names = first_few(
            students.iter().map(|student| shortened(student, 30)),
            STUDENTS_NAMED,
            ", ",
        );
        format!(
            "{:>4}  {}: {names}\n",
            students.len(),
            harmless(reason.lines().next().unwrap_or_default())
        )
    };
    let lines: String = groups(reasons).into_iter().map(line).collect();
    match lines.is_empty() {
        true => lines,
        false => format!("\n{BOLD}{heading}{BOLD:#}\n{lines}"),
    }
}

/// If some failed on what `--classroom` accepts.
pub fn classroom_advice(grades: &[Grade], language: Language) -> Option<String> {
    let count = grades
        .iter()
        .filter_map(Grade::outcome)
        .filter(|outcome| Outcome::needs_a_classroom(outcome))
        .count();
    let students = plural(count, "student");
    (count > 0).then(|| tr!(
        language,
        "{students} used something that Baekjoon refuses and a course may teach, such as scanf_s, void main or a Java class of another name; --classroom accepts these",
        "{count}명이 scanf_s, void main, Main이 아닌 Java 클래스처럼 수업에서는 써도 백준에서는 안 되는 것을 썼습니다. --classroom을 붙이면 이런 코드도 받아 줍니다"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commonest_kind_comes_first_and_the_rarest_share_a_row() {
        let rare = ["a", "b", "c", "d", "e", "f", "g", "h", "i"].map(|code| (code, "rare"));
        let common = [("z", "one"), ("z", "other"), ("z", "other")];
        let mistakes = [&rare[..], &common].concat();
        let table = commonest("Mistakes", "Kind".into(), mistakes, Language::English);
        let rows = Vec::from_iter(
            table
                .lines()
                .skip(3)
                .map(|row| Vec::from_iter(row.split_whitespace()).join(" ")),
        );
        assert_eq!(rows.len(), MISTAKES_LISTED + 1);
        assert_eq!(rows[0], "3 z other");
        assert_eq!(rows[MISTAKES_LISTED], "2 (others) h, i");
    }
}
