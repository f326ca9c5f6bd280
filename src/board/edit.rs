//! The edits that a person makes on the page. None of them buries an endpoint.

use super::{Board, Cell};
use crate::error::Result;

#[doc(hidden)]
impl Board {
    /// Builds or removes walls on every cell of a line, however far apart its ends are.
    /// Returns whether anything changed.
    pub fn stroke(&mut self, from: Cell, to: Cell, wall: bool) -> bool {
        let steps = i64::from(from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1));
        let between = |a: u32, b: u32, step: i64| {
            ((i64::from(a) * (steps - step) + i64::from(b) * step + steps / 2) / steps) as u32
        };
        let mut changed = false;
        for step in 0..=steps {
            let cell = Cell::new(between(from.row, to.row, step), between(from.col, to.col, step));
            if self.contains(cell) && self.is_wall(cell) != wall && !(wall && self.is_endpoint(cell)) {
                self.put(cell, wall);
                changed = true;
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
        for cell in self.cells() {
            if board.contains(cell) {
                board.put(cell, self.is_wall(cell));
            }
        }
        let mut bring = |cell: Cell| {
            let inside = Cell::new(cell.row.min(rows - 1), cell.col.min(cols - 1));
            if inside != cell {
                board.put(inside, false);
            }
            inside
        };
        (board.start, board.goal) = (bring(self.start), self.goal.map(bring));
        Ok(board)
    }

    /// Removes every wall.
    pub fn clear(&mut self) {
        self.walls.fill(0);
    }
}
