//! Numbers, characters and texts as a source writes them.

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
        let source = &self.syntax.text;
        let quoted = node.text().trim_start_matches('f');
        if !quoted.starts_with(['"', '\'', '`'])
            || quoted.starts_with("\"\"\"")
            || quoted.starts_with("'''")
        {
            return None;
        }
        let plain = |from, to| Some(Op::Constant(Value::text(unescaped(source.get(from..to)?)?)));
        let (mut done, mut pieces) = (node.end() - quoted.len() + 1, Vec::new());
        for group in node.parts().filter(|it| it.is(Kind::Group)) {
            let value = group.first().filter(|it| it.next_part().is_none())?;
            pieces.extend([self.add(plain(done, group.start())?), self.lower(value)]);
            done = group.end();
        }
        let rest = plain(done, node.end() - 1)?;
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
