//! Words for a build or a run that failed.

use byeol_core::{Figure, Language};

use super::Sizes;
use crate::verdict::finding::Failure;
use crate::verdict::{Ending, Fault};
use crate::words::{grouped, mebibytes, tr};

pub fn wording(failure: &Failure, figure: Option<Figure>, language: Language) -> (String, String) {
    let Sizes {
        n,
        height,
        width,
        depth,
    } = Sizes::of(figure);
    match *failure {
        Failure::ClassName => (
            tr!(
                language,
                "the class is not named Main",
                "클래스 이름이 Main이 아닙니다"
            ),
            tr!(
                language,
                "the judge builds your code as Main.java and runs the class Main: rename the class, and leave out any `package` line",
                "채점기는 코드를 Main.java로 컴파일해 Main 클래스를 실행합니다. 클래스 이름을 Main으로 바꾸고 `package` 줄은 지우세요"
            ),
        ),
        Failure::IndexOutOfRange => (
            tr!(
                language,
                "an index is out of range",
                "인덱스가 범위를 벗어났습니다"
            ),
            match figure {
                Some(_) => tr!(
                    language,
                    "at N = {n} the picture is {height} tall and {width} wide; probably an array is smaller than that, or an index is off by one",
                    "N = {n}일 때 그림은 세로 {height}칸, 가로 {width}칸입니다. 배열이 그보다 작거나 인덱스가 하나 어긋난 것 같습니다"
                ),
                None => tr!(
                    language,
                    "compare the index with the array's size",
                    "인덱스를 배열의 크기와 비교해 보세요"
                ),
            },
        ),
        Failure::EndlessRecursion => (
            tr!(
                language,
                "the recursion went on until the stack ran out",
                "스택이 바닥날 때까지 재귀가 끝나지 않았습니다"
            ),
            match depth {
                Some(depth) => tr!(
                    language,
                    "N = {n} needs a depth of only {depth}, so a higher limit will not help; check that each call shrinks its own size, not the global N, and reaches the base case",
                    "N = {n}에 필요한 깊이는 {depth}뿐이므로 재귀 한도를 높여도 소용없습니다. 호출마다 전역 N이 아닌 자기 크기를 줄이는지, 종료 조건에 닿는지 확인하세요"
                ),
                None => tr!(
                    language,
                    "check that each call moves towards the base case, and that the base case returns",
                    "호출할 때마다 종료 조건에 가까워지는지, 종료 조건에서 return하는지 확인하세요"
                ),
            },
        ),
        Failure::OversizedArray {
            used_kib,
            limit_kib,
            on_stack,
        } => {
            let usage = memory_usage(used_kib, limit_kib, language);
            let Sizes { height, width, .. } = Sizes::of(figure.and_then(largest_on_judge));
            let needed = mebibytes((height * width).div_ceil(1024));
            (
                tr!(
                    language,
                    "even the smallest N takes too much memory ({usage})",
                    "가장 작은 N에서도 메모리를 너무 많이 씁니다 ({usage})"
                ),
                match on_stack {
                    true => tr!(
                        language,
                        "it is the stack that grew: probably a recursion never ends, or a local array is too big; {height} x {width} chars need {needed} MiB",
                        "스택이 커졌습니다. 재귀가 끝나지 않거나 지역 배열이 너무 큰 것 같습니다. char {height} x {width}칸이면 {needed} MiB로 충분합니다"
                    ),
                    false => tr!(
                        language,
                        "probably an array of fixed size is too big, or a loop or a recursion never ends; the largest picture, {height} x {width} chars, needs {needed} MiB",
                        "고정 크기 배열이 너무 크거나 반복문이나 재귀가 끝나지 않는 것 같습니다. 가장 큰 그림도 char {height} x {width}칸, {needed} MiB면 됩니다"
                    ),
                },
            )
        }
        Failure::SlowOutput {
            printed,
            needed,
            fell_silent,
        } => {
            let (printed, needed) = (grouped(printed.min(needed)), grouped(needed));
            (
                tr!(
                    language,
                    "right so far, but time ran out after {printed} of {needed} bytes",
                    "여기까지는 맞지만 {needed}바이트 중 {printed}바이트를 출력하고 시간이 다 됐습니다"
                ),
                match fell_silent {
                    true => tr!(
                        language,
                        "the output had stopped long before: probably a loop never ends, or the program waits for more input",
                        "출력은 한참 전에 멈췄습니다. 반복문이 끝나지 않거나 입력을 더 기다리는 것 같습니다"
                    ),
                    false => tr!(
                        language,
                        "probably it prints or flushes one character at a time: build each row as a string and print it once, through a buffer",
                        "한 글자씩 출력하거나 flush하는 것 같습니다. 한 행을 문자열로 만든 뒤 버퍼를 거쳐 한 번에 출력하세요"
                    ),
                },
            )
        }
        Failure::CompileError { gave_up: false } => (
            tr!(language, "it does not compile", "컴파일되지 않습니다"),
            tr!(
                language,
                "fix the first error first; later ones often follow from it",
                "첫 번째 오류부터 고치세요. 뒤의 오류는 그 때문인 경우가 많습니다"
            ),
        ),
        Failure::CompileError { gave_up: true } => (
            tr!(
                language,
                "the compiler passed its limit of time or memory",
                "컴파일이 시간이나 메모리 한도를 넘었습니다"
            ),
            tr!(
                language,
                "look for a huge array with an initial value, or a computation at compile time",
                "초깃값을 준 아주 큰 배열이나 컴파일 중에 하는 계산이 있는지 보세요"
            ),
        ),
        Failure::Crash {
            ending,
            output_is_right,
        } => (
            how_it_ended(ending, language),
            match ending {
                Ending::Exited(_) if output_is_right => tr!(
                    language,
                    "the output is right, but the judge also wants exit status 0: end main with `return 0`, and let no error follow",
                    "출력은 맞지만 종료 코드도 0이어야 합니다. main을 `return 0`으로 끝내고 그 뒤에 오류가 없게 하세요"
                ),
                Ending::Crashed(Fault::BadAddress)
                    if figure.is_some_and(|figure| n == figure.pattern().min_size()) =>
                {
                    tr!(
                        language,
                        "even the smallest N crashes: probably scanf lacks its `&`, or an index runs outside its array",
                        "가장 작은 N에서도 멈춥니다. scanf에 `&`가 빠졌거나 인덱스가 배열을 벗어난 것 같습니다"
                    )
                }
                Ending::Crashed(Fault::BadAddress | Fault::StackOverflow) => tr!(
                    language,
                    "probably an index is outside its array, which must hold {height} x {width} cells at N = {n}, or a recursion never ends",
                    "인덱스가 배열을 벗어났거나 재귀가 끝나지 않는 것 같습니다. N = {n}일 때 배열은 {height} x {width}칸이 필요합니다"
                ),
                _ => tr!(
                    language,
                    "run it yourself with the input {n}, and read what it reports",
                    "직접 실행해 입력으로 {n} 값을 넣고 오류 내용을 읽어 보세요"
                ),
            },
        ),
        Failure::TimeLimit {
            waiting,
            output_is_right,
        } => (
            match (output_is_right, waiting) {
                (true, _) => tr!(
                    language,
                    "the whole answer was printed, but the program did not end in time",
                    "정답을 모두 출력했지만 프로그램이 제때 끝나지 않았습니다"
                ),
                (_, true) => tr!(
                    language,
                    "time ran out while the program was waiting, not computing",
                    "프로그램이 계산하지 않고 기다리다가 시간이 다 됐습니다"
                ),
                _ => tr!(language, "time ran out", "시간이 다 됐습니다"),
            },
            match waiting {
                true => tr!(
                    language,
                    "remove any sleep or pause; the input is one line with N, and nothing follows it",
                    "sleep이나 pause를 지우세요. 입력은 N이 적힌 한 줄뿐입니다"
                ),
                false => tr!(
                    language,
                    "probably a loop never ends, or the same work is repeated, as in adding to a long string again and again",
                    "반복문이 끝나지 않거나, 긴 문자열에 계속 덧붙이는 것처럼 같은 일을 되풀이하는 것 같습니다"
                ),
            },
        ),
        Failure::MemoryLimit {
            used_kib,
            limit_kib,
        } => {
            let (usage, needed) = (
                memory_usage(used_kib, limit_kib, language),
                mebibytes((height * width).div_ceil(1024)),
            );
            (
                tr!(
                    language,
                    "it takes too much memory ({usage})",
                    "메모리를 너무 많이 씁니다 ({usage})"
                ),
                tr!(
                    language,
                    "this picture needs {needed} MiB at one byte a cell; probably cells are larger, copies pile up, or a recursion never ends",
                    "한 칸에 1바이트면 이 그림은 {needed} MiB입니다. 칸의 자료형이 크거나, 복사본이 쌓이거나, 재귀가 끝나지 않는 것 같습니다"
                ),
            )
        }
    }
}

