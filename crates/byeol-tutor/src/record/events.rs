//! What a probed program says. Events stand within its output, each between 0x1E and 0x1F, so that
//! the two keep their order and a crash loses neither.
//!
//! - `s7 3 _ 5`: a step at site 7, with its values. `_` is for a variable that has no whole number.
//! - `e2` and `l`: a function is entered, and left.
//! - `n9 VALUE`: a number, `t` or `f`, `'42,32` for a text's codes, or `[42;42,42` for rows.
//! - `!`: no more events follow.
//!
//! A run's settings are numbers with commas between: the most events, 1 if the program is to stop
//! after them, what a step's number is divided by for its digit, and then those of the ink.

use super::ink::Ink;
use super::value::Value;

const START: u8 = 0x1E;
const END: u8 = 0x1F;

#[derive(Debug, PartialEq)]
pub enum Event {
    Step(usize, Box<[Option<i64>]>),
    Enter(usize),
    Leave,
    Note(usize, Value),
    Cut,
}

#[derive(Debug, Default)]
pub struct Told {
    /// Each with how much had been printed before it.
    pub events: Vec<(usize, Event)>,
    /// Without events and ink, and with line feeds alone.
    pub printed: Vec<u8>,
    /// For each character that had ink, its offset and its digit.
    pub digits: Vec<(usize, u32)>,
}

impl Told {
    pub fn read(stdout: &[u8], ink: &Ink) -> Told {
        let mut told = Told::default();
        let mut pieces = stdout.split(|&byte| byte == START);
        told.add_printed(pieces.next().unwrap_or_default(), ink);
        for piece in pieces {
            // A run that is stopped may end within an event.
            let Some(end) = memchr::memchr(END, piece) else {
                continue;
            };
            let event = str::from_utf8(&piece[..end])
                .ok()
                .and_then(|it| event(it, ink));
            told.events.extend(event.map(|it| (told.printed.len(), it)));
            told.add_printed(&piece[end + 1..], ink);
        }
        told
    }

    pub fn is_cut(&self) -> bool {
        matches!(self.events.last(), Some((_, Event::Cut)))
    }

    pub fn steps(&self) -> usize {
        let is_a_step = |(_, event): &&(usize, Event)| matches!(event, Event::Step(..));
        self.events.iter().filter(is_a_step).count()
    }

    fn add_printed(&mut self, bytes: &[u8], ink: &Ink) {
        let bytes = without_carriage_returns(bytes);
        if ink.is_none() {
            return self.printed.extend(bytes);
        }
        for (code, own_bytes) in codes(&bytes, ink) {
            let Some((plain, digit)) = ink.read(code) else {
                self.printed.extend(own_bytes);
                continue;
            };
            self.digits.push((self.printed.len(), digit));
            self.printed.extend(plain.encode_utf8(&mut [0; 4]).bytes());
        }
    }
}

/// Windows makes CR LF of every line feed that has no ink.
pub fn without_carriage_returns(bytes: &[u8]) -> Vec<u8> {
    let (mut kept, mut from) = (Vec::with_capacity(bytes.len()), 0);
    for at in memchr::memmem::find_iter(bytes, b"\r\n") {
        kept.extend(&bytes[from..at]);
        from = at + 1;
    }
    kept.extend(&bytes[from..]);
    kept
}

/// Each character of the language, with its bytes.
fn codes<'a>(bytes: &'a [u8], ink: &Ink) -> Vec<(u32, &'a [u8])> {
    let Some(text) = str::from_utf8(bytes).ok().filter(|_| !ink.is_in_bytes) else {
        return Vec::from_iter(bytes.chunks(1).map(|byte| (byte[0].into(), byte)));
    };
    let with_bytes = |(at, c): (usize, char)| (c.into(), &bytes[at..at + c.len_utf8()]);
    text.char_indices().map(with_bytes).collect()
}

fn event(text: &str, ink: &Ink) -> Option<Event> {
    let (kind, rest) = text.split_at_checked(1)?;
    let mut words = rest.split(' ');
    let mut site = || words.next()?.parse().ok();
    Some(match kind {
        "s" => Event::Step(site()?, words.map(|word| word.parse().ok()).collect()),
        "e" => Event::Enter(site()?),
        "l" => Event::Leave,
        "n" => Event::Note(site()?, value(words.next()?, ink).unwrap_or_default()),
        "!" => Event::Cut,
        _ => return None,
    })
}

fn value(word: &str, ink: &Ink) -> Option<Value> {
    let fraction = || word.parse().ok().filter(|it: &f64| it.is_finite());
    match word.split_at_checked(1)? {
        ("t" | "f", "") => Some(Value::Truth(word == "t")),
        ("'", codes) => text(codes, ink).map(Value::Text),
        ("[", rows) => Option::from_iter(rows.split(';').map(|it| text(it, ink))).map(Value::Rows),
        _ => word
            .parse()
            .ok()
            .map(Value::Whole)
            .or_else(|| fraction().map(Value::Fraction)),
    }
}

fn text(codes: &str, ink: &Ink) -> Option<String> {
    let plain = |code: &str| {
        let code = code.parse().ok()?;
        ink.read(code)
            .map(|(plain, _)| plain)
            .or(char::from_u32(code))
    };
    let characters: Vec<char> = Option::from_iter(codes.split_terminator(',').map(plain))?;
    match ink.is_in_bytes {
        true => String::from_utf8(characters.into_iter().map(|c| c as u8).collect()).ok(),
        false => Some(String::from_iter(characters)),
    }
}
