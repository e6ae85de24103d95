//! The terminal's colours.

use anstyle::{AnsiColor, Color, Style};

use super::table::BOLD;

pub const RED: Style = BOLD.fg_color(Some(Color::Ansi(AnsiColor::Red)));
pub const BLUE: Style = BOLD.fg_color(Some(Color::Ansi(AnsiColor::BrightBlue)));
pub const GREEN: Style = BOLD.fg_color(Some(Color::Ansi(AnsiColor::Green)));
