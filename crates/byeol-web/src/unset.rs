//! Whether a run of C or C++ rests on memory that the program never set, and whose memory that is.
//!
//! A process finds leftovers there, and WebAssembly finds zeros. So the site fills that memory
//! itself, and runs the same input with other fills. `web/src/workers/unset.js` is the other side.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use byeol_tutor::findings::{Code, Finding, Help};
use byeol_tutor::judge::{Host, Job, Request, RunRequest};
use byeol_tutor::problem::Answer;
use byeol_tutor::verdict::{Ending, Limit, Limits, Rules, Run, Verdict};
use byeol_tutor::words::{Words, shortened, tr};
use serde::{Deserialize, Serialize};

/// No text has this byte, and as a number it is -1, so a loop that starts there still ends.
const GARBAGE: u8 = 0xff;
/// A right answer is tried with the other fills only up to this size, and for the smallest input.
const SMALL_ANSWER_BYTES: u64 = 2 << 10;
/// For another fill of a run that never ended. It counts only if it ends at once.
const BRIEF: Duration = Duration::from_millis(50);

/// A local variable with no first value, or a call that takes fresh memory.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Place {
    name: String,
    line: usize,
    is_heap: bool,
}

/// The first `count` places are filled with `byte`, and the others with `rest`.
#[derive(Clone, Copy, Serialize)]
pub struct Fill {
    count: usize,
    byte: u8,
    rest: u8,
}

impl Fill {
    pub const FIRST: Fill = Fill::all(GARBAGE);

    const fn all(byte: u8) -> Fill {
        Fill {
            count: 0,
            byte,
            rest: byte,
        }
    }
}

/// A place whose fill changes what the program does.
pub struct Unset {
    place: Place,
    /// With another fill the input passes, so nothing else is wrong with it.
    pub decides: bool,
}

impl Unset {
    pub fn words(&self) -> Words {
        let (name, line) = (shortened(&self.place.name, 60), self.place.line);
        Words::new(|language| match self.place.is_heap {
            true => tr!(
                language,
                "the program reads memory from the `{name}` on line {line} before giving it a value",
                "코드 {line}번째 줄의 `{name}`에서 받은 메모리에 값을 넣지 않은 채 읽고 있습니다"
            ),
            false => tr!(
                language,
                "the program reads `{name}`, declared on line {line}, where it was never given a value",
                "코드 {line}번째 줄에서 선언한 `{name}`에 값을 넣지 않은 채 읽고 있습니다"
            ),
        })
    }

    /// The cause, in the place of what the fill has made of the picture.
    pub fn explain(&self, finding: &mut Finding) {
        finding.code = Code::NeverSet;
        finding.headline = self.words();
        finding.help = Help::Words(Words::new(|language| {
            tr!(
                language,
                "a local variable and fresh memory start with whatever was there before: give every cell a value before it is read, and end a string with `'\\0'`",
                "지역 변수와 새로 받은 메모리에는 쓰레기 값이 들어 있습니다. 읽기 전에 모든 칸에 값을 넣고, 문자열 끝에는 `'\\0'`을 넣으세요"
            )
        }));
    }
}

/// The further runs of one request.
pub struct Inquiry {
    pub request: RunRequest,
    pub rules: Rules,
    pub answer: Answer,
    pub is_smallest: bool,
    pub places: Rc<[Place]>,
    /// Only the verdict is wanted, as for a changed program.
    pub is_brief: bool,
    /// Set before each request, for whoever writes its order.
    pub fill: Rc<Cell<Fill>>,
}

/// The run that is to be judged, and the place that it rests on.
pub type Settled = (Run, Option<Unset>);

impl Inquiry {
    /// `first` was made with [`Fill::FIRST`].
    pub fn start(self, first: Run) -> Job<'static, Settled> {
        Job::new(|host| async move {
            let spent = first.usage.spent();
            let (mut run, unset) = match self.passes(&first) {
                true => self.after_a_pass(&host, first).await,
                false if self.is_brief => (first, None),
                false => self.after_a_failure(&host, first).await,
            };
            run.usage.really_spent = Some(spent + host.time_on_two_idle_cores());
            self.fill.set(Fill::FIRST);
            (run, unset)
        })
    }

    /// A leftover may also be a star, or zero.
    async fn after_a_pass(&self, host: &Host, passed: Run) -> Settled {
        let is_small = self.is_smallest || self.answer.byte_count() <= SMALL_ANSWER_BYTES;
        if !is_small || passed.usage.cpu > self.rules.limits.cpu / 4 {
            return (passed, None);
        }
        for byte in [self.answer.star().unwrap_or(b'*'), 0] {
            let run = self.run(host, Fill::all(byte), None).await;
            if !self.passes(&run) {
                let unset = self.blame(host, (GARBAGE, &passed), (byte, &run)).await;
                return (run, unset);
            }
        }
        (passed, None)
    }

    /// A process finds zeros more often than anything else, so a failure with zeros is the one to show.
    async fn after_a_failure(&self, host: &Host, failed: Run) -> Settled {
        let time = never_ended(&failed).then_some(BRIEF);
        let zeros = self.run(host, Fill::all(0), time).await;
        if are_alike(&zeros, &failed) || never_ended(&zeros) {
            return (failed, None);
        }
        let unset = self.blame(host, (0, &zeros), (GARBAGE, &failed)).await;
        (if self.passes(&zeros) { failed } else { zeros }, unset)
    }

    /// The first place at which going from one fill to the other changes the run.
    async fn blame(
        &self,
        host: &Host,
        (rest, usual): (u8, &Run),
        (byte, changed): (u8, &Run),
    ) -> Option<Unset> {
        if self.is_brief {
            return None;
        }
        let time = never_ended(changed).then(|| 4 * usual.usage.cpu.max(BRIEF));
        let (mut harmless, mut harmful) = (0, self.places.len());
        while harmful - harmless > 1 {
            let count = harmless.midpoint(harmful);
            let run = self.run(host, Fill { count, byte, rest }, time).await;
            match are_alike(&run, usual) {
                true => harmless = count,
                false => harmful = count,
            }
        }
        // A program that uses chance or the time changes with no help from a fill.
        let again = self.run(host, Fill::all(rest), time).await;
        are_alike(&again, usual).then(|| Unset {
            place: self.places[harmless].clone(),
            decides: self.passes(usual),
        })
    }

    async fn run(&self, host: &Host, fill: Fill, time: Option<Duration>) -> Run {
        self.fill.set(fill);
        let usual = self.request.limits;
        let request = RunRequest {
            limits: Limits {
                cpu: time.map_or(usual.cpu, |time| time.min(usual.cpu)),
                ..usual
            },
            ..self.request.clone()
        };
        host.ask(Request::Run(request)).await
    }

    fn passes(&self, run: &Run) -> bool {
        self.rules.verdict(&self.answer, run) == Verdict::Accepted
    }
}

fn never_ended(run: &Run) -> bool {
    run.ending == Ending::Stopped(Limit::Cpu)
}

fn are_alike(one: &Run, other: &Run) -> bool {
    one.ending == other.ending && (never_ended(one) || one.stdout == other.stdout)
}