fn largest_on_judge(figure: Figure) -> Option<Figure> {
    figure
        .pattern()
        .figure(figure.pattern().judge_sizes().last()?)
        .ok()
}

fn memory_usage(used_kib: u64, limit_kib: u64, language: Language) -> String {
    let (used, limit) = (mebibytes(used_kib), mebibytes(limit_kib));
    match used_kib > limit_kib {
        true => tr!(
            language,
            "{used} MiB of {limit}",
            "{used} MiB, 제한 {limit} MiB"
        ),
        false => tr!(
            language,
            "it asked for more than the system would give",
            "시스템이 줄 수 있는 것보다 많이 요청했습니다"
        ),
    }
}

fn how_it_ended(ending: Ending, language: Language) -> String {
    match ending {
        Ending::Exited(status) => tr!(
            language,
            "the program ended with exit status {status}",
            "프로그램이 0이 아닌 종료 코드({status})로 끝났습니다"
        ),
        Ending::Crashed(Fault::BadAddress) => tr!(
            language,
            "the program touched memory that is not its own (segmentation fault)",
            "프로그램이 잘못된 메모리에 접근했습니다 (Segfault)"
        ),
        Ending::Crashed(Fault::Arithmetic) => tr!(
            language,
            "the program crashed in arithmetic, as on a division by zero",
            "0으로 나누기 같은 산술 오류로 프로그램이 멈췄습니다"
        ),
        Ending::Crashed(Fault::StackOverflow) => tr!(
            language,
            "the program overflowed its stack",
            "스택이 넘쳤습니다"
        ),
        Ending::Crashed(Fault::Other(signal @ ..256)) => tr!(
            language,
            "the program was ended by signal {signal}",
            "프로그램이 {signal}번 시그널로 끝났습니다"
        ),
        Ending::Crashed(Fault::Other(code)) => tr!(
            language,
            "the program crashed with code {code:#X}",
            "프로그램이 비정상 종료했습니다 (코드 {code:#X})"
        ),
        Ending::Stopped(_) => tr!(
            language,
            "the program had to be stopped",
            "프로그램을 강제로 멈췄습니다"
        ),
    }
}
