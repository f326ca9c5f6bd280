//! The one error type of the crate.

/// Why a board, a text or a set of options was refused.
///
/// ```
/// let error = gridwave::Board::new(0, 5).unwrap_err();
/// assert!(error.to_string().contains("at least one row"));
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An unknown option or value, or a combination that means nothing.
    #[error("{0}")]
    Options(String),
    /// A size past the limits, a cell off the board, or a board that a format cannot hold.
    #[error("{0}")]
    Board(String),
    /// A fault at one place in a text.
    #[error("line {line}, column {column}: {cause}. {fix}.")]
    Text {
        /// The line, counted from 1.
        line: u32,
        /// The character in that line, counted from 1.
        column: u32,
        /// What is wrong.
        cause: String,
        /// What to do about it.
        fix: String,
    },
    /// The input could not be read at all.
    #[error("{0}")]
    Input(String),
}

pub(crate) type Result<T> = std::result::Result<T, Error>;
