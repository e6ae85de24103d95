//! The line numbers of a blog or a slide, in front of the code or on lines of their own.

use std::ops::Range;

use crate::hints::rules::prelude::*;

const MOST_DIGITS: usize = 4;
/// What the Color Scripter of Korean blogs puts below the code.
const SIGNATURES: [&str; 2] = ["cs", "Colored by Color Scripter"];

pub static RULE: Rule = Rule::repair("syntax", Sites::Source, |context, _| {
    let text = &context.syntax.text;
    let numbers = line_numbers(text)?;
    let edit = edit! { at numbers[0].label.clone(), rarity 2, certain;
        "these line numbers were copied along with the code, and are no part of it: delete all of them",
        "코드를 복사할 때 줄 번호까지 딸려 왔습니다. 줄 번호는 코드가 아니니 모두 지우세요"
    };
    let signatures = lines(text).filter(|line| SIGNATURES.contains(&text[line.clone()].trim()));
    let edit = edit.with(signatures.map(|line| Patch::new(line, "")));
    // The blanks after a number are partly the code's own indent. Either as many follow each
    // number, or the code starts in one column.
    let first = numbers.iter().find(|it| !it.is_alone());
    let (gap, column) = first.map_or((0, 0), |it| (it.gap(text), it.gap(text) + it.width(text)));
    let without = |gap_after: &dyn Fn(&Number) -> usize| {
        edit.clone().with(numbers.iter().map(|it| it.removal(text, gap_after(it))))
    };
    let mut edits = [without(&|_| gap), without(&|it| column.saturating_sub(it.width(text)))];
    edits.rotate_left(usize::from(gap > 1));
    several(edits)
})
.that(Effect::Cleans);

pub struct Number {
    line: Range<usize>,
    /// With its sign, as in `1.` or `[1]`.
    label: Range<usize>,
    code_start: usize,
}

impl Number {
    fn is_alone(&self) -> bool {
        self.code_start == self.line.end
    }

    fn width(&self, text: &str) -> usize {
        text[self.line.start..self.label.end].chars().count()
    }

    fn gap(&self, text: &str) -> usize {
        text[self.label.end..self.code_start].chars().count()
    }

    fn removal(&self, text: &str, gap: usize) -> Patch {
        let blanks = text[self.label.end..self.code_start].chars().take(gap);
        let end = match self.is_alone() {
            true => (self.line.end + 1).min(text.len()),
            false => self.label.end + blanks.map(char::len_utf8).sum::<usize>(),
        };
        Patch::new(self.line.start..end, "")
    }
}

fn lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split('\n').scan(0, |start, line| {
        let range = *start..*start + line.len();
        *start = range.end + 1;
        Some(range)
    })
}

/// None unless the source is numbered throughout.
pub fn line_numbers(text: &str) -> Option<Vec<Number>> {
    let (mut numbers, mut due, mut others) = (Vec::new(), None::<Range<usize>>, 0);
    for line in lines(text) {
        let code = text[line.clone()].trim_start();
        let label =
            label(code).filter(|(value, _)| due.as_ref().is_none_or(|it| it.contains(value)));
        let Some((value, length)) = label else {
            // A blank line may have lost its number.
            due = due.map(|it| it.start..it.end + 1);
            others += usize::from(!code.is_empty());
            continue;
        };
        let start = line.end - code.len();
        let code_start = line.end - code[length..].trim_start().len();
        numbers.push(Number {
            label: start..start + length,
            code_start,
            line,
        });
        due = Some(value + 1..value + 2);
    }
    let first = numbers.first()?;
    let is_one_run = first.is_alone() && is_a_run(&text[first.label.clone()]);
    // Each line of code may stand below its number, with a signature at the end.
    let are_enough = numbers.len() > 1 && others <= numbers.len() + SIGNATURES.len();
    (is_one_run || are_enough).then_some(numbers)
}

/// The number that a line starts with, and its length with any sign round it.
fn label(line: &str) -> Option<(usize, usize)> {
    if is_a_run(line.trim_end()) {
        return Some((0, line.trim_end().len()));
    }
    let number = line.strip_prefix(['[', '(']).unwrap_or(line);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = Some(&number[..number.len() - rest.len()]).filter(|it| it.len() <= MOST_DIGITS)?;
    let after_a_sign = rest
        .trim_start()
        .strip_prefix(['.', ':', ')', ']', '|', '│']);
    // Such lines are the rows of a table in the code.
    let is_data = rest.trim_start().starts_with(',') || (number != line && after_a_sign.is_none());
    let length = line.len() - after_a_sign.unwrap_or(rest).len();
    Some((digits.parse().ok()?, length)).filter(|_| !is_data)
}

/// Whether it is all the numbers on one line: `12345` or `1 2 3 4 5`.
fn is_a_run(line: &str) -> bool {
    let mut rest = line;
    for number in 1.. {
        match rest.strip_prefix(&number.to_string()) {
            Some(after) => rest = after.trim_start(),
            None => return rest.is_empty() && number > 3,
        }
    }
    false
}

#[test]
fn each_usual_form_gets_one_hint_and_leaves_the_code_as_it_was() {
    let code = "n = 1\n\n".to_owned() + &"for i in range(n):\n    print(i)\n".repeat(5);
    let numbered = |form: fn(usize, &str) -> String| {
        String::from_iter(
            (1..)
                .zip(code.lines())
                .map(|(at, line)| form(at, line) + "\n"),
        )
    };
    for pasted in [
        numbered(|at, line| format!("{at} {line}")),
        numbered(|at, line| format!("{at}{line}")),
        numbered(|at, line| format!("{at}.\t{line}")),
        numbered(|at, line| format!("{at:02}: {line}")),
        numbered(|at, line| format!("{at:>3} | {line}")),
        numbered(|at, line| format!("{at:<4}{line}")),
        numbered(|at, line| format!("[{}] {line}", at + 6)),
        numbered(|at, line| format!("{at}\n{line}")),
        numbered(|at, _| at.to_string()) + &code + "cs",
        format!("123456789101112\n{code}"),
    ] {
        let proposed = whole("py", &pasted).proposed();
        let mut drafts = proposed.iter().map(|(_, draft)| draft);
        let clean = drafts.find(|it| it.text.replace("\n\n", "\n") == code.replace("\n\n", "\n"));
        assert_eq!(clean.expect(&pasted).hints().len(), 1);
    }
}

#[test]
fn a_table_in_the_code_is_no_numbering() {
    assert!(line_numbers("int a[] = {\n1,\n2,\n3\n};").is_none());
    assert!(line_numbers("a = [\n[1, 0],\n[2, 0]]").is_none());
}
