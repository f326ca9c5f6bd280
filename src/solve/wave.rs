//! BFS from both ends, a whole wave at a time.

use super::spread::{Carries, Spread};
use super::tiles::{Layout, Patch};
use super::way::Ways;
use crate::{Board, Cell, Moves};

/// The search from one end.
#[derive(Debug, Default)]
pub(super) struct Side {
    /// For each tile, the free cells that no finished wave has reached.
    pub open: Vec<u64>,
    /// The last wave or, if a path is to be traced back, every wave in turn.
    pub patches: Vec<Patch>,
    /// Where each wave begins in `patches`.
    pub starts: Vec<u32>,
}

impl Side {
    fn frontier(&self) -> &[Patch] {
        &self.patches[self.starts[self.starts.len() - 1] as usize..]
    }

    /// Moves a wave out of `reached`, and returns some cells of it that `other` has reached too.
    #[inline(always)]
    fn add_wave(&mut self, tiles: &[u32], reached: &mut [u64], other: &Self) -> Option<Patch> {
        let open = &mut self.open[..reached.len()];
        let (other, mut meeting) = (&other.open[..reached.len()], None);
        let first = self.patches.len();
        self.starts.push(first as u32);
        self.patches.extend(tiles.iter().map(|&tile| {
            let bits = std::mem::take(&mut reached[tile as usize]);
            open[tile as usize] ^= bits;
            let shared = bits & !other[tile as usize];
            if shared != 0 {
                meeting = Some(Patch { tile, bits: shared });
            }
            Patch { tile, bits }
        }));
        meeting
    }
}

#[derive(Debug, Default)]
pub(crate) struct Waves {
    wants_path: bool,
    pub(super) layout: Layout,
    pub(super) sides: [Side; 2],
    /// For each tile, the cells of the wave being made.
    pub(super) reached: Vec<u64>,
    touched: Vec<u32>,
    carries: Box<[Carries; 8]>,
}

impl Waves {
    /// Grows the two sides until they share a cell, and returns it.
    pub(super) fn meet(&mut self, board: &Board, goal: Cell, moves: Moves, wants_path: bool) -> Option<Cell> {
        self.wants_path = wants_path;
        if board.is_wall(board.start()) || board.is_wall(goal) {
            return None;
        }
        let [forward, backward] = &mut self.sides;
        self.layout = Layout::load(board, &mut forward.open);
        backward.open.clone_from(&forward.open);
        self.reached.clear();
        self.reached.resize(forward.open.len(), 0);
        self.touched.resize(forward.open.len() + 1, 0);
        for (side, end) in self.sides.iter_mut().zip([board.start(), goal]) {
            let patch = self.layout.patch(end);
            side.open[patch.tile as usize] &= !patch.bits;
            side.patches.clear();
            side.patches.push(patch);
            side.starts.clear();
            side.starts.push(0);
        }
        if board.start() == goal {
            return Some(goal);
        }
        let ways = Ways { straight: moves != Moves::Bishop, diagonal: moves.has_diagonals() };
        let meeting = if moves.has_rays() { self.grow::<true>(ways) } else { self.grow::<false>(ways) };
        meeting.map(|patch| self.layout.cell(patch))
    }

    /// After a meeting, the number of moves.
    pub(super) fn distance(&self) -> u32 {
        self.sides.iter().map(|side| side.starts.len() as u32 - 1).sum()
    }

    /// Adds waves to whichever side has the smaller frontier, until one runs out or lands on the other.
    #[inline(never)]
    fn grow<const RAYS: bool>(&mut self, ways: Ways) -> Option<Patch> {
        let Self { wants_path, layout, sides: [side, other], reached, touched, carries } = self;
        let (mut side, mut other) = (side, other);
        loop {
            if side.frontier().len() > other.frontier().len() {
                std::mem::swap(&mut side, &mut other);
            }
            let frontier = side.frontier();
            if frontier.is_empty() {
                return None;
            }
            let spread = Spread::new(layout.stride, &side.open, reached, touched);
            let count = if RAYS { spread.by_rays(frontier, ways, carries) } else { spread.by_steps(frontier, ways) };
            if !*wants_path {
                side.patches.clear();
            }
            if let Some(meeting) = side.add_wave(&touched[..count], reached, other) {
                return Some(meeting);
            }
        }
    }
}
