//! The words and signs of a source in C, C++ or Java, outside its comments and texts.
//!
//! It is enough for changing a name or a keyword, and works on sources that do not parse.

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
    /// How many braces are open before it.
    pub depth: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// A text in quotes is one token.
pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let is_comment = rest.starts_with("//") || rest.starts_with("/*");
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n'),
            '/' if is_comment => rest[2..].find("*/").map(|end| end + 4),
            '"' | '\'' => quoted_length(rest, first),
            _ if is_in_a_word(first) => rest.find(|c| !is_in_a_word(c)),
            _ => Some(first.len_utf8()),
        };
        let text = &rest[..length.unwrap_or(rest.len())];
        if !is_comment && !first.is_whitespace() {
            found.push(Token { start, text, depth });
        }
        match text {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        start += text.len();
    }
    found
}

/// A quote that is never closed ends with its line.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = true;
    let closes = |c| {
        let closes = !is_escaped && (c == quote || c == '\n');
        is_escaped = !is_escaped && c == '\\';
        closes
    };
    text.find(closes).map(|end| end + 1)
}

/// The source with each of these tokens replaced. They are in order.
pub fn replaced<'a>(
    source: &str,
    changes: impl IntoIterator<Item = (Token<'a>, String)>,
) -> String {
    let (mut changed, mut kept) = (String::new(), 0);
    for (token, text) in changes {
        changed += &source[kept..token.start];
        changed += &text;
        kept = token.end();
    }
    changed + &source[kept..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_are_skipped_and_texts_stay_whole() {
        let found = tokens("a/*/ { */{'\"' // 별 {\n\"\\\"}\" 별}\"open\nb");
        let seen: Vec<_> = found
            .iter()
            .map(|token| (token.text, token.depth))
            .collect();
        assert_eq!(
            seen,
            [
                ("a", 0),
                ("{", 0),
                ("'\"'", 1),
                ("\"\\\"}\"", 1),
                ("별", 1),
                ("}", 1),
                ("\"open\n", 0),
                ("b", 0)
            ]
        );
    }
}
