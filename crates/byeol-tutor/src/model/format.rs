//! Formats such as `%3d` and `{:>3}`.

use super::value::{Outcome, Stop, Value, within_bounds};

pub fn formatted(mut format: &[u8], values: &[Value]) -> Outcome<Vec<u8>> {
    let (mut text, mut values) = (Vec::new(), values.iter());
    while let Some(at) = format.iter().position(|&byte| byte == b'%') {
        text.extend_from_slice(&format[..at]);
        format = &format[at + 1..];
        let is_last = |byte: &u8| !b"-0123456789*lhz".contains(byte);
        let last = format.iter().position(is_last).ok_or(Stop::Fault)?;
        let (flags, letter) = (&format[..last], format[last]);
        format = &format[last + 1..];
        let digits = flags.iter().filter(|byte| byte.is_ascii_digit());
        let append = |width: i64, digit: &u8| width.min(1 << 32) * 10 + i64::from(digit - b'0');
        let mut width = digits.fold(0, append);
        let mut next = || values.next().ok_or(Stop::Fault);
        if flags.contains(&b'*') {
            width = next()?.whole()?;
        }
        let piece = match letter {
            b'%' => vec![b'%'],
            b'd' | b'i' | b'u' => next()?.whole()?.to_string().into_bytes(),
            b'c' => vec![next()?.whole()? as u8],
            b's' => next()?.written()?,
            b'n' => vec![b'\n'],
            _ => return Err(Stop::Unknown),
        };
        let fill = if flags.starts_with(b"0") { b'0' } else { b' ' };
        let on_the_right = flags.contains(&b'-') || width < 0;
        let share = |spare| if on_the_right { 0 } else { spare };
        text.extend(padded(&piece, width.saturating_abs(), fill, share)?);
        within_bounds(text.len())?;
    }
    text.extend_from_slice(format);
    Ok(text)
}

/// `on_the_left` says how much of the spare width goes there.
pub fn padded(
    text: &[u8],
    width: i64,
    fill: u8,
    on_the_left: impl Fn(usize) -> usize,
) -> Outcome<Vec<u8>> {
    let width = within_bounds(width.try_into().unwrap_or(0))?.max(text.len());
    let mut result = vec![fill; on_the_left(width - text.len())];
    result.extend_from_slice(text);
    result.resize(width, fill);
    Ok(result)
}

/// What a stream or a style adds to a short text.
pub struct Padding {
    pub width: i64,
    pub fill: u8,
    /// `<`, `>` or `^`.
    side: u8,
}

impl Default for Padding {
    fn default() -> Self {
        Padding {
            width: 0,
            fill: b' ',
            side: b'>',
        }
    }
}

impl Padding {
    pub fn applied(&self, text: &[u8]) -> Outcome<Vec<u8>> {
        padded(text, self.width, self.fill, |spare| match self.side {
            b'<' => 0,
            b'^' => spare / 2,
            _ => spare,
        })
    }
}

/// `style` is such as `*^5` or `02d`.
pub fn styled(value: &Value, style: &[u8]) -> Outcome<Vec<u8>> {
    let usual = if matches!(value, Value::Text(_)) {
        b'<'
    } else {
        b'>'
    };
    let (fill, side, rest) = match style {
        [fill, side @ (b'<' | b'>' | b'^'), rest @ ..] => (*fill, *side, rest),
        [side @ (b'<' | b'>' | b'^'), rest @ ..] => (b' ', *side, rest),
        [b'0', ..] => (b'0', usual, style),
        _ => (b' ', usual, style),
    };
    let digits = String::from_utf8_lossy(rest);
    let width = match digits.trim_end_matches(['d', 's']) {
        "" => 0,
        digits => digits.parse().map_err(|_| Stop::Unknown)?,
    };
    Padding { width, fill, side }.applied(&value.written()?)
}

pub fn in_braces(format: &[u8], values: &[Value]) -> Outcome<Vec<u8>> {
    let format = String::from_utf8_lossy(format);
    let mut pieces = format.split('{');
    let mut text = Vec::from(pieces.next().unwrap_or_default());
    for (next, piece) in pieces.enumerate() {
        let (field, rest) = piece.split_once('}').ok_or(Stop::Unknown)?;
        let (number, style) = field.split_once(':').unwrap_or((field, ""));
        let number = match number {
            "" => next,
            _ => number.parse().map_err(|_| Stop::Unknown)?,
        };
        text.extend(styled(
            values.get(number).ok_or(Stop::Fault)?,
            style.as_bytes(),
        )?);
        text.extend(rest.bytes());
        within_bounds(text.len())?;
    }
    Ok(text)
}
