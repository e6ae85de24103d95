//! Progress on standard error.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use byeol_core::Language;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::sink::Sink;
use byeol_tutor::words::tr;

const PATIENCE: Duration = Duration::from_secs(1);
const STEPS: f64 = 1000.0;

/// A bar, for work that turns out to take over a second.
pub struct Progress {
    /// When to show the bar; never, if nobody could see it.
    due: Option<Instant>,
    label: String,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Progress in writing to `sink`. A figure going to the terminal is its own progress bar.
    pub fn beside(sink: &Sink, language: Language) -> Self {
        let wanted = io::stderr().is_terminal() && !sink.is_terminal();
        Progress {
            due: wanted.then(|| Instant::now() + PATIENCE),
            label: tr!(language, "writing", "쓰는 중"),
            bar: None,
        }
    }

    /// `done` runs from 0 to 1.
    pub fn set(&mut self, done: f64) {
        if self.due.take_if(|due| Instant::now() >= *due).is_some() {
            self.bar = Some(new_bar(&self.label, "{percent}%", STEPS as u64));
        }
        if let Some(bar) = &self.bar {
            bar.set_position((done * STEPS) as u64);
        }
    }
}

fn new_bar(label: &str, amount: &str, length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{msg}} [{{bar:30}}] {amount}"))
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(length)
        .with_style(style)
        .with_message(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// One line that says what is being done, shown only on a terminal and erased afterwards.
pub struct StatusLine(ProgressBar);

impl StatusLine {
    pub fn new() -> Self {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        StatusLine(spinner)
    }

    /// Takes the line away while `print` writes to the terminal.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn set(&self, text: String) {
        self.0.set_message(text);
    }
}

/// A bar that counts what is done, shown only on a terminal and erased afterwards.
pub struct Counter(ProgressBar);

impl Counter {
    pub fn new(label: String, count: usize) -> Self {
        let bar = new_bar(&label, "{pos}/{len} {elapsed}", count as u64);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(200));
        }
        Counter(bar)
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}
