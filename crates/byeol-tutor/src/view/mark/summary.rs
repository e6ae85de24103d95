//! How a class did, for the terminal.

use std::collections::BTreeMap;

use byeol_core::Language;

use super::notes::late;
use crate::class::{Grade, Homework, Marks, Outcome};
use crate::error::Fault;
use crate::view::table::{Align, BOLD, Table};
use crate::words::{first_few, harmless, plural, shortened, tr};

const MISTAKES_LISTED: usize = 8;
const STUDENTS_NAMED: usize = 3;

/// A student's name, and the grade for one question.
type Named<'a> = (&'a str, &'a Grade);

pub fn of(class: &[Marks], homework: &Homework, language: Language) -> String {
    let of_question = |at: usize| {
        let named = class
            .iter()
            .map(|it| (it.student.name.as_str(), &it.grades[at]));
        of_a_question(&Vec::from_iter(named), homework, language)
    };
    let Some(sheet) = &homework.sheet_name else {
        return of_question(0);
    };
    let mut text = totals(sheet, class, homework, language);
    for (at, question) in homework.questions.iter().enumerate() {
        let name = harmless(&question.name);
        text += &format!("\n{BOLD}== {name} =={BOLD:#}\n{}", of_question(at));
    }
    text
}

fn totals(sheet: &str, class: &[Marks], homework: &Homework, language: Language) -> String {
    let totals = Vec::from_iter(class.iter().filter_map(|marks| marks.total(homework)));
    let mean = totals.iter().sum::<f64>() / totals.len().max(1) as f64;
    let (count, students) = (class.len(), plural(class.len(), "student"));
    let perfect = class.iter().filter(|marks| marks.is_all_accepted()).count();
    let most = homework.full_marks();
    let mut text = tr!(
        language,
        "{students}, {perfect} with every question right",
        "학생 {count}명, 모두 맞힌 학생 {perfect}명"
    );
    if !totals.is_empty() {
        text += &tr!(
            language,
            "; the mean is {mean:.1} of {most} points",
            ", 평균 {mean:.1}점 ({most}점 만점)"
        );
    }
    match sheet.is_empty() {
        true => format!("{text}\n"),
        false => format!("{BOLD}{}{BOLD:#}: {text}\n", harmless(sheet)),
    }
}

fn of_a_question(named: &[Named], homework: &Homework, language: Language) -> String {
    let grades = Vec::from_iter(named.iter().map(|&(_, grade)| grade));
    let judged = grades.iter().filter_map(|grade| grade.outcome()).count();
    let accepted = grades.iter().filter(|grade| grade.is_accepted()).count();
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
        text += &without_a_verdict(named, fault, language);
    }
    text + &remarks(named, homework, language)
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

fn without_a_verdict(named: &[Named], fault: Fault, language: Language) -> String {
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
    let reasons = named.iter().filter_map(|&(student, grade)| {
        let error = grade.best.outcome.as_ref().err()?;
        (error.fault() == fault).then(|| (error.wording(language).0, student))
    });
    by_reason(&heading, reasons, STUDENTS_NAMED)
}

fn remarks(named: &[Named], homework: &Homework, language: Language) -> String {
    let mut reasons = Vec::new();
    for &(student, grade) in named {
        let words = grade
            .remarks
            .iter()
            .map(|remark| match remark.is_about_others() {
                true => tr!(
                    language,
                    "the same program as a classmate's, but for names, comments and layout",
                    "변수 이름, 주석, 줄 맞춤만 빼면 다른 학생의 코드와 같습니다"
                ),
                false => remark.words(homework, language),
            });
        let unchecked = grade.has_unchecked_methods.then(|| {
            tr!(
                language,
                "the method could not be checked, so read the code",
                "조건대로 풀었는지 확인하지 못했으니 코드를 읽어 보세요"
            )
        });
        let words = words.chain(unchecked).chain(late(grade, language));
        reasons.extend(words.map(|words| (words, student)));
    }
    let heading = tr!(
        language,
        "Notes, which change no points",
        "참고할 점 (점수에는 반영하지 않았습니다)"
    );
    by_reason(&heading, reasons.into_iter(), 2 * STUDENTS_NAMED)
}

/// A line for each reason, with the first few of its students.
fn by_reason<'a>(
    heading: &str,
    reasons: impl Iterator<Item = (String, &'a str)>,
    few: usize,
) -> String {
    let line = |(reason, students): (String, Vec<&str>)| {
        let names = first_few(
            students.iter().map(|student| shortened(student, 30)),
            few,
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
pub fn classroom_advice(class: &[Marks], language: Language) -> Option<String> {
    let count = class
        .iter()
        .flat_map(|marks| &marks.grades)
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
