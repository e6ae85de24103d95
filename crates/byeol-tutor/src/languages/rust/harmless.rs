//! How Rust is read, and what a source may use without reaching outside. The prelude is harmless.

use std::ops::Range;

use crate::syntax::reach::{Binding, Harmless};
use crate::syntax::{Grammar, Node, Syntax, is_among};

pub static GRAMMAR: Grammar = Grammar::new(|| tree_sitter_rust::LANGUAGE.into());

const MODULES: &str = "std.io std.fmt std.str std.string std.char std.vec std.array std.slice std.collections std.cmp std.iter \
    std.mem std.ops std.convert std.error std.num std.cell std.rc std.boxed std.borrow std.option std.result std.time \
    std.thread std.process.exit std.i32 std.i64 std.u32 std.u64 std.usize std.f32 std.f64";

pub static HARMLESS: Harmless = Harmless {
    paths: &[MODULES],
    reserved: "std",
    may_exist: |_| false,
    imports: |node| {
        let tree = node
            .field("argument")
            .filter(|_| node.grammar_name() == "use_declaration")?;
        Some(bindings(tree, ""))
    },
    // Another module of the source could take a name from here, so each must be harmless as it is.
    loads_quietly: |path| HARMLESS.covers(path) || path == "std.process" || !path.contains("std"),
    is_reflective: |member| member == "Command",
    oddities,
    ..Harmless::NOTHING
};

fn bindings(tree: Node, prefix: &str) -> Vec<Binding> {
    let path = |node: Node| {
        format!(
            "{prefix}{}",
            node.text().trim_start_matches("::").replace(' ', "")
        )
    };
    match (
        tree.grammar_name(),
        tree.field("path"),
        tree.field("list alias"),
    ) {
        ("use_list", ..) => tree
            .parts()
            .flat_map(|item| bindings(item, prefix))
            .collect(),
        ("scoped_use_list", Some(start), Some(list)) => {
            bindings(list, &format!("{}::", path(start)))
        }
        ("use_as_clause", Some(start), Some(alias)) => {
            vec![Binding::new(alias.text(), &path(start))]
        }
        ("use_wildcard" | "self", ..) => vec![Binding::new("", &path(tree))],
        _ => vec![Binding::new(
            tree.last().unwrap_or(tree).text(),
            &path(tree),
        )],
    }
}

/// The compiler itself reads files and the environment for these.
fn oddities(syntax: &Syntax) -> Vec<Range<usize>> {
    let is_odd = |it: &Node| match it.text().trim_start_matches("r#") {
        "path" => it
            .ancestors()
            .any(|outer| outer.grammar_name() == "attribute"),
        "std" => it.text() != "std",
        word => is_among(
            word,
            "unsafe extern include include_str include_bytes env option_env asm global_asm",
        ),
    };
    syntax.leaves().filter(is_odd).map(Node::range).collect()
}
