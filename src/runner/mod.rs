//! Building solutions and running them under limits. This is no sandbox: it guards against
//! mistakes, not against malice.

mod capture;
mod error;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod program;
mod scratch;
mod supervise;
#[cfg(unix)]
mod unix;

pub use error::RunError;
pub use program::carry_out;
