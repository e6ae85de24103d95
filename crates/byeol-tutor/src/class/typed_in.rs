//! Telling a picture that is typed into the code from one that is computed.

use std::collections::HashSet;

use crate::judge::{Report, Task};
use crate::problem::Case;
use crate::record::Record;
use crate::syntax::{Kind, Node, Syntax};
use crate::verdict::Verdict;

/// The smallest cases of a recursion, and the edges of a box, are rightly typed in.
const BASE_CASES: usize = 2;
const FEWEST_KINDS_OF_ROW: usize = 3;
const FEWEST_ROWS: usize = 3;
/// Nobody types more, and a record of more is slow.
const MOST_CELLS: usize = 20_000;

/// The largest picture that it got right, or the only one, if the source holds its rows. They may
/// stand there unused, so this only says what is worth a record.
pub fn suspected_case<'a>(task: &'a Task, report: &Report, syntax: &Syntax) -> Option<&'a Case> {
    let largest = report
        .cases
        .iter()
        .rposition(|it| it.verdict == Verdict::Accepted);
    let case = match task.cases() {
        [only] => only,
        cases => &cases[largest.filter(|&at| at >= BASE_CASES || report.is_accepted())?],
    };
    let answer = Some(&case.answer).filter(|it| it.cells() <= MOST_CELLS)?;
    let row = |row| {
        String::from_utf8_lossy(&answer.bare_row(row))
            .trim()
            .to_owned()
    };
    let rows = Vec::from_iter((0..answer.height()).map(row).filter(|it| !it.is_empty()));
    let typed = typed_lines(syntax.root());
    let is_typed = |row: &&String| typed.contains(row);
    let kinds = HashSet::<_>::from_iter(rows.iter().filter(is_typed)).len();
    let has_each_row = typed.iter().filter(|line| rows.contains(line)).count() >= rows.len();
    let is_varied = kinds >= FEWEST_KINDS_OF_ROW || (has_each_row && rows.len() >= FEWEST_ROWS);
    (is_varied && is_most(rows.iter().filter(is_typed).count(), rows.len())).then_some(case)
}

/// Whether the rows of the output stand whole in the texts that their statements were given.
/// `syntax` is that of the record's source.
pub fn is_shown_by(record: &Record, syntax: &Syntax) -> bool {
    let rows = record.output.lines().map(str::trim).enumerate();
    let rows = Vec::from_iter(rows.filter(|(_, row)| !row.is_empty()));
    let is_typed = |&&(at, row): &&(usize, &str)| {
        let writes = record.lasting_writes().filter(|it| it.place.row == at);
        let steps = writes
            .filter(|it| !it.text.trim().is_empty())
            .map(|it| it.step);
        // A loop may go through the rows, and a call may pass one on.
        let steps = steps.flat_map(|step| record.causes(step).chain([step]));
        let places = HashSet::<_>::from_iter(steps.map(|step| &record.site(step).range));
        let statements = places.into_iter().map(|range| syntax.covering(range));
        let mut texts = with_their_values(statements.collect(), syntax).flat_map(typed_lines);
        texts.any(|line| line == row)
    };
    !rows.is_empty() && is_most(rows.iter().filter(is_typed).count(), rows.len())
}

/// `code`, and whatever gives a value to a name in it, and so on.
fn with_their_values<'a>(
    mut code: Vec<Node<'a>>,
    syntax: &'a Syntax,
) -> impl Iterator<Item = Node<'a>> {
    let gives_a_value = |node: &Node| {
        matches!(
            node.kind(),
            Kind::Assignment | Kind::Declarator | Kind::ForEach | Kind::Macro
        )
    };
    let (mut names, mut done) = (HashSet::new(), 0);
    let mut others = Vec::from_iter(syntax.nodes().filter(gives_a_value));
    while let Some(&next) = code.get(done) {
        names.extend(next.all_of(Kind::Name).map(Node::text));
        let is_named = |it: &mut Node| {
            let name = it.all_of(Kind::Name).next();
            name.is_some_and(|name| names.contains(name.text()))
        };
        code.extend(others.extract_if(.., is_named));
        done += 1;
    }
    code.into_iter()
}

/// A typed picture may have a slip in it.
fn is_most(some: usize, all: usize) -> bool {
    5 * some >= 4 * all
}

/// Each line of each text in quotes, without the blanks round it.
fn typed_lines(within: Node) -> Vec<String> {
    let lines = |literal: Node| {
        let quoted = literal.text().trim_start_matches(char::is_alphabetic);
        let text = quoted.trim_matches(['"', '\'', '`']).replace(r"\\", "\0");
        let text = text
            .replace(r"\n", "\n")
            .replace("\\\n", "")
            .replace('\0', r"\");
        Vec::from_iter(text.lines().map(|line| line.trim().to_owned()))
    };
    within.all_of(Kind::Text).flat_map(lines).collect()
}
