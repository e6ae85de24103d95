//! What a Python source may use without reaching outside.

use std::ops::Range;

use crate::syntax::reach::{Binding, Harmless, Trap, opens_the_input, runs_a_console_command};
use crate::syntax::{Kind, Node, Syntax, is_among};

const BUILT_IN: &str = "abs all any ascii bin bool bytearray bytes callable chr classmethod complex dict dir divmod enumerate \
    exit filter float format frozenset hasattr hash hex id input int isinstance issubclass iter len list map max memoryview \
    min next object oct ord pow print property quit range repr reversed round set slice sorted staticmethod str sum super \
    tuple type zip __name__ __doc__ __file__ __debug__";

/// Without an import, a name is a built-in one or a typo. These are all the built-in functions that
/// are not listed above; the second suite holds the two lists against the interpreter's own.
const OTHER_BUILT_IN: &str =
    "open eval exec compile breakpoint help license globals locals vars getattr setattr delattr";

const MODULES: &str = "sys.stdin sys.stdout sys.stderr sys.exit sys.argv sys.maxsize sys.platform sys.version \
    sys.setrecursionlimit sys.getrecursionlimit sys.set_int_max_str_digits os.name os.linesep os._exit os.read os.write os.fstat io.StringIO io.BytesIO \
    io.TextIOWrapper io.BufferedReader io.BufferedWriter threading.Thread threading.stack_size math cmath itertools \
    functools collections heapq bisect array copy decimal fractions random statistics re textwrap pprint time \
    string.ascii_letters string.ascii_lowercase string.ascii_uppercase string.digits operator.add operator.sub operator.mul \
    operator.itemgetter typing.List typing.Tuple typing.Dict typing.Set typing.Optional typing.Iterable typing.Iterator \
    typing.Any typing.Union typing.Callable typing.Sequence typing.Generator typing.Final string.punctuation operator.eq \
    enum.Enum enum.IntEnum enum.auto abc datetime dataclasses.field \
    dataclasses.dataclass __future__ cs50.get_int cs50.get_float cs50.get_string \
    numpy.array numpy.zeros numpy.ones numpy.full numpy.empty numpy.arange \
    numpy.tile numpy.kron numpy.block numpy.pad numpy.where numpy.concatenate numpy.hstack numpy.vstack";

/// Importing these runs nothing, whatever they can do once they are called.
const QUIET: &str = "sys os io threading string operator typing dataclasses cs50 numpy pathlib shutil subprocess socket glob \
    tempfile ctypes multiprocessing urllib http json pickle signal platform enum builtins importlib codecs fileinput";

pub static HARMLESS: Harmless = Harmless {
    paths: &[BUILT_IN, MODULES],
    guarded: &[
        ("open io.open", opens_the_input),
        ("os.system", runs_a_console_command),
        // The input is the teacher's own.
        ("eval", |name| {
            name.call()?.first_argument()?.calls("input").then(Vec::new)
        }),
    ],
    makes_a_path: "pathlib.Path os.path.join os.path.expanduser",
    reserved: OTHER_BUILT_IN,
    is_reflective: |member| {
        let is_special = member.starts_with("__")
            && member.ends_with("__")
            && !is_among(member, "__init__ __name__");
        is_special
            || is_among(
                member,
                "sys os _sys _os builtins bltns gi_frame cr_frame ag_frame tb_frame f_globals f_builtins f_locals f_back tofile dump ctypes",
            )
    },
    may_exist: |name| name.text().starts_with("__"),
    declares,
    imports,
    loads_quietly: |path| {
        let module = path.split('.').next().unwrap_or(path);
        !path.contains("__main__") && (is_among(module, QUIET) || is_among(module, MODULES))
    },
    oddities,
    trap: Trap::Value("__import__('os')._exit(70)"),
    ..Harmless::NOTHING
};

fn declares(name: Node) -> bool {
    let owner = name.parent().map_or("", Node::grammar_name);
    match name.field_name() {
        "left" => is_among(owner, "assignment for_statement for_in_clause"),
        "name" => true,
        _ => is_among(
            owner,
            "pattern_list tuple_pattern list_pattern list_splat_pattern parameters lambda_parameters typed_parameter as_pattern_target global_statement nonlocal_statement",
        ),
    }
}

fn imports(import: Node) -> Option<Vec<Binding>> {
    let module = import
        .is(Kind::Import)
        .then(|| import.field("module_name"))?;
    let prefix = module.map_or(String::new(), |module| format!("{}.", module.text()));
    let bindings = |item: Node| match (item.field("name"), item.field("alias"), module) {
        (Some(name), Some(alias), _) => vec![Binding::new(
            alias.text(),
            &format!("{prefix}{}", name.text()),
        )],
        (_, _, Some(module)) if item.text() == "*" => vec![Binding::new("*", module.text())],
        (_, _, Some(_)) => vec![Binding::new(
            item.text(),
            &format!("{prefix}{}", item.text()),
        )],
        // `import os.path` loads that, and gives the name `os`.
        _ => {
            let first = item.first().unwrap_or(item).text();
            vec![Binding::new(first, first), Binding::new("", item.text())]
        }
    };
    Some(
        import
            .parts()
            .filter(|&it| Some(it) != module)
            .flat_map(bindings)
            .collect(),
    )
}

/// With an encoding such as `utf-7`, Python finds code where the parser sees a comment.
fn oddities(syntax: &Syntax) -> Vec<Range<usize>> {
    let is_odd = |line: &Range<usize>| {
        let text = syntax.text[line.clone()]
            .to_ascii_lowercase()
            .replace('=', ":");
        let encoding = text
            .split_once("coding:")
            .map(|(_, rest)| rest.trim_start());
        let is_usual = |name: &str| {
            ["utf-8", "utf8", "cp949", "ms949", "euc", "ascii"]
                .iter()
                .any(|it| name.starts_with(it))
        };
        text.starts_with('#') && !encoding.is_none_or(is_usual)
    };
    (1..=2)
        .filter_map(|number| syntax.line(number))
        .filter(is_odd)
        .collect()
}
