//! The library's one error.

use std::fmt;
use tickloom_plugins::Fault;
use tickloom_world::ChunkError;

/// Why something could not be done. Its text names the file, the place, the cause and the next step.
pub struct Error {
    kind: ErrorKind,
    cause: anyhow::Error,
}

/// What an [`Error`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The scenario cannot be found or read.
    Scenario,
    /// The world or a paste cannot be read, or the rules do not hold for its version.
    World,
    /// A plugin cannot be found, loaded or compiled, or does not go with another.
    Plugin,
    /// A setting, an event or a command is unknown, or has a value that is not taken.
    Setting,
    /// A plugin trapped, broke a rule or gave up. [`Error::fault`] tells more.
    Fault,
    /// The machine ran short of memory. The run has no outcome, and may succeed another time.
    Shortage,
    /// A file cannot be written, or would replace what it may not.
    Output,
    /// Anything else, such as the error of the caller's own [`Sink`](crate::Sink).
    Other,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: anyhow::Error) -> Self {
        Self { kind, cause }
    }

    /// Whether an error on its way up is a [`ErrorKind::Shortage`].
    #[doc(hidden)]
    pub fn is_shortage(error: &anyhow::Error) -> bool {
        Self::fault_in(error).is_some_and(|fault| fault.is_shortage)
    }

    /// The fault in an error on its way up.
    #[doc(hidden)]
    pub fn fault_in(error: &anyhow::Error) -> Option<&Fault> {
        error.downcast_ref().or_else(|| error.downcast_ref::<Self>()?.fault())
    }

    /// What it is about.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The plugin, hook, tick and frames, if its kind is [`ErrorKind::Fault`].
    pub fn fault(&self) -> Option<&Fault> {
        Self::fault_in(&self.cause)
    }

    /// The error that caused it, if that is a `T`: for example, the one that a sink gave.
    pub fn downcast_ref<T: std::error::Error + Send + Sync + 'static>(&self) -> Option<&T> {
        self.cause.downcast_ref()
    }
}

/// An [`Error`] that has been passed on as an `anyhow::Error` keeps its kind.
impl From<anyhow::Error> for Error {
    fn from(cause: anyhow::Error) -> Self {
        if cause.chain().next().is_some_and(|outermost| outermost.is::<Self>()) {
            return cause.downcast().expect("the outermost error is one");
        }
        let kind = match (cause.downcast_ref::<Self>(), cause.downcast_ref::<Fault>()) {
            (Some(inner), _) => inner.kind,
            (_, Some(fault)) if fault.is_shortage => ErrorKind::Shortage,
            (_, Some(_)) => ErrorKind::Fault,
            _ if cause.is::<ChunkError>() => ErrorKind::World,
            _ => ErrorKind::Other,
        };
        Self { kind, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.cause)
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {self}", self.kind)
    }
}

impl std::error::Error for Error {}

/// Gives a kind to an error that has none yet.
pub(crate) trait OfKind<T> {
    fn of_kind(self, kind: ErrorKind) -> Result<T, Error>;
}

impl<T, E: Into<anyhow::Error>> OfKind<T> for Result<T, E> {
    fn of_kind(self, kind: ErrorKind) -> Result<T, Error> {
        self.map_err(|cause| match Error::from(cause.into()) {
            Error { kind: ErrorKind::Other, cause } => Error { kind, cause },
            known => known,
        })
    }
}
