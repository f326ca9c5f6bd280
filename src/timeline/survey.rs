//! A run to the end, made in the background, that tells the page what lies ahead.

use serde::Serialize;

use crate::error::Result;
use crate::solve::tile_moves;
use crate::{Board, Cell, Counts, Outcome, Search, Settings, Solution, Solver};

/// How a whole run turns out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    /// How it ends.
    pub outcome: Outcome,
    /// The distance that it finds.
    pub distance: Option<u32>,
    /// Its total work.
    pub counts: Counts,
    /// How many different cells it takes out: the length of the scrubber.
    pub cells: u32,
    /// No mark has a greater distance: the far end of the colour scale.
    pub deepest: u32,
}

/// The right answer for a pane's moves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Truth {
    /// A shortest path, if there is one.
    pub path: Option<Vec<Cell>>,
    /// Its moves, or its cost.
    pub distance: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Survey {
    options: Settings,
    /// The run under way: first for the truth if the fast solver cannot give it, then for the summary.
    scout: Option<Search>,
    pub waves: Vec<u32>,
    pub truth: Option<Truth>,
    pub summary: Option<Summary>,
}

impl Survey {
    pub fn new(options: Settings) -> Self {
        Self { options, scout: None, waves: Vec::new(), truth: None, summary: None }
    }

    /// Whether the truth is still to be found, and one call of [`Self::seek_truth`] will find it.
    pub fn lacks_quick_truth(&self, board: &Board) -> bool {
        self.truth.is_none() && (board.goal().is_none() || tile_moves(board, self.options.corrected()).is_some())
    }

    /// Returns the truth once it is found.
    pub fn seek_truth(&mut self, board: &Board, fuel: u64) -> Result<Option<Truth>> {
        let options = self.options.corrected();
        if self.lacks_quick_truth(board) {
            let solution = if board.goal().is_some() { Solver::default().solve(board, options, true)? } else { None };
            let (distance, path) = solution.map(|Solution { distance, path }| (distance, path)).unzip();
            return Ok(Some(Truth { path, distance }));
        }
        let mut scout = self.scout.take().map_or_else(|| Search::with_settings(board, options), Ok)?;
        scout.advance(fuel);
        let truth = scout.outcome().map(|_| Truth { path: scout.path(), distance: scout.distance() });
        self.scout = truth.is_none().then_some(scout);
        Ok(truth)
    }

    pub fn seek_summary(&mut self, board: &Board, search: &Search, fuel: u64) -> Result<()> {
        let mut scout = self.scout.take().map_or_else(|| search.again(board), Ok)?;
        scout.advance(fuel);
        self.waves.extend_from_slice(&scout.waves()[self.waves.len()..]);
        match scout.outcome() {
            Some(outcome) => {
                let (distance, counts, cells) = (scout.distance(), scout.counts(), scout.player.moment().cells);
                self.summary = Some(Summary { outcome, distance, counts, cells, deepest: scout.deepest() });
            }
            None => self.scout = Some(scout),
        }
        Ok(())
    }
}
