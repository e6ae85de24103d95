//! The functions that make texts and lists.

use std::cell::RefCell;
use std::rc::Rc;

use super::format::{formatted, in_braces, padded, styled};
use super::machine::Machine;
use super::program::Id;
use super::semantics::Builtin;
use super::value::{Outcome, Stop, Value, within_bounds};

impl Machine<'_> {
    pub(super) fn make_a_sequence(&mut self, builtin: Builtin, values: &[Value]) -> Outcome {
        use Builtin::*;
        use Value::{List, Text};
        Ok(match (builtin, values) {
            (Range, [end]) => range(0, end.whole()?, 1)?,
            (Range, [start, end]) => range(start.whole()?, end.whole()?, 1)?,
            (Range, [start, end, step]) => range(start.whole()?, end.whole()?, step.whole()?)?,
            (ToList, [of]) => Value::list(self.items(of)?)?,
            (Reversed, [of]) => self.edited(of, |items| items.reverse())?,
            (Emptied, [of]) => self.edited(of, Vec::clear)?,
            (Chain, [first, rest @ ..]) => {
                let mut added = Vec::new();
                for other in rest {
                    added.extend(self.items(other)?);
                }
                self.edited(first, |items| items.extend(added))?
            }
            (Part, [of, bounds @ ..]) => {
                let bound = |at| bounds.get(at).map(Value::whole).transpose();
                self.part(of, [bound(0)?, bound(1)?, None])?
            }
            (PartOfLength, [of, start, length @ ..]) => {
                let (start, length) = (start.whole()?, length.first().map(Value::whole));
                let end = length.transpose()?.map(|it| start.saturating_add(it));
                self.part(of, [Some(start), end, None])?
            }
            (Inserted | Replaced, [of, index, item]) => {
                let start = self.index(of, index.whole()?)?;
                let end = start.saturating_add((builtin == Replaced).into());
                require(end <= of.length()?)?;
                self.edited(of, |items| drop(items.splice(start..end, [item.clone()])))?
            }
            (Resized, [of, length, fill @ ..]) => {
                let (length, fill) = (size(length)?, fill.first().unwrap_or(&Value::Whole(0)));
                let copies = within_bounds(length)?.max(1);
                self.charge(copies.saturating_mul(fill.cells_to_copy()) / 4)?;
                self.edited(of, |items| {
                    items.resize_with(length, || fill.clone().kept())
                })?
            }
            (Numbered, [of, start @ ..]) => {
                let numbers = start.first().map_or(Ok(0), Value::whole)?.min(1 << 32)..;
                pairs(numbers.map(Value::Whole), self.items(of)?)?
            }
            (Zipped, [one, other]) => pairs(self.items(one)?, self.items(other)?)?,
            (NewList, []) => Value::list([])?,
            (NewList, [length, ..]) => Value::array(size(length)?, None, Value::Whole(0)),
            (Vector, [items @ List(_)]) => as_a_value(self.edited(items, |_| ())?),
            (Vector, []) => as_a_value(Value::list([])?),
            (Vector, _) => {
                let empty = as_a_value(Value::list([])?);
                self.make_a_sequence(Resized, &[&[empty], values].concat())?
            }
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
                let mut text = Vec::new();
                for (at, item) in self.items(items)?.iter().enumerate() {
                    if at > 0 {
                        text.extend_from_slice(separator);
                    }
                    item.write(&mut text)?;
                }
                Value::text(text)
            }
            (Split, [text, Text(separator)]) if separator.is_empty() => {
                Value::list(self.items(text)?)?
            }
            (Split, [Text(text), Text(separator)]) if !separator.trim_ascii().is_empty() => {
                let [text, separator] = [text, separator].map(|it| String::from_utf8_lossy(it));
                Value::list(text.split(&*separator).map(|it| Value::text(it.as_bytes())))?
            }
            (Split, [Text(text), ..]) => {
                let words = text.split(u8::is_ascii_whitespace);
                Value::list(words.filter(|it| !it.is_empty()).map(Value::text))?
            }
            (Strip, [Text(text)]) => Value::text(text.trim_ascii()),
            (StripEnd, [Text(text)]) => Value::text(text.trim_ascii_end()),
            (PadStart | PadEnd | Centre, [Text(text), width, fill @ ..]) => {
                let width = width.whole()?;
                let fill = fill.first().map(|it| self.written(it)).transpose()?;
                let fill = fill.and_then(|it| it.first().copied()).unwrap_or(b' ');
                let on_the_left = |spare: usize| match builtin {
                    PadStart => spare,
                    Centre => spare / 2 + (spare & width as usize & 1),
                    _ => 0,
                };
                Value::text(padded(text, width, fill, on_the_left)?)
            }
            (Format, [Text(format), rest @ ..]) => Value::text(formatted(format, rest)?),
            (FormatInBraces, [Text(format), rest @ ..]) => Value::text(in_braces(format, rest)?),
            (Styled, [value, Text(style)]) => Value::text(styled(value, style)?),
            _ => return Err(Stop::Unknown),
        })
    }

    /// A text or a list like `of`, with what `edit` makes of its items.
    pub(super) fn edited(&mut self, of: &Value, edit: impl FnOnce(&mut Vec<Value>)) -> Outcome {
        let mut items = self.items(of)?;
        edit(&mut items);
        let mut text = Vec::new();
        match of {
            Value::List(list) if list.borrow().is_a_value => Value::list(items).map(as_a_value),
            Value::List(_) => Value::list(items),
            _ => {
                items.iter().try_for_each(|it| it.write(&mut text))?;
                Ok(Value::text(text))
            }
        }
    }

    pub(super) fn slice(&mut self, of: Id, bounds: [Id; 3]) -> Outcome {
        let (of, bounds) = (self.eval(of)?, self.all(&bounds)?);
        self.part(&of, [0, 1, 2].map(|at| bounds[at].whole().ok()))
    }

    fn part(&mut self, of: &Value, [start, end, step]: [Option<i64>; 3]) -> Outcome {
        let (length, step) = (of.length()? as i64, step.unwrap_or(1));
        require(step != 0)?;
        let (least, most) = if step > 0 {
            (0, length)
        } else {
            (-1, length - 1)
        };
        let place = |at: i64| (if at < 0 { at + length } else { at }).clamp(least, most);
        let (first, last) = if step > 0 {
            (least, most)
        } else {
            (most, least)
        };
        let indices = numbers(start.map_or(first, place), end.map_or(last, place), step);
        self.edited(of, |items| {
            *items = indices.map(|at| items[at as usize].clone()).collect();
        })
    }
}

fn require(holds: bool) -> Outcome<()> {
    holds.then_some(()).ok_or(Stop::Fault)
}

pub(super) fn size(value: &Value) -> Outcome<usize> {
    value.whole()?.try_into().map_err(|_| Stop::Fault)
}

fn as_a_value(value: Value) -> Value {
    if let Value::List(list) = &value {
        list.borrow_mut().is_a_value = true;
    }
    value
}

fn pairs(firsts: impl IntoIterator<Item = Value>, seconds: Vec<Value>) -> Outcome {
    let pairs = firsts.into_iter().zip(seconds);
    let rows: Outcome<Vec<_>> = pairs
        .map(|(one, other)| Value::list([one, other]))
        .collect();
    Value::list(rows?)
}

fn numbers(start: i64, end: i64, step: i64) -> impl Iterator<Item = i64> {
    let all = std::iter::successors(Some(start), move |it| it.checked_add(step));
    all.take_while(move |number| end.cmp(number) == step.cmp(&0))
}

fn range(start: i64, end: i64, step: i64) -> Outcome {
    require(step != 0)?;
    Value::list(numbers(start, end, step).map(Value::Whole))
}
