//! How Go is read, and what a source may use without reaching outside. All else needs an import.

use crate::syntax::reach::{Binding, Harmless};
use crate::syntax::{Grammar, Node, Vocabulary};

pub static GRAMMAR: Grammar = Grammar {
    vocabulary: Vocabulary {
        buffered_writers: "NewWriter NewWriterSize",
        flush: "Flush",
        ..Vocabulary::NONE
    },
    ..Grammar::new(|| tree_sitter_go::LANGUAGE.into())
};

const PACKAGES: &str = "fmt bufio bytes strings strconv math math/bits math/big math/rand sort slices errors io time unicode \
    unicode/utf8 container/list container/heap os.Stdin os.Stdout os.Stderr os.Exit";

pub static HARMLESS: Harmless = Harmless {
    paths: &[PACKAGES],
    may_exist: |_| false,
    imports,
    loads_quietly: |package| package == "os" || HARMLESS.covers(package),
    ..Harmless::NOTHING
};

fn imports(import: Node) -> Option<Vec<Binding>> {
    let path = import.field("path")?.text().trim_matches(['"', '`']);
    let name = import
        .field("name")
        .map_or(path.rsplit('/').next()?, Node::text);
    // With a dot, all that is in the package comes in under no name.
    let all = if name == "." { ".*" } else { "" };
    Some(vec![Binding::new(name, &format!("{path}{all}"))])
}
