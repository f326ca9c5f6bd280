//! Finds a board that a set of rules gets wrong, and makes it as small as it can be.
//! Both work one board at a time, so the caller can show progress and stop.

use fastrand::Rng;

use super::cuts::Cuts;
use crate::error::Result;
use crate::{Board, Outcome, Pattern, Search, Settings, Solver};

/// Whether these rules end with an answer that is not the true one.
///
/// # Errors
/// As [`Search::new`].
pub fn fails(board: &Board, options: impl Into<Settings>) -> Result<bool> {
    let options = options.into();
    if board.goal().is_none() {
        return Ok(false);
    }
    let mut search = Search::with_settings(board, options)?;
    Ok(search.finish() != Outcome::Limit
        && search.distance() != Solver::default().solve(board, options.corrected(), false)?.map(|right| right.distance))
}

/// A seeded search through small random boards.
#[derive(Debug)]
pub struct Hunt {
    options: Settings,
    rng: Rng,
    /// How many boards it has tried.
    pub tried: u32,
}

impl Hunt {
    /// A hunt that has tried nothing yet.
    #[must_use]
    pub fn new(options: impl Into<Settings>, seed: u64) -> Self {
        Self { options: options.into(), rng: Rng::with_seed(seed), tried: 0 }
    }

    /// Tries one board, and returns it if the rules fail on it. Boards grow slowly, up to 12×12.
    ///
    /// # Errors
    /// If the options mean nothing.
    pub fn try_next(&mut self) -> Result<Option<Board>> {
        let side = (4 + self.tried / 500).min(12);
        self.tried += 1;
        let pattern = Pattern::Random { percent: self.rng.u32(..45) };
        let mut board = Board::generate(pattern, self.rng.u32(2..=side), self.rng.u32(2..=side), self.rng.u64(..))?;
        board.scatter_endpoints(self.rng.u64(..));
        let has_costs = self.options.has_costs();
        for cell in board.cells().filter(|_| has_costs) {
            if self.rng.u32(..3) == 0 && !board.is_wall(cell) {
                board.lay(cell, cell, false, self.rng.u32(2..=9) as u8);
            }
        }
        // Laser Phones marks both endpoints alike, and a reader takes the first for the start.
        if let Some(goal) = board.goal().filter(|&goal| goal < board.start()) {
            board.set_goal(Some(board.start()))?;
            board.set_start(goal)?;
        }
        Ok(fails(&board, self.options)?.then_some(board))
    }
}

/// Makes a board smaller while a set of rules still fails on it.
#[derive(Debug)]
pub struct Shrinker {
    options: Settings,
    cuts: Cuts,
}

impl Shrinker {
    /// Starts from `board`, on which the rules should fail.
    #[must_use]
    pub fn new(board: Board, options: impl Into<Settings>) -> Self {
        Self { options: options.into(), cuts: Cuts::new(board, false) }
    }

    /// The smallest failing board so far.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.cuts.board
    }

    /// Tries one cut. Returns false once no wall, row or column can go.
    ///
    /// # Errors
    /// As [`Search::new`].
    pub fn try_next(&mut self) -> Result<bool> {
        let Some(smaller) = self.cuts.propose()? else { return Ok(false) };
        self.cuts.settle(fails(&smaller, self.options)?.then_some(smaller));
        Ok(true)
    }
}
