//! The edits that a person makes on the page. None of them buries an endpoint.

use super::{Board, Cell};
use crate::error::Result;

#[doc(hidden)]
impl Board {
    /// Builds or removes walls on every cell of a line, however far apart its ends are.
    /// Returns whether anything changed.
    pub fn stroke(&mut self, from: Cell, to: Cell, wall: bool) -> bool {
        self.lay(from, to, wall, 1)
    }

    /// [`Self::stroke`], which leaves ground of this cost.
    pub(crate) fn lay(&mut self, from: Cell, to: Cell, wall: bool, cost: u8) -> bool {
        let (cost, mut changed) = (cost.clamp(1, Self::MAX_COST as u8), false);
        let steps = i64::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1));
        let between = |a: u32, b: u32, step: i64| {
            ((i64::from(a) * (steps - step) + i64::from(b) * step + steps / 2) / steps) as u32
        };
        for step in 0..=steps {
            let cell = Cell::new(between(from.row, to.row, step), between(from.col, to.col, step));
            if self.contains(cell) && !((wall || cost > 1) && self.is_endpoint(cell)) {
                changed |= self.is_wall(cell) != wall || self.cost(cell) != u32::from(cost);
                self.put(cell, wall);
                self.put_cost(cell, cost);
            }
        }
        changed
    }

    /// The same drawing on a board of another size. An endpoint that falls off moves to the edge.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn resized(&self, rows: u32, cols: u32) -> Result<Self> {
        let mut board = Self::new(rows, cols)?;
        for cell in self.cells().filter(|cell| cell.row < rows && cell.col < cols) {
            board.put(cell, self.is_wall(cell));
            board.put_cost(cell, self.cost(cell) as u8);
        }
        let mut bring = |&cell: &Cell| {
            let inside = Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
            if inside != cell {
                board.stroke(inside, inside, false);
            }
            inside
        };
        let [starts, goals] = [&self.starts, &self.goals].map(|cells| cells.iter().map(&mut bring).collect::<Vec<_>>());
        board.set_starts(starts)?;
        board.set_goals(goals)?;
        Ok(board)
    }

    /// Removes every wall, and all mud.
    pub fn clear(&mut self) {
        self.walls.fill(0);
        (self.costs, self.muddy) = (Vec::new(), 0);
    }
}
