//! Why reading fails.

/// Why some bytes cannot be read. The message completes "the file cannot be read: …".
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    /// The bytes are not what the format prescribes.
    #[error("{0}")]
    Damaged(String),
    /// The bytes may be sound, but are past a limit of size or nesting.
    #[error("{0}")]
    PastLimit(String),
    /// The bytes may be sound, but are of a kind or version that is not known. Ends with the next step.
    #[error("{0}")]
    Unsupported(String),
    /// The system would not give the bytes.
    #[error("{0}")]
    Inaccessible(String),
}

impl Fault {
    /// The cause and the next step, which for damage is `remedy`.
    pub(crate) fn with_advice(&self, remedy: &str) -> String {
        match self {
            Self::Damaged(cause) | Self::PastLimit(cause) => format!("{cause}. {remedy}"),
            Self::Unsupported(message) => message.clone(),
            Self::Inaccessible(cause) => format!("{cause}. Check the path and its permissions"),
        }
    }
}

impl From<&str> for Fault {
    fn from(cause: &str) -> Self {
        Self::Damaged(cause.to_owned())
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::Damaged(cause)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::UnexpectedEof => "it is cut off".into(),
            _ if error.raw_os_error().is_some() => Self::Inaccessible(error.to_string()),
            _ => error.to_string().into(),
        }
    }
}
