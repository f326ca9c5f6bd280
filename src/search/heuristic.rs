//! The estimate that guides A*.

use super::{Direction, Moves};
use crate::Cell;

/// No goal that can be reached on an empty board costs more.
pub(super) const MOST: u32 = 2;

/// The exact cost from `cell` to `goal` on an endless empty board, where keeping `heading` is free
/// and any other direction costs 1. `None` if there is no way. Walls and edges only take moves away,
/// so this never overestimates, and it drops by at most the cost of a step.
#[must_use]
pub fn empty_board_cost(moves: Moves, cell: Cell, heading: Option<Direction>, goal: Cell) -> Option<u32> {
    let offset = (i64::from(goal.row) - i64::from(cell.row), i64::from(goal.col) - i64::from(cell.col));
    if moves == Moves::Bishop && (offset.0 + offset.1) % 2 != 0 {
        return None;
    }
    let heading = heading.map(vector);
    if offset == (0, 0) || heading.is_some_and(|heading| lies_along(offset, heading)) {
        return Some(0);
    }
    let one_turn =
        moves.directions().iter().map(|&turn| vector(turn)).any(|turn| {
            lies_along(offset, turn) || heading.is_some_and(|heading| lies_along_two(offset, heading, turn))
        });
    Some(if one_turn { 1 } else { MOST })
}

type Vector = (i64, i64);

fn vector(direction: Direction) -> Vector {
    (direction.row.into(), direction.col.into())
}

fn cross(a: Vector, b: Vector) -> i64 {
    a.0 * b.1 - a.1 * b.0
}

fn lies_along(offset: Vector, way: Vector) -> bool {
    cross(offset, way) == 0 && offset.0 * way.0 + offset.1 * way.1 > 0
}

/// Whether `offset` is a whole number of steps along `first` and then along `second`, by Cramer's rule.
fn lies_along_two(offset: Vector, first: Vector, second: Vector) -> bool {
    let determinant = cross(first, second);
    let whole_steps = |numerator: i64| numerator % determinant == 0 && numerator * determinant >= 0;
    determinant != 0 && whole_steps(cross(offset, second)) && whole_steps(cross(first, offset))
}
