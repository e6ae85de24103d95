//! The functions of the languages' libraries, and the parts of texts and lists.

use std::cell::RefCell;
use std::rc::Rc;

use super::format::{formatted, padded};
use super::machine::Machine;
use super::operators::Operator;
use super::program::Id;
use super::semantics::Builtin;
use super::value::{Outcome, Stop, Type, Value, within_bounds};

impl Machine<'_> {
    pub(super) fn library(&mut self, builtin: Builtin, arguments: &[Id]) -> Outcome {
        use Builtin::*;
        let values = self.all(arguments)?;
        let value = match (builtin, &values[..]) {
            (Exit, _) => return Err(Stop::Exit),
            (Same, [value, ..]) => value.clone(),
            (PrintFormatted, [Value::Text(format), rest @ ..]) => {
                self.print(&formatted(format, rest)?)?
            }
            (PrintFormatted, _) => return Err(Stop::Fault),
            (PrintCharacter, [code]) => self.print(&[code.whole()? as u8])?,
            (ReadNumber, _) => self.read_number()?,
            (ReadCharacter, _) => {
                Value::Whole(self.input.split_off_first().map_or(-1, |&it| it.into()))
            }
            (ReadLine, prompt) => self.read_line(prompt.first())?,
            (ReadAll, _) => Value::text(std::mem::take(&mut self.input)),
            (ToWhole, [Value::Text(text)] | [Value::Text(text), Value::Whole(10)]) => parsed(text)?,
            (ToWhole, [number]) => number.clone().converted(Type::Whole)?,
            (ToText, [value]) => Value::text(value.written()?),
            (FromCode, [code]) => Value::text([code.whole()? as u8]),
            (ToCode, [Value::Text(text), ..]) => {
                Value::Whole((*text.first().ok_or(Stop::Fault)?).into())
            }
            (Absolute, [number]) => Value::Whole(number.whole()?.saturating_abs()),
            (Least, [one, other]) => Value::Whole(one.whole()?.min(other.whole()?)),
            (Greatest, [one, other]) => Value::Whole(one.whole()?.max(other.whole()?)),
            (Power, [base, power]) => self.calculate(Operator::Power, base, power)?,
            (Floor, [number]) => Value::Whole(number.fraction()?.floor() as i64),
            (Ceiling, [number]) => Value::Whole(number.fraction()?.ceil() as i64),
            (At, [of, index]) => self.cell(of, index.whole()?)?,
            (Length, [of]) if self.program.grammar.has_c_strings => {
                Value::Whole(of.written()?.len() as i64)
            }
            (Length, [of]) => Value::Whole(of.length()? as i64),
            (Fill, [Value::List(list), value]) => {
                let value = value.clone().converted(self.type_of(arguments[0]))?;
                list.borrow_mut().fill(value)?;
                return Ok(values[0].clone());
            }
            (Append, [Value::List(list), item]) => {
                return list
                    .borrow_mut()
                    .push(item.clone())
                    .map(|()| Value::Nothing);
            }
            (Append, [Value::Builder(text), piece]) => {
                Value::text(piece.written()?).write(&mut text.borrow_mut())?;
                return Ok(values[0].clone());
            }
            _ => self.make_a_sequence(builtin, &values)?,
        };
        self.charge(1 + value.length().unwrap_or(0) / 4)?;
        Ok(value)
    }

    fn make_a_sequence(&mut self, builtin: Builtin, values: &[Value]) -> Outcome {
        use Builtin::*;
        use Value::{List, Text};
        Ok(match (builtin, values) {
            (Range, [end]) => range(0, end.whole()?, 1)?,
            (Range, [start, end]) => range(start.whole()?, end.whole()?, 1)?,
            (Range, [start, end, step]) => range(start.whole()?, end.whole()?, step.whole()?)?,
            (ToList, [of]) => Value::list(self.items(of)?)?,
            (Reversed, [of]) => Value::list(self.items(of)?.into_iter().rev())?,
            (Builder, []) => Value::Builder(Rc::default()),
            (Builder, [Text(text)]) => Value::Builder(Rc::new(RefCell::new(text.to_vec()))),
            (Repeat, [_, count]) | (CountAndCharacter, [count, _]) if count.whole()? < 0 => {
                return Err(Stop::Fault);
            }
            (Repeat, [text, count]) => self.repeated(text, count.whole()?)?,
            (CountAndCharacter, [count, code]) => {
                self.repeated(&Value::text([code.whole()? as u8]), count.whole()?)?
            }
            (Join, [Text(separator), items] | [items @ List(_), Text(separator)]) => {
                let pieces: Outcome<Vec<_>> =
                    self.items(items)?.iter().map(Value::written).collect();
                let pieces = pieces?;
                within_bounds(pieces.iter().map(|it| it.len() + separator.len()).sum())?;
                Value::text(pieces.join(&separator[..]))
            }
            (Split, [Text(text), ..]) => {
                let words = text.split(u8::is_ascii_whitespace);
                Value::list(words.filter(|it| !it.is_empty()).map(Value::text))?
            }
            (Strip, [Text(text)]) => Value::text(text.trim_ascii()),
            (StripEnd, [Text(text)]) => Value::text(text.trim_ascii_end()),
            (PadStart | PadEnd | Centre, [Text(text), width]) => {
                let width = width.whole()?;
                let on_the_left = |spare: usize| match builtin {
                    PadStart => spare,
                    Centre => spare / 2 + (spare & width as usize & 1),
                    _ => 0,
                };
                Value::text(padded(text, width, b' ', on_the_left)?)
            }
            (Format, [Text(format), rest @ ..]) => Value::text(formatted(format, rest)?),
            _ => return Err(Stop::Unknown),
        })
    }

    fn read_number(&mut self) -> Outcome {
        let rest = self.input.trim_ascii_start();
        let length = rest
            .iter()
            .take_while(|it| !it.is_ascii_whitespace())
            .count();
        self.input = &rest[length..];
        parsed(&rest[..length])
    }

    fn read_line(&mut self, prompt: Option<&Value>) -> Outcome {
        if let Some(prompt) = prompt {
            self.print(&prompt.written()?)?;
        }
        let mut lines = self.input.split_inclusive(|&byte| byte == b'\n');
        let line = lines.next().ok_or(Stop::Fault)?;
        self.input = &self.input[line.len()..];
        Ok(Value::text(line.trim_ascii_end()))
    }

    pub(super) fn index(&self, of: &Value, index: i64) -> Outcome<usize> {
        let is_from_the_end = index < 0 && self.program.semantics.counts_from_the_end;
        let start = if is_from_the_end { of.length()? } else { 0 };
        (index + start as i64).try_into().map_err(|_| Stop::Fault)
    }

    pub(super) fn cell(&self, of: &Value, index: i64) -> Outcome {
        let (index, grammar) = (self.index(of, index)?, self.program.grammar);
        match of {
            Value::List(list) => match list.borrow_mut().cell(index)? {
                Value::Unset => Err(Stop::Fault),
                value => Ok(value.clone()),
            },
            Value::Text(text) => match text.get(index) {
                Some(&byte) if grammar.is_typed => Ok(Value::Character(byte.into())),
                Some(&byte) => Ok(Value::text([byte])),
                None if grammar.has_c_strings && index == text.len() => Ok(Value::Character(0)),
                None => Err(Stop::Fault),
            },
            _ => Err(Stop::Fault),
        }
    }

    pub(super) fn items(&mut self, of: &Value) -> Outcome<Vec<Value>> {
        let length = within_bounds(of.length()?)?;
        self.charge(length)?;
        (0..length as i64).map(|it| self.cell(of, it)).collect()
    }

    pub(super) fn slice(&mut self, of: Id, bounds: [Id; 3]) -> Outcome {
        let (of, bounds) = (self.eval(of)?, self.all(&bounds)?);
        let (mut items, [start, end, step]) = (
            self.items(&of)?,
            [0, 1, 2].map(|at| bounds[at].whole().ok()),
        );
        let length = items.len() as i64;
        let place = |at: i64| (if at < 0 { at + length } else { at }).clamp(0, length) as usize;
        match (start, end, step) {
            (None, None, Some(-1)) => items.reverse(),
            (.., None) => {
                items.truncate(place(end.unwrap_or(length)));
                items.drain(..place(start.unwrap_or(0)).min(items.len()));
            }
            _ => return Err(Stop::Unknown),
        }
        let list = Value::list(items)?;
        match of {
            Value::Text(_) => self.make_a_sequence(Builtin::Join, &[Value::text(""), list]),
            _ => Ok(list),
        }
    }
}

pub(super) fn parsed(text: &[u8]) -> Outcome {
    let number = String::from_utf8_lossy(text).trim().parse();
    number.map(Value::Whole).map_err(|_| Stop::Fault)
}

fn range(start: i64, end: i64, step: i64) -> Outcome {
    let numbers = std::iter::successors(Some(start), |it| it.checked_add(step));
    let is_due = |number: &i64| {
        if step > 0 {
            *number < end
        } else {
            *number > end
        }
    };
    match step {
        0 => Err(Stop::Fault),
        _ => Value::list(numbers.take_while(is_due).map(Value::Whole)),
    }
}
