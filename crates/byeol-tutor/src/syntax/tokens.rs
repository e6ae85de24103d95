//! The words and signs of a source, outside its comments. They are there even if it does not parse.

use std::ops::Range;

use super::grammar::is_among;
use super::kind::Kind;
use super::node::Node;
use super::tree::Syntax;

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
    /// How many braces are open before it.
    pub depth: usize,
}

impl From<Token<'_>> for Range<usize> {
    fn from(token: Token) -> Self {
        token.start..token.start + token.text.len()
    }
}

impl Syntax {
    /// A text in quotes is one leaf, unless there is code in it.
    pub fn leaves(&self) -> impl Iterator<Item = Node<'_>> {
        let mut done = 0;
        self.nodes().filter(move |node| {
            let is_whole = node.is_leaf() || (node.is_literal() && !node.has(Kind::Group));
            let is_new = is_whole && node.start() >= done && !node.range().is_empty();
            done = if is_new { node.end() } else { done };
            is_new
        })
    }

    /// The parser leaves a macro's value as text.
    pub fn of_macro(value: Node) -> Syntax {
        Syntax::parse(&format!("{};", value.text()), value.syntax.grammar)
    }

    /// Those within macros too.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        let (mut tokens, mut depth) = (Vec::new(), 0_usize);
        let mut add = |range: Range<usize>| {
            let (start, text) = (range.start, &self.text[range]);
            tokens.push(Token { start, text, depth });
            let opened = isize::from(text == "{") - isize::from(text == "}");
            depth = depth.saturating_add_signed(opened);
        };
        for leaf in self.leaves() {
            if !leaf.is(Kind::MacroValue) {
                add(leaf.range());
                continue;
            }
            let value = Syntax::of_macro(leaf);
            for inner in value.leaves().filter(|it| it.end() <= leaf.text().len()) {
                add(leaf.start() + inner.start()..leaf.start() + inner.end());
            }
        }
        tokens
    }

    /// Whether any of these words is in the code.
    pub fn uses(&self, words: &str) -> bool {
        self.tokens().iter().any(|it| is_among(it.text, words))
    }
}
