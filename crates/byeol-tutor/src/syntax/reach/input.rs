//! The uses of files and commands that homework has, and that touch nothing outside its folder.

use std::ops::Range;

use crate::syntax::grammar::is_among;
use crate::syntax::kind::Kind;
use crate::syntax::node::Node;

/// A value that takes more steps than this to follow is not known.
const MAX_STEPS: usize = 16;

/// What an expression may turn out to be, through choices and variables. None if that is not known.
pub fn possible_values(expression: Node<'_>) -> Option<Vec<Node<'_>>> {
    let (mut open, mut values) = (vec![expression], Vec::new());
    for _ in 0..MAX_STEPS {
        let Some(next) = open.pop().map(Node::bare) else {
            return Some(values);
        };
        match next.kind() {
            Kind::Name => open.extend(stored_in(next)?),
            Kind::Ternary if next.condition().is_some() => {
                open.extend(next.fields("consequence alternative"))
            }
            Kind::Ternary => open.extend([next.first()?, next.last()?]),
            _ => values.push(next),
        }
    }
    None
}

/// None if the variable may also get a value in another way, as a parameter does.
fn stored_in(variable: Node<'_>) -> Option<Vec<Node<'_>>> {
    let mut values = Vec::new();
    for name in variable
        .syntax
        .of_kind(Kind::Name)
        .filter(|it| it.text() == variable.text())
    {
        let is_replaced = name.is_in(Kind::Declarator) || name.outer_operator() == "=";
        match name.parent()?.store() {
            Some((stored, value)) if stored == name && is_replaced => values.push(value),
            _ if is_replaced || name.is_in(Kind::Arguments) || name.field_name() == "object" => {}
            _ => return None,
        }
    }
    Some(values)
}

/// For a call that opens a standard stream, or reads a file beside the program.
pub fn opens_the_input(name: Node) -> Option<Vec<Range<usize>>> {
    let mut arguments = name.call()?.arguments();
    let files = possible_values(*arguments.first()?)?;
    let is_a_stream =
        |file: &Node| is_among(file.text(), "0 1 2 process.stdin.fd sys.stdin.fileno()");
    arguments.retain(|argument| !argument.is(Kind::Function));
    if files.iter().all(is_a_stream) {
        arguments.truncate(1);
    }
    let is_readable = |file: &Node| is_a_stream(file) || is_beside_the_program(*file);
    let is_harmless =
        files.iter().all(is_readable) && arguments.iter().skip(1).all(|&it| only_reads(it));
    is_harmless.then(|| places(arguments.into_iter().chain(files)))
}

/// With the assignment that each is the value of, since `+=` would make another of it.
fn places<'a>(values: impl Iterator<Item = Node<'a>>) -> Vec<Range<usize>> {
    values
        .map(|it| it.within(Kind::Assignment).unwrap_or(it).range())
        .collect()
}

fn only_reads(option: Node) -> bool {
    let words = option.text().split(|c: char| !c.is_alphanumeric());
    let mut words = words
        .filter(|word| !word.is_empty())
        .map(str::to_ascii_lowercase);
    let is_fixed = option.has(Kind::Text) || option.text() == "stdin";
    is_fixed && words.all(|word| is_among(&word, "r rt rb encoding utf8 utf 8 ascii stdin"))
}

fn is_beside_the_program(file: Node) -> bool {
    let is_joined = file.operator() == "+" || file.calls("path.join path.resolve");
    let pieces = if file.is(Kind::Call) {
        file.arguments()
    } else {
        file.parts().collect()
    };
    let name = match pieces[..] {
        [folder, name] if is_joined && folder.text() == "__dirname" && file.is(Kind::Binary) => {
            name.content().and_then(|it| it.strip_prefix('/'))
        }
        [folder, name] if is_joined && folder.text() == "__dirname" => name.content(),
        _ if file.all_of(Kind::Group).count() == 1 => {
            file.text().trim_matches('`').strip_prefix("${__dirname}/")
        }
        _ => file.content(),
    };
    name.is_some_and(|name| {
        let is_plain = name
            .chars()
            .all(|c| c.is_alphanumeric() || "./_- ".contains(c));
        name == "/dev/stdin" || (is_plain && !name.starts_with('/') && !name.contains(".."))
    })
}

/// For `system("pause")` and the other commands that only tidy a console.
pub fn runs_a_console_command(name: Node) -> Option<Vec<Range<usize>>> {
    let [argument] = name.call()?.arguments()[..] else {
        return None;
    };
    let is_harmless = |command: &str| {
        let command = command.to_ascii_lowercase().replace(' ', "");
        let command = command.trim_end_matches(">nul");
        let number = command
            .strip_prefix("chcp")
            .or(command.strip_prefix("color"));
        is_among(command, "pause cls clear")
            || number.is_some_and(|it| u32::from_str_radix(it, 16).is_ok())
    };
    let commands = possible_values(argument)?;
    let are_harmless = commands
        .iter()
        .all(|it| it.content().is_some_and(is_harmless));
    are_harmless.then(|| places(commands.into_iter().chain([argument])))
}
