//! The ways a call can fail. "No solution" is never one of them: that is a result.

use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// Input that breaks a rule. `row` and `position` count from 0.
    Invalid { cause: String, row: Option<usize>, position: Option<usize> },
    /// Input past a limit on size or work, which `cause` names, with a way around it.
    TooLarge { cause: String, row: Option<usize> },
    /// See [`ensure_memory`].
    OutOfMemory,
    /// The caller's [`Watch`](crate::watch::Watch) asked to stop.
    Stopped,
}

impl Error {
    pub fn invalid(cause: impl Into<String>) -> Self {
        Self::Invalid { cause: cause.into(), row: None, position: None }
    }

    pub(crate) fn invalid_at(position: usize, cause: impl Into<String>) -> Self {
        Self::Invalid { cause: cause.into(), row: None, position: Some(position) }
    }

    pub(crate) fn too_large(cause: impl Into<String>) -> Self {
        Self::TooLarge { cause: cause.into(), row: None }
    }

    pub(crate) fn in_row(mut self, index: usize) -> Self {
        if let Self::Invalid { row, .. } | Self::TooLarge { row, .. } = &mut self {
            *row = Some(index);
        }
        self
    }

    /// Prefixes the message with `subject`, to say which of several inputs is at fault.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        if let Self::Invalid { cause, .. } | Self::TooLarge { cause, .. } = &mut self {
            *cause = format!("in {subject}, {cause}");
        }
        self
    }
}

impl fmt::Display for Error {
    /// Omits the row number, because this text goes into the `error` column of that same row.
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Invalid { cause, position: Some(position), .. } => {
                write!(formatter, "position {position}: {cause}")
            }
            Self::Invalid { cause, .. } | Self::TooLarge { cause, .. } => {
                formatter.write_str(cause)
            }
            Self::OutOfMemory => formatter.write_str("out of memory"),
            Self::Stopped => formatter.write_str("stopped"),
        }
    }
}

/// Fails unless the system can allocate `bytes`. Call this before work that needs a lot of memory,
/// because an ordinary allocation that fails aborts the process.
pub(crate) fn ensure_memory(bytes: usize) -> Result<()> {
    let mut trial = Vec::<u8>::new();
    if bytes > 1 << 22 {
        trial.try_reserve_exact(bytes).map_err(|_| Error::OutOfMemory)?;
    }
    std::hint::black_box(trial);
    Ok(())
}

/// Formats a number with thousands separators, such as `10,000`.
pub(crate) fn grouped(number: impl fmt::Display) -> String {
    let mut digits = number.to_string();
    for index in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(index, ',');
    }
    digits
}
