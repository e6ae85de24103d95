//! How Kotlin is read, and what a source may use without reaching outside.

use crate::languages::java::harmless::{
    CLASSES, PACKAGES, REFLECTIVE, STREAMS, imported, may_exist,
};
use crate::syntax::reach::{Binding, Harmless};
use crate::syntax::{Grammar, Kind, Node, Vocabulary, is_among};

pub static GRAMMAR: Grammar = Grammar {
    kind_of: |name| match name {
        "interpolation" => Kind::Group,
        "string_literal" => Kind::Text,
        _ => Kind::Other,
    },
    vocabulary: Vocabulary {
        buffered_writers: "BufferedWriter PrintWriter bufferedWriter",
        flush: "flush",
        ..Vocabulary::NONE
    },
    ..Grammar::new(|| tree_sitter_kotlin_ng::LANGUAGE.into())
};

const OWN_LIBRARY: &str = "Any Unit Nothing Int Char Array IntArray LongArray CharArray ByteArray BooleanArray DoubleArray IntRange \
    MutableList MutableMap MutableSet Pair Triple Regex Sequence Charsets JvmStatic Suppress kotlin.math kotlin.text \
    kotlin.collections kotlin.system.exitProcess";

pub static HARMLESS: Harmless = Harmless {
    paths: &[CLASSES, OWN_LIBRARY],
    prefixes: PACKAGES,
    guarded: &[("PrintWriter PrintStream", |name| {
        let argument = name.syntax.text[name.end()..].strip_prefix('(')?;
        let first = argument.split([')', '(', ',']).next()?;
        (first == "System.out" || is_among(first, STREAMS)).then(Vec::new)
    })],
    reserved: "createTempFile createTempDir createTempDirectory javaClass",
    is_reflective: |member| is_among(member, REFLECTIVE) || member == "contextClassLoader",
    may_exist: |name| may_exist(name.text().trim_matches('`')),
    declares: |name| {
        let owner = name.parent().map_or("", Node::grammar_name);
        let is_first = name
            .previous_part()
            .is_none_or(|it| it.grammar_name() == "modifiers");
        name.field_name() == "name"
            || (is_first
                && is_among(
                    owner,
                    "variable_declaration parameter class_parameter enum_entry type_parameter",
                ))
    },
    imports,
    ..Harmless::NOTHING
};

fn imports(node: Node) -> Option<Vec<Binding>> {
    let is_an_import = node.grammar_name() == "import" && !node.is_leaf();
    if !is_an_import {
        return (node.grammar_name() == "package_header").then(Vec::new);
    }
    let (path, name) = (
        node.first()?.text(),
        node.last()?.text().rsplit('.').next()?,
    );
    Some(if node.mentions("*") {
        Vec::new()
    } else {
        imported(name, path)
    })
}
