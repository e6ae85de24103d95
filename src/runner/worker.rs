//! byeol started again, as the parent of one command at a time.
//!
//! On Linux a parent claims every process that descends from it, and a child's peak memory starts
//! from its parent's. So each run needs a small parent of its own. A worker also outlives a byeol
//! that is killed, just long enough to end what it was running.

use std::io::{self, PipeWriter, Seek, Write};
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;

use super::order::{self, Instruction, Order, Outcome};
use super::supervise::supervise;

/// The one argument that makes byeol a worker.
pub const ARGUMENT: &str = "--as-worker";

pub fn serve() -> ExitCode {
    let (orders, inbox) = mpsc::channel();
    std::thread::spawn(move || {
        let (mut stdin, mut latest) = (io::stdin().lock(), Arc::new(AtomicBool::new(false)));
        while let Ok((instruction, input)) = order::receive(&mut stdin) {
            match instruction {
                Instruction::Cancel => latest.store(true, Ordering::Relaxed),
                Instruction::Run(order) => {
                    latest = Arc::default();
                    let _ = orders.send((order, input, Arc::clone(&latest)));
                }
            }
        }
        // byeol has gone.
        latest.store(true, Ordering::Relaxed);
    });
    let Ok(mut stdout) = crate::output::Sink::stdout() else {
        return ExitCode::FAILURE;
    };
    for (order, input, cancelled) in inbox {
        let mut outcome = carry_out(&order, &input, &cancelled);
        let output = match &mut outcome {
            Outcome::Ran(run, _) => std::mem::take(&mut run.stdout),
            _ => Vec::new(),
        };
        if order::send(&mut stdout, &outcome, &output).is_err() {
            break;
        }
    }
    ExitCode::SUCCESS
}

fn carry_out(order: &Order, input: &[u8], cancelled: &AtomicBool) -> Outcome {
    let mut command = Command::new(&order.executable);
    command.args(&order.arguments);
    if let Some(folder) = &order.folder {
        command.current_dir(folder);
    }
    order.environment.apply_to(&mut command);
    let (stdin, _typist) = match standard_input(order, input) {
        Ok(opened) => opened,
        Err(error) => return Outcome::NoInputFile(error.raw_os_error()),
    };
    command.stdin(stdin);
    match supervise(command, order, cancelled) {
        Ok((run, restraint)) => Outcome::Ran(run, restraint),
        Err(error) => Outcome::NotStarted(error.raw_os_error()),
    }
}

/// A pipe stays open for as long as its writer's thread is kept.
fn standard_input(
    order: &Order,
    input: &[u8],
) -> io::Result<(Stdio, Option<JoinHandle<PipeWriter>>)> {
    let Some(folder) = &order.input_folder else {
        return Ok((Stdio::null(), None));
    };
    if order.patience.is_some() {
        let ((reader, mut writer), input) = (io::pipe()?, input.to_vec());
        let typist = std::thread::spawn(move || {
            // The program need not read all of it.
            let _ = writer.write_all(&input);
            writer
        });
        return Ok((reader.into(), Some(typist)));
    }
    // A file, as on the judge: it cannot block, and some solutions ask for its size.
    let mut file = tempfile::tempfile_in(folder)?;
    file.write_all(input)?;
    file.rewind()?;
    Ok((file.into(), None))
}
