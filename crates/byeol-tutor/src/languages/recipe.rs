//! How to build and run a source, as data. Whoever has processes carries it out.
//!
//! Steps run in the solution's folder, which holds only what the judge's would. Whatever else a
//! recipe needs goes into the folder above it.

/// With this name, the built program runs on Windows too.
pub const BUILT_PROGRAM: &str = "Main.exe";

type Texts = &'static [&'static str];

/// A compiler or interpreter.
#[derive(Debug)]
pub struct Tool {
    /// Tried in this order on the PATH.
    pub names: Texts,
    /// The environment variable that names another.
    pub variable: &'static str,
    /// What to install if it is missing.
    pub package: &'static str,
    /// Arguments that make it describe itself. The placeholders of Windows and macOS fail them.
    pub introduce: Texts,
    /// Its own path, from that description or from that of the tool before it in a language's list.
    /// This gets past a version manager's script, whose time would count as the solution's.
    pub path_in: fn(&str) -> Option<String>,
    /// Arguments that make it list the folders of its installed packages, one on each line.
    pub list_packages: Texts,
}

impl Tool {
    pub const fn new(names: Texts, variable: &'static str, package: &'static str) -> Tool {
        Tool {
            names,
            variable,
            package,
            introduce: &[],
            path_in: |_| None,
            list_packages: &[],
        }
    }
}

/// For a tool that introduces itself with nothing but its path.
pub fn first_line(introduction: &str) -> Option<String> {
    Some(introduction.lines().next()?.trim().to_owned())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
    /// The site. It has one compiler, clang, and so no introductions.
    WebAssembly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// As the judge builds it.
    #[default]
    Judge,
    /// Quickly, inside a program that runs many variants of it.
    Trial,
    /// With probes, and the functions that they call.
    Record,
    /// For what the compiler warns of.
    Warnings,
}

/// What a recipe may depend on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub source: &'a [u8],
    pub purpose: Purpose,
    /// Accept what only the judge refuses, and a course may teach.
    pub classroom: bool,
    pub system: System,
    /// For each of the language's tools, its file's name on one line, then how it described itself.
    pub introductions: &'a [String],
    /// How large the stack may grow.
    pub stack_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// An index into the language's tools; none for the program that was built.
    pub tool: Option<usize>,
    pub arguments: Vec<String>,
}

impl Step {
    pub const BUILT: Step = Step {
        tool: None,
        arguments: Vec::new(),
    };

    pub fn new(tool: usize, arguments: &str) -> Step {
        Step {
            tool: Some(tool),
            arguments: arguments.split_whitespace().map(String::from).collect(),
        }
    }
}

#[derive(Debug)]
pub struct Recipe {
    /// Each by its path from the solution's folder.
    pub files: Vec<(String, Vec<u8>)>,
    pub build: Option<Step>,
    pub run: Step,
}

impl Recipe {
    pub fn new(file: &str, source: &[u8], build: Option<Step>, run: Step) -> Recipe {
        Recipe {
            files: vec![(file.to_owned(), source.to_vec())],
            build,
            run,
        }
    }

    pub fn with_file(mut self, path: &str, text: &str) -> Recipe {
        self.files.push((path.to_owned(), text.into()));
        self
    }
}
