//! A trace for the terminal.

mod calls;
mod digits;
mod lesson;
mod nested;
mod rows;
mod runs;

use byeol_core::Language;

use crate::explain::{Cost, Explanation, Method, Trace};
use crate::words::{grouped, tr};
use lesson::Lesson;

pub fn of(explanation: &Explanation, columns: usize, language: Language) -> String {
    let mut lesson = Lesson {
        explanation,
        language,
        columns,
        text: String::new(),
        left_out_a_picture: false,
    };
    let (figure, method) = (explanation.request.figure, explanation.request.method);
    let (id, name, n, way) = (
        figure.pattern().label(Language::English),
        figure.pattern().title(language),
        figure.n(),
        method.name(),
    );
    let title = match figure.pattern().id() {
        0 => name.to_owned(),
        _ => tr!(language, "{id} ({name})", "{id}번({name})"),
    };
    lesson.heading(&tr!(
        language,
        "{title}, N = {n}, by the method {way}",
        "{title}, N = {n}, {way} 방법"
    ));
    let height = figure.height();
    if figure.pattern().is_fractal() && height != n && method != Method::Runs {
        lesson.say(&tr!(language, "This figure is {height} rows tall. Below, sizes are counted in rows, so read N as {height}.", "이 그림은 {height}줄입니다. 아래에서는 크기를 줄 수로 세므로 N = {height}인 셈입니다."));
    }
    match &explanation.trace {
        Trace::Calls(trace) => calls::teach(&mut lesson, trace),
        Trace::Nested(trace) => nested::teach(&mut lesson, trace),
        Trace::Rows(trace) => rows::teach(&mut lesson, trace),
        Trace::Digits(trace) => digits::teach(&mut lesson, trace),
        Trace::Runs(trace) => runs::teach(&mut lesson, trace),
    }
    if lesson.left_out_a_picture && super::page::can_show(figure) {
        let is_default = Method::default_for(figure.pattern()) == method;
        let flags = match explanation.request.from_apex {
            true => " --origin apex".to_owned(),
            false if is_default => String::new(),
            false => format!(" --method {way}"),
        };
        lesson.text.push('\n');
        lesson.say(&tr!(
            language,
            "The figure is too wide to show here. Watch it in a page: `byeol explain {id} {n}{flags} -o page.html`",
            "그림이 너무 넓어 여기에는 보이지 않습니다. 페이지로 보세요: `byeol explain {id} {n}{flags} -o page.html`",
        ));
    }
    lesson.heading(&tr!(language, "Cost at N = {n}", "N = {n}일 때의 비용"));
    cost(&mut lesson, explanation.cost(), method);
    lesson.text
}

fn cost(
    lesson: &mut Lesson,
    Cost {
        calls,
        depth,
        array,
        bytes,
    }: Cost,
    method: Method,
) {
    let (language, count, bytes) = (lesson.language, grouped(calls), grouped(bytes));
    lesson.point(&match calls {
        0 => tr!(
            language,
            "calls: none, so no depth; loops do the work",
            "호출: 없음 (깊이 0). 반복문만 씁니다"
        ),
        _ => tr!(
            language,
            "calls: {count}, from depth 0 down to depth {depth}",
            "호출: {count}번, 깊이 0부터 {depth}까지"
        ),
    });
    lesson.point(&match array {
        Some((rows, columns)) if method == Method::Rows => tr!(
            language,
            "array: no grid, but a list of strings, {rows} x {columns} characters",
            "배열: 격자 대신 문자열 리스트, {rows} x {columns}글자"
        ),
        Some((rows, columns)) => tr!(
            language,
            "array: {rows} x {columns} (rows x columns)",
            "배열: {rows} x {columns} (줄 x 칸)"
        ),
        None => tr!(language, "array: none", "배열: 필요 없음"),
    });
    lesson.point(&tr!(
        language,
        "bytes printed: {bytes}",
        "출력: {bytes}바이트"
    ));
}
