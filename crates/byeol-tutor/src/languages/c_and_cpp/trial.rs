//! Running many variants of a C or C++ program in one process. `support/trial.c` is the other half.

use super::indices;
use crate::instrument::{GlobalCopy, Switching, steps, zeros};
use crate::languages::trials::{Costs, Trials};
use crate::syntax::{Kind, Node, Patch, Syntax};

const SWITCHING: Switching = Switching {
    array: "byeolOn",
    discard: "",
    max_bytes: 220_000,
    is_fixed: |node| match node.kind() {
        Kind::Declaration => node.text().starts_with("const") || node.text().starts_with("static"),
        kind => kind == Kind::ArrayDeclarator && node.is_in(Kind::Declarator),
    },
    has_optional_semicolons: false,
    has_closures: false,
    globals: Some(switched_globals),
};

pub static C: Trials = Trials {
    switching: Some(SWITCHING),
    passes: &[
        |syntax| steps::counted(syntax, "byeolTick()"),
        stay_in_the_process,
        zeros::numbers,
        zeroed_arrays,
        indices::checked,
        |syntax| start_afresh(syntax).unwrap_or_default(),
    ],
    fails_in_silence: true,
    steps_per_round: 1,
    costs: Costs {
        build: |_| 200_000,
        process: 3_000,
        variant: 25,
        error: 0,
        per_thousand_steps: 25,
        per_thousand_source_bytes: 0,
        fewest_per_process: 100,
        most_per_process: 4000,
    },
};

pub static CPP: Trials = Trials {
    costs: Costs {
        build: |source| match source.contains("bits/") {
            true => 1_400_000,
            false => 550_000,
        },
        variant: 35,
        per_thousand_steps: 40,
        ..C.costs
    },
    ..C
};

fn switched_globals(copies: &[GlobalCopy]) -> String {
    let mut body = String::new();
    for copy @ GlobalCopy { test, name, .. } in copies {
        let declaration = copy.declaration.trim_start_matches("static ");
        let assignment = format!("{{ {declaration}\nBYEOL_ASSIGN({name}); }}");
        body += &format!("if ({test}) {{ BYEOL_KEEP({name}); {assignment} }}\n");
    }
    format!("\nvoid byeolSwitchGlobals(void) {{\n{body}}}\n")
}

fn stay_in_the_process(syntax: &Syntax) -> Vec<Patch> {
    let stand_in = |call: Node| {
        let (callee, list) = (call.callee()?, call.field("arguments")?);
        let called = call.start()..callee.end();
        Some(match callee.text() {
            "exit" => Patch::new(called, "byeolExit"),
            "memset" => Patch::new(called, "byeolFill"),
            "malloc" => Patch::new(called.start..list.start() + 1, "byeolAllocate(1, "),
            "calloc" => Patch::new(called, "byeolAllocate"),
            "system" | "free" => Patch::new(called, "sizeof"),
            // The trial's own lines must come out in order with the program's.
            "sync_with_stdio" => Patch::new(list, "(true)"),
            _ => return None,
        })
    };
    syntax.of_kind(Kind::Call).filter_map(stand_in).collect()
}

fn zeroed_arrays(syntax: &Syntax) -> Vec<Patch> {
    let filled = |(array, declaration): (Node, Node)| {
        let name = array.declared_name()?.text();
        let fill = format!("byeolFill({name}, 0, sizeof {name});");
        let has_room = array.is(Kind::ArrayDeclarator) && declaration.is_in(Kind::Block);
        has_room.then(|| Patch::insert(declaration.end(), fill))
    };
    zeros::plain_locals(syntax).filter_map(filled).collect()
}

/// Each name with what a program that uses it must do before it starts again.
#[rustfmt::skip]
const RESETS: &[(&str, &str)] = &[
    ("byeolSwitchGlobals", "byeolSwitchGlobals();"),
    ("cin", "std::cin.clear();"),
    ("cout", "std::cout.clear(); std::cout.width(0); std::cout.fill(' '); std::cout.unsetf(std::ios::left);"),
];

/// Renames the learner's main, and adds the function that calls it with the globals as they began.
fn start_afresh(syntax: &Syntax) -> Option<Vec<Patch>> {
    let mut functions = syntax.of_kind(Kind::Function);
    let main = functions.find(|it| it.is_named("main"))?;
    let mut patches = vec![Patch::new(main.declared_name()?, "byeolMain")];
    let mut steps = Vec::new();
    for (at, name) in restorable_globals(syntax, &mut patches).iter().enumerate() {
        steps.push(format!("BYEOL_RESTORE({}, {name});", at.min(255)));
    }
    for &(name, step) in RESETS {
        let is_used = syntax.of_kind(Kind::Name).any(|it| it.text() == name);
        steps.extend(is_used.then(|| step.to_owned()));
    }
    let parameters = main.field("declarator")?.field("parameters")?.parts();
    let zeros = Vec::from_iter(parameters.filter(|it| it.text() != "void").map(|_| "0")).join(", ");
    let mut call = format!("byeolMain({zeros}); return 0;");
    if main.stated_type() != "void" {
        call = format!("return byeolMain({zeros});");
        patches.push(Patch::insert(main.end() - 1, "return 0;"));
    }
    let steps = steps.join("\n");
    let entry = format!("\nint byeolRun(void) {{\n{steps}\nBYEOL_TRY({call})\n}}\n");
    patches.push(Patch::insert(syntax.text.len(), entry));
    Some(patches)
}

/// Their names. `patches` get what takes the `const` off those that a switch may set.
fn restorable_globals<'a>(syntax: &'a Syntax, patches: &mut Vec<Patch>) -> Vec<&'a str> {
    let mut names = Vec::new();
    for declaration in syntax.root().parts().filter(|it| it.is(Kind::Declaration)) {
        let text = declaration.text();
        let is_const = |word: &Node| word.text().starts_with("const");
        let qualifiers = Vec::from_iter(declaration.children().filter(is_const));
        if text.contains("stream") || (!qualifiers.is_empty() && !declaration.is_resettable()) {
            continue;
        }
        if !text.contains('*') || text.contains("][") {
            patches.extend(qualifiers.into_iter().map(|word| Patch::new(word, "")));
        }
        let is_a_function = |part: Node| part.grammar_name() == "function_declarator";
        let is_variable = |declarator: &Node| !declarator.all().any(is_a_function);
        let variables = declaration.fields("declarator").filter(is_variable);
        names.extend(variables.filter_map(Node::declared_name).map(Node::text));
    }
    names
}
