//! What lets a variant fail without taking the others with it: a count of steps, checked indices,
//! and no memory left over from the one before. Lines stay where they are.

use std::collections::BTreeMap;

use super::switches::is_on;
use super::units::is_resettable;
use crate::hints::edit::{Patch, patched};
use crate::hints::syntax::{Kind, Node, Syntax, Variables};
use crate::languages::Dialect;

/// `globals` are edited declarations: each with its switch, the name that it declares, and its text.
pub fn guarded(syntax: &Syntax, globals: &[(usize, &str, String)]) -> Option<String> {
    let is_native = syntax.dialect.is_native();
    let variables = is_native.then(|| Variables::of(syntax));
    let mut patches = Vec::new();
    for node in syntax.nodes() {
        count_steps(node, &mut patches);
        stay_in_process(node, &mut patches);
        if node.is(Kind::Declaration) && !syntax.is(Dialect::JavaScript) {
            start_at_zero(node, &mut patches);
        }
        if let Some(variables) = &variables {
            patches.extend(checked_index(node, variables).into_iter().flatten());
        }
    }
    let entry = if is_native {
        entry_point(syntax, globals, &mut patches)?
    } else {
        String::new()
    };
    Some(patched(&syntax.text, 0..syntax.text.len(), &patches) + &entry)
}

fn count_steps(node: Node, patches: &mut Vec<Patch>) {
    let tick = if node.syntax.is(Dialect::Java) {
        "ByeolTrial.tick();"
    } else {
        "byeolTick();"
    };
    match node.body() {
        Some(body) if node.kind().is_loop() => patches.extend([
            Patch::insert(body.start(), format!("{{{tick}")),
            Patch::insert(body.end(), "}"),
        ]),
        Some(body) if node.is(Kind::Function) && body.is(Kind::Block) => {
            patches.push(Patch::insert(body.start() + 1, tick))
        }
        Some(body) if node.grammar_name() == "arrow_function" => patches.extend([
            Patch::insert(body.start(), "(byeolTick(), "),
            Patch::insert(body.end(), ")"),
        ]),
        _ => {}
    }
}

fn stay_in_process(node: Node, patches: &mut Vec<Patch>) {
    let Some((callee, list)) = node.callee().zip(node.field("arguments")) else {
        return;
    };
    let called = node.start()..callee.end();
    match (node.syntax.dialect, callee.text()) {
        (Dialect::Java, "exit") => patches.push(Patch::new(called, "ByeolTrial.exit")),
        (Dialect::Java, "repeat") if node.arguments().len() == 1 => patches.extend([
            Patch::insert(list.start(), "(ByeolTrial.cells"),
            Patch::insert(list.end(), ")"),
        ]),
        (Dialect::C | Dialect::Cpp, "exit") => patches.push(Patch::new(called, "byeolExit")),
        (Dialect::C | Dialect::Cpp, "memset") => patches.push(Patch::new(called, "byeolFill")),
        (Dialect::C | Dialect::Cpp, "malloc") => patches.push(Patch::new(
            called.start..list.start() + 1,
            "byeolAllocate(1, ",
        )),
        (Dialect::C | Dialect::Cpp, "calloc") => patches.push(Patch::new(called, "byeolAllocate")),
        (Dialect::C | Dialect::Cpp, "system" | "free") => {
            patches.push(Patch::new(called, "sizeof"))
        }
        // The trial's own lines must come out in order with the program's.
        (Dialect::Cpp, "sync_with_stdio") => patches.push(Patch::new(list.range(), "(true)")),
        _ => {}
    }
}

