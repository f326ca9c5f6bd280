//! Ever smaller boards to try, whatever it is that fails on them.

use crate::error::Result;
use crate::{Board, Cell};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cut {
    Rows,
    Columns,
    Walls,
}

/// Delta debugging: takes away runs of rows, columns and walls while the board still fails,
/// halving the run until no single one can go.
#[derive(Debug)]
pub(crate) struct Cuts {
    /// Each row goes with the column of the same number.
    stays_square: bool,
    /// The smallest failing board so far.
    pub board: Board,
    cut: Cut,
    /// The run to try next.
    first: u32,
    length: u32,
    /// How many kinds of cut in a row have taken nothing away.
    idle: u32,
}

impl Cuts {
    pub fn new(board: Board, stays_square: bool) -> Self {
        Self { stays_square, cut: Cut::Rows, first: 0, length: board.rows().div_ceil(2), idle: 0, board }
    }

    /// The next board to try; `None` once no wall, row or column can go.
    pub fn propose(&mut self) -> Result<Option<Board>> {
        // The kind that last took something away must come round again too.
        while self.idle < 4 {
            if self.first < self.extent() {
                match self.candidate()? {
                    Some(smaller) => return Ok(Some(smaller)),
                    None => self.settle(None),
                }
            } else if self.length > 1 {
                (self.first, self.length) = (0, self.length.div_ceil(2));
            } else {
                self.cut = match self.cut {
                    Cut::Rows if !self.stays_square => Cut::Columns,
                    Cut::Rows | Cut::Columns => Cut::Walls,
                    Cut::Walls => Cut::Rows,
                };
                (self.first, self.length) = (0, self.extent().div_ceil(2).max(1));
                self.idle += 1;
            }
        }
        Ok(None)
    }

    /// Takes the board that was proposed, if it still fails.
    pub fn settle(&mut self, failing: Option<Board>) {
        match failing {
            Some(smaller) => (self.board, self.idle) = (smaller, 0),
            None => self.first += self.length,
        }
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
        let lost = |cut| if self.cut == cut || self.stays_square { run.len() as u32 } else { 0 };
        let close_up = |at: u32, cut| match at {
            _ if at < run.start || lost(cut) == 0 => Some(at),
            _ => (at >= run.end).then(|| at - lost(cut)),
        };
        let moved = |cell: Cell| Some(Cell::new(close_up(cell.row, Cut::Rows)?, close_up(cell.col, Cut::Columns)?));
        let [starts, goals] =
            [board.starts(), board.goals()].map(|cells| cells.iter().copied().filter_map(moved).collect::<Vec<_>>());
        if starts.is_empty() || goals.is_empty() {
            return Ok(None);
        }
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
