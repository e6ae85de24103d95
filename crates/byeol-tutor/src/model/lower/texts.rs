//! Numbers, characters and texts as a source writes them.

use std::ops::Range;

use super::Lowering;
use crate::model::program::Op;
use crate::model::semantics::Builtin;
use crate::model::value::Value;
use crate::syntax::{Kind, Node};

/// What stands between quotes, as it is printed. None if it has a rare escape.
pub fn unescaped(written: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut text) = (written.bytes(), Vec::new());
    while let Some(byte) = bytes.next() {
        text.push(match byte {
            b'\\' => match bytes.next()? {
                b'n' => b'\n',
                b't' => b'\t',
                b'0' => 0,
                b'b' => 8,
                b'r' => b'\r',
                same @ (b'\\' | b'\'' | b'"') => same,
                _ => return None,
            },
            _ => byte,
        });
    }
    Some(text)
}

/// In a language where single quotes make a character.
pub fn literal(written: &str) -> Option<Value> {
    let within = |quote| unescaped(written.strip_prefix(quote)?.strip_suffix(quote)?);
    match (within('\'').as_deref(), within('"')) {
        (Some(&[code]), _) => Some(Value::Character(code.into())),
        (_, Some(text)) => Some(Value::text(text)),
        _ if written.contains('.') => written.parse().ok().map(Value::Fraction),
        _ => written.parse().ok().map(Value::Whole),
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn text(&mut self, node: Node<'a>) -> Option<Op> {
        let quoted = node.text().trim_start_matches('f');
        if !quoted.starts_with(['"', '\'', '`'])
            || quoted.starts_with("\"\"\"")
            || quoted.starts_with("'''")
        {
            return None;
        }
        self.filled(node, node.end() - quoted.len() + 1..node.end() - 1)
    }

    /// A stretch of a text, with the values that stand in it.
    fn filled(&mut self, text: Node<'a>, within: Range<usize>) -> Option<Op> {
        let source = &self.syntax.text;
        let plain = |from, to| Some(Op::Constant(Value::text(unescaped(source.get(from..to)?)?)));
        let (mut done, mut pieces) = (within.start, Vec::new());
        let holds_a_value =
            |it: &Node| it.is(Kind::Group) || (it.text().starts_with('{') && !it.is_leaf());
        for group in text.parts().filter(holds_a_value) {
            let mut value = self.lower(group.first()?);
            if let Some(style) = group.parts().nth(1) {
                style.text().starts_with(':').then_some(())?;
                let style = self.filled(style, style.start() + 1..style.end())?;
                let parts = [value, self.add(style)];
                value = self.add(Op::Library(Builtin::Styled, parts.into()));
            }
            pieces.extend([self.add(plain(done, group.start())?), value]);
            done = group.end();
        }
        let rest = plain(done, within.end)?;
        if pieces.is_empty() {
            return Some(rest);
        }
        pieces.push(self.add(rest));
        let parts = [
            self.constant(Value::text("")),
            self.add(Op::List(pieces.into())),
        ];
        Some(Op::Library(Builtin::Join, parts.into()))
    }
}
