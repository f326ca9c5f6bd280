//! Finds a board that a set of rules gets wrong, and makes it as small as it can be.
//! Both work one board at a time, so the caller can show progress and stop.

use fastrand::Rng;

use crate::error::Result;
use crate::{Board, Cell, Options, Outcome, Pattern, Search, Solver};

/// Whether these rules end with an answer that is not the true one.
///
/// # Errors
/// As [`Search::new`].
pub fn fails(board: &Board, options: Options) -> Result<bool> {
    if board.goal().is_none() {
        return Ok(false);
    }
    let mut search = Search::new(board, options)?;
    Ok(search.finish() != Outcome::Limit
        && search.distance() != Solver::default().distance(board, options.corrected())?)
}

/// A seeded search through small random boards.
#[derive(Debug)]
pub struct Hunt {
    options: Options,
    rng: Rng,
    /// How many boards it has tried.
    pub tried: u32,
}

impl Hunt {
    /// A hunt that has tried nothing yet.
    #[must_use]
    pub fn new(options: Options, seed: u64) -> Self {
        Self { options, rng: Rng::with_seed(seed), tried: 0 }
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
        // Laser Phones marks both endpoints alike, and a reader takes the first for the start.
        if let Some(goal) = board.goal().filter(|&goal| goal < board.start()) {
            board.set_goal(Some(board.start()))?;
            board.set_start(goal)?;
        }
        Ok(fails(&board, self.options)?.then_some(board))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cut {
    Rows,
    Columns,
    Walls,
}

/// Delta debugging: takes away runs of rows, columns and walls while the rules still fail,
/// halving the run until no single one can go.
#[derive(Debug)]
pub struct Shrinker {
    options: Options,
    /// The smallest failing board so far.
    pub board: Board,
    cut: Cut,
    /// The run to try next.
    first: u32,
    length: u32,
    /// How many kinds of cut in a row have taken nothing away.
    idle: u32,
}

impl Shrinker {
    /// Starts from `board`, on which the rules should fail.
    #[must_use]
    pub fn new(board: Board, options: Options) -> Self {
        Self { options, cut: Cut::Rows, first: 0, length: board.rows().div_ceil(2), idle: 0, board }
    }

    /// Tries one cut. Returns false once no wall, row or column can go.
    ///
    /// # Errors
    /// As [`Search::new`].
    pub fn try_next(&mut self) -> Result<bool> {
        if self.first < self.extent() {
            match self.candidate()? {
                Some(smaller) if fails(&smaller, self.options)? => (self.board, self.idle) = (smaller, 0),
                _ => self.first += self.length,
            }
        } else if self.length > 1 {
            (self.first, self.length) = (0, self.length.div_ceil(2));
        } else {
            self.cut = match self.cut {
                Cut::Rows => Cut::Columns,
                Cut::Columns => Cut::Walls,
                Cut::Walls => Cut::Rows,
            };
            (self.first, self.length) = (0, self.extent().div_ceil(2).max(1));
            self.idle += 1;
        }
        // The kind that last took something away must come round again too.
        Ok(self.idle < 4)
    }

    fn walls(&self) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(|&cell| self.board.is_wall(cell))
    }

    fn extent(&self) -> u32 {
        match self.cut {
            Cut::Rows => self.board.rows(),
            Cut::Columns => self.board.cols(),
            Cut::Walls => self.walls().count() as u32,
        }
    }

    /// The board without the run, unless an endpoint would go with it.
    fn candidate(&self) -> Result<Option<Board>> {
        let (board, run) = (&self.board, self.first..(self.first + self.length).min(self.extent()));
        if self.cut == Cut::Walls {
            let mut opened = board.clone();
            self.walls().skip(run.start as usize).take(run.len()).for_each(|cell| opened.put(cell, false));
            return Ok(Some(opened));
        }
        let close_up = |at: u32| (!run.contains(&at)).then(|| if at < run.start { at } else { at - run.len() as u32 });
        let moved = |cell: Cell| match self.cut {
            Cut::Rows => close_up(cell.row).map(|row| Cell { row, ..cell }),
            _ => close_up(cell.col).map(|col| Cell { col, ..cell }),
        };
        let (Some(start), Some(goal)) = (moved(board.start()), board.goal().and_then(moved)) else { return Ok(None) };
        let lost = |cut| if self.cut == cut { run.len() as u32 } else { 0 };
        let mut smaller = Board::new(board.rows() - lost(Cut::Rows), board.cols() - lost(Cut::Columns))?;
        self.walls().filter_map(moved).for_each(|cell| smaller.put(cell, true));
        smaller.set_start(start)?;
        smaller.set_goal(Some(goal))?;
        Ok(Some(smaller))
    }
}
