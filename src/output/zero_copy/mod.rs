//! A fractal into a Linux pipe without copying it: the pipe is given pointers into one tile.
//!
//! The pipe, and any pipe that the reader splices into, keeps pointing at those pages after
//! `vmsplice` has returned and after byeol has exited. That is sound only because the tile is
//! filled once, made read-only, and never handed to the allocator.

mod tile;

use std::io::{self, IoSlice, Write};
use std::ops::Range;
use std::os::fd::AsRawFd;

use byeol_core::Window;

use super::progress::Progress;
use super::sink::Sink;
use tile::Tile;

/// The most that Linux grants an ordinary user by default.
const PIPE_BYTES: libc::c_int = 1 << 20;
/// Below this, plain writes are done before a tile would be ready.
const WORTHWHILE_CELLS: u64 = 8 << 20;
const SLICES_PER_CALL: usize = 256;

pub struct Transfer {
    tile: Tile,
    rows: Range<u64>,
    bytes: u64,
}

impl Transfer {
    /// `None` unless `sink` is a pipe and `window` is many whole rows of a fractal. Enlarges the
    /// pipe either way, which speeds up plain writes too.
    pub fn prepare(sink: &Sink, window: &Window) -> Option<Self> {
        let figure = window.figure();
        let bytes = window.height() * (window.width() + 1);
        let is_pipe = bytes > 1 << 16 && enlarge_pipe(sink);
        if !is_pipe || bytes < WORTHWHILE_CELLS || window.width() < figure.width() {
            return None;
        }
        Some(Transfer {
            tile: Tile::of(figure)?,
            rows: window.rows(),
            bytes,
        })
    }

    pub fn send(self, sink: &mut Sink, progress: &mut Progress) -> io::Result<()> {
        let mut pipe = Pipe {
            sink,
            splices: true,
            sent: 0,
        };
        let mut batch = Vec::with_capacity(SLICES_PER_CALL);
        for row in self.rows {
            self.tile.slices_of_row(row, &mut |slice| {
                batch.push(IoSlice::new(slice));
                if batch.len() == SLICES_PER_CALL {
                    pipe.send(&mut batch)?;
                    batch.clear();
                    progress.set(pipe.sent as f64 / self.bytes as f64);
                }
                Ok(())
            })?;
        }
        pipe.send(&mut batch)
    }
}

/// Returns whether `sink` is a pipe at all.
fn enlarge_pipe(sink: &Sink) -> bool {
    let descriptor = sink.file.as_raw_fd();
    // SAFETY: both commands take only integers, and the descriptor is open.
    unsafe {
        let size = libc::fcntl(descriptor, libc::F_GETPIPE_SZ);
        if (0..PIPE_BYTES).contains(&size) {
            libc::fcntl(descriptor, libc::F_SETPIPE_SZ, PIPE_BYTES);
        }
        size > 0
    }
}

struct Pipe<'a> {
    sink: &'a mut Sink,
    splices: bool,
    sent: u64,
}

impl Pipe<'_> {
    fn send(&mut self, mut slices: &mut [IoSlice]) -> io::Result<()> {
        while !slices.is_empty() {
            let sent = match self.splices {
                true => self.vmsplice(slices),
                false => self.sink.file.write_vectored(slices),
            };
            match sent {
                Ok(count) => {
                    IoSlice::advance_slices(&mut slices, count);
                    self.sent += count as u64;
                }
                Err(error) => match error.kind() {
                    io::ErrorKind::Interrupted => {}
                    io::ErrorKind::WouldBlock => self.sink.wait_for_room(),
                    // Sandboxes refuse the call. A real fault fails the plain write as well.
                    _ if self.splices => self.splices = false,
                    _ => return Err(error),
                },
            }
        }
        Ok(())
    }

    fn vmsplice(&self, slices: &[IoSlice]) -> io::Result<usize> {
        let descriptor = self.sink.file.as_raw_fd();
        // SAFETY: `IoSlice` has the layout of `iovec`, and the slices lie in a read-only mapping,
        // so the kernel can neither write to them nor see them change.
        let count = unsafe { libc::vmsplice(descriptor, slices.as_ptr().cast(), slices.len(), 0) };
        usize::try_from(count).map_err(|_| io::Error::last_os_error())
    }
}
