//! Carrying out a job's builds and runs under limits. These guard against mistakes; `precautions`
//! say what is done besides about code that is not the user's own.
//!
//! A `pool` has a thread for each core. Each thread gives its commands to a `worker` process of its
//! own, which `supervise`s one at a time.

mod capture;
mod confinement;
mod environment;
mod error;
#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod family;
mod last_words;
mod link;
mod look;
mod order;
mod pool;
mod precautions;
mod private_paths;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod process;
mod program;
mod quota;
mod refusal;
mod scratch;
#[cfg(unix)]
mod signals;
mod supervise;
mod toolbox;
mod tools;
pub mod worker;

pub use pool::{Event, Pool};
pub use precautions::Precautions;
