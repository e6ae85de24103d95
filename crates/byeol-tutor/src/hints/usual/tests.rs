use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;
use crate::languages::by_extension;

/// `BYEOL_BLESS=1` rewrites it.
#[test]
#[expect(
    clippy::disallowed_methods,
    reason = "the table is made from files, outside the library"
)]
fn the_table_counts_the_programs_that_have_each_shape() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut counts = BTreeMap::<String, u32>::new();
    for extension in ["c", "cpp", "java", "js", "py"] {
        let path = root.join(format!("../../tests/programs/usual/{extension}.txt"));
        for program in fs::read_to_string(path).unwrap().split("\n----\n") {
            let syntax = by_extension(extension).unwrap().parse(program).unwrap();
            for shape in BTreeSet::from_iter(shapes(&syntax)) {
                *counts.entry(shape).or_default() += 1;
            }
        }
    }
    let table = String::from_iter(
        counts
            .iter()
            .map(|(shape, count)| format!("{count}\t{shape}\n")),
    );
    match std::env::var_os("BYEOL_BLESS") {
        Some(_) => fs::write(root.join("src/hints/usual/shapes.tsv"), table).unwrap(),
        None => assert!(table.lines().eq(TABLE.lines()), "shapes.tsv is out of date"),
    }
}

#[test]
fn what_makes_up_for_a_slip_is_odder_than_what_mends_it() {
    #[rustfmt::skip]
    let rows = [
        ("for (j = n; j > 0; j--) a[i][j] = k++;", ("n; j >", "n - 1; j >="), ("[j]", "[j - 1]")),
        ("for (j = 0; j <= i; j++) printf(\"%d\", k++);", ("j <= i", "j < i"), ("j <= i", "j + 1 <= i")),
        ("if (i == 0 || i == n) puts(\"\");", ("== n", "== n - 1"), ("i == n", "i + 1 >= n")),
    ];
    for (code, mended, made_up) in rows {
        let source = format!(
            "int main() {{ int n, i, j, k = 1, a[9][9]; for (i = 0; i < n; i++) {{ {code} }} }}"
        );
        let parse = |text: &str| by_extension("c").unwrap().parse(text).unwrap();
        let with = |(old, new)| oddity(&parse(&source), &parse(&source.replace::<&str>(old, new)));
        assert!(with(mended) + 4.0 < with(made_up), "{code}");
    }
}
