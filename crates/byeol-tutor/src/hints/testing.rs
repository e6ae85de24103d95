//! Testing a rule with no compiler. In a wrong source, `«` and `»` stand round what is underlined.

use super::context::Context;
use super::draft::Draft;
use super::failure::Failure;
use super::hint::Hint;
use super::proposals::{self, Proposal};
use crate::encoding::is_hangul;
use crate::findings::Code;
use crate::languages::SourceLanguage;
use crate::problem::Problem;
use crate::testing::*;

pub struct Wrong {
    language: &'static SourceLanguage,
    /// What stands round the code, with `CODE` in its place.
    frame: &'static str,
    marked: String,
    pub problem: Problem,
    pub failure: Failure,
}

/// A source that prints a wrong picture at the smallest input.
pub fn whole(extension: &str, source: &str) -> Wrong {
    let report = checked(2438, |_| "?".to_owned());
    let problem = problem(2442);
    let mut failure = Failure::of(&report, &problem.cases).unwrap();
    failure.finding = Code::Mismatch;
    let language = crate::languages::by_extension(extension).unwrap();
    Wrong {
        language,
        frame: "CODE",
        marked: source.to_owned(),
        problem,
        failure,
    }
}

/// The body of a loop that counts `i` up to `n`.
pub fn in_a_loop(extension: &str, code: &str) -> Wrong {
    let frame = match extension {
        "py" => "n = int(input())\nfor i in range(n):\n    CODE\n",
        "js" => "const n = 5;\nfor (let i = 0; i < n; i++) {\n  CODE\n}\n",
        "java" => {
            "class Main { static void main() {\nint n = 5;\nfor (int i = 0; i < n; i++) {\n  CODE\n}\n} }\n"
        }
        _ => "int main() {\nint n = 5;\nfor (int i = 0; i < n; i++) {\n  CODE\n}\n}\n",
    };
    Wrong {
        frame,
        ..whole(extension, &frame.replace("CODE", code))
    }
}

impl Wrong {
    pub fn text(&self) -> String {
        self.marked.replace(['«', '»'], "")
    }

    /// Its line, its column and its length.
    fn mark(&self) -> (usize, usize, usize) {
        let (before, rest) = self.marked.split_once('«').unwrap_or_default();
        let column = before.rsplit('\n').next().unwrap().chars().count();
        let length = rest.chars().take_while(|&c| c != '»').count();
        (before.matches('\n').count() + 1, column + 1, length)
    }

    /// The compiler refuses the marked line with these words.
    pub fn refused(mut self, error: &str) -> Wrong {
        let (extension, line) = (self.language.extensions[0], self.mark().0);
        let report = format!("Main.{extension}:{line}: error: {error}");
        self.failure = Failure::new(Verdict::CompileError, &unbuilt(extension, &report), None);
        self
    }

    /// It ends with this report, in which `LINE` stands for the marked line.
    pub fn crashing(mut self, report: &str) -> Wrong {
        let file = format!("{} {}", self.language.extensions[0], self.text());
        let report = report.replace("LINE", &self.mark().0.to_string());
        let report = checked_runs(&file, 2442, |_| failing(&report));
        self.failure = Failure::of(&report, &self.problem.cases).unwrap();
        self
    }

    /// It fails only at the largest input.
    pub fn failing(mut self, verdict: Verdict, finding: Code) -> Wrong {
        self.failure.case = Some(self.problem.largest().clone());
        (self.failure.verdict, self.failure.finding) = (verdict, finding);
        self
    }

    /// All that the search would try or tell, each with the draft that it makes.
    pub fn proposed(&self) -> Vec<(Proposal, Draft)> {
        let syntax = self.language.parse(&self.text()).unwrap();
        let context = Context::new(&syntax, self.language, &self.problem, &self.failure).unwrap();
        let mut all = proposals::repairs(&context);
        if !self.failure.is_unbuilt() {
            all.extend(proposals::guesses(&context));
        }
        all.extend(proposals::observations(&context));
        let draft = Draft::new(&self.text());
        let drafted = |it: Proposal| (it.clone(), draft.with(&[&it]));
        all.into_iter().map(drafted).collect()
    }

    /// Some edit gives exactly `right`, and its first hint has this code and the marked place.
    #[track_caller]
    pub fn is_mended_as(&self, code: &str, right: &str) {
        let right = self.frame.replace("CODE", right);
        let Some((_, draft)) = self.proposed().into_iter().find(|(_, it)| it.text == right) else {
            panic!("no edit gives\n{right}");
        };
        let hint = self.marked_hint(&draft, code);
        assert!(hint.message.get(Language::Korean).contains(is_hangul));
    }

    /// The first observation has this code and the marked place, and says these words.
    #[track_caller]
    pub fn is_observed_as(&self, code: &str, words: &str) {
        let proposed = self.proposed();
        let observed = proposed.iter().find(|(it, _)| it.edit.patches.is_empty());
        let hint = self.marked_hint(&observed.expect("an observation").1, code);
        let said = hint.message.get(Language::English);
        assert!(said.contains(words), "{hint:?}");
    }

    /// A draft's first hint, which must have this code and the marked place.
    #[track_caller]
    fn marked_hint(&self, draft: &Draft, code: &str) -> Hint {
        let hint = draft.hints().remove(0);
        let place = (hint.line, hint.column, hint.length);
        assert_eq!((hint.code, place), (code, self.mark()));
        hint
    }
}
