//! A statement without its names: `for (int b = 0; b < a; b++)` is `for ( j = 0 ; j < i ; j ++ )`.
//!
//! A variable becomes the letter of its part in the program, and a second of that part gets a `'`.
//!
//! | Letter | Part |
//! |---|---|
//! | `j`, `i`, `h` | The counter of the innermost loop, of the one round that, or of one further out |
//! | `r`, `v` | A value that a loop steps, or that it works out afresh |
//! | `n`, `p`, `w` | The input, a parameter, or any other value |
//! | `a`, `f` | An array, or a function of the learner's |

use std::collections::HashMap;

use crate::syntax::{Kind, Node, Syntax, Variables, is_among};

/// They say nothing of what a statement does.
const UNTOLD: &str = "{ } : ; else let var const static final";
const TOLD_NUMBERS: &str = "0 1 2 3 10 26 65";

/// The head of a loop or a branch is a shape of its own, and so is each statement in it.
pub fn shapes(syntax: &Syntax) -> Vec<String> {
    let parts = Parts::of(syntax);
    let told = syntax.leaves().filter(|&it| is_told(it));
    let owned = Vec::from_iter(told.filter_map(|it| Some((owner(it)?, it))));
    let statements = owned.chunk_by(|one, other| one.0 == other.0);
    statements
        .map(|it| parts.shape(it.iter().map(|it| it.1)))
        .collect()
}

/// None for what does nothing as the program runs, such as a function's head or `int i, j;`.
fn owner(leaf: Node<'_>) -> Option<Node<'_>> {
    let owns = |it: &Node| it.is_statement() || it.is(Kind::If) || it.is(Kind::Function);
    let owner = leaf.ancestors().find(owns)?;
    let declares_only = owner.is(Kind::Declaration) && owner.all().all(|it| it.value().is_none());
    (!owner.is(Kind::Function) && !declares_only).then_some(owner)
}

fn is_told(leaf: Node) -> bool {
    let parts_a_head = leaf.text() == ";" && leaf.statement().is_some_and(|it| it.is(Kind::For));
    let is_a_type = leaf.and_ancestors().any(|it| it.field_name() == "type");
    parts_a_head || !(is_among(leaf.text(), UNTOLD) || is_a_type)
}

/// What the variables of one source are for.
struct Parts<'a> {
    variables: Variables<'a>,
    counters: HashMap<usize, Option<&'a str>>,
    stores: HashMap<&'a str, Vec<Node<'a>>>,
}

impl<'a> Parts<'a> {
    fn of(syntax: &'a Syntax) -> Self {
        let loops = syntax.nodes().filter(|it| it.kind().is_loop());
        let mut stores = HashMap::<_, Vec<_>>::new();
        for store in syntax
            .nodes()
            .filter(|it| it.is_a_change() || it.store().is_some())
        {
            let target = store.first().map_or("", Node::text);
            stores.entry(target).or_default().push(store);
        }
        Parts {
            variables: Variables::declared_in(syntax),
            counters: loops.map(|it| (it.index, it.tested_counter())).collect(),
            stores,
        }
    }

    fn shape(&self, leaves: impl Iterator<Item = Node<'a>>) -> String {
        let mut firsts = HashMap::new();
        let word = |leaf: Node<'a>| match self.letter(leaf) {
            Some(letter) if *firsts.entry(letter).or_insert(leaf.text()) == leaf.text() => {
                letter.to_owned()
            }
            Some(letter) => format!("{letter}'"),
            None => plain_word(leaf).to_owned(),
        };
        Vec::from_iter(leaves.map(word)).join(" ")
    }

    /// None for anything but the learner's own names.
    fn letter(&self, leaf: Node<'a>) -> Option<&'static str> {
        let name = Some(leaf.text()).filter(|_| leaf.is(Kind::Name))?;
        if let Some(call) = leaf.call() {
            return call.called_function().map(|_| "f");
        }
        let mut counters = leaf
            .ancestors()
            .filter_map(|it| self.counters.get(&it.index));
        let is_indexed = leaf.parent()?.subscript().is_some_and(|it| it.0 == leaf);
        Some(match counters.position(|&it| it == Some(name)) {
            _ if !self.variables.is_declared(name) => return None,
            _ if is_indexed => "a",
            Some(depth) => ["j", "i", "h"][depth.min(2)],
            None => self.by_its_stores(leaf),
        })
    }

    fn by_its_stores(&self, leaf: Node<'a>) -> &'static str {
        let (name, function) = (leaf.text(), leaf.function_or_source());
        let stores = self.stores.get(name).map_or(&[][..], Vec::as_slice);
        let mut in_loops = stores
            .iter()
            .filter(|it| function.holds(**it) && it.is_in_a_loop());
        let goes_on = |it: &Node| {
            !is_among(it.operator(), "=") && it.is_a_change()
                || it.value().is_some_and(|it| it.mentions(name))
        };
        let is_read = |it: &Node| {
            it.value()
                .is_some_and(|it| it.has(Kind::Call) && !it.has(Kind::Binary))
        };
        match () {
            () if in_loops.clone().any(goes_on) => "r",
            () if in_loops.next().is_some() => "v",
            () if function.parameters().iter().any(|it| it.is_named(name)) => "p",
            () if stores.iter().all(is_read) => "n",
            () => "w",
        }
    }
}

/// The same in every language, as far as it can be.
fn plain_word(leaf: Node<'_>) -> &str {
    match (leaf.kind(), leaf.text()) {
        (Kind::Number, "-1") => "- 1",
        (Kind::Number, number) if !is_among(number, TOLD_NUMBERS) => "9",
        (Kind::Character, text) if text.chars().nth(1).is_some_and(char::is_alphanumeric) => "'c'",
        (Kind::Text, "\"\"" | "''") => "\"\"",
        (Kind::Text | Kind::Character, _) => "\"s\"",
        _ if leaf.enclosing(Kind::Text).is_some() && leaf.enclosing(Kind::Group).is_none() => {
            "\"s\""
        }
        (_, "and") => "&&",
        (_, "or") => "||",
        (_, "not") => "!",
        (_, "//") => "/",
        (_, "===") => "==",
        (_, "!==") => "!=",
        (_, "elif") => "if",
        (_, "True") => "true",
        (_, "False") => "false",
        (_, other) => other,
    }
}

#[test]
fn names_and_languages_make_no_difference() {
    let of = |extension, text| {
        shapes(
            &crate::testing::source(extension, "")
                .language
                .parse(text)
                .unwrap(),
        )
    };
    let c = "void row(int a, int b) { int k = 7; for (int x = 0; x < a; x++) { int y, z;
        for (y = x; y < b; y++) if (y == x && k > 0) k -= a + b; else row(k, 1); } }";
    let python = "n = int(input())\nk = 7\nfor a in range(n):\n  for b in range(a):\n    if b == a and k > 0:\n      print('*')\n";
    let test = "j == i && r > 0";
    assert_eq!(
        of("c", c),
        [
            "r = 9",
            "for ( j = 0 ; j < p ; j ++ )",
            "for ( j = i ; j < p ; j ++ )",
            &format!("if ( {test} )"),
            "r -= p + p'",
            "f ( r , 1 )"
        ]
    );
    assert_eq!(
        of("py", python)[2..],
        [
            "for j in range ( n )",
            "for j in range ( i )",
            "if j == i && w > 0",
            "print ( \"s\" )"
        ]
    );
}
