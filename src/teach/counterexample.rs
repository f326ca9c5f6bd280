//! Finds a board that a set of rules gets wrong, and makes it as small as it can be.
//! Both work one board at a time, so the caller can show progress and stop.

use fastrand::Rng;

use crate::error::Result;
use crate::{Board, Cell, Outcome, Pattern, Search, Settings, Solver};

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
    options: Settings,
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
    pub fn new(board: Board, options: impl Into<Settings>) -> Self {
        Self { options: options.into(), cut: Cut::Rows, first: 0, length: board.rows().div_ceil(2), idle: 0, board }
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

    /// Walls and mud.
    fn obstacles(&self) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(|&cell| self.board.is_wall(cell) || self.board.cost(cell) > 1)
    }

    fn extent(&self) -> u32 {
        match self.cut {
            Cut::Rows => self.board.rows(),
            Cut::Columns => self.board.cols(),
            Cut::Walls => self.obstacles().count() as u32,
        }
    }

    /// The board without the run, unless every start or every goal would go with it.
    fn candidate(&self) -> Result<Option<Board>> {
        let (board, run) = (&self.board, self.first..(self.first + self.length).min(self.extent()));
        if self.cut == Cut::Walls {
            let mut opened = board.clone();
            self.obstacles()
                .skip(run.start as usize)
                .take(run.len())
                .for_each(|cell| _ = opened.stroke(cell, cell, false));
            return Ok(Some(opened));
        }
        let close_up = |at: u32| (!run.contains(&at)).then(|| if at < run.start { at } else { at - run.len() as u32 });
        let moved = |cell: Cell| match self.cut {
            Cut::Rows => close_up(cell.row).map(|row| Cell { row, ..cell }),
            _ => close_up(cell.col).map(|col| Cell { col, ..cell }),
        };
        let [starts, goals] =
            [board.starts(), board.goals()].map(|cells| cells.iter().copied().filter_map(moved).collect::<Vec<_>>());
        if starts.is_empty() || goals.is_empty() {
            return Ok(None);
        }
        let lost = |cut| if self.cut == cut { run.len() as u32 } else { 0 };
        let mut smaller = Board::new(board.rows() - lost(Cut::Rows), board.cols() - lost(Cut::Columns))?;
        for (from, to) in self.obstacles().filter_map(|cell| Some((cell, moved(cell)?))) {
            smaller.put(to, board.is_wall(from));
            smaller.put_cost(to, board.cost(from) as u8);
        }
        smaller.set_starts(starts)?;
        smaller.set_goals(goals)?;
        Ok(Some(smaller))
    }
}
