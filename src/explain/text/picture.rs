//! A figure with labelled axes.

use anstyle::{AnsiColor, Color, Style};

use super::Lesson;
use crate::table::BOLD;

const MARK: Style = BOLD.fg_color(Some(Color::Ansi(AnsiColor::Red)));
const AXIS: Style = Style::new().dimmed();

impl Lesson<'_> {
    /// Adds the picture, if it fits. Whatever is neither star nor blank stands out as a mark.
    /// `origin` is the column at which x is 0.
    pub(super) fn picture(
        &mut self,
        (height, width): (u64, u64),
        origin: i64,
        row: impl Fn(usize) -> String,
    ) {
        let margin = (height - 1).to_string().len() + 1;
        if margin as u64 + 2 + width > self.columns as u64 {
            self.left_out_a_picture = true;
            return;
        }
        let (mut numbers, mut ticks) = (String::new(), String::new());
        let step = if width == height && width <= 9 {
            3
        } else if width == height {
            9
        } else {
            6
        };
        for column in (0..width as i64).filter(|column| (column - origin) % step == 0) {
            let (at, x) = (column as usize, column - origin);
            numbers = format!("{numbers:at$}{x}");
            ticks = format!("{ticks:-<at$}+");
        }
        let width = width as usize;
        self.text += &format!(
            "{AXIS}{:>margin$}  {numbers}\n{:>margin$} -{ticks:-<width$}{AXIS:#}\n",
            "x", "y"
        );
        for y in 0..height as usize {
            let cell = |c: char| {
                if matches!(c, '*' | ' ') {
                    c.to_string()
                } else {
                    format!("{MARK}{c}{MARK:#}")
                }
            };
            let cells: String = row(y).trim_end().chars().map(cell).collect();
            self.text += &format!("{AXIS}{y:>margin$} |{AXIS:#}{cells}\n");
        }
    }
}