fn start_at_zero(declaration: Node, patches: &mut Vec<Patch>) {
    let is_plain = declaration.field("type").is_some_and(|stated| {
        ["int", "char", "long", "short"]
            .iter()
            .any(|word| stated.text().starts_with(word))
            && !stated.text().contains('[')
    });
    if !is_plain
        || declaration.enclosing(Kind::Function).is_none()
        || declaration.text().starts_with("final")
    {
        return;
    }
    for declarator in declaration
        .children()
        .filter(|child| child.field_name() == "declarator")
    {
        match (declarator.grammar_name(), declarator.declared_name()) {
            ("array_declarator", Some(name)) if declaration.within(Kind::Block).is_some() => {
                patches.push(Patch::insert(
                    declaration.end(),
                    format!("byeolFill({0}, 0, sizeof {0});", name.text()),
                ));
            }
            (_, Some(name)) if name.range() == declarator.range() => {
                patches.push(Patch::insert(name.end(), "=0"))
            }
            _ => {}
        }
    }
}

fn checked_index(node: Node, variables: &Variables) -> Option<[Patch; 2]> {
    let (array, index) = node.subscript()?;
    let rows: Vec<_> =
        std::iter::successors(Some(array), |outer| Some(outer.subscript()?.0)).collect();
    let (name, depth) = (
        rows.last().filter(|name| name.is(Kind::Name))?,
        rows.len() - 1,
    );
    let declarator = variables.declaration(*name)?;
    let shape = if declarator.is(Kind::Declarator) {
        declarator.field("declarator")?
    } else {
        declarator
    };
    let dimensions = std::iter::successors(Some(shape), |outer| outer.field("declarator"))
        .filter(|part| part.grammar_name() == "array_declarator")
        .count();
    let (owner, stated) = (
        declarator.parent()?,
        declarator.parent()?.field("type")?.text(),
    );
    let is_pointer = shape.text().contains('*') && !shape.text().starts_with(name.text());
    let length = match depth.checked_sub(dimensions) {
        // The address one past the end may be taken, and a parameter's first size means nothing.
        _ if is_pointer || node.parent()?.text().starts_with('&') => return None,
        None if depth == 0 && !owner.is(Kind::Declaration) => return None,
        None => {
            let row = format!("{}{}", name.text(), "[0]".repeat(depth));
            format!("sizeof {row} / sizeof {row}[0]")
        }
        Some(level) => {
            let has_effects = array
                .all()
                .any(|part| matches!(part.kind(), Kind::Call | Kind::Update | Kind::Assignment));
            let closing_nul = match level.checked_sub(stated.matches("vector").count()) {
                _ if has_effects || stated.contains("map") => return None,
                None => 0,
                Some(0) if stated.contains("string") => 1,
                Some(_) => return None,
            };
            format!(
                "({}).size() + {closing_nul}",
                array.text().replace('\n', " ")
            )
        }
    };
    let line = node.syntax.line_number(index.start());
    Some([
        Patch::insert(index.start(), "byeolIndex("),
        Patch::insert(index.end(), format!(", {length}, {line:#x})")),
    ])
}

