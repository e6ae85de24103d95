//! Where bytes go: results to standard output or a file, all else to standard error.

pub mod animation;
mod file;
pub mod folder;
mod progress;
mod sink;
#[cfg(target_os = "linux")]
mod zero_copy;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use byeol_core::{Language, Picture, Text, Window};
use serde::Serialize;

use byeol_tutor::error::{Error, Result, WordedError, Wording, system_reason};
use byeol_tutor::words::{quoted_path, tr};
use progress::Progress;
pub use progress::{Counter, StatusLine};
pub use sink::Sink;

/// Runs `produce` on the file at `path`, or on standard output. A file is replaced only once it
/// is complete. A reader that has left is no error.
pub fn write(path: Option<&Path>, produce: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<()> {
    let written = match path {
        Some(path) => file::write(path, produce),
        None => Sink::stdout().and_then(|mut sink| produce(&mut sink).and_then(|()| sink.flush())),
    };
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(WriteError::new(path, error).into())
        }
        _ => Ok(()),
    }
}

/// Sends `text`. Give its `window` if it has plain stars and drops no padding: a pipe may then get
/// a fractal without a copy.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub fn send_pattern(
    sink: &mut Sink,
    mut text: Text,
    window: Option<&Window>,
    language: Language,
) -> io::Result<()> {
    let mut progress = Progress::beside(sink, language);
    #[cfg(target_os = "linux")]
    if let Some(transfer) = window.and_then(|window| zero_copy::Transfer::prepare(sink, window)) {
        return transfer.send(sink, &mut progress);
    }
    while let chunk @ [_, ..] = text.fill_buf()? {
        sink.write_all(chunk)?;
        let length = chunk.len();
        text.consume(length);
        progress.set(text.progress());
    }
    Ok(())
}

pub fn write_picture(path: Option<&Path>, picture: &Picture, language: Language) -> Result<()> {
    write(path, |sink| {
        let mut progress = Progress::beside(sink, language);
        picture.write_with_progress(sink, |done| progress.set(done))
    })
}

/// Whether standard output is a terminal that wants colour.
pub fn shows_colour() -> bool {
    // Making the stream is what switches a Windows console to escape codes.
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

/// Prints a result, without its colours unless they will be shown.
pub fn print(styled: &str) -> Result<()> {
    write(None, |sink| match shows_colour() {
        true => sink.write_all(styled.as_bytes()),
        false => sink.write_all(anstream::adapter::strip_str(styled).to_string().as_bytes()),
    })
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    write(None, |sink| {
        let mut buffered = io::BufWriter::new(sink);
        serde_json::to_writer(&mut buffered, value)?;
        buffered.write_all(b"\n")?;
        buffered.flush()
    })
}

/// Columns and rows of the terminal, if standard output is one.
pub fn screen_size() -> Option<(u16, u16)> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, height)| (width.0, height.0))
}

/// The width to lay text out for, also when there is no terminal to ask.
pub fn columns() -> usize {
    screen_size().map_or(120, |(columns, _)| columns.into())
}

pub fn note(language: Language, text: &str) {
    tell(AnsiColor::Cyan, &tr!(language, "note", "참고"), text);
}

pub fn report_error(error: &Error, language: Language) {
    let (cause, help) = error.wording(language);
    tell(AnsiColor::Red, &tr!(language, "error", "오류"), &cause);
    tell(AnsiColor::Cyan, &tr!(language, "help", "도움말"), &help);
}

fn tell(colour: AnsiColor, label: &str, text: &str) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {text}");
}

#[derive(Debug)]
pub struct WriteError {
    path: Option<PathBuf>,
    error: io::Error,
}

impl WriteError {
    pub fn new(path: Option<&Path>, error: io::Error) -> Self {
        WriteError {
            path: path.map(Path::to_owned),
            error,
        }
    }
}

impl WordedError for WriteError {
    fn wording(&self, language: Language) -> Wording {
        let reason = system_reason(&self.error, language);
        let target = match &self.path {
            Some(path) => quoted_path(path),
            None => tr!(language, "standard output", "표준 출력"),
        };
        let help = match self.error.kind() {
            io::ErrorKind::NotFound => tr!(
                language,
                "create the folder first, or choose another place",
                "폴더를 먼저 만들거나 다른 곳을 고르세요"
            ),
            io::ErrorKind::StorageFull => tr!(
                language,
                "free some space, or write somewhere else",
                "공간을 비우거나 다른 곳에 저장하세요"
            ),
            _ => tr!(
                language,
                "choose a place that you can write to",
                "쓸 수 있는 다른 곳을 고르세요"
            ),
        };
        (
            tr!(
                language,
                "cannot write to {target}: {reason}",
                "{target}에 쓸 수 없습니다: {reason}"
            ),
            help,
        )
    }
}
