//! When a failure may be the browser's and not the learner's, so that no verdict is given.

use byeol_tutor::problem::Case;
use byeol_tutor::words::{Words, shortened, tr};

use crate::exchange::Ended;

/// `case` is the input of a run, and none for a build.
pub fn reason(ended: &Ended, case: Option<&Case>) -> Option<Words> {
    if let Some(lacking) = &ended.lacks {
        return Some(lack(lacking));
    }
    let depth = ended.deeper_than?;
    let case = case.filter(|case| may_need(depth, case))?;
    Some(Words::new(|language| {
        let input = case.label(language);
        tr!(
            language,
            "at {input} the recursion goes deeper than a browser allows, which is far less than the judge does",
            "{input}일 때 재귀가 브라우저의 한도보다 깊어집니다. 브라우저의 한도는 채점 서버보다 훨씬 낮습니다"
        )
    }))
}

/// A right program may make a call for each cell that it prints, or for each number up to N.
fn may_need(depth: usize, case: &Case) -> bool {
    let cells = case.answer.cells();
    cells.max(case.input.len()) >= depth || case.n.is_some_and(|n| n >= depth as u64)
}

fn lack(lacking: &str) -> Words {
    let name = shortened(lacking, 60);
    Words::new(|language| match lacking {
        "exceptions" => tr!(
            language,
            "the program throws a C++ exception, and in a browser none can be caught",
            "C++ 예외를 던지는 코드인데, 브라우저에서는 예외를 catch할 수 없습니다"
        ),
        "threads" => tr!(
            language,
            "the program starts a thread, and a browser has none to give it",
            "스레드를 쓰는 코드인데, 브라우저에서는 스레드를 만들 수 없습니다"
        ),
        "room" => tr!(
            language,
            "the compiler in the browser ran out of memory or time; a very large global array can cause that",
            "브라우저의 컴파일러에 메모리나 시간이 모자랐습니다. 전역 배열이 아주 크면 그럴 수 있습니다"
        ),
        _ => tr!(
            language,
            "the program uses `{name}`, which this site does not have",
            "이 사이트에서 지원하지 않는 기능을 쓰고 있습니다: `{name}`"
        ),
    })
}
