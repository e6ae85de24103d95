//! The functions of the languages' libraries that read, print and calculate.

use super::format::formatted;
use super::machine::Machine;
use super::operators::Operator;
use super::program::Id;
use super::semantics::Builtin;
use super::value::{Outcome, Stop, Type, Value};

impl Machine<'_> {
    pub(super) fn library(&mut self, builtin: Builtin, arguments: &[Id]) -> Outcome {
        use Builtin::*;
        let values = self.all(arguments)?;
        self.charge_for_reading(&values[..])?;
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
            (ToWhole, [Value::List(_)]) if !self.program.grammar.multiplies_texts => {
                let first = self.cell(&values[0], 0)?;
                parsed(&self.written(&first)?)?
            }
            (ToWhole, [number]) => number.clone().converted(Type::Whole)?,
            (ToText, [value]) => Value::text(value.written()?),
            (FromCode, [code]) => Value::text([code.whole()? as u8]),
            (ToCode, [Value::Text(text), at @ ..]) => {
                let at = at.first().map_or(Ok(0), Value::whole)? as usize;
                Value::Whole((*text.get(at).ok_or(Stop::Fault)?).into())
            }
            (Absolute, [number]) => Value::Whole(number.whole()?.saturating_abs()),
            (Least | Greatest, [_, _, ..]) => {
                let numbers = values
                    .iter()
                    .map(Value::whole)
                    .collect::<Outcome<Vec<_>>>()?;
                let pick = if builtin == Least { i64::min } else { i64::max };
                Value::Whole(numbers.into_iter().reduce(pick).unwrap_or(0))
            }
            (Power, [base, power]) => self.calculate(Operator::Power, base, power)?,
            (Floor, [number]) => Value::Whole(number.fraction()?.floor() as i64),
            (Ceiling, [number]) => Value::Whole(number.fraction()?.ceil() as i64),
            (Root, [number]) => Value::Fraction(number.fraction()?.sqrt()),
            (At, [of, index]) => self.cell(of, index.whole()?)?,
            (Last, [of]) => self.cell(of, of.length()? as i64 - 1)?,
            (Length, [Value::List(list)]) if list.borrow().is_a_value => length(&values[0])?,
            (Length, [of]) if self.program.grammar.has_c_strings => {
                Value::Whole(self.written(of)?.len() as i64)
            }
            (Length, [of]) | (SizeOf, [of @ Value::List(_)]) => length(of)?,
            (SizeOf, _) => Value::Whole(1),
            (IsEmpty, [of]) => Value::Truth(of.length()? == 0),
            (Total, [of]) => Value::Whole(self.fold(of, i64::saturating_add)?),
            (Least, [of]) => Value::Whole(self.fold(of, i64::min)?),
            (Greatest, [of]) => Value::Whole(self.fold(of, i64::max)?),
            (Width, [width]) => {
                self.padding.width = width.whole()?;
                Value::Nothing
            }
            (PadWith, [fill]) => {
                self.padding.fill = fill.whole()? as u8;
                Value::Nothing
            }
            (Fill | Append | Pop | CopyInto | AppendInto | FormatInto | Swap, _) => {
                return self.change_by(builtin, arguments, &values);
            }
            _ => self.make_a_sequence(builtin, &values)?,
        };
        self.charge(1 + value.length().unwrap_or(0) / 4)?;
        Ok(value)
    }

    fn fold(&mut self, of: &Value, combine: fn(i64, i64) -> i64) -> Outcome<i64> {
        let numbers: Outcome<Vec<_>> = self.items(of)?.iter().map(Value::whole).collect();
        Ok(numbers?.into_iter().reduce(combine).unwrap_or(0))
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
}

fn length(of: &Value) -> Outcome {
    Ok(Value::Whole(of.length()? as i64))
}

pub(super) fn parsed(text: &[u8]) -> Outcome {
    let number = String::from_utf8_lossy(text).trim().parse();
    number.map(Value::Whole).map_err(|_| Stop::Fault)
}
