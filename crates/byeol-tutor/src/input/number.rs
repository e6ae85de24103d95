//! Whole numbers as people write them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    Empty,
    Negative,
    TooLarge,
    NotWhole,
}

/// Turns the full-width forms of a Korean keyboard, such as `３`, into ASCII.
pub fn halfwidth(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '−' => '-',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

/// Also what cannot be seen: a stray BOM, a zero-width space, or the Ctrl-Z that ends DOS files.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn whole_number(text: &str) -> Result<u64, NumberError> {
    let text = halfwidth(text);
    let text = text.trim_matches(is_blank);
    // cmd.exe passes the quotes of `echo "12"` along.
    let unquoted = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    let text = unquoted.unwrap_or(text);
    if text.is_empty() {
        return Err(NumberError::Empty);
    }
    let groups: Vec<_> = text
        .strip_prefix(['+', '-'])
        .unwrap_or(text)
        .split(',')
        .collect();
    let all_digits = groups
        .iter()
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    let in_thousands = groups.len() == 1
        || (groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3));
    if !all_digits || !in_thousands {
        return Err(NumberError::NotWhole);
    }
    if text.starts_with('-') {
        return Err(NumberError::Negative);
    }
    groups.concat().parse().map_err(|_| NumberError::TooLarge)
}
