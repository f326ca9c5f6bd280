//! The rules of a search, and their names.

use std::num::NonZeroU32;

use serde::Serialize;
use strum::VariantArray;

use crate::error::{Error, Result};

/// The change of row and column in one step.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Direction {
    /// Positive is down.
    pub row: i8,
    /// Positive is right.
    pub col: i8,
}

macro_rules! directions {
    ($(($row:expr, $col:expr)),*) => { &[$(Direction { row: $row, col: $col }),*] };
}

/// Declares the values of an option. Their kebab-case names serve flags, JavaScript and links alike.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($body:tt)* }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, strum::IntoStaticStr, strum::VariantArray)]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        #[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify))]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        pub enum $name { $($body)* }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.into())
            }
        }
    };
}
pub(crate) use choice;

choice! {
    /// Where one move can go.
    Moves {
        /// One cell up, down, left or right
        #[default]
        Step4,
        /// One cell in any of eight directions
        Step8,
        /// A chess knight's jump
        Knight,
        /// Any number of cells along a row or column
        Rook,
        /// Any number of cells along a diagonal
        Bishop,
        /// Any number of cells along a row, column or diagonal
        Queen,
    }
}

choice! {
    /// When a diagonal step may pass the two cells beside it.
    Corners {
        /// Always, even between two walls
        #[default]
        Squeeze,
        /// If at most one is a wall
        Cut,
        /// If neither is a wall
        Avoid,
    }
}

choice! {
    /// When a cell is marked visited.
    Mark {
        /// When it is queued
        #[default]
        Entry,
        /// When it is taken out; later entries for it are skipped
        Exit,
        /// When it is taken out; later entries for it are searched again
        ExitNoSkip,
    }
}

choice! {
    /// What a ray does at a marked cell.
    Stop {
        /// It stops if the cell's distance is at most that of the ray's origin
        #[default]
        Level,
        /// It goes on: right, but slow
        Wall,
        /// It stops: the classic wrong answer
        Visited,
    }
}

choice! {
    /// What is searched, and in what order.
    Algorithm {
        /// Cells, first in, first out
        #[default]
        Bfs,
        /// (cell, heading) states in a deque: straight on is free, a turn costs 1
        ZeroOne,
        /// (cell, heading) states by cost so far plus the cost left on an empty board
        Astar,
    }
}

impl Moves {
    /// The directions, in the order that a search tries them.
    ///
    /// ```
    /// assert_eq!(gridwave::Moves::Queen.directions().len(), 8);
    /// ```
    #[must_use]
    pub fn directions(self) -> &'static [Direction] {
        match self {
            Self::Step4 | Self::Rook => directions![(-1, 0), (1, 0), (0, -1), (0, 1)],
            Self::Step8 | Self::Queen => {
                directions![(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
            }
            Self::Bishop => directions![(-1, -1), (-1, 1), (1, 1), (1, -1)],
            Self::Knight => directions![(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)],
        }
    }

    pub(crate) fn has_rays(self) -> bool {
        matches!(self, Self::Rook | Self::Bishop | Self::Queen)
    }

    pub(crate) fn has_diagonals(self) -> bool {
        matches!(self, Self::Step8 | Self::Bishop | Self::Queen)
    }
}

/// The rules of a search. The default is the textbook BFS on four neighbours.
///
/// ```
/// use gridwave::{Mark, Moves, Options};
/// let options = Options { moves: Moves::Queen, mark: Some(Mark::Exit), ..Options::default() };
/// assert!(options.validate().is_ok());
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(serde::Deserialize, tsify::Tsify), serde(default), tsify(missing_as_null))]
pub struct Options {
    /// Where one move can go.
    pub moves: Moves,
    /// The most cells that a ray covers.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub reach: Option<NonZeroU32>,
    /// When a diagonal step may pass a wall.
    pub corners: Corners,
    /// When a cell is marked. `None` is the algorithm's own right choice; see [`Self::marking`].
    pub mark: Option<Mark>,
    /// What a ray does at a marked cell.
    pub stop: Stop,
    /// What is searched, and in what order.
    pub algorithm: Algorithm,
}

impl Options {
    /// The marking rule in force: unless one is given, entry for BFS and exit for the heading searches.
    #[must_use]
    pub fn marking(self) -> Mark {
        self.mark.unwrap_or(if self.has_headings() { Mark::Exit } else { Mark::Entry })
    }

