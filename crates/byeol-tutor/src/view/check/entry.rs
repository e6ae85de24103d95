//! One line of a class's results.

use crate::error::Result;
use crate::judge::Report;

/// What the user named, and its report or why it could not be tried.
pub type Entry = (String, Result<Report>);