/// Renames the learner's main, and gives the function that calls it afresh.
fn entry_point(
    syntax: &Syntax,
    globals: &[(usize, &str, String)],
    patches: &mut Vec<Patch>,
) -> Option<String> {
    let is_cpp = syntax.is(Dialect::Cpp);
    let main = syntax.of_kind(Kind::Function).find(|function| {
        function
            .declared_name()
            .is_some_and(|name| name.text() == "main")
    })?;
    let gives_nothing = main
        .field("type")
        .is_some_and(|stated| stated.text() == "void");
    patches.push(Patch::new(main.declared_name()?.range(), "byeolMain"));
    patches.push(Patch::insert(
        main.end() - 1,
        if gives_nothing { "" } else { "return 0;" },
    ));

    let mut steps = Vec::new();
    for declaration in syntax
        .root()
        .parts()
        .filter(|part| part.is(Kind::Declaration) && !part.text().contains("stream"))
    {
        let qualifiers: Vec<_> = declaration
            .children()
            .filter(|child| child.text().starts_with("const"))
            .collect();
        if !qualifiers.is_empty() && !is_resettable(declaration) {
            continue;
        }
        patches.extend(
            qualifiers
                .iter()
                .filter(|_| !declaration.text().contains('*') || declaration.text().contains("]["))
                .map(|word| Patch::new(word.range(), "")),
        );
        let is_variable = |child: &Node| {
            child.field_name() == "declarator"
                && !child
                    .all()
                    .any(|part| part.grammar_name() == "function_declarator")
        };
        for name in declaration
            .children()
            .filter(is_variable)
            .filter_map(Node::declared_name)
            .map(Node::text)
        {
            let number = steps.len().min(255);
            steps.push(if is_cpp {
                format!("byeolRestore<{number}>({name});")
            } else {
                format!("byeolRestoreBytes({number}, &{name}, sizeof {name});")
            });
        }
    }
    for (number, name, text) in globals {
        let (on, text) = (
            is_on(*number, syntax.dialect),
            text.trim_start_matches("static "),
        );
        steps.push(match is_cpp {
            true => format!("if ({on}) {{ auto &to = {name}; {{ {text}\nbyeolAssign(to, {name}); }} }}"),
            false => format!("if ({on}) {{ void *to = &{name}; long size = sizeof {name}; {{ {text}\nif (size == sizeof {name}) byeolCopy(to, &{name}, size); }} }}"),
        });
    }
    let uses = |name: &str| syntax.of_kind(Kind::Name).any(|node| node.text() == name);
    steps.extend(uses("cin").then(|| "std::cin.clear();".to_owned()));
    steps.extend(uses("cout").then(|| "std::cout.clear(); std::cout.width(0); std::cout.fill(' '); std::cout.unsetf(std::ios::left);".to_owned()));
    let parameters = main
        .field("declarator")?
        .field("parameters")?
        .parts()
        .filter(|parameter| parameter.text() != "void");
    let call = format!(
        "byeolMain({})",
        parameters.map(|_| "0").collect::<Vec<_>>().join(", ")
    );
    let call = if gives_nothing {
        format!("{call}; return 0;")
    } else {
        format!("return {call};")
    };
    let call = if is_cpp {
        format!("try {{ {call} }} catch (...) {{ return 1; }}")
    } else {
        call
    };
    Some(format!(
        "\nint byeolRun(void) {{\n{}\n{call}\n}}\n",
        steps.join("\n")
    ))
}

/// Large numbers made small, so that filling an array meant for N = 3072 takes no time at N = 12.
pub struct Shrinker(BTreeMap<u64, u64>);

impl Shrinker {
    /// Arrays keep room for pictures of `extent` rows and columns, and close sizes keep their order.
    pub fn new(syntax: &Syntax, extent: u64) -> Self {
        let is_size = |node: &Node| node.is(Kind::Number) || node.grammar_name() == "preproc_arg";
        let values = syntax
            .nodes()
            .filter(is_size)
            .filter_map(|node| node.text().trim().parse().ok());
        let mut sizes: BTreeMap<u64, u64> = values
            .filter(|&value| value >= 100)
            .map(|value| (value, value))
            .collect();
        let mut before = (0, 0);
        for (&value, small) in &mut sizes {
            let least = if value < 100_000 {
                extent + 8
            } else {
                2 * extent * extent
            };
            *small = (before.1 + (value - before.0).min(4)).max(least).min(value);
            before = (value, *small);
        }
        Shrinker(sizes)
    }

    /// The cells of the largest array that the shrunken sizes can make.
    pub fn cells(&self) -> u64 {
        self.0
            .iter()
            .map(|(&value, &small)| {
                if value < 100_000 {
                    small * small
                } else {
                    small
                }
            })
            .max()
            .unwrap_or(0)
    }

    pub fn apply(&self, text: &str) -> String {
        let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
        let shrunk = |piece: &str| {
            let word = piece.trim_end_matches(|c| !is_in_word(c));
            let small = word.parse().ok().and_then(|value| self.0.get(&value));
            small.map_or_else(
                || piece.to_owned(),
                |small| format!("{small}{}", &piece[word.len()..]),
            )
        };
        if self.0.is_empty() {
            text.to_owned()
        } else {
            text.split_inclusive(|c| !is_in_word(c))
                .map(shrunk)
                .collect()
        }
    }
}
