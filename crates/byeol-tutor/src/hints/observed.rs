//! What can be said of a source when no change was proved: only what was seen to happen.

use byeol_core::Language;

use super::bench::Bench;
use super::draft::Draft;
use super::edits::{Context, Failure};
use super::hint::{Hint, MAX_HINTS};
use super::syntax::{Kind, Node, Syntax};
use super::trial::{TrialEnding, first_bad_index};
use crate::languages::Dialect;
use crate::verdict::Verdict;
use crate::words::{Words, tr};

/// `draft` has the repairs that got the program further, and `failure` is how it fails with them.
pub async fn hints(
    bench: &Bench<'_>,
    dialect: Dialect,
    draft: &Draft,
    failure: &Failure,
) -> Vec<Hint> {
    let mut hints = draft.hints();
    if let Some(syntax) = Syntax::parse(&draft.text, dialect).filter(Syntax::is_shallow) {
        let context = Context::new(&syntax, &bench.task.problem, failure);
        let mut seen = Vec::from_iter(exception(&context).or_else(|| missing_package(&context)));
        if context.is_native() && !failure.is_unbuilt() {
            seen.extend(bad_index(bench, &context).await);
            seen.extend(warnings(bench, &context).await);
        }
        seen.extend(printing_in_recursion(&context));
        seen.extend(never_called(&context));
        for (mark, code, message) in seen {
            let hint = draft.hint(mark, code, message);
            if hints.iter().all(|known| known.line != hint.line) {
                hints.push(hint);
            }
        }
    }
    hints.truncate(MAX_HINTS);
    hints.sort_by_key(|hint| (hint.line, hint.column));
    hints
}

