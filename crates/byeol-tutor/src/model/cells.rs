//! Reading and changing variables, and the cells of texts and lists.

use super::format::formatted;
use super::machine::Machine;
use super::program::{Id, Op};
use super::semantics::Builtin;
use super::sequences::size;
use super::value::{Outcome, Stop, Type, Value, within_bounds};

impl Machine<'_> {
    pub(super) fn index(&self, of: &Value, index: i64) -> Outcome<usize> {
        let start = match of {
            Value::Pointer(_, offset) => i64::from(*offset),
            _ if index < 0 && self.program.semantics.counts_from_the_end => of.length()? as i64,
            _ => 0,
        };
        let index = index.saturating_add(start);
        index.try_into().map_err(|_| Stop::Fault)
    }

    pub(super) fn cell(&mut self, of: &Value, index: i64) -> Outcome {
        let (index, grammar) = (self.index(of, index)?, self.program.grammar);
        let character = |text: &[u8]| match text.get(index) {
            Some(&byte) if grammar.is_typed => Value::Character(byte.into()),
            Some(&byte) => Value::text([byte]),
            None if grammar.has_c_strings && index == text.len() => Value::Character(0),
            None => Value::Unset,
        };
        let value = match of {
            Value::List(list) | Value::Pointer(list, _) => {
                let mut list = list.borrow_mut();
                self.charge(list.cells_to_make(index) / 4)?;
                list.cell(index)?.clone()
            }
            Value::Text(text) => character(text),
            Value::Builder(text) => character(&text.borrow()),
            Value::Address(slot) if index == 0 => {
                self.slots.get(*slot).cloned().unwrap_or_default()
            }
            _ => Value::Unset,
        };
        match value {
            Value::Unset => Err(Stop::Fault),
            value => Ok(value),
        }
    }

    pub(super) fn items(&mut self, of: &Value) -> Outcome<Vec<Value>> {
        let length = within_bounds(of.length()?)?;
        self.charge(length)?;
        (0..length as i64).map(|it| self.cell(of, it)).collect()
    }

    /// What has no address of its own gets a cell.
    pub(super) fn address_of(&mut self, target: Id) -> Outcome {
        match self.program.ops[target] {
            Op::Variable(variable) => Ok(Value::Address(self.address(variable))),
            Op::Cell(array, index) => {
                let (array, index) = (self.eval(array)?, self.eval(index)?.whole()?);
                self.moved(&array, index)
            }
            _ => Value::list([self.eval(target)?]),
        }
    }

    /// A pointer that lies this many cells further on. Printing from it makes the cells before it.
    pub(super) fn moved(&mut self, pointer: &Value, by: i64) -> Outcome {
        let (list, offset) = match pointer {
            Value::List(list) => (list, 0),
            Value::Pointer(list, offset) => (list, *offset),
            Value::Address(_) if by == 0 => return Ok(pointer.clone()),
            _ => return Err(Stop::Unknown),
        };
        let offset = i32::try_from(by.saturating_add(offset.into())).map_err(|_| Stop::Fault)?;
        self.charge(list.borrow().cells_to_make(offset.max(0) as usize) / 4)?;
        Ok(Value::Pointer(list.clone(), offset))
    }

    pub(super) fn kept(&mut self, value: Value, holds: Type) -> Outcome {
        self.charge(value.cells_to_copy() / 4)?;
        Ok(value.converted(holds)?.kept())
    }

    pub(super) fn store(&mut self, target: Id, value: Value) -> Outcome {
        let value = self.kept(value, self.type_of(target))?;
        match self.program.ops[target] {
            Op::Variable(variable) => *self.slot(variable)? = value.clone(),
            Op::Cell(array, index) => {
                let (of, index) = (self.eval(array)?, self.eval(index)?.whole()?);
                self.store_in(array, &of, self.index(&of, index)?, value.clone())?;
            }
            Op::List(ref targets) if targets.len() == value.length()? => {
                for (&target, item) in targets.iter().zip(self.items(&value)?) {
                    self.deeper(|this| this.store(target, item))?;
                }
            }
            _ => return Err(Stop::Unknown),
        }
        Ok(value)
    }

    /// `of` is the value of `array`.
    fn store_in(&mut self, array: Id, of: &Value, index: usize, value: Value) -> Outcome<()> {
        let grammar = self.program.grammar;
        match of {
            Value::List(list) | Value::Pointer(list, _) => {
                let mut list = list.borrow_mut();
                if !grammar.is_typed && !grammar.multiplies_texts {
                    list.length = list.length.max(index.saturating_add(1));
                }
                self.charge(list.cells_to_make(index) / 4)?;
                list.set(index, value)?;
            }
            Value::Address(slot) => *self.slots.get_mut(*slot).ok_or(Stop::Fault)? = value,
            Value::Text(text) if grammar.has_c_strings => {
                let mut text = text.to_vec();
                *text.get_mut(index).ok_or(Stop::Fault)? = value.whole()? as u8;
                self.charge(text.len() / 8)?;
                self.store(array, Value::text(text))?;
            }
            // One language ignores it, where the others refuse.
            Value::Text(_) if !grammar.multiplies_texts => {}
            _ => return Err(Stop::Fault),
        }
        Ok(())
    }

    fn type_of(&self, target: Id) -> Type {
        match self.program.ops[target] {
            Op::Variable(variable) => variable.holds,
            Op::Cell(array, _) | Op::Store { target: array, .. } | Op::Binary(_, array, _) => {
                self.type_of(array)
            }
            Op::Sequence(ref enclosed) if enclosed.len() == 1 => self.type_of(enclosed[0]),
            _ => Type::Any,
        }
    }

    pub(super) fn change(&mut self, target: Id, value: Id) -> Outcome {
        let new = self.eval(value)?;
        // A chain such as `a.slice().reverse()` has no variable to change.
        match self.program.ops[target] {
            Op::Variable(_) | Op::Cell(..) => {}
            _ => return Ok(new),
        }
        let old = self.eval(target)?;
        self.overwrite(target, &old, new)
    }

    /// `old` is the value of `target`.
    fn overwrite(&mut self, target: Id, old: &Value, new: Value) -> Outcome {
        match old {
            Value::List(list) => {
                let items = self.items(&new)?;
                list.borrow_mut().replace(items)?;
            }
            Value::Builder(text) => *text.borrow_mut() = self.written(&new)?,
            _ => return self.store(target, new),
        }
        Ok(old.clone())
    }

    /// The functions that change their first argument.
    pub(super) fn change_by(&mut self, builtin: Builtin, ids: &[Id], values: &[Value]) -> Outcome {
        use Builtin::*;
        let (&target, (first, rest)) = ids.first().zip(values.split_first()).ok_or(Stop::Fault)?;
        match (builtin, first, rest) {
            (Fill, Value::List(list), [value]) => {
                let value = value.clone().converted(self.type_of(target))?;
                if value.has_cells() {
                    self.charge(list.borrow().length)?;
                }
                list.borrow_mut().fill(value)?;
            }
            (Fill, Value::List(list), [value, count]) if self.program.grammar.has_c_strings => {
                let is_whole = list.borrow().has_rows() || count.whole()? >= first.length()? as i64;
                let part = [first.clone(), Value::Whole(0), count.clone(), value.clone()];
                return self.change_by(Fill, ids, if is_whole { &values[..2] } else { &part });
            }
            (Fill, Value::List(_), []) => {}
            (Fill, _, [start, end, _]) if start.whole()? > end.whole()? => {
                return Err(Stop::Fault);
            }
            (Fill, Value::List(_), [start, end, value]) => {
                let value = value.clone().converted(self.type_of(target))?;
                for index in size(start)?..size(end)? {
                    self.charge(1)?;
                    self.store_in(target, first, index, value.clone())?;
                }
            }
            (Append, Value::List(list), [item]) => {
                let item = self.kept(item.clone(), self.type_of(target))?;
                list.borrow_mut().push(item)?;
            }
            (Append, Value::Builder(text), [piece]) => {
                Value::text(self.written(piece)?).write(&mut text.borrow_mut())?;
            }
            (Append, Value::Text(text), _) if self.program.grammar.has_c_strings => {
                let added = match rest {
                    [piece] => piece.clone(),
                    _ => self.make_a_sequence(CountAndCharacter, rest)?,
                };
                let mut text = text.to_vec();
                added.write(&mut text)?;
                self.charge(text.len() / 8)?;
                return self.store(target, Value::text(text));
            }
            (Pop, _, []) => {
                let last = self.cell(first, first.length()? as i64 - 1)?;
                let shorter = self.edited(first, |items| drop(items.pop()))?;
                self.overwrite(target, first, shorter)?;
                return Ok(last);
            }
            (Swap, _, [other]) => {
                self.store(target, other.clone())?;
                self.store(ids[1], first.clone())?;
            }
            (CopyInto | AppendInto | FormatInto, Value::List(_), [source, values @ ..]) => {
                let items = match builtin {
                    CopyInto if matches!(source, Value::List(_)) && !values.is_empty() => {
                        self.items(source)?
                    }
                    CopyInto => characters(source.written()?),
                    AppendInto => characters([first.written()?, source.written()?].concat()),
                    _ => characters(formatted(&source.written()?, values)?),
                };
                self.charge(items.len())?;
                for (index, item) in items.into_iter().enumerate().take(first.length()?) {
                    self.store_in(target, first, index, item)?;
                }
            }
            _ => return Err(Stop::Unknown),
        }
        Ok(first.clone())
    }
}

/// With the NUL that ends them.
fn characters(text: Vec<u8>) -> Vec<Value> {
    let codes = text.into_iter().chain([0]);
    codes.map(|it| Value::Character(it.into())).collect()
}
