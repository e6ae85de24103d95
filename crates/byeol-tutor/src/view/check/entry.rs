//! One solution's results.

use crate::error::Result;
use crate::hints::Hints;
use crate::judge::Report;

pub struct Entry {
    /// What the user named.
    pub name: String,
    /// An error if it could not be tried.
    pub report: Result<Report>,
    pub hints: Hints,
}

impl Entry {
    pub fn new(name: String, report: Result<Report>) -> Self {
        Entry {
            name,
            report,
            hints: Hints::default(),
        }
    }
}
