//! Python, run by CPython or PyPy.

use super::definition::{Allowance, SourceLanguage};
use super::errors::{Cause, sign};
use super::recipe::{Recipe, Step, Tool};

const OWN_PATH: &[&str] = &["-X", "utf8", "-c", "import sys; print(sys.executable)"];
static CPYTHON_TOOL: Tool = Tool {
    locate: OWN_PATH,
    ..Tool::new(&["python3", "python", "py"], "BYEOL_PYTHON")
};
static PYPY_TOOL: Tool = Tool {
    locate: OWN_PATH,
    ..Tool::new(&["pypy3", "pypy"], "BYEOL_PYPY")
};

const ALLOWANCE: Allowance = Allowance {
    time_factor: 3,
    extra_seconds: 2,
    memory_factor: 2,
    extra_mib: 32,
};

const COMMON: SourceLanguage = SourceLanguage {
    extensions: &["py"],
    signs: &[
        sign(Cause::IndexOutOfRange, "IndexError", ""),
        sign(Cause::EndlessRecursion, "RecursionError", ""),
        sign(Cause::OutOfMemory, "MemoryError", ""),
    ],
    ..SourceLanguage::DEFAULT
};

pub static PYTHON: SourceLanguage = SourceLanguage {
    name: "Python",
    recipe: |_| recipe(&CPYTHON_TOOL),
    allowance: ALLOWANCE,
    ..COMMON
};

pub static PYPY: SourceLanguage = SourceLanguage {
    name: "PyPy",
    recipe: |_| recipe(&PYPY_TOOL),
    allowance: Allowance {
        extra_mib: 128,
        ..ALLOWANCE
    },
    ..COMMON
};

fn recipe(interpreter: &'static Tool) -> Recipe {
    Recipe {
        build: Some(Step::new(interpreter, "-W ignore -m py_compile Main.py")),
        run: Step::new(interpreter, "-W ignore Main.py"),
    }
}
