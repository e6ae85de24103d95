//! Why a record shows less than it might.

use crate::words::{Words, grouped, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// It has only the first this many events.
    Cut(usize),
    /// It ends where the calls nested this deep.
    TooDeep(usize),
    /// Characters could not be followed through texts and lists.
    Ink,
    /// The source could be built only with its steps and calls.
    Values,
    /// The recorded run did something else than the real one, or could not be built.
    Everything,
}

impl Loss {
    pub fn drops_steps(&self) -> bool {
        matches!(self, Loss::Cut(_) | Loss::TooDeep(_) | Loss::Everything)
    }

    pub fn words(&self) -> Words {
        match *self {
            Loss::Cut(events) => {
                let events = grouped(events as u64);
                words! {
                    "the run is too long to record whole, so this has only its first {events} events",
                    "실행이 너무 길어서 처음 {events}개의 이벤트만 기록했습니다"
                }
            }
            Loss::TooDeep(depth) => words! {
                "the record ends where the calls were {depth} deep",
                "호출이 {depth}단계까지 깊어진 곳에서 기록을 멈췄습니다"
            },
            Loss::Ink => words! {
                "some characters could not be followed through strings and lists, so they are shown at the line that printed them",
                "문자열이나 리스트를 거친 글자 일부는 따라가지 못해서, 출력한 줄이 쓴 것으로 표시합니다"
            },
            Loss::Values => words! {
                "this program could be recorded only without its values, and its characters are shown at the line that printed them",
                "이 프로그램은 변수 값 없이 실행 순서만 기록했습니다. 글자는 출력한 줄이 쓴 것으로 표시합니다"
            },
            Loss::Everything => words! {
                "a recorded run did not print what the real run prints, so only the output is shown; the usual causes are a variable with no first value and an index outside its array",
                "기록하면서 실행한 결과가 실제 실행 결과와 달라서 출력만 보여 줍니다. 초기화하지 않은 변수나 배열을 벗어난 인덱스가 있으면 흔히 이렇게 됩니다"
            },
        }
    }
}
