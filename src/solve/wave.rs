//! BFS from both ends, a whole wave at a time.

use super::slide::Way;
use super::tiles::{Layout, Patch};
use crate::{Board, Cell, Moves};

/// The search from one end.
#[derive(Debug, Default)]
pub(super) struct Side {
    /// For each tile, the free cells that no finished wave has reached.
    pub open: Vec<u64>,
    /// Every wave, one after another, so that a path can be traced back.
    pub patches: Vec<Patch>,
    /// Where each wave begins in `patches`.
    pub starts: Vec<u32>,
}

impl Side {
    fn frontier(&self) -> &[Patch] {
        &self.patches[self.starts[self.starts.len() - 1] as usize..]
    }
}

#[derive(Debug, Default)]
pub(crate) struct Waves {
    pub(super) layout: Layout,
    pub(super) sides: [Side; 2],
    /// For each tile, the cells of the wave being made.
    pub(super) reached: Vec<u64>,
    touched: Vec<u32>,
    carries: [Vec<Patch>; 8],
}

macro_rules! each_way {
    ($straight:expr, $diagonal:expr, |$way:ident, $n:ident| $body:expr) => {
        if $straight {
            each_way!(@ $way $n $body; 0 (-1, 0), 1 (1, 0), 2 (0, -1), 3 (0, 1));
        }
        if $diagonal {
            each_way!(@ $way $n $body; 4 (-1, -1), 5 (-1, 1), 6 (1, -1), 7 (1, 1));
        }
    };
    (@ $way:ident $n:ident $body:expr; $($index:literal ($down:literal, $right:literal)),*) => {
        $({
            type $way = Way<$down, $right>;
            let $n: usize = $index;
            $body;
        })*
    };
}

impl Waves {
    /// Grows the two sides until they share a cell, and returns it.
    pub(super) fn meet(&mut self, board: &Board, goal: Cell, moves: Moves) -> Option<Cell> {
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
        let meeting = match moves {
            Moves::Step4 => self.grow::<true, false, false>(),
            Moves::Step8 => self.grow::<true, true, false>(),
            Moves::Rook => self.grow::<true, false, true>(),
            Moves::Bishop => self.grow::<false, true, true>(),
            _ => self.grow::<true, true, true>(),
        };
        meeting.map(|patch| self.layout.cell(patch))
    }

    /// After a meeting, the number of moves.
    pub(super) fn distance(&self) -> u32 {
        self.sides.iter().map(|side| side.starts.len() as u32 - 1).sum()
    }

    fn grow<const STRAIGHT: bool, const DIAGONAL: bool, const RAYS: bool>(&mut self) -> Option<Patch> {
        let stride = self.layout.stride;
        loop {
            let [a, b] = &mut self.sides;
            let (side, other) = if a.frontier().len() <= b.frontier().len() { (a, b) } else { (b, a) };
            let frontier = side.frontier();
            if frontier.is_empty() {
                return None;
            }
            let open = &side.open[..];
            let reached = &mut self.reached[..open.len()];
            let touched = &mut self.touched[..];
            let mut count = 0;
            let mut reach = |patch: Patch| {
                let cells = &mut reached[patch.tile as usize];
                touched[count] = patch.tile;
                count += usize::from((*cells == 0) & (patch.bits != 0));
                *cells |= patch.bits;
            };
            let mut lens = [0usize; 8];
            for list in &mut self.carries {
                if list.len() < frontier.len() * 3 + 3 {
                    list.resize(frontier.len() * 6 + 64, Patch::default());
                }
            }
            for &from in frontier {
                let here = open[from.tile as usize];
                let mut all = 0;
                each_way!(STRAIGHT, DIAGONAL, |W, n| {
                    if RAYS {
                        let bits = W::slide(from.bits, here);
                        all |= bits;
                        let list = &mut self.carries[n];
                        W::cross(Patch { bits, ..from }, stride, |p| {
                            let bits = p.bits & open[p.tile as usize];
                            list[lens[n]] = Patch { bits, ..p };
                            lens[n] += usize::from(bits != 0);
                        });
                    } else {
                        all |= W::step(from.bits, here);
                        W::cross(from, stride, |p| reach(Patch { bits: p.bits & open[p.tile as usize], ..p }));
                    }
                });
                reach(Patch { bits: all & here, ..from });
            }
            if RAYS {
                each_way!(STRAIGHT, DIAGONAL, |W, n| {
                    let list = &mut self.carries[n];
                    let (mut done, mut len) = (0, lens[n]);
                    while done < len {
                        if list.len() < len + 3 {
                            list.resize(len * 2 + 3, Patch::default());
                        }
                        let from = list[done];
                        done += 1;
                        let ray = Patch { bits: W::slide(from.bits, open[from.tile as usize]), ..from };
                        reach(ray);
                        W::cross(ray, stride, |p| {
                            let bits = p.bits & open[p.tile as usize];
                            list[len] = Patch { bits, ..p };
                            len += usize::from(bits != 0);
                        });
                    }
                });
            }
            side.starts.push(side.patches.len() as u32);
            for &tile in &touched[..count] {
                let bits = std::mem::take(&mut reached[tile as usize]);
                let shared = bits & !other.open[tile as usize];
                if shared != 0 {
                    return Some(Patch { tile, bits: shared });
                }
                side.open[tile as usize] &= !bits;
                side.patches.push(Patch { tile, bits });
            }
        }
    }
}