type Seen = (std::ops::Range<usize>, &'static str, Words);

fn exception(context: &Context) -> Option<Seen> {
    let (failure, line) = (context.failure, context.blamed_line()?);
    let case = failure.case.as_ref().filter(|_| !failure.is_unbuilt())?;
    let is_error = |line: &&str| {
        !line.starts_with(' ') && (line.contains("Error") || line.contains("Exception"))
    };
    let error = failure.report.lines().rfind(is_error)?;
    explained(error, Language::English)?;
    let message = Words::new(|language| {
        let (input, meaning) = (
            case.label(language),
            explained(error, language).unwrap_or_default(),
        );
        tr!(
            language,
            "at {input} the program stops on this line: {meaning}",
            "{input}일 때 이 줄에서 오류가 납니다. {meaning}"
        )
    });
    Some((line, "exception", message))
}

fn explained(error: &str, language: Language) -> Option<String> {
    let has = |signs: &[&str]| signs.iter().any(|sign| error.contains(sign));
    let numbers: Vec<_> = error
        .split(' ')
        .filter(|word| word.parse::<i64>().is_ok())
        .collect();
    Some(match numbers[..] {
        [index, length] if has(&["out of bounds for length"]) => tr!(
            language,
            "it uses the index {index}, and the array has only {length} cells, counted from 0",
            "인덱스 {index}번을 쓰는데 배열은 {length}칸뿐입니다. 인덱스는 0부터 셉니다"
        ),
        _ if has(&["IndexError", "IndexOutOfBounds"]) => tr!(
            language,
            "an index points outside its list or text",
            "인덱스가 리스트나 문자열의 범위를 벗어났습니다"
        ),
        _ if has(&["RecursionError", "StackOverflowError", "Maximum call stack"]) => tr!(
            language,
            "the function keeps calling itself, and never reaches its base case",
            "함수가 종료 조건에 닿지 못하고 자기 자신을 계속 부릅니다"
        ),
        _ if has(&["ZeroDivisionError", "/ by zero"]) => {
            tr!(language, "it divides by zero", "0으로 나누고 있습니다")
        }
        _ if has(&["UnboundLocalError", "before initialization"]) => tr!(
            language,
            "a variable is used before it has been given a value",
            "변수에 값을 넣기 전에 사용하고 있습니다"
        ),
        _ if has(&["NameError", "is not defined"]) => tr!(
            language,
            "it uses a name that nothing has been given yet",
            "아직 만들지 않은 이름을 쓰고 있습니다"
        ),
        _ if has(&["EOFError", "NoSuchElementException"]) => tr!(
            language,
            "it wants more input, and there is none",
            "입력을 더 읽으려 하는데 남은 입력이 없습니다"
        ),
        _ if has(&[
            "invalid literal for int",
            "NumberFormatException",
            "InputMismatchException",
        ]) =>
        {
            tr!(
                language,
                "a text that is not one whole number is turned into a number",
                "정수 하나가 아닌 문자열을 정수로 바꾸려 합니다"
            )
        }
        _ if has(&[
            "Invalid count value",
            "count is negative",
            "NegativeArraySize",
            "Invalid array length",
        ]) =>
        {
            tr!(
                language,
                "a count or a size has come out negative, or is no whole number",
                "반복 횟수나 크기가 음수이거나 정수가 아닙니다"
            )
        }
        _ if has(&["TypeError"]) && has(&["float"]) => tr!(
            language,
            "a number with a fraction stands where a whole number must; `/` always gives one",
            "정수가 와야 할 자리에 실수가 왔습니다. `/`의 결과는 언제나 실수입니다"
        ),
        _ if has(&["does not support item assignment"]) => tr!(
            language,
            "a string cannot be changed one character at a time; a list can",
            "문자열은 한 글자만 바꿀 수 없습니다. 글자를 바꾸려면 리스트로 만들어야 합니다"
        ),
        _ if has(&[
            "NoneType",
            "NullPointerException",
            "of undefined",
            "of null",
        ]) =>
        {
            tr!(
                language,
                "it uses something that holds no value: it was never made, or a function returned nothing",
                "값이 없는 것을 쓰고 있습니다. 만들지 않았거나, 함수가 아무것도 돌려주지 않았습니다"
            )
        }
        _ if has(&["Assignment to constant"]) => tr!(
            language,
            "a variable declared with `const` cannot be given another value",
            "`const`로 선언한 변수에는 다른 값을 넣을 수 없습니다"
        ),
        _ if has(&["TypeError"]) && has(&["str"]) && has(&["int", "list"]) => tr!(
            language,
            "a text is mixed with a number or a list in a way that Python does not allow",
            "문자열을 수나 리스트와 섞어서 계산하고 있습니다"
        ),
        _ if has(&["positional argument"]) => tr!(
            language,
            "a function gets more or fewer arguments than it takes",
            "함수에 넘긴 인자의 개수가 맞지 않습니다"
        ),
        _ if has(&["is not a function", "has no attribute", "not callable"]) => tr!(
            language,
            "this kind of value has no function of that name",
            "이 값에는 그런 이름의 함수가 없습니다"
        ),
        _ => return None,
    })
}

fn missing_package(context: &Context) -> Option<Seen> {
    let name = context
        .failure
        .report
        .split('\'')
        .nth(1)
        .filter(|_| context.failure.code == "not-on-judge")?;
    let imports = |node: &Node| {
        (node.grammar_name().starts_with("import_") || node.calls("require"))
            && node.text().contains(name)
    };
    let message = Words::new(|language| {
        tr!(
            language,
            "the program stops here, because the judge does not have this package",
            "채점 서버에 이 패키지가 없어서 여기서 멈춥니다"
        )
    });
    Some((
        context.syntax.nodes().find(imports)?.first_line(),
        "not-on-judge",
        message,
    ))
}

async fn bad_index(bench: &Bench<'_>, context: &Context<'_>) -> Option<Seen> {
    let case = context
        .failure
        .case
        .as_ref()
        .filter(|_| context.failure.verdict != Verdict::TimeLimit)?;
    let TrialEnding::Index {
        line,
        index,
        length,
    } = first_bad_index(bench, context.syntax, case).await?
    else {
        return None;
    };
    let message = Words::new(|language| {
        let input = case.label(language);
        tr!(
            language,
            "at {input} this line uses the index {index}, and the array has {length} cells there, counted from 0",
            "{input}일 때 이 줄에서 인덱스 {index}번을 쓰는데, 배열은 {length}칸입니다. 인덱스는 0부터 셉니다"
        )
    });
    Some((context.syntax.line(line)?, "index-out-of-range", message))
}

async fn warnings(bench: &Bench<'_>, context: &Context<'_>) -> Vec<Seen> {
    let report = bench.warnings(&context.syntax.text).await;
    let warning = |line: &str| {
        let number = line
            .strip_prefix("Main.")?
            .split(':')
            .nth(1)?
            .parse()
            .ok()?;
        let flag = line.rsplit_once("[-W")?.1.trim_end_matches([']', '=']);
        meaning(flag, context.failure.verdict, Language::English)?;
        let message = Words::new(|language| {
            let meaning = meaning(flag, context.failure.verdict, language).unwrap_or_default();
            tr!(
                language,
                "the compiler warns that {meaning}",
                "컴파일러의 경고입니다. {meaning}"
            )
        });
        Some((context.syntax.line(number)?, "compiler-warning", message))
    };
    report.lines().filter_map(warning).take(2).collect()
}

/// None for a warning that has no bearing on this verdict.
fn meaning(flag: &str, verdict: Verdict, language: Language) -> Option<String> {
    let crashed = !verdict.is_about_the_output();
    Some(match flag {
        "uninitialized" => tr!(
            language,
            "a variable is read here before it has a value",
            "값을 넣지 않은 변수를 읽고 있습니다"
        ),
        "format" => tr!(
            language,
            "a `%` in this format does not fit the value that is given for it",
            "서식의 `%`와 거기에 넘긴 값의 자료형이 맞지 않습니다"
        ),
        "int-conversion" => tr!(
            language,
            "a character or a number is mixed up with a string or an address here",
            "문자나 수를 문자열이나 주소와 혼동하고 있습니다"
        ),
        "multichar" => tr!(
            language,
            "single quotes hold more than one character here",
            "작은따옴표 안에 글자가 둘 이상 들어 있습니다"
        ),
        "misleading-indentation" => tr!(
            language,
            "this covers only one statement, though the next is indented as if it belonged too",
            "들여쓰기와 달리 문장 하나에만 적용됩니다"
        ),
        "div-by-zero" if crashed => tr!(language, "this divides by zero", "0으로 나누고 있습니다"),
        "infinite-recursion" if crashed => tr!(
            language,
            "this function calls itself on every path",
            "이 함수는 어떤 경우에도 자기 자신을 부릅니다"
        ),
        _ => return None,
    })
}

/// Copies that are printed as they are made can never stand side by side.
fn printing_in_recursion(context: &Context) -> Option<Seen> {
    let parts = context.problem.largest().answer.figure()?.parts()?;
    let rows: Vec<_> = parts.corners().map(|(row, _)| row).collect();
    if !rows.windows(2).any(|pair| pair[0] == pair[1])
        || !context.failure.verdict.is_about_the_output()
    {
        return None;
    }
    let branches = |function: &Node| {
        let calls = function.recursive_calls();
        calls.len() > 1
            || calls.iter().any(|call| {
                call.ancestors()
                    .take_while(|outer| outer != function)
                    .any(|outer| outer.kind().is_loop())
            })
    };
    let ends_a_row = |node: &Node| {
        node.is(Kind::Statement) && node.all().any(Node::prints) && node.all().any(Node::ends_a_row)
    };
    let printing = context
        .code(Kind::Function)
        .filter(branches)
        .find_map(|function| function.all().find(ends_a_row))?;
    let message = Words::new(|language| {
        tr!(
            language,
            "this prints whole rows inside the recursion, and printed rows cannot be gone back to, so copies can never stand side by side; draw into an array, and print it once at the end",
            "재귀 안에서 줄을 바로 출력하고 있습니다. 이미 출력한 줄로는 돌아갈 수 없어서 조각을 옆으로 나란히 놓을 수 없습니다. 배열에 그려 두었다가 마지막에 한 번 출력하세요"
        )
    });
    Some((printing.first_line(), "prints-in-recursion", message))
}

/// Other sites call the learner's function for them.
fn never_called(context: &Context) -> Option<Seen> {
    let mut top_level = context.syntax.root().parts();
    let only_declares =
        !context.is_native() && top_level.clone().all(|part| part.is(Kind::Function));
    let name = top_level
        .next_back()
        .filter(|_| only_declares)?
        .declared_name()?;
    let message = Words::new(|language| {
        tr!(
            language,
            "this file only defines functions, and the judge calls none: the program itself must read the input and print the answer",
            "함수를 정의만 하고 부르지 않습니다. 채점기는 함수를 불러 주지 않으므로, 입력을 읽고 답을 출력하는 코드가 있어야 합니다"
        )
    });
    Some((name.range(), "never-called", message))
}
