//! What a modelled program computes with.

use std::cell::RefCell;
use std::rc::Rc;

/// No text or list of a small picture is longer.
const MAX_LENGTH: usize = 1 << 14;

/// Why code did not run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Break,
    Continue,
    Return,
    Exit,
    /// It crashed, used a value that it never set, or printed what it must not.
    Fault,
    Endless,
    /// It did something that the model does not have.
    Unknown,
}

pub type Outcome<T = Value> = Result<T, Stop>;

/// What a declaration makes of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Whole,
    Character,
    Truth,
    Fraction,
    Text,
    Any,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Unset,
    Nothing,
    Whole(i64),
    Character(i64),
    Truth(bool),
    Fraction(f64),
    Text(Rc<Vec<u8>>),
    Builder(Rc<RefCell<Vec<u8>>>),
    List(Rc<RefCell<List>>),
    /// These two point at a cell of a list, and at a variable's slot.
    Pointer(Rc<RefCell<List>>, i32),
    Address(usize),
}

/// Its cells are made when they are first used, since an array may be declared with millions.
#[derive(Clone, Debug, Default)]
pub struct List {
    cells: Vec<Value>,
    pub length: usize,
    /// The length of each row, if it has rows.
    width: Option<usize>,
    fill: Value,
    /// Lists nest only two deep, so that none can hold itself.
    is_a_row: bool,
    /// Whoever stores it gets a copy.
    pub is_a_value: bool,
}

impl List {
    /// How many cells must be made to reach this one.
    pub fn cells_to_make(&self, index: usize) -> usize {
        match index < self.length {
            true => index.saturating_sub(self.cells.len()),
            false => 0,
        }
    }

    pub fn has_rows(&self) -> bool {
        self.width.is_some() || self.cells.iter().any(Value::has_cells)
    }

    pub fn cell(&mut self, index: usize) -> Outcome<&mut Value> {
        if index >= self.length {
            return Err(Stop::Fault);
        }
        while self.cells.len() <= within_bounds(index)? {
            self.cells.push(match self.width {
                Some(width) => Value::row(width, self.fill.clone()),
                None => self.fill.clone(),
            });
        }
        Ok(&mut self.cells[index])
    }

    pub fn set(&mut self, index: usize, value: Value) -> Outcome<()> {
        if let Value::List(row) | Value::Pointer(row, _) = &value {
            let mut row = row.try_borrow_mut().map_err(|_| Stop::Unknown)?;
            if self.is_a_row || (!row.is_a_row && row.has_rows()) {
                return Err(Stop::Unknown);
            }
            row.is_a_row = true;
        }
        *self.cell(index)? = value;
        Ok(())
    }

    pub fn push(&mut self, value: Value) -> Outcome<()> {
        self.length = within_bounds(self.length)? + 1;
        self.set(self.length - 1, value)
    }

    pub fn fill(&mut self, value: Value) -> Outcome<()> {
        if value.has_cells() {
            return self.replace(vec![value; within_bounds(self.length)?]);
        }
        (self.cells, self.fill) = (Vec::new(), value);
        Ok(())
    }

    pub fn replace(&mut self, items: Vec<Value>) -> Outcome<()> {
        (self.cells, self.length) = (Vec::new(), 0);
        items.into_iter().try_for_each(|item| self.push(item))
    }

    fn write(&mut self, start: usize, to: &mut Vec<u8>) -> Outcome<()> {
        for index in start..self.length {
            match *self.cell(index)? {
                Value::Character(0) => break,
                Value::Character(code) => to.push(code as u8),
                _ => return Err(Stop::Fault),
            }
        }
        Ok(())
    }

    fn copy(&self) -> Value {
        let mut copy = self.clone();
        for cell in &mut copy.cells {
            *cell = std::mem::take(cell).kept();
        }
        Value::List(Rc::new(RefCell::new(copy)))
    }
}

pub fn within_bounds(length: usize) -> Outcome<usize> {
    (length <= MAX_LENGTH)
        .then_some(length)
        .ok_or(Stop::Endless)
}

impl Value {
    pub fn text(bytes: impl Into<Vec<u8>>) -> Value {
        Value::Text(Rc::new(bytes.into()))
    }

