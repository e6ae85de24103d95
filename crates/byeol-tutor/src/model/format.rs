//! Formats such as `%3d` and `{:>3}`.

use super::value::{Outcome, Stop, Value, within_bounds};

pub fn formatted(mut format: &[u8], values: &[Value]) -> Outcome<Vec<u8>> {
    let (mut text, mut values) = (Vec::new(), values.iter());
    while let Some(at) = format.iter().position(|&byte| byte == b'%') {
        text.extend_from_slice(&format[..at]);
        format = &format[at + 1..];
        let is_last = |byte: &u8| !b"-0123456789*.lhz".contains(byte);
        let last = format.iter().position(is_last).ok_or(Stop::Fault)?;
        let (mut parts, letter) = (format[..last].split(|&it| it == b'.'), format[last]);
        let flags = parts.next().unwrap_or_default();
        format = &format[last + 1..];
        let mut next = || values.next().ok_or(Stop::Fault);
        let mut number = |written: &[u8]| match written.contains(&b'*') {
            true => next()?.whole(),
            false => Ok(digits_of(written)),
        };
        let (width, precision) = (number(flags)?, parts.next().map(number).transpose()?);
        let precision = precision
            .and_then(|it| it.try_into().ok())
            .map(within_bounds)
            .transpose()?;
        let piece = match (letter, precision) {
            (b'%', _) => vec![b'%'],
            (b'd' | b'i' | b'u', None) => next()?.whole()?.to_string().into_bytes(),
            (b'd' | b'i', Some(digits @ 1..)) => {
                format!("{:0digits$}", next()?.whole()?).into_bytes()
            }
            (b'f', _) => match next()? {
                Value::Fraction(number) => {
                    format!("{number:.*}", precision.unwrap_or(6)).into_bytes()
                }
                _ => return Err(Stop::Unknown),
            },
            (b'c', _) => vec![next()?.whole()? as u8],
            (b's', _) => next()?
                .written()?
                .into_iter()
                .take(precision.unwrap_or(usize::MAX))
                .collect(),
            (b'n', _) => vec![b'\n'],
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

fn digits_of(written: &[u8]) -> i64 {
    let digits = written.iter().filter(|byte| byte.is_ascii_digit());
    digits.fold(0, |number, digit| {
        number.min(1 << 32) * 10 + i64::from(digit - b'0')
    })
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
