//! What a change costs more where it would only make up for a mistake elsewhere, such as in how a variable is kept.

use crate::hints::context::Context;
use crate::syntax::{Kind, Node, Printed, Role};

const FOR_A_RUNNING_VALUE: u32 = 12;
const FOR_A_PREPARED_COUNT: u32 = 7;
const FOR_A_RESULT: u32 = 5;
const FOR_A_LENGTH: u32 = 8;
const FOR_AN_END_MARK: u32 = 12;
const FOR_ANOTHER_CELL: u32 = 16;
const FOR_A_LONGER_GAP: u32 = 8;
const FOR_AN_UNEVEN_CELL: u32 = 8;
const FOR_A_DOUBLE_CELL: u32 = 18;

/// For a change to `number`, which may be to no more than the sign that it is compared with.
pub fn for_making_up(number: Node, is_only_a_sign: bool) -> u32 {
    let test = number.parent().filter(|it| it.is_comparison());
    let has_an_odd_sign = is_only_a_sign && !test.is_some_and(Node::counts_as_usual);
    match () {
        () if test.is_some_and(Node::ends_a_prepared_count) => FOR_A_PREPARED_COUNT,
        () if test.is_some_and(Node::repeats_as_told) => FOR_A_PREPARED_COUNT,
        () if picks_the_tested_cell(number) => FOR_ANOTHER_CELL,
        () if number.is_a_running_value() && !has_an_odd_sign => FOR_A_RUNNING_VALUE,
        () if !has_an_odd_sign
            && number.passes_a_result_on()
            && !(is_only_a_sign && number.is_sum()) =>
        {
            FOR_A_RESULT
        }
        () if starts_as_told(number) || follows_its_step(number) => FOR_A_RESULT,
        () if number.called_function().is_some() || is_a_stored_item(number) => FOR_A_RESULT,
        () if is_a_stored_length(number) => FOR_A_LENGTH,
        () => 0,
    }
}

/// For a literal that gets `new` between its quotes.
pub fn for_another_text(context: &Context, literal: Node, new: &str) -> u32 {
    let own = literal.content().unwrap_or_default();
    // Where each cell is one character, two in the place of one rather stand for a count that is halved.
    let is_doubled = own.len() == 1 && new == own.repeat(2);
    // `end=" "` after some blanks rather stands for a count that is one short.
    let ends_a_gap = literal.is_in(Kind::Keyword)
        && literal.statement().map(Node::printed) == Some(Printed::Blanks);
    match () {
        () if is_doubled && has_narrow_cells(context) => FOR_A_DOUBLE_CELL,
        () if repeats_the_cell(literal, new) || repeats_what_it_is_given(literal) => {
            FOR_A_DOUBLE_CELL
        }
        () if widens_one_alternative(context, literal, new) => FOR_AN_UNEVEN_CELL,
        () if ends_a_gap && new == " " => FOR_A_LONGER_GAP,
        () if widens_a_field(own, new) => FOR_A_LONGER_GAP,
        () if new.len() > own.len() && new.ends_with(own) && is_looked_up(literal) => {
            FOR_ANOTHER_CELL
        }
        // A line break that is joined to a row rather goes altogether.
        () if own == "\\n"
            && new == " "
            && literal.outer_operator() == "+"
            && literal.ancestors().any(Node::is_a_print) =>
        {
            FOR_A_LONGER_GAP
        }
        () if literal.text() == "'\\0'" && new != " " => FOR_AN_END_MARK,
        () => 0,
    }
}

/// Whether its characters are picked by an index. To put one in front only makes up for that index.
fn is_looked_up(text: Node) -> bool {
    let name = text.parent().and_then(Node::declared_name).map(Node::text);
    let mut cells = text.syntax.nodes().filter_map(Node::subscript);
    cells.any(|(array, _)| array == text || Some(array.text()) == name)
}

/// As `" %3d"` does for `"%3d"`, where the width is what is wrong.
fn widens_a_field(own: &str, new: &str) -> bool {
    let width = own.strip_prefix('%').and_then(|it| it.chars().next());
    width.is_some_and(|it| it.is_ascii_digit()) && new.strip_prefix(' ') == Some(own)
}

/// Whether it uses its loop's counter just below the step, which then rather comes too early.
fn follows_its_step(number: Node) -> bool {
    let counter = number.enclosing_loop().and_then(Node::tested_counter);
    let above = number
        .statement()
        .and_then(Node::previous_part)
        .and_then(Node::first);
    counter
        .zip(above)
        .is_some_and(|(name, above)| above.steps(name) && number.mentions(name))
}

/// Whether it is a parameter whose only use is to start a loop. Then the call says where that starts.
fn starts_as_told(number: Node) -> bool {
    let function = number.function_or_source();
    matches!(number.role(), Role::LoopStart { .. })
        && number.whole_calculation() == number
        && function
            .parameters()
            .iter()
            .any(|it| it.is_named(number.text()))
        && function.tokens_spelt(number.text()).count() == 2
}

/// As in `print(".", end=".")`.
fn repeats_the_cell(end: Node, new: &str) -> bool {
    let print = end.within(Kind::Keyword).and_then(Node::argument_of);
    print.and_then(Node::first_argument).and_then(Node::content) == Some(new)
}

/// A helper that prints a character as often as it is told does just that. Its calls say what and how often.
fn repeats_what_it_is_given(format: Node) -> bool {
    let test = format.enclosing_loop().and_then(Node::condition);
    format.content() == Some("%c") && test.is_some_and(Node::repeats_as_told)
}

fn has_narrow_cells(context: &Context) -> bool {
    let is_wide = |it: Node| {
        let text = it.content().unwrap_or_default().trim_end_matches("\\n");
        context.is_drawn(it) && text.replace("%d", "1").replace("%c", "A").len() > 1
    };
    !context.syntax.nodes().any(is_wide)
}

/// The branches that choose a cell print texts of one width. To change one's width only shifts the row.
fn widens_one_alternative(context: &Context, literal: Node, new: &str) -> bool {
    let choice = literal.enclosing(Kind::If).map(Node::whole_statement);
    let choice = choice.filter(|it| it.is_in_a_loop() && !it.all().any(|it| it.kind().is_loop()));
    let texts = choice.into_iter().flat_map(Node::all);
    let texts = Vec::from_iter(texts.filter(|&it| context.is_drawn(it)));
    let is_one_cell = |it: &Node| it.text().len() == "' '".len();
    texts.len() > 1
        && texts.iter().all(is_one_cell)
        && (new.len() > 2 || (new.len() == 2 && new.starts_with(' ')))
        && !new.contains('\\')
}

/// As `i` and `j` do in `if (m[i][j] == n)`. Some other cell may happen to have the value that is needed.
fn picks_the_tested_cell(index: Node) -> bool {
    let cells = index
        .ancestors()
        .take(4)
        .filter(|it| it.is(Kind::Subscript));
    cells.last().is_some_and(Node::is_the_current_cell) && index.ancestors().any(Node::is_a_choice)
}

/// As `x` is in `for x in row: print(x)`. If it is wrong, it was wrong when it was stored.
fn is_a_stored_item(number: Node) -> bool {
    let gives_it = |the_loop: Node| {
        the_loop.is(Kind::ForEach)
            && the_loop.counter().map(Node::text) == Some(number.text())
            && the_loop.value().is_some_and(Node::is_name_or_cell)
    };
    number.whole_calculation() == number && number.ancestors().any(gives_it)
}

/// As in `len = strlen(text)`.
fn is_a_stored_length(number: Node) -> bool {
    number.calls(number.vocabulary().lengths) && number.parent().and_then(Node::store).is_some()
}
