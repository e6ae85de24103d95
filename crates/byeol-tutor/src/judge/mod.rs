//! Taking one solution through a problem's inputs. It does no I/O: see [`Job`].

mod diagnosis;
mod infer;
mod job;
mod model;
mod report;
mod runs;
mod task;
#[cfg(test)]
mod tests;

pub use job::{Host, Job, Pending, Program, Progress, Request, RunRequest, Source, Ticket};
pub use model::answers_of_model;
pub use report::{CaseResult, Report};
pub use task::{Options, Task};
