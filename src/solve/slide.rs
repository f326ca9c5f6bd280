//! Moves of all the cells of a tile at once, in one direction fixed at compile time.

use super::tiles::Patch;

const TOP_ROW: u64 = 0xff;
const LEFT_COLUMN: u64 = u64::MAX / 0xff;

/// A direction: `DOWN` and `RIGHT` are each -1, 0 or 1.
pub(super) struct Way<const DOWN: i32, const RIGHT: i32>;

impl<const DOWN: i32, const RIGHT: i32> Way<DOWN, RIGHT> {
    const STEP: i32 = 8 * DOWN + RIGHT;
    /// The cells from which a step leaves the tile through its top or bottom.
    const LAST_ROW: u64 = edge(DOWN, TOP_ROW, 56);
    /// The cells from which a step leaves the tile through a side.
    const LAST_COLUMN: u64 = edge(RIGHT, LEFT_COLUMN, 7);
    /// The cells that a step within the tile can land on.
    const INNER: u64 = !edge(-RIGHT, LEFT_COLUMN, 7);

    /// The open cells of the tile that one step from `cells` lands on.
    #[inline(always)]
    pub fn step(cells: u64, open: u64) -> u64 {
        shift(cells, Self::STEP) & open & Self::INNER
    }

    /// `cells`, and every open cell of the tile that their rays reach: 1 step, then 2, then 4.
    #[inline(always)]
    pub fn slide(mut cells: u64, open: u64) -> u64 {
        let mut clear = open & Self::INNER;
        if Self::STEP == 1 {
            // The carry of an addition runs along a row by itself.
            let first = cells << 1 & clear;
            return cells | first | (clear.wrapping_add(first) ^ clear) & clear;
        }
        cells |= clear & shift(cells, Self::STEP);
        clear &= shift(clear, Self::STEP);
        cells |= clear & shift(cells, 2 * Self::STEP);
        clear &= shift(clear, 2 * Self::STEP);
        cells | clear & shift(cells, 4 * Self::STEP)
    }

    /// Calls `land` with where a step from `from` comes down in each tile that it can cross into.
    #[inline(always)]
    pub fn cross(from: Patch, stride: u32, mut land: impl FnMut(Patch)) {
        let mut leave = |exits: u64, down: i32, right: i32| {
            let tile = from.tile.wrapping_add_signed(down * stride as i32 + right);
            land(Patch { tile, bits: shift(from.bits & exits, Self::STEP - 64 * down - 8 * right) });
        };
        if DOWN != 0 {
            leave(Self::LAST_ROW & !Self::LAST_COLUMN, DOWN, 0);
        }
        if RIGHT != 0 {
            leave(Self::LAST_COLUMN & !Self::LAST_ROW, 0, RIGHT);
        }
        if DOWN != 0 && RIGHT != 0 {
            leave(Self::LAST_ROW & Self::LAST_COLUMN, DOWN, RIGHT);
        }
    }
}

const fn edge(sign: i32, first: u64, to_last: u32) -> u64 {
    match sign {
        -1 => first,
        1 => first << to_last,
        _ => 0,
    }
}

#[inline(always)]
fn shift(bits: u64, by: i32) -> u64 {
    if by >= 0 { bits << by } else { bits >> -by }
}
