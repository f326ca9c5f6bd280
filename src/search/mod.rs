//! The stepping search. Start reading at `visit.rs`, which holds the loop.

mod event;
pub(crate) mod heuristic;
mod inspect;
mod memory;
mod moment;
pub(crate) mod options;
mod play;
mod ranked;
mod tally;
mod terrain;
mod visit;

use std::collections::VecDeque;

use crate::error::{Error, Result};
use crate::{Board, Cell};
pub use event::{Counts, Event, Outcome, QueueEntry, RayEnd};
pub use inspect::{CellState, Ray, Visit};
use memory::Memory;
pub(crate) use memory::Progress;
pub use moment::Moment;
pub(crate) use moment::Target;
pub use options::{Algorithm, Corners, Direction, Mark, Moves, Options, Stop};
use play::Step;
use ranked::Ranked;
use terrain::{State, Terrain};

/// A heading search keeps up to nine states a cell.
const MAX_HEADING_CELLS: usize = 2048 * 2048;

/// A search that goes forward one [`Event`] at a time. To go back too, use a [`Timeline`](crate::Timeline).
///
/// It takes its own copy of the board. Everything it reports is as of the last event.
///
/// ```
/// use gridwave::{Board, Mark, Options, Search};
/// let board: Board = ".....\n..S..\n.....".parse()?;
/// for (mark, entries) in [(Mark::Exit, 23), (Mark::Entry, 15)] {
///     let mut search = Search::new(&board, Options { mark: Some(mark), ..Options::default() })?;
///     search.finish();
///     assert_eq!(search.counts().enqueued, entries);
/// }
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Search {
    options: Options,
    mark: Mark,
    terrain: Terrain,
    start: State,
    goal: Option<State>,
    queue_limit: u32,
    /// No visit has more events.
    longest_visit: u64,
    memory: Memory,
    /// The rest of a visit that is being played event by event.
    planned: VecDeque<Step>,
    /// The part of that visit already played.
    played: Vec<Step>,
}

impl Search {
    /// A search at position 0, before the start is queued.
    ///
    /// # Errors
    /// If [`Options::validate`] refuses the options, or the board is too large for them or for memory.
    pub fn new(board: &Board, options: Options) -> Result<Self> {
        options.validate()?;
        if options.has_headings() && board.area() > MAX_HEADING_CELLS {
            let algorithm = options.algorithm;
            return Err(Error::Board(format!(
                "algorithm {algorithm} takes at most {MAX_HEADING_CELLS} cells: use bfs"
            )));
        }
        let terrain = Terrain::new(board, options);
        let planes = planes(options);
        let ray = options.ray_length().min(board.rows().max(board.cols()));
        Ok(Self {
            options,
            mark: options.marking(),
            start: terrain.index(board.start()),
            goal: board.goal().map(|goal| terrain.index(goal)),
            // Marking on entry never reaches this: it queues a state once, and the cap is raised to the states.
            queue_limit: {
                let states = board.area() as u32 * planes;
                (4_000_000 + 4 * states).min(32_000_000).max(states)
            },
            longest_visit: 4 + 8 * (2 * u64::from(ray) + 1),
            memory: Memory::new((terrain.len() * planes) as usize, options.has_headings().then(Ranked::default))?,
            terrain,
            planned: VecDeque::new(),
            played: Vec::new(),
        })
    }

    /// The rules that it follows.
    #[must_use]
    pub fn options(&self) -> Options {
        self.options
    }

    /// The position: how many events have happened. (`position` is taken by [`Iterator`].)
    #[must_use]
    #[inline(always)]
    pub fn elapsed(&self) -> u64 {
        self.memory.now.position
    }

    /// Skips `events` events, or as many as are left. Far faster than iterating.
    pub fn advance(&mut self, events: u64) {
        self.run(Target::position(self.elapsed().saturating_add(events)), u64::MAX);
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Outcome {
        loop {
            match self.outcome() {
                Some(outcome) => return outcome,
                None => self.advance(u64::MAX),
            }
        }
    }

    /// How it ended, once it has.
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        self.memory.now.outcome
    }

    /// The work done so far.
    #[must_use]
    pub fn counts(&self) -> Counts {
        self.memory.now.counts
    }

    /// The run ends in [`Outcome::Limit`] once it has queued more entries than this in all:
    /// four million plus four a state, at most 32 million, and never fewer than the states.
    #[must_use]
    pub fn queue_limit(&self) -> u32 {
        self.queue_limit
    }

    /// The goal's distance, once it is found.
    #[must_use]
    pub fn distance(&self) -> Option<u32> {
        (self.outcome() == Some(Outcome::Found)).then(|| self.memory.now.current.distance())
    }

    /// Once the goal is found: the start, then the cell where each move ends.
    ///
    /// ```
    /// use gridwave::{Cell, Moves, Options, Search};
    /// let mut search = Search::new(&"S..F".parse()?, Options { moves: Moves::Rook, ..Options::default() })?;
    /// search.finish();
    /// assert_eq!(search.path(), Some(vec![Cell::new(0, 0), Cell::new(0, 3)]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    #[must_use]
    pub fn path(&self) -> Option<Vec<Cell>> {
        let mut distance = self.distance()?;
        let mut state = self.memory.now.current.state;
        let mut path = vec![self.terrain.cell(state)];
        while distance > 0 {
            state = self.memory.mark(state)?.parent;
            // A free step of a heading search is part of the same move.
            if self.memory.mark(state)?.distance < distance {
                distance -= 1;
                path.push(self.terrain.cell(state));
            }
        }
        path.reverse();
        Some(path)
    }
}

/// How many states a cell has.
fn planes(options: Options) -> u32 {
    if options.has_headings() { options.moves.directions().len() as u32 + 1 } else { 1 }
}

impl Iterator for Search {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.play().map(|step| self.event(step))
    }
}
