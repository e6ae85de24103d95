//! How things are said in Java.

use crate::languages::idioms::Idioms;
use crate::syntax::Patch;

const READ_A_NUMBER: &str = "new java.util.Scanner(System.in).nextInt()";

pub static IDIOMS: Idioms = Idioms {
    rounded: "Math.round({})",
    absolute: "Math.abs({})",
    print: |_, value, ends_the_row| match ends_the_row {
        true => format!("System.out.println({value})"),
        false => format!("System.out.print({value})"),
    },
    ends_the_row: &[("println", "print", 10)],
    keeps_the_row: &[("print", "println", 10)],
    strip_end: Some("stripTrailing"),
    strips_start: "trim strip",
    as_text: Some("String.valueOf({})"),
    make_texts: "substring replace strip trim concat repeat toUpperCase",
    appends: "append push add",
    shortens: Some("{} = {}.substring(0, {}.length() - 1);"),
    builders: "StringBuilder StringBuffer",
    variable_width: |_, sign, width, name| {
        (sign == "%").then(|| vec![Patch::new(width, format!("\" + {name} + \""))])
    },
    reads: "in",
    read_for: |number| Some(vec![Patch::new(number, READ_A_NUMBER)]),
    #[rustfmt::skip]
    opens: &[
        ("FileInputStream", Some("System.in")),
        ("File", Some("System.in")),
        ("FileReader", Some("new java.io.InputStreamReader(System.in)")),
    ],
    redirects: "System.setIn",
    library: "System String Scanner println print nextInt length Integer parseInt readLine append StringBuilder Math out",
    #[rustfmt::skip]
    imports: &[
        ("import java.util.*;", "Scanner Arrays StringTokenizer ArrayList List"),
        ("import java.io.*;", "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException PrintWriter"),
    ],
    spellings: &[
        ("elif", "else if"),
        (".length()", ".length"),
        (".length", ".length()"),
    ],
    function_starts: "void static int",
    ..Idioms::USUAL
};
