//! The answer alone, with no events, as fast as it can be had.

mod path;
mod spread;
mod tiles;
mod wave;
mod way;

use crate::error::{Error, Result};
use crate::search::options::choice;
use crate::{Board, Cell, Corners, Moves, Options, Outcome, Search};
use wave::Waves;

choice! {
    /// The unit of an answer.
    Count {
        /// Moves made
        #[default]
        Moves,
        /// Cells stood on, both ends included: moves + 1
        Cells,
        /// Changes of direction, or mirrors: moves - 1, and at least 0
        Turns,
    }
}

impl Count {
    /// A path of `moves` moves, in this unit.
    ///
    /// ```
    /// assert_eq!(gridwave::Count::Turns.of(4), 3);
    /// ```
    #[must_use]
    pub fn of(self, moves: u32) -> u32 {
        match self {
            Self::Moves => moves,
            Self::Cells => moves + 1,
            Self::Turns => moves.saturating_sub(1),
        }
    }

    /// Refuses to count turns where a move is not a whole straight run.
    ///
    /// # Errors
    /// For turns without rays, or with a reach.
    pub fn validate(self, options: Options) -> Result<()> {
        if self == Self::Turns && (!options.moves.has_rays() || options.reach.is_some()) {
            let fault = "count turns needs moves that run until they turn: use rook, bishop or queen, with no reach";
            return Err(Error::Options(fault.into()));
        }
        Ok(())
    }
}

/// The start, then the cell where each move ends; `None` if the goal cannot be reached.
///
/// The number of moves is what a [`Search`] with these options finds, so rules that
/// [can be wrong](Options::can_be_wrong) are wrong here too. Of several shortest paths, it may pick another.
///
/// ```
/// use gridwave::{Moves, Options, solve};
/// let path = solve(&"S..\nXX.\nF..".parse()?, Options { moves: Moves::Queen, ..Options::default() })?;
/// assert_eq!(path.map(|cells| cells.len() - 1), Some(3));
/// # Ok::<(), gridwave::Error>(())
/// ```
///
/// # Errors
/// If the board has no goal, if [`Search::new`] refuses, or if wrong rules reach the queue limit.
pub fn solve(board: &Board, options: Options) -> Result<Option<Vec<Cell>>> {
    Solver::default().path(board, options)
}

/// [`solve`] for many boards in turn: it reuses its memory, and can leave out the path.
///
/// ```
/// let mut solver = gridwave::Solver::default();
/// assert_eq!(solver.distance(&"S.F".parse()?, gridwave::Options::default())?, Some(2));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Solver {
    waves: Waves,
}

impl Solver {
    /// The number of moves in [`Self::path`].
    ///
    /// # Errors
    /// As [`solve`].
    pub fn distance(&mut self, board: &Board, options: Options) -> Result<Option<u32>> {
        Ok(match Plan::new(board, options)? {
            Plan::Tiles(moves, goal) => self.waves.meet(board, goal, moves, false).map(|_| self.waves.distance()),
            Plan::Plain(search) => search.distance(),
        })
    }

    /// As [`solve`].
    ///
    /// # Errors
    /// As [`solve`].
    pub fn path(&mut self, board: &Board, options: Options) -> Result<Option<Vec<Cell>>> {
        Ok(match Plan::new(board, options)? {
            Plan::Tiles(moves, goal) => {
                self.waves.meet(board, goal, moves, true).map(|at| self.waves.path(board, moves, at))
            }
            Plan::Plain(search) => search.path(),
        })
    }
}

enum Plan {
    Tiles(Moves, Cell),
    /// A finished stepping search.
    Plain(Box<Search>),
}

impl Plan {
    fn new(board: &Board, options: Options) -> Result<Self> {
        options.validate()?;
        let goal = board
            .goal()
            .ok_or_else(|| Error::Board("the board has no goal: mark one with F, or give it (--goal R,C)".into()))?;
        let options = if options.can_be_wrong() { options } else { options.corrected() };
        if let Some(moves) = tile_moves(options) {
            return Ok(Self::Tiles(moves, goal));
        }
        let mut search = Search::new(board, options)?;
        if search.finish() == Outcome::Limit {
            return Err(Error::Board(format!(
                "these rules passed the limit of {} queue entries",
                search.queue_limit()
            )));
        }
        Ok(Self::Plain(Box::new(search)))
    }
}

/// The moves to search on tiles, if these options are within the tile solver's range.
pub(crate) fn tile_moves(options: Options) -> Option<Moves> {
    if options.can_be_wrong() || options.moves.has_diagonals() && options.corners != Corners::Squeeze {
        return None;
    }
    match (options.moves, options.ray_length()) {
        (Moves::Step4 | Moves::Rook, 1) => Some(Moves::Step4),
        (Moves::Step8 | Moves::Queen, 1) => Some(Moves::Step8),
        (moves, u32::MAX) => Some(moves),
        _ => None,
    }
}
