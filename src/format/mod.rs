//! Text in and out.
//!
//! Reading goes `lines` → `reader` (which lines are one board?) → `rows` or `literal` (which
//! characters are cells?) → `grid` → `symbols` (what does each mean?) → [`Case`].

pub(crate) mod attributes;
mod grid;
mod line;
mod lines;
mod literal;
mod lookahead;
mod reader;
mod rows;
mod scan;
pub(crate) mod scenario;
pub(crate) mod scene;
mod size;
mod symbols;
mod write;

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::search::options::choice;
use crate::{Board, Cell, Count, Moves};
pub use reader::Reader;

choice! {
    /// A way of writing boards.
    Format {
        /// A grid of symbols, with or without a size line
        #[default]
        Plain,
        /// SPOJ QUEEN: a case count, then "rows cols" and . X S F; implies queen moves
        Queen,
        /// Laser Phones: "width height", then . * and two C; implies rook moves, counting turns
        Laser,
        /// A Moving AI benchmark map
        Movingai,
        /// A matrix of 0 and 1, where 1 is a wall
        Matrix,
    }
}

impl Format {
    /// The moves that boards in this format are meant for.
    #[must_use]
    pub fn moves(self) -> Moves {
        match self {
            Self::Queen => Moves::Queen,
            Self::Laser => Moves::Rook,
            _ => Moves::Step4,
        }
    }

    /// The format of the judge that asks about these moves in this unit.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn of_judge(moves: Moves, count: Count) -> Self {
        match (moves, count) {
            (Moves::Queen, _) => Self::Queen,
            (Moves::Rook, Count::Turns) => Self::Laser,
            _ => Self::Plain,
        }
    }

    /// The unit that their answers are in.
    #[must_use]
    pub fn count(self) -> Count {
        if self == Self::Laser { Count::Turns } else { Count::Moves }
    }
}

/// What the reader is told, so that it need not assume it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify), serde(default), tsify(missing_as_null))]
pub struct Hints {
    /// The format.
    pub format: Option<Format>,
    /// The symbols that are walls. All others are then free.
    pub walls: Option<String>,
    /// The start, in place of any in the text.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell | string"))]
    pub start: Option<Cell>,
    /// The goal, in place of any in the text.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Cell | string"))]
    pub goal: Option<Cell>,
}

/// One board of a text, and how it was understood.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The board.
    pub board: Board,
    /// The format that it was read as.
    pub format: Format,
    /// Everything that was assumed or left out, in words for the user.
    pub notices: Vec<String>,
}

impl Case {
    /// The only board of `text`.
    ///
    /// ```
    /// use gridwave::{Case, Format, Hints};
    /// let case = Case::parse("3 2\nC.*\n..C", Hints::default())?;
    /// assert_eq!((case.format, case.board.cols()), (Format::Laser, 3));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Reader`], or if there are several boards.
    pub fn parse(text: &str, hints: Hints) -> Result<Self> {
        Self::read_one(text.as_bytes(), hints)
    }

    pub(crate) fn read_one(source: impl std::io::Read, hints: Hints) -> Result<Self> {
        let mut reader = Reader::new(source, hints);
        let case = reader.next().unwrap_or_else(|| Err(reader::no_board()))?;
        match reader.next().transpose()? {
            None => Ok(case),
            Some(_) => Err(Error::Input(
                "the text holds several boards: read it with Board.parseAll, or Reader in Rust".into(),
            )),
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    /// [`Case::parse`] with no hints, and without its notices.
    fn from_str(text: &str) -> Result<Self> {
        Case::parse(text, Hints::default()).map(|case| case.board)
    }
}

/// A line and a column of the text, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Spot {
    line: u32,
    column: u32,
}

impl Spot {
    fn line(line: u32) -> Self {
        Self { line, column: 1 }
    }

    fn fault(self, cause: impl Into<String>, fix: impl Into<String>) -> Error {
        Error::Text { line: self.line, column: self.column, cause: cause.into(), fix: fix.into() }
    }
}

/// "1 row", "2 rows".
fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
