//! `nested`: a recursion that draws a frame, then calls itself once for what is inside.

use byeol_core::Figure;

use super::calls::Call;
use super::error::ExplainError;
use super::limits::{MAX_NESTED_CALLS, MAX_STEPS};
use super::method::Method;
use super::nest::Nest;

pub struct Nested {
    pub nest: Nest,
    /// One for each depth. A call's size is its n.
    pub calls: Vec<Call>,
}

impl Nested {
    pub fn trace(nest: Nest, figure: Figure) -> Result<Self, ExplainError> {
        if figure.n() > MAX_NESTED_CALLS {
            return Err(ExplainError::TooManyNestedCalls);
        }
        if figure.height() > MAX_STEPS {
            let (method, pattern) = (Method::Nested, figure.pattern());
            return Err(ExplainError::TooManySteps { method, pattern });
        }
        let calls = nest.calls(figure.n() as i64).enumerate();
        let calls = calls.map(|(depth, ((x, y), size))| Call { depth, x, y, size });
        Ok(Nested {
            calls: calls.collect(),
            nest,
        })
    }

    /// A row of the array once the calls down to `depth` have drawn their frames.
    pub fn row(&self, y: usize, depth: usize) -> String {
        let mut cells = vec![' '; self.nest.width.at(self.calls[0].size) as usize];
        for call in &self.calls[..=depth] {
            for line in self.nest.lines(call.size) {
                let columns = line.columns_in(y as i64 - call.y);
                columns.for_each(|x| cells[(call.x + x) as usize] = '*');
            }
        }
        cells.into_iter().collect()
    }
}
