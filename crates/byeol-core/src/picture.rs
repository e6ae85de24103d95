//! A picture that is streamed rather than held.

use std::fmt;
use std::io::{self, Write};

type Writer = dyn Fn(&mut dyn Write, &mut dyn FnMut(f64)) -> io::Result<()> + Send + Sync;

/// A picture that is within its format's limits and ready to be written, a part at a time.
pub struct Picture(Box<Writer>);

impl Picture {
    pub(crate) fn new(
        write: impl Fn(&mut dyn Write, &mut dyn FnMut(f64)) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        Picture(Box::new(write))
    }

    /// Writes the picture's file. `out` needs no buffer of its own.
    ///
    /// # Errors
    ///
    /// Only those of `out`.
    pub fn write_to(&self, out: impl Write) -> io::Result<()> {
        self.write_with_progress(out, |_| {})
    }

    /// Like [`write_to`](Self::write_to), and tells `progress` the share done, from 0 to 1.
    ///
    /// # Errors
    ///
    /// Only those of `out`.
    pub fn write_with_progress(
        &self,
        out: impl Write,
        mut progress: impl FnMut(f64),
    ) -> io::Result<()> {
        let mut out = FirstError {
            out: io::BufWriter::with_capacity(64 << 10, out),
            error: None,
        };
        let written = (self.0)(&mut out, &mut progress);
        out.error.map_or(written, Err)?;
        out.out.flush()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture").finish_non_exhaustive()
    }
}

/// Keeps the destination's own error, whose kind the PNG encoder would lose.
struct FirstError<W> {
    out: W,
    error: Option<io::Error>,
}

impl<W: Write> Write for FirstError<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // After a failure the encoder's destructors still write, which must not reach `out`.
        if self.error.is_none()
            && let Err(error) = self.out.write_all(bytes)
        {
            return Err(self.error.insert(error).kind().into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
