//! Formats such as `%3d`.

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
