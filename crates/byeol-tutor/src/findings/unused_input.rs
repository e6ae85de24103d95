//! What a source shows of the way its input goes.

use crate::languages::SourceLanguage;
use crate::syntax::{Kind, Node, is_among};

/// They read through an object that was made from standard input elsewhere.
const READING_METHODS: &str = "nextInt nextLong nextLine next readLine";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// It has none of the usual ways to read.
    Absent,
    /// What is read goes into variables that nothing else mentions.
    Unused,
    /// Or at least it may be.
    Used,
    /// There is no source to look at.
    Unknown,
}

pub fn reading_in(source: &str, language: &SourceLanguage) -> Reading {
    let idioms = language.idioms.filter(|_| !source.is_empty());
    let Some((idioms, syntax)) = idioms.zip(language.parse(source)) else {
        return Reading::Unknown;
    };
    let reads =
        |it: &Node| is_among(it.text(), idioms.reads) || is_among(it.text(), READING_METHODS);
    let words = syntax.nodes().filter(|it| it.is_leaf());
    let mut readings = Vec::from_iter(words.filter(reads).filter_map(Node::statement));
    readings.retain(|it| !it.is(Kind::Import));
    let is_looked_at = |name: Node| {
        let is_declared =
            name.is_in(Kind::Declaration) || matches!(name.field_name(), "declarator" | "name");
        let is_closed = name.parent().is_some_and(|it| it.calls("close"));
        !is_declared && !is_closed && !readings.iter().any(|it| it.holds(name))
    };
    let is_used = |holder: &Node| {
        let mut mentions = syntax
            .of_kind(Kind::Name)
            .filter(|it| it.text() == holder.text());
        mentions.any(is_looked_at)
    };
    let goes_nowhere = |&reading: &Node| {
        let holders = Vec::from_iter(reading.all_of(Kind::Name).filter(|&it| is_filled(it)));
        let is_plain = matches!(reading.kind(), Kind::Statement | Kind::Declaration);
        let is_own = |name: Node| syntax.function(name.text()).is_some();
        let does_more = reading.has(Kind::Function) || reading.all_of(Kind::Name).any(is_own);
        is_plain && !does_more && !holders.is_empty() && !holders.iter().any(is_used)
    };
    match readings.iter().all(goes_nowhere) {
        _ if readings.is_empty() => Reading::Absent,
        true => Reading::Unused,
        false => Reading::Used,
    }
}

/// As `n` is in `n = ...`, `&n` and `>> n`.
fn is_filled(name: Node) -> bool {
    let stored = name.parent().and_then(Node::store);
    stored.is_some_and(|(stored, _)| stored == name)
        || name.parent().is_some_and(|it| it.text().starts_with('&'))
        || (name.outer_operator() == ">>" && name.previous_part().is_some())
}

#[test]
#[rustfmt::skip]
fn a_value_is_unused_only_if_nothing_else_mentions_it() {
    let java = "class M { void f() { Scanner s = new Scanner(System.in); int n = s.nextInt(); g(SIZE); s.close(); } }";
    for (extension, source) in [
        ("py", "n = int(input())\ng(SIZE)"),
        ("c", "int main() { int n, i; scanf(\"%d\", &n); int size = SIZE; }"),
        ("cpp", "int main() { int n = 0; std::cin >> n; g(SIZE); }"),
        ("js", "const n = +require('fs').readFileSync(0); g(SIZE);"),
        ("java", java),
    ] {
        let language = crate::languages::by_extension(extension).unwrap();
        let readings = ["5", "n"].map(|size| reading_in(&source.replace("SIZE", size), language));
        assert_eq!(readings, [Reading::Unused, Reading::Used], "{source}");
    }
    let python = |source| reading_in(source, &crate::languages::PYTHON);
    assert_eq!(python("print('*' * int(input()))"), Reading::Used);
    assert_eq!(python("n = 5  # input()"), Reading::Absent);
}
