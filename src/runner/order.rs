//! One command for a worker to run, and how such messages travel through a pipe.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::time::Duration;

use byeol_tutor::verdict::{Limits, Run};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::confinement::Access;
use super::environment::Environment;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bounds {
    pub limits: Limits,
    pub output_bytes: usize,
    /// A solution's stack may use all of its memory. A compiler keeps the usual one.
    pub is_solution: bool,
    /// Its processes and its files are limited too.
    pub has_quota: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub executable: OsString,
    pub arguments: Vec<OsString>,
    /// With none, it stays where the user is.
    pub folder: Option<OsString>,
    /// Where its standard input is kept, as a file that has no name. With none, there is no input.
    pub input_folder: Option<OsString>,
    /// With one, the input is a pipe that stays open, and the run ends once it sleeps for longer.
    pub patience: Option<Duration>,
    pub environment: Environment,
    pub bounds: Bounds,
    /// With none, it is not confined.
    pub access: Option<Access>,
    /// To see whether it is denied something. This slows it, so its time means nothing.
    pub is_traced: bool,
}

/// What a precaution did to a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Restraint {
    /// It was stopped for having too many.
    Processes,
    Files,
    /// It was traced, and one of its system calls was denied.
    Denial,
}

/// To a worker. The bytes that follow an order are its standard input.
#[derive(Serialize, Deserialize)]
pub enum Instruction {
    Run(Box<Order>),
    /// Stop the order that was given last, if it is still running.
    Cancel,
}

/// From a worker. The bytes that follow a run are its standard output.
#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Ran(Run, Option<Restraint>),
    NoInputFile(Option<i32>),
    NotStarted(Option<i32>),
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize, bytes: &[u8]) -> io::Result<()> {
    let message = serde_json::to_vec(message)?;
    let lengths = [message.len(), bytes.len()].map(|length| (length as u64).to_le_bytes());
    pipe.write_all(&[lengths.as_flattened(), &message].concat())?;
    pipe.write_all(bytes)?;
    pipe.flush()
}

pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<(T, Vec<u8>)> {
    let mut lengths = [[0; 8]; 2];
    pipe.read_exact(lengths.as_flattened_mut())?;
    let [mut message, mut bytes] =
        lengths.map(|length| vec![0; u64::from_le_bytes(length) as usize]);
    pipe.read_exact(&mut message)?;
    pipe.read_exact(&mut bytes)?;
    Ok((serde_json::from_slice(&message)?, bytes))
}
