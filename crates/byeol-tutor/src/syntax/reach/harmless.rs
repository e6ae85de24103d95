//! What a language must say for the reach of its sources to be known.

use std::ops::Range;

use crate::syntax::node::Node;
use crate::syntax::tree::Syntax;

/// Given the last name of a use. If that use is harmless, the places that make it so.
pub type Guard = fn(Node) -> Option<Vec<Range<usize>>>;

/// A name that an import gives to a path. The name `*` stands for all that is in a module.
pub struct Binding {
    pub name: String,
    pub path: String,
}

impl Binding {
    pub fn new(name: &str, path: &str) -> Binding {
        let (name, path) = (name.to_owned(), path.replace("::", "."));
        Binding { name, path }
    }
}

/// The exit status of a program that has run into a trap.
pub const TRAPPED: i32 = 70;

/// Code that ends the program with that status, to stand where it would reach outside.
#[derive(Debug)]
pub enum Trap {
    /// It takes the place of the name.
    Value(&'static str),
    /// It is a test, and is made first. The name stays, so a compiler still finds a typo in it.
    Test(&'static str),
}

/// Paths are written with dots, and each covers all that lies under it.
#[derive(Debug)]
pub struct Harmless {
    pub paths: &'static [&'static str],
    /// A path is looked up without these at its start.
    pub prefixes: &'static str,
    /// Paths that are harmless only as some calls use them.
    pub guarded: &'static [(&'static str, Guard)],
    /// They only make the name of a file, which may be kept in a variable that is never used.
    pub makes_a_path: &'static str,
    /// Library names that are never taken for the source's own.
    pub reserved: &'static str,
    /// Whether a member leads from any value to the runtime's insides.
    pub is_reflective: fn(&str) -> bool,
    /// Whether a name that is neither listed nor the source's own can be more than a typo.
    pub may_exist: fn(Node) -> bool,
    /// Whether a name is being declared, and not used.
    pub declares: fn(Node) -> bool,
    /// The names that a node imports, if it runs nothing else. Its own names are then not looked up.
    pub imports: fn(Node) -> Option<Vec<Binding>>,
    /// The function that gives a module for its name.
    pub loader: &'static str,
    /// Whether loading a module does nothing by itself.
    pub loads_quietly: fn(&str) -> bool,
    /// For a name that is only passed on, as by a `typedef`: the name that receives it.
    pub receiver: fn(Node) -> Option<Node>,
    /// What makes the compiler itself reach out, or read the text otherwise than the parser does.
    pub oddities: fn(&Syntax) -> Vec<Range<usize>>,
    pub trap: Trap,
}

impl Harmless {
    pub const NOTHING: Harmless = Harmless {
        paths: &[],
        prefixes: "",
        guarded: &[],
        makes_a_path: "",
        reserved: "",
        is_reflective: |_| false,
        may_exist: |_| true,
        declares: |_| false,
        imports: |_| None,
        loader: "",
        loads_quietly: |_| true,
        receiver: |_| None,
        oddities: |_| Vec::new(),
        trap: Trap::Value(""),
    };

    pub(super) fn without_prefix<'a>(&self, path: &'a str) -> &'a str {
        let mut prefixes = self.prefixes.split_ascii_whitespace();
        prefixes
            .find_map(|prefix| under(path, prefix))
            .unwrap_or(path)
    }

    /// A module's private names lead to the modules that it imports.
    pub fn covers(&self, path: &str) -> bool {
        let listed = self.paths.iter().flat_map(|it| it.split_ascii_whitespace());
        let mut rests = listed.filter_map(|listed| under(path, listed));
        path.is_empty() || rests.any(|rest| !rest.starts_with('_'))
    }
}

/// The rest of `path`, if it is `start` or lies under it.
fn under<'a>(path: &'a str, start: &str) -> Option<&'a str> {
    match path.strip_prefix(start)? {
        "" => Some(""),
        rest => rest.strip_prefix('.'),
    }
}
