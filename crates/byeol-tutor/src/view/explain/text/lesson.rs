//! The text so far, and the pieces that it is built from.

use anstyle::Style;
use byeol_core::Language;

use crate::explain::Explanation;
use crate::view::colours::RED;
use crate::view::explain::program;
use crate::view::table::BOLD;
use crate::words::wrapped;

/// Prose is easier to read in short lines, however wide the screen.
const PROSE_COLUMNS: usize = 80;
const RULE_COLUMNS: usize = 60;
const AXIS: Style = Style::new().dimmed();

pub struct Lesson<'a> {
    pub explanation: &'a Explanation,
    pub language: Language,
    pub columns: usize,
    pub text: String,
    pub left_out_a_picture: bool,
}

impl Lesson<'_> {
    pub fn heading(&mut self, heading: &str) {
        let gap = if self.text.is_empty() { "" } else { "\n" };
        self.text += &format!("{gap}{BOLD}{heading}{BOLD:#}\n");
    }

    pub fn say(&mut self, prose: &str) {
        self.text += &(wrapped(prose, self.columns.min(PROSE_COLUMNS), 0) + "\n");
    }

    pub fn point(&mut self, prose: &str) {
        self.text += &format!(
            "  {}\n",
            wrapped(prose, self.columns.min(PROSE_COLUMNS).saturating_sub(4), 4)
        );
    }

    pub fn code(&mut self, lines: &[String]) {
        self.text.push('\n');
        self.text
            .extend(lines.iter().map(|line| format!("    {line}\n")));
    }

    /// Adds the method's program. It is not indented, so that it runs as it is when pasted.
    pub fn program(&mut self) {
        let rule = |title: &str| {
            let columns = self.columns.min(RULE_COLUMNS).saturating_sub(2);
            format!("{AXIS}# {title:-<columns$}{AXIS:#}\n")
        };
        let (above, below) = (rule("Python "), rule(""));
        let lines = program::of(self.explanation, self.language).lines;
        self.text += &format!("\n{above}");
        self.text
            .extend(lines.into_iter().map(|line| line.text + "\n"));
        self.text += &below;
    }

    /// Cells as the pattern draws them.
    pub fn with_star(&self, cells: &str) -> String {
        let star = self.explanation.request.figure.pattern().star();
        cells.replace('*', &star.to_string())
    }

    /// Whether a picture of this size has room beside its row numbers.
    pub fn has_room_for(&self, (height, width): (u64, u64)) -> bool {
        margin_for(height) as u64 + 2 + width <= self.columns as u64
    }

    /// Adds the picture, if it fits. Whatever is neither star nor blank stands out as a mark.
    /// `origin` is the column at which x is 0.
    pub fn picture(
        &mut self,
        (height, width): (u64, u64),
        origin: i64,
        row: impl Fn(usize) -> String,
    ) {
        let margin = margin_for(height);
        if !self.has_room_for((height, width)) {
            self.left_out_a_picture = true;
            return;
        }
        let (mut numbers, mut ticks) = (String::new(), String::new());
        let pattern = self.explanation.request.figure.pattern();
        // Ticks fall where copies start, and leave room for their numbers.
        let least = if width == height && width <= 9 { 3 } else { 4 };
        let mut heights = pattern
            .sizes()
            .filter_map(|n| Some(pattern.figure(n).ok()?.height() as i64));
        let step = match pattern.is_fractal() {
            true => heights.find(|&height| height >= least).unwrap_or(least),
            false => least.max(4),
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
            let cell = |c: char| match c {
                ' ' => c.to_string(),
                '*' => pattern.star().to_string(),
                _ => format!("{RED}{c}{RED:#}"),
            };
            let cells: String = row(y).trim_end().chars().map(cell).collect();
            self.text += &format!("{AXIS}{y:>margin$} |{AXIS:#}{cells}\n");
        }
    }
}

fn margin_for(height: u64) -> usize {
    (height - 1).to_string().len() + 1
}