    pub fn array(length: usize, width: Option<usize>, fill: Value) -> Value {
        Value::List(Rc::new(RefCell::new(List {
            length,
            width,
            fill,
            ..List::default()
        })))
    }

    fn row(length: usize, fill: Value) -> Value {
        Value::List(Rc::new(RefCell::new(List {
            length,
            fill,
            is_a_row: true,
            ..List::default()
        })))
    }

    pub fn list(items: impl IntoIterator<Item = Value>) -> Outcome {
        let mut list = List::default();
        items.into_iter().try_for_each(|item| list.push(item))?;
        Ok(Value::List(Rc::new(RefCell::new(list))))
    }

    pub fn has_cells(&self) -> bool {
        matches!(self, Value::List(_) | Value::Pointer(..))
    }

    /// What [`Value::kept`] would copy. Rows may be shared, so it can be far more than there is now.
    #[inline]
    pub fn cells_to_copy(&self) -> usize {
        match self {
            Value::List(list) if list.borrow().is_a_value => {
                let cells = &list.borrow().cells;
                cells.iter().map(|it| 1 + it.cells_to_copy()).sum()
            }
            _ => 0,
        }
    }

    /// As a variable keeps it.
    #[inline]
    pub fn kept(self) -> Value {
        match &self {
            Value::List(list) if list.borrow().is_a_value => list.borrow().copy(),
            _ => self,
        }
    }

    pub fn whole(&self) -> Outcome<i64> {
        match *self {
            Value::Whole(number) | Value::Character(number) => Ok(number),
            Value::Truth(holds) => Ok(holds.into()),
            Value::Fraction(_) => Err(Stop::Unknown),
            _ => Err(Stop::Fault),
        }
    }

    pub fn fraction(&self) -> Outcome<f64> {
        match *self {
            Value::Fraction(number) => Ok(number),
            _ => Ok(self.whole()? as f64),
        }
    }

    pub fn holds(&self) -> Outcome<bool> {
        match self {
            Value::Truth(holds) => Ok(*holds),
            Value::Text(_) | Value::List(_) => Ok(self.length()? > 0),
            _ => Ok(self.fraction()? != 0.0),
        }
    }

    pub fn length(&self) -> Outcome<usize> {
        match self {
            Value::Text(text) => Ok(text.len()),
            Value::Builder(text) => Ok(text.borrow().len()),
            Value::List(list) => Ok(list.borrow().length),
            _ => Err(Stop::Fault),
        }
    }

    /// As it is printed. An array of characters ends at its first NUL.
    pub fn write(&self, to: &mut Vec<u8>) -> Outcome<()> {
        match self {
            Value::Whole(number) => to.extend(number.to_string().bytes()),
            Value::Character(code) => to.push(*code as u8),
            Value::Text(text) => to.extend_from_slice(text),
            Value::Builder(text) => to.extend_from_slice(&text.borrow()),
            Value::List(list) => list.borrow_mut().write(0, to)?,
            Value::Pointer(list, offset) => {
                let start = usize::try_from(*offset).map_err(|_| Stop::Fault)?;
                list.borrow_mut().write(start, to)?;
            }
            Value::Unset | Value::Nothing => return Err(Stop::Fault),
            _ => return Err(Stop::Unknown),
        }
        within_bounds(to.len()).map(drop)
    }

    pub fn written(&self) -> Outcome<Vec<u8>> {
        let mut text = Vec::new();
        self.write(&mut text)?;
        Ok(text)
    }

    pub fn converted(self, to: Type) -> Outcome {
        let cut = |value: &Value| match *value {
            Value::Fraction(number) => Ok(number as i64),
            _ => value.whole(),
        };
        Ok(match (to, &self) {
            (Type::Any | Type::Text, _) => self,
            (_, Value::Unset | Value::Text(_) | Value::Address(_)) => self,
            _ if self.has_cells() => self,
            (Type::Whole, _) => Value::Whole(cut(&self)?),
            (Type::Character, _) => Value::Character(cut(&self)?),
            (Type::Truth, _) => Value::Truth(self.holds()?),
            (Type::Fraction, _) => Value::Fraction(self.fraction()?),
        })
    }
}
