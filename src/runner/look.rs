//! What a running program, with all that it has started, is doing at one moment.

use byeol_tutor::verdict::Usage;

pub struct Look {
    /// So far.
    pub usage: Usage,
    /// By its own choice: none of its threads wants a core.
    pub is_asleep: bool,
    pub processes: usize,
    /// Zero where the system does not tell.
    pub threads: usize,
}
