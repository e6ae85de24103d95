//! Carrying out a job's builds and runs under limits. These guard against mistakes; only a
//! `confinement` keeps a program from the user's files.
//!
//! A `pool` has a thread for each core. Each thread gives its commands to a `worker` process of its
//! own, which `supervise`s one at a time.

mod capture;
mod confinement;
mod error;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod family;
#[cfg(target_os = "linux")]
mod landlock;
mod link;
mod order;
mod pool;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;
mod program;
mod scratch;
#[cfg(unix)]
mod signals;
mod supervise;
mod toolbox;
mod tools;
pub mod worker;

pub use confinement::Confinement;
pub use error::RunError;
pub use pool::{Event, Pool};
