//! Prompts: what a program prints before it has read its input. A classroom ignores them.
//!
//! They are seen as a person at a console sees them. The program is run again with the end of its
//! input held back, and whatever it has printed once it waits for that is the prompt. A program
//! that ends without waiting has none.

use std::cell::RefCell;

use super::job::Host;
use super::request::{Program, Request, RunRequest};
use crate::problem::{Answer, Case};
use crate::verdict::{Ending, Limit, Rules, Run, Verdict, Whitespace, first_difference};

/// What one program was seen to print before it waited for input.
#[derive(Clone, Debug, Default)]
pub struct Prompts {
    seen: Vec<Seen>,
    whitespace: Whitespace,
}

#[derive(Clone, Debug)]
struct Seen {
    /// The start of an input, which is all that the program had.
    given: Vec<u8>,
    /// None if it did not wait for more.
    printed: Option<Vec<u8>>,
}

impl Prompts {
    /// How many bytes at the start of the program's output for `case` are its prompt.
    pub fn length(&self, case: &Case, output: &[u8]) -> usize {
        let fitting = |seen: &Seen| {
            let printed = seen.printed.as_ref().filter(|it| output.starts_with(it))?;
            // What it printed for another input may be a piece of that input's answer.
            let applies = case.input.starts_with(&seen.given) || is_text(printed, &case.answer);
            applies.then_some(printed.len())
        };
        let mut lengths = Vec::from_iter(self.seen.iter().filter_map(fitting));
        lengths.sort_unstable();
        lengths.dedup();
        let Some(&shortest) = lengths.first() else {
            return 0;
        };
        let leaves_the_answer = |&length: &usize| {
            first_difference(&case.answer, &output[length..], self.whitespace).is_none()
        };
        // A program may print a part of its answer, and only then read on.
        let only_adds_text = |&length: &usize| {
            is_text(&output[shortest..length], &case.answer)
                && !output[length..].trim_ascii().is_empty()
        };
        let right = [0].iter().chain(&lengths).copied().find(leaves_the_answer);
        let longest = || lengths.iter().copied().rfind(only_adds_text);
        right.or_else(longest).unwrap_or(shortest)
    }
}

/// Whether it has a character that the answer is not drawn with.
fn is_text(bytes: &[u8], answer: &Answer) -> bool {
    let is_foreign = |&byte: &u8| !byte.is_ascii_whitespace() && !answer.uses(byte);
    bytes.iter().any(is_foreign)
}

/// Where the last word of an input starts. None if there is nothing to read.
pub(super) fn last_word(input: &[u8]) -> Option<usize> {
    let words = Some(input.trim_ascii_end()).filter(|it| !it.is_empty())?;
    let blank = words.iter().rposition(u8::is_ascii_whitespace);
    Some(blank.map_or(0, |at| at + 1))
}

/// What the program has printed when it waits for `usual`'s input from the byte `from` on.
/// `whole` is its run with all of that input.
pub(super) async fn printed_before(
    host: &Host,
    usual: RunRequest,
    from: usize,
    whole: &Run,
) -> Option<Vec<u8>> {
    // Of one that sleeps without end, nobody can tell when it waits for input.
    if whole.ending == Ending::Stopped(Limit::Clock) {
        return None;
    }
    let request = usual.held(from, whole.usage.asleep);
    let run = host.ask(Request::Run(request)).await;
    (run.ending == Ending::Stopped(Limit::Input)).then_some(run.stdout)
}

/// Gives a program's runs their verdicts, and finds its prompts where they may matter.
pub struct Marker<'a> {
    pub host: &'a Host,
    pub program: Program,
    pub rules: Rules,
    prompts: RefCell<Prompts>,
}

impl<'a> Marker<'a> {
    pub fn new(host: &'a Host, program: Program, rules: Rules) -> Self {
        let prompts = RefCell::new(Prompts {
            seen: Vec::new(),
            whitespace: rules.whitespace,
        });
        Marker {
            host,
            program,
            rules,
            prompts,
        }
    }

    /// Takes over what `other` has seen of the same program.
    pub(crate) fn learn_from(&self, other: &Marker) {
        self.prompts.replace(other.prompts());
    }

    pub fn prompts(&self) -> Prompts {
        self.prompts.borrow().clone()
    }

    /// In a classroom, this takes the prompt out of the run's output.
    pub async fn verdict(&self, case: &Case, run: &mut Run) -> Verdict {
        let verdict = self.rules.verdict(&case.answer, run);
        if !self.rules.classroom || verdict == Verdict::Accepted {
            return verdict;
        }
        // Each value may have a prompt of its own, and a program need not read the last.
        for from in last_word(&case.input)
            .into_iter()
            .flat_map(|last| [last, 0])
        {
            if self.is_explained(case, run) {
                break;
            }
            self.look(case, from, run).await;
        }
        self.verdict_by_known_prompts(case, run)
    }

    /// For a run that nobody will look at: it takes no further run unless it may yet pass.
    pub(super) async fn verdict_alone(&self, case: &Case, run: &mut Run) -> Verdict {
        let last_row = case.answer.bare_row(case.answer.height().saturating_sub(1));
        let ends_as_due = run.stdout.trim_ascii_end().ends_with(last_row.trim_ascii());
        match run.succeeded() && ends_as_due {
            true => self.verdict(case, run).await,
            false => self.verdict_by_known_prompts(case, run),
        }
    }

