//! Traces a shortest path back through the waves of both sides.

use super::wave::{Side, Waves};
use crate::{Board, Cell, Moves};

impl Waves {
    /// The path through `meeting`, a cell of the last wave of each side.
    pub(super) fn path(&mut self, board: &Board, moves: Moves, meeting: Cell) -> Vec<Cell> {
        let sides = std::mem::take(&mut self.sides);
        let mut path = vec![meeting];
        self.trace(board, moves, &sides[0], &mut path);
        path.reverse();
        self.trace(board, moves, &sides[1], &mut path);
        self.sides = sides;
        path
    }

    /// Extends `path` by one cell of each earlier wave. Every move can be made backwards.
    fn trace(&mut self, board: &Board, moves: Moves, side: &Side, path: &mut Vec<Cell>) {
        let reach = if moves.has_rays() { usize::MAX } else { 1 };
        for bounds in side.starts.windows(2).rev() {
            let wave = &side.patches[bounds[0] as usize..bounds[1] as usize];
            for patch in wave {
                self.reached[patch.tile as usize] = patch.bits;
            }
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
                ray.find(|&cell| {
                    let here = self.layout.patch(cell);
                    self.reached[here.tile as usize] & here.bits != 0
                })
            });
            path.push(earlier.expect("a cell of a wave is one move from the wave before"));
            for patch in wave {
                self.reached[patch.tile as usize] = 0;
            }
        }
    }
}
