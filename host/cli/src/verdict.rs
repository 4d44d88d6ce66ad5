//! What decides between the exit codes 0 and 1.

/// What a command that met no trouble has found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Fine,
    Different,
}
