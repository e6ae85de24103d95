//! The judge's verdicts.

use byeol_core::Language;

use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::PresentationError => "PE",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    /// Whether the program ended well, and only what it printed is wrong.
    pub fn is_about_the_output(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::PresentationError)
    }

    /// Whether the program ran to its end, whatever it printed.
    pub fn ended_well(self) -> bool {
        self == Self::Accepted || self.is_about_the_output()
    }

    /// In Korean, the judge's own words.
    pub fn words(self, language: Language) -> String {
        match self {
            Self::Accepted => tr!(language, "accepted", "맞았습니다!!"),
            Self::PresentationError => {
                tr!(language, "presentation error", "출력 형식이 잘못되었습니다")
            }
            Self::WrongAnswer => tr!(language, "wrong answer", "틀렸습니다"),
            Self::TimeLimit => tr!(language, "time limit exceeded", "시간 초과"),
            Self::MemoryLimit => tr!(language, "memory limit exceeded", "메모리 초과"),
            Self::OutputLimit => tr!(language, "output limit exceeded", "출력 초과"),
            Self::RuntimeError => tr!(language, "runtime error", "런타임 에러"),
            Self::CompileError => tr!(language, "compile error", "컴파일 에러"),
        }
    }
}
