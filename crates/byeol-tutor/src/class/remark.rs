//! What a teacher should know of an answer to a sheet. It never changes the points.

use byeol_core::Language;

use super::homework::Homework;
use super::matching::Doubt;
use crate::record::Method;
use crate::words::{first_few, quoted, tr};

const STUDENTS_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    Doubtful(Doubt),
    DidNotRun(Method),
    TypedIn,
    /// These other students have the same program.
    SameAs(Vec<String>),
}

impl Remark {
    /// It is then for the teacher alone.
    pub fn is_about_others(&self) -> bool {
        matches!(self, Self::SameAs(_))
    }

    pub fn words(&self, homework: &Homework, language: Language) -> String {
        let name = |question: usize| quoted(&homework.questions[question].name);
        match *self {
            Self::Doubtful(doubt) => {
                let reason = match doubt {
                    Doubt::LeftOver => tr!(
                        language,
                        "neither the file's output nor its name says which question it answers",
                        "출력으로도 파일 이름으로도 어느 문제의 답인지 알 수 없습니다"
                    ),
                    Doubt::AlsoLike(other) => {
                        let other = name(other);
                        tr!(
                            language,
                            "the file's output is also like the answer to {other}",
                            "출력이 {other} 문제의 정답과도 비슷합니다"
                        )
                    }
                    Doubt::NamedFor(other) => {
                        let other = name(other);
                        tr!(
                            language,
                            "the file's name points to {other}, but its output is nearer to this question",
                            "파일 이름은 {other} 문제를 가리키지만 출력은 이 문제에 더 가깝습니다"
                        )
                    }
                };
                tr!(
                    language,
                    "a doubtful match: {reason}",
                    "이 문제의 파일이 맞는지 확실하지 않습니다. {reason}"
                )
            }
            Self::DidNotRun(method) => {
                let method = in_words(method, language);
                tr!(
                    language,
                    "the question needs {method}, and none ran",
                    "{method} 사용이 조건인데 실행된 것이 없습니다"
                )
            }
            Self::TypedIn => tr!(
                language,
                "the picture is typed in, and not computed",
                "그림을 계산해서 만들지 않고 코드에 그대로 적었습니다"
            ),
            Self::SameAs(ref others) => {
                let others = first_few(others.iter().cloned(), STUDENTS_NAMED, ", ");
                tr!(
                    language,
                    "but for names, comments and layout, the same program as that of {others}",
                    "변수 이름, 주석, 줄 맞춤만 빼면 {others} 학생의 코드와 같습니다"
                )
            }
        }
    }
}

fn in_words(method: Method, language: Language) -> String {
    match method {
        Method::For => tr!(language, "a `for` loop", "`for` 반복문"),
        Method::While => tr!(language, "a `while` loop", "`while` 반복문"),
        Method::Loop => tr!(language, "a loop", "반복문(loop)"),
        Method::Function => tr!(
            language,
            "a function of one's own",
            "직접 만든 함수(function)"
        ),
        Method::Recursion => tr!(language, "recursion", "재귀 호출(recursion)"),
    }
}