    /// Whether some board gets a wrong answer from these rules.
    ///
    /// ```
    /// use gridwave::{Moves, Options, Stop};
    /// assert!(Options { moves: Moves::Queen, stop: Stop::Visited, ..Options::default() }.can_be_wrong());
    /// ```
    #[must_use]
    pub fn can_be_wrong(self) -> bool {
        // Under exit marking a marked cell has already cast its own rays, so stopping there loses nothing.
        self.marking() == Mark::Entry && (self.has_headings() || self.stop == Stop::Visited && self.ray_length() > 1)
    }

    /// Refuses combinations that mean nothing.
    ///
    /// # Errors
    /// For a reach without rays, and for a heading search with a reach or without rays.
    pub fn validate(self) -> Result<()> {
        let Self { moves, algorithm, .. } = self;
        let fault = if self.has_headings() && !moves.has_rays() {
            format!(
                "algorithm {algorithm} counts turns, which means nothing for moves {moves}: use rook, bishop or queen"
            )
        } else if self.has_headings() && self.reach.is_some() {
            format!("algorithm {algorithm} goes straight on for free, so it has no reach: leave reach out")
        } else if !moves.has_rays() && self.reach.is_some_and(|reach| reach.get() > 1) {
            format!("reach limits a ray, and moves {moves} has none: use rook, bishop or queen, or leave reach out")
        } else {
            return Ok(());
        };
        Err(Error::Options(fault))
    }

    /// The same moves, searched in the way that is always right.
    pub(crate) fn corrected(self) -> Self {
        Self { moves: self.moves, reach: self.reach, corners: self.corners, ..Self::default() }
    }

    /// These rules with the one mistake put right that [can make them wrong](Self::can_be_wrong).
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn mended(self) -> Self {
        if self.has_headings() { Self { mark: None, ..self } } else { Self { stop: Stop::Level, ..self } }
    }

    /// These rules with one option changed, less whatever would then mean nothing.
    #[cfg(target_arch = "wasm32")]
    pub(crate) fn amended(mut self, name: &str, value: &str) -> Result<Self> {
        let algorithm = self.algorithm;
        match (name, value) {
            ("reach", "") => self.reach = None,
            _ => self.set(name, value)?,
        }
        if !self.moves.has_rays() {
            (self.reach, self.algorithm) = (None, Algorithm::Bfs);
        }
        if self.algorithm != algorithm {
            // Each algorithm starts from its own right marking rule.
            (self.reach, self.mark) = (None, None);
        }
        self.validate().map(|()| self)
    }

    pub(crate) fn has_headings(self) -> bool {
        self.algorithm != Algorithm::Bfs
    }

    pub(crate) fn ray_length(self) -> u32 {
        if self.moves.has_rays() { self.reach.map_or(u32::MAX, NonZeroU32::get) } else { 1 }
    }

    pub(crate) const NAMES: [&str; 6] = ["moves", "reach", "corners", "mark", "stop", "algorithm"];

    /// Sets one option from text.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "moves" => self.moves = choose(name, value)?,
            "corners" => self.corners = choose(name, value)?,
            "mark" => self.mark = Some(choose(name, value)?),
            "stop" => self.stop = choose(name, value)?,
            "algorithm" => self.algorithm = choose(name, value)?,
            "reach" => {
                let fault = |_| Error::Options(format!("reach must be a whole number from 1 up, not \"{value}\""));
                self.reach = Some(value.parse().map_err(fault)?);
            }
            _ => return Err(unknown("option", name, &Self::NAMES)),
        }
        Ok(())
    }
}

/// The value of an option that has this name.
pub(crate) fn choose<T: VariantArray + Copy + Into<&'static str>>(option: &str, name: &str) -> Result<T> {
    let names: Vec<&str> = T::VARIANTS.iter().map(|&value| value.into()).collect();
    Ok(T::VARIANTS[position_of(option, name, &names)?])
}

fn position_of(option: &str, name: &str, names: &[&str]) -> Result<usize> {
    let found = names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| unknown(option, name, names))
}

pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Error {
    Error::Options(format!("unknown {what} \"{name}\": use one of {}", known.join(", ")))
}
