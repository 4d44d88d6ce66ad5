//! The errors with which the host's side of a call stops a plugin.

use tickloom_stage::Caller;

/// A rule that an import or a limit found broken.
#[derive(Debug, thiserror::Error)]
#[error("{error:#}")]
pub(super) struct Broken {
    pub caller: Option<Caller>,
    pub error: anyhow::Error,
}

/// A mechanic's refusal of what the mods on a hook gave.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(super) struct BadAnswer {
    /// Its index among the lineup's hooks.
    pub hook: usize,
    pub message: String,
}
