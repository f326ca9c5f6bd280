//! Seeking: checkpoints and replay under a byte budget.

pub(crate) mod comparison;
pub(crate) mod survey;

use crate::error::Result;
use crate::search::{Moment, Progress, Target};
use crate::{Board, Event, Options, Search};

/// A search that can go to any position, back as well as forward.
///
/// It keeps evenly spaced checkpoints and replays from the nearest. When they outgrow their
/// budget, it drops every other one.
///
/// ```
/// use gridwave::{Board, Options, Timeline};
/// let mut timeline = Timeline::new(&Board::new(3, 5)?, Options::default())?;
/// timeline.seek(u64::MAX);
/// assert_eq!(timeline.search().counts().enqueued, 15);
/// timeline.seek(2);
/// assert_eq!(timeline.search().counts().enqueued, 1);
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Timeline {
    search: Search,
    /// In order, and never empty: the first is position 0.
    checkpoints: Vec<Checkpoint>,
    /// Events between two checkpoints.
    spacing: u64,
    budget: usize,
}

#[derive(Debug, Clone)]
struct Checkpoint {
    progress: Progress,
    /// Where the next event falls.
    next: Moment,
}

impl Timeline {
    /// A timeline at position 0. Its checkpoints get 160 bytes a cell, but from 32 to 384 MiB.
    ///
    /// # Errors
    /// As [`Search::new`].
    pub fn new(board: &Board, options: Options) -> Result<Self> {
        Self::with_budget(board, options, Self::default_budget(board))
    }

    pub(crate) fn default_budget(board: &Board) -> usize {
        board.area().saturating_mul(160).clamp(32 << 20, 384 << 20)
    }

    /// A timeline whose checkpoints, past the first, stay within `budget` bytes.
    ///
    /// # Errors
    /// As [`Search::new`].
    pub fn with_budget(board: &Board, options: Options, budget: usize) -> Result<Self> {
        let search = Search::new(board, options)?;
        let checkpoints = vec![Checkpoint { progress: search.progress().clone(), next: Moment::default() }];
        // Any closer, and copying a checkpoint would be a large share of the run. Rays make longer runs.
        let spacing = (board.area() / if options.moves.has_rays() { 2 } else { 1 }).max(32) as u64;
        Ok(Self { search, checkpoints, spacing, budget })
    }

    /// The search, as of the current position.
    #[must_use]
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// Goes to just after event number `position`, or to the end if there are fewer events.
    pub fn seek(&mut self, position: u64) {
        self.run(Target::position(position), u64::MAX);
    }

    /// The memory that the checkpoints past the first take now.
    #[must_use]
    pub fn checkpoint_bytes(&self) -> usize {
        self.checkpoints[1..].iter().map(|checkpoint| checkpoint.progress.bytes()).sum()
    }

    /// Replays about `fuel` events towards `target`, and returns whether it got there.
    pub(crate) fn run(&mut self, target: Target, fuel: u64) -> bool {
        let usable = self.checkpoints.partition_point(|c| target.admits(c.progress.position + 1, c.next));
        let nearest = &self.checkpoints[usable.saturating_sub(1)].progress;
        if nearest.position > self.search.elapsed() || self.search.elapsed() > 0 && !self.search.can_run_to(target) {
            self.search.restore(nearest);
        }
        let out_of_fuel = self.search.elapsed().saturating_add(fuel);
        loop {
            let due = self.checkpoints[self.checkpoints.len() - 1].progress.position + self.spacing;
            if self.search.run(target, due.min(out_of_fuel)) {
                return true;
            }
            if self.search.elapsed() >= due {
                self.save();
            }
            if self.search.elapsed() >= out_of_fuel {
                return false;
            }
        }
    }

    fn save(&mut self) {
        let next = self.search.next_moment().unwrap_or(Moment::END);
        let size = self.search.progress().bytes();
        // The sum is slow on a long list, and tiny checkpoints would make one.
        while self.checkpoints.len() > 1
            && (self.checkpoints.len() > 256 || self.checkpoint_bytes() + size > self.budget)
        {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        if size > self.budget {
            self.spacing = self.spacing.max(self.search.elapsed()) * 2;
        } else {
            self.checkpoints.push(Checkpoint { progress: self.search.progress().clone(), next });
        }
    }
}

impl Iterator for Timeline {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if self.search.outcome().is_some() {
            return None;
        }
        self.seek(self.search.elapsed() + 1);
        self.search.last_event()
    }
}
