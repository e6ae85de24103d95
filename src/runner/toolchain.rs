//! The languages, as one table: how the judge builds and runs each, and what extra it allows.

use std::path::Path;
use std::time::Duration;

use byeol_core::Pattern;

use crate::verdict::Limits;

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

/// The tool, or none for the program that was built, and its arguments.
pub type Step = (Option<&'static Tool>, &'static str);

#[derive(Debug)]
pub struct Toolchain {
    /// The source is built as `Main.` and the first of these.
    pub extensions: &'static [&'static str],
    pub build: Option<Step>,
    pub run: Step,
    /// The linker of Windows and macOS, not the parent process, sets the size of the stack.
    pub links_stack: bool,
    pub build_seconds: u64,
    /// The problem's limit is multiplied by the first number, and the second is added.
    seconds: (u32, u64),
    mebibytes: (u64, u64),
}

const fn tool(names: &'static [&'static str], variable: &'static str) -> Tool {
    Tool {
        names,
        variable,
        locate: &[],
    }
}

const OWN_PATH: &[&str] = &["-X", "utf8", "-c", "import sys; print(sys.executable)"];
const CC: Tool = tool(&["gcc", "clang", "cc"], "BYEOL_CC");
const CXX: Tool = tool(&["g++", "clang++", "c++"], "BYEOL_CXX");
const RUSTC: Tool = tool(&["rustc"], "BYEOL_RUSTC");
const GO: Tool = tool(&["go"], "BYEOL_GO");
const PYTHON: Tool = Tool {
    locate: OWN_PATH,
    ..tool(&["python3", "python", "py"], "BYEOL_PYTHON")
};
const PYPY: Tool = Tool {
    locate: OWN_PATH,
    ..tool(&["pypy3", "pypy"], "BYEOL_PYPY")
};
const JAVAC: Tool = tool(&["javac"], "BYEOL_JAVAC");
const JAVA: Tool = tool(&["java"], "BYEOL_JAVA");
const KOTLINC: Tool = tool(&["kotlinc"], "BYEOL_KOTLINC");
const NODE: Tool = tool(&["node", "nodejs"], "BYEOL_NODE");

/// With this name, the built program runs on Windows too.
pub const BUILT_PROGRAM: &str = "Main.exe";
/// The JVM's stack as the judge sets it, and one small enough to overflow within the limits.
pub const JVM_STACKS: (&str, &str) = ("-Xss512m", "-Xss8m");

const PLAIN: Toolchain = Toolchain {
    extensions: &[],
    build: None,
    run: (None, ""),
    links_stack: false,
    build_seconds: 30,
    seconds: (1, 0),
    mebibytes: (1, 0),
};

const CPYTHON: Toolchain = Toolchain {
    extensions: &["py"],
    build: Some((Some(&PYTHON), "-W ignore -m py_compile Main.py")),
    run: (Some(&PYTHON), "-W ignore Main.py"),
    seconds: (3, 2),
    mebibytes: (2, 32),
    ..PLAIN
};

const PYPY3: Toolchain = Toolchain {
    build: Some((Some(&PYPY), "-W ignore -m py_compile Main.py")),
    run: (Some(&PYPY), "-W ignore Main.py"),
    mebibytes: (2, 128),
    ..CPYTHON
};

// Java's tools are told to report in English, which is what the detectors read.
const TOOLCHAINS: &[Toolchain] = &[
    Toolchain {
        extensions: &["c"],
        build: Some((
            Some(&CC),
            "-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ Main.c -o Main.exe -lm",
        )),
        links_stack: true,
        ..PLAIN
    },
    Toolchain {
        extensions: &["cpp", "cc", "cxx"],
        build: Some((
            Some(&CXX),
            "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ Main.cpp -o Main.exe",
        )),
        links_stack: true,
        ..PLAIN
    },
    CPYTHON,
    Toolchain {
        extensions: &["java"],
        build: Some((
            Some(&JAVAC),
            "-J-Duser.language=en -J-XX:-UsePerfData -encoding UTF-8 -cp . -d . Main.java",
        )),
        run: (
            Some(&JAVA),
            "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Duser.language=en -cp . Main",
        ),
        seconds: (2, 1),
        mebibytes: (2, 16),
        ..PLAIN
    },
    Toolchain {
        extensions: &["kt"],
        build: Some((Some(&KOTLINC), "Main.kt -include-runtime -d Main.jar")),
        run: (
            Some(&JAVA),
            "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 -Duser.language=en -jar Main.jar",
        ),
        build_seconds: 90,
        seconds: (2, 1),
        mebibytes: (2, 16),
        ..PLAIN
    },
    Toolchain {
        extensions: &["rs"],
        build: Some((Some(&RUSTC), "-O --edition 2021 Main.rs -o Main.exe")),
        mebibytes: (1, 16),
        ..PLAIN
    },
    Toolchain {
        extensions: &["go"],
        build: Some((Some(&GO), "build -o Main.exe Main.go")),
        build_seconds: 90,
        seconds: (1, 2),
        mebibytes: (1, 512),
        ..PLAIN
    },
    Toolchain {
        extensions: &["js"],
        run: (Some(&NODE), "--stack-size=65536 Main.js"),
        seconds: (3, 2),
        mebibytes: (2, 0),
        ..PLAIN
    },
];

pub fn known_extensions() -> String {
    let extensions = TOOLCHAINS.iter().flat_map(|toolchain| toolchain.extensions);
    extensions
        .map(|extension| format!(".{extension}"))
        .collect::<Vec<_>>()
        .join(" ")
}

impl Toolchain {
    pub fn for_source(path: &Path, pypy: bool) -> Option<&'static Toolchain> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let preferred = if pypy { &[PYPY3][..] } else { &[] };
        preferred
            .iter()
            .chain(TOOLCHAINS)
            .find(|toolchain| toolchain.extensions.contains(&extension.as_str()))
    }

    /// For a command, which gets the problem's plain limits.
    pub fn none() -> &'static Toolchain {
        &PLAIN
    }

    /// The problem's limits with this language's allowance, unless the user has set their own.
    pub fn limits(
        &self,
        pattern: Pattern,
        time: Option<Duration>,
        memory_mib: Option<u64>,
    ) -> Limits {
        let allowed_time =
            pattern.time_limit() * self.seconds.0 + Duration::from_secs(self.seconds.1);
        let allowed_memory = pattern.memory_limit_mib() * self.mebibytes.0 + self.mebibytes.1;
        Limits::new(
            time.unwrap_or(allowed_time),
            memory_mib.unwrap_or(allowed_memory),
        )
    }
}
