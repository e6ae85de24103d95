//! Taking one solution through a problem's inputs. It does no I/O: see [`Job`].

mod diagnosis;
mod infer;
mod job;
mod model_solution;
mod prompts;
mod report;
mod request;
mod runs;
mod task;
#[cfg(test)]
mod tests;

pub(crate) use diagnosis::TELLING_HEIGHT;
pub use job::{Host, Job, Pending, Progress};
pub use model_solution::{Answered, answers_of_model};
pub use prompts::{Marker, Prompts};
pub use report::{CaseResult, Report};
pub use request::{Hold, Program, Request, RunRequest, Source, Ticket};
pub use task::{Options, Task};
