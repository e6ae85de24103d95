//! How to build and run a source, as data. Whoever has processes carries it out.

/// With this name, the built program runs on Windows too.
pub const BUILT_PROGRAM: &str = "Main.exe";

/// A compiler or interpreter.
#[derive(Debug)]
pub struct Tool {
    /// Tried in this order on the PATH.
    pub names: &'static [&'static str],
    /// The environment variable that names another.
    pub variable: &'static str,
    /// Arguments that make it print its own real path, past a launcher or a version manager's
    /// script, whose time would count as the solution's. Windows's placeholder for Python fails them.
    pub locate: &'static [&'static str],
}

impl Tool {
    pub const fn new(names: &'static [&'static str], variable: &'static str) -> Tool {
        Tool {
            names,
            variable,
            locate: &[],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

/// What a recipe may depend on.
pub struct Setting {
    pub system: System,
    /// How large the stack may grow.
    pub stack_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// None for the program that was built.
    pub tool: Option<&'static Tool>,
    pub arguments: Vec<String>,
}

impl Step {
    pub const BUILT: Step = Step {
        tool: None,
        arguments: Vec::new(),
    };

    pub fn new(tool: &'static Tool, arguments: &str) -> Step {
        Step {
            tool: Some(tool),
            arguments: arguments.split_whitespace().map(String::from).collect(),
        }
    }
}

#[derive(Debug)]
pub struct Recipe {
    pub build: Option<Step>,
    pub run: Step,
}
