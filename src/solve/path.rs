//! Traces a shortest path back through the waves of both sides.
//!
//! One move changes the distance by at most 1, so a distance modulo 3 tells which way is back.

use super::wave::{Side, Waves};
use crate::{Board, Cell, Moves};

impl Waves {
    /// The path through `meeting`, a cell of the last wave of each side.
    pub(super) fn path(&self, board: &Board, moves: Moves, meeting: Cell) -> Vec<Cell> {
        let mut path = Vec::with_capacity(self.distance() as usize + 1);
        path.push(meeting);
        self.trace(board, moves, &self.sides[0], &mut path);
        path.reverse();
        self.trace(board, moves, &self.sides[1], &mut path);
        path
    }

    /// Extends `path` by one cell of each earlier wave. Every move can be made backwards.
    fn trace(&self, board: &Board, moves: Moves, side: &Side, path: &mut Vec<Cell>) {
        let reach = if moves.has_rays() { usize::MAX } else { 1 };
        for depth in (0..side.depth).rev() {
            let from = path[path.len() - 1];
            let earlier = moves.directions().iter().find_map(|way| {
                let step = |cell: &Cell| {
                    Some(Cell::new(
                        cell.row.wrapping_add_signed(way.row.into()),
                        cell.col.wrapping_add_signed(way.col.into()),
                    ))
                };
                let mut ray =
                    std::iter::successors(step(&from), step).take(reach).take_while(|&cell| !board.is_wall(cell));
                ray.find(|&cell| side.phase(self.layout.patch(cell)) == Some(depth % 3))
            });
            path.push(earlier.expect("a cell of a wave is one move from the wave before"));
        }
    }
}
