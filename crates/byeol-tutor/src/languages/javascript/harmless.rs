//! What a JavaScript source may use without reaching outside.

use std::ops::Range;

use crate::syntax::reach::{Binding, Harmless, Trap, opens_the_input};
use crate::syntax::{Kind, Node, Syntax, is_among};

const GLOBALS: &str = "Array ArrayBuffer BigInt Boolean Buffer DataView Date Error RangeError TypeError Float32Array Float64Array \
    Int8Array Int16Array Int32Array Uint8Array Uint16Array Uint32Array Infinity NaN JSON Map Set WeakMap Math Number Promise \
    RegExp String Symbol TextDecoder TextEncoder Object.keys Object.values Object.entries Object.fromEntries Object.assign \
    Object.freeze process.stdin process.stdout process.stderr process.exit process.exitCode process.platform process.argv \
    process.env process.on process.nextTick process.hrtime module.exports require.main __dirname __filename";

const MODULES: &str = "readline readline/promises path util.format os.EOL os.platform fs.existsSync fs.readSync fs.writeSync prompt-sync readline-sync.question \
    readline-sync.questionInt";

/// With a small first letter, a name that nothing declares is one of Node's own or a typo. These
/// are all of Node's that lead outside; the second suite holds the list against Node's own.
const OTHER_GLOBALS: &str = "process require module global globalThis eval arguments fetch localStorage sessionStorage navigator \
    Function Reflect Proxy";

pub static HARMLESS: Harmless = Harmless {
    paths: &[GLOBALS, MODULES],
    guarded: &[
        (
            "fs.readFileSync fs.readFile fs.createReadStream",
            opens_the_input,
        ),
        // Node's own cannot be called, so this is a function of the learner's.
        ("process", |name| name.call().map(|_| Vec::new())),
        // Outside a function of the learner's, these are what Node gives a module.
        ("arguments arguments.length", |name| {
            let mut outwards = name.ancestors();
            outwards
                .any(|it| it.grammar_name().starts_with("function_"))
                .then(Vec::new)
        }),
        ("module", |name| {
            is_among(name.outer_operator(), "== === != !==").then(Vec::new)
        }),
    ],
    reserved: OTHER_GLOBALS,
    is_reflective: |member| {
        is_among(
            member,
            "constructor __proto__ caller callee mainModule children _handle",
        ) || is_among(member, OTHER_GLOBALS)
    },
    may_exist: |name| {
        name.text().starts_with(char::is_uppercase) && name.text().contains(char::is_lowercase)
    },
    declares,
    imports,
    loader: "require",
    loads_quietly: |module| {
        module.starts_with(char::is_alphabetic)
            && !module.contains([':', '\\'])
            && !module.contains("..")
    },
    oddities,
    trap: Trap::Value("process.exit(70)"),
    ..Harmless::NOTHING
};

fn declares(name: Node) -> bool {
    match name.field_name() {
        "name" | "key" | "parameter" | "label" => true,
        "left" => {
            name.outer_operator() == "=" || name.is_in(Kind::ForEach) || name.is_in(Kind::Pattern)
        }
        "value" => name.is_in(Kind::Pattern),
        _ => name.parent().is_some_and(|it| {
            is_among(
                it.grammar_name(),
                "formal_parameters array_pattern rest_pattern object_pattern",
            )
        }),
    }
}

/// For `const { stdin: input, exit } = require("process")`.
fn imports(declarator: Node) -> Option<Vec<Binding>> {
    let pattern = declarator
        .field("name")
        .filter(|it| it.grammar_name() == "object_pattern")?;
    let module = match declarator.value()? {
        call if call.callee() == call.first()
            && call.calls("require")
            && call.arguments().len() == 1 =>
        {
            call.first_argument()?.content()?
        }
        other => Some(other.text()).filter(|&it| it == "process")?,
    };
    let binding = |item: Node| {
        let (key, name) = item
            .field("key")
            .zip(item.field("value"))
            .unwrap_or((item, item));
        let path = format!("{}.{}", module.trim_start_matches("node:"), key.text());
        (key.is_leaf() && name.is_leaf()).then(|| Binding::new(name.text(), &path))
    };
    pattern.parts().map(binding).collect()
}

/// `import("fs")` loads a module, and `\u0065val` is a name.
fn oddities(syntax: &Syntax) -> Vec<Range<usize>> {
    let is_odd = |it: &Node| {
        (it.grammar_name() == "import" && it.is_in(Kind::Call))
            || (it.is_identifier() && it.text().contains('\\'))
    };
    syntax.nodes().filter(is_odd).map(Node::range).collect()
}