    fn verdict_by_known_prompts(&self, case: &Case, run: &mut Run) -> Verdict {
        let with_prompt = self.rules.verdict(&case.answer, run);
        let length = self.prompts.borrow().length(case, &run.stdout);
        run.stdout.drain(..length);
        match length > 0 && with_prompt.is_about_the_output() {
            true => self.rules.verdict(&case.answer, run),
            false => with_prompt,
        }
    }

    fn is_explained(&self, case: &Case, run: &Run) -> bool {
        let rest = &run.stdout[self.prompts.borrow().length(case, &run.stdout)..];
        run.succeeded() && first_difference(&case.answer, rest, self.rules.whitespace).is_none()
    }

    async fn look(&self, case: &Case, from: usize, whole: &Run) {
        let given = case.input[..from].to_vec();
        if self
            .prompts
            .borrow()
            .seen
            .iter()
            .any(|it| it.given == given)
        {
            return;
        }
        let usual = RunRequest::new(self.program, case, self.rules.limits);
        let printed = printed_before(self.host, usual, from, whole).await;
        self.prompts.borrow_mut().seen.push(Seen { given, printed });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::problem::Problem;
    use crate::testing::*;

    /// `script` gives the output for an input's numbers, with `?` wherever one of them is read.
    /// The count is of the runs whose input was held back.
    fn in_class(problem: Problem, script: impl Fn(&[u64]) -> String) -> (Report, usize) {
        let options = Options {
            classroom: true,
            all: true,
            ..Options::default()
        };
        let (job, held) = (
            task(&options, problem).judge_source(source("c", "")),
            Cell::new(0),
        );
        let report = job.finish_with(|request| {
            let Request::Run(request) = request else {
                return Run::default();
            };
            let input = str::from_utf8(&request.input).unwrap();
            let numbers = Vec::from_iter(input.split_whitespace().map(|it| it.parse().unwrap()));
            let output = script(&numbers);
            held.update(|it| it + usize::from(request.hold.is_some()));
            let given = request
                .hold
                .map(|it| input[..it.from].split_whitespace().count());
            match given.and_then(|count| output.match_indices('?').nth(count)) {
                Some((end, _)) => Run {
                    ending: Ending::Stopped(Limit::Input),
                    ..printing(output[..end].replace('?', ""))
                },
                None => printing(output.replace('?', "")),
            }
        });
        (report, held.get())
    }

    fn finding(script: impl Fn(String) -> String) -> (&'static str, usize) {
        let (report, held) = in_class(problem(2438), |n| script(answer(2438, n[0])));
        (code(&report), held)
    }

    fn own(cases: &[(&str, &str)]) -> Problem {
        let case = |&(input, answer): &(&str, &str)| Case::of_texts(input, input, answer);
        Problem::of_cases("own", cases.iter().map(case).collect()).unwrap()
    }

    #[test]
    fn only_what_comes_before_the_read_is_ignored() {
        assert_eq!(finding(|it| format!("?{it}")), ("accepted", 0));
        assert_eq!(
            finding(|it| format!("*\n** Stars **\nN: ?{it}")),
            ("accepted", 1)
        );
        assert_eq!(finding(|it| format!("N: ?*\n{it}")), ("extra-row", 1));
        assert_eq!(finding(|it| format!("N: ?Here:\n{it}")), ("extra-text", 1));
        assert_eq!(finding(|_| "N: ?".into()), ("no-output", 1));
        assert_eq!(finding(|it| format!("*\n?{}", &it[2..])), ("accepted", 0));
    }

    #[test]
    fn a_program_that_never_reads_has_no_prompt() {
        assert_eq!(finding(|it| format!("Title\n{it}")), ("extra-text", 1));
        let (report, held) = in_class(own(&[("", "*\n**\n")]), |_| "Title\n?*\n**\n".into());
        assert_eq!((code(&report), held), ("extra-text", 0));
    }

    #[test]
    fn each_value_may_have_its_prompt() {
        let boxes = || own(&[("1 2", "**\n"), ("2\n3\n", "***\n***\n")]);
        let rows = |count: u64, width: u64| grid(count, width, |_, _| true);
        let echo = |n: &[u64]| format!("Rows:\n?Width of {}:\n?", n[0]);
        assert!(
            in_class(boxes(), |n| echo(n) + &rows(n[0], n[1]))
                .0
                .is_accepted()
        );
        let (short, _) = in_class(boxes(), |n| echo(n) + &rows(n[0], 1));
        assert!(!format!("{:?}", short.finding.unwrap()).contains("Width"));
    }

    #[test]
    fn answers_that_come_between_reads_are_judged() {
        let several = || own(&[("2 1 2", "*\n**\n"), ("2 3 1", "***\n*\n")]);
        let row = |n: u64| grid(1, n, |_, _| true);
        let solution =
            |first: u64| move |n: &[u64]| format!("T: ??{}?{}", row(n[1] + first), row(n[2]));
        assert!(in_class(several(), solution(0)).0.is_accepted());
        assert_eq!(in_class(several(), solution(1)).0.passed(), 0);
    }
}
