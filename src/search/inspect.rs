//! Reads a search's state: the cells, the queue and the visit in progress.

use serde::Serialize;

use super::memory::Entry;
use super::play::Step;
use super::terrain::State;
use super::{Direction, Event, QueueEntry, RayEnd, Search, Stop, planes};
use crate::Cell;

/// What a search knows about one cell. In a heading search, counts are summed over the headings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CellState {
    /// Its distance, if it is marked; the least, if several headings are.
    pub distance: Option<u32>,
    /// Where the move that gave that distance began. The start has none.
    pub parent: Option<Cell>,
    /// Times queued.
    pub added: u32,
    /// How many of those entries are still in the queue.
    pub waiting: u32,
    /// Times that a move landed on it.
    pub looks: u32,
}

/// What has happened in one direction of a visit. A single step is a ray of one cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Ray {
    /// Which way it goes.
    pub direction: Direction,
    /// The last cell that it has landed on, or its origin.
    pub to: Cell,
    /// Entries that it queued, duplicates included.
    pub queued: u32,
    /// How many of those were duplicates.
    pub duplicates: u32,
    /// Marked cells that it left alone.
    pub passed: u32,
    /// Why it ended, once it has.
    pub end: Option<RayEnd>,
}

/// The turn of the loop that the last event belongs to, up to that event.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Visit {
    /// The entry taken out, until the search is over.
    pub entry: Option<QueueEntry>,
    /// The directions tried so far.
    pub rays: Vec<Ray>,
    /// The last event.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "SearchEvent | null"))]
    pub last: Option<Event>,
}

impl Search {
    /// What is known about `cell`. Off the board, nothing is.
    ///
    /// ```
    /// use gridwave::{Board, Cell, Options, Search};
    /// let mut search = Search::new(&Board::new(2, 2)?, Options::default())?;
    /// search.finish();
    /// assert_eq!(search.cell(Cell::new(1, 1)).distance, Some(2));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn cell(&self, cell: Cell) -> CellState {
        let mut known = CellState::default();
        for state in self.states(cell) {
            let now = &self.memory.now;
            known.added += now.added.get(state);
            known.waiting += now.added.get(state) - now.taken.get(state);
            known.looks += now.looks.get(state);
            let nearer = |distance| known.distance.is_none_or(|least| distance < least);
            if let Some(mark) = self.memory.mark(state).filter(|mark| nearer(mark.distance)) {
                known.distance = Some(mark.distance);
                known.parent = (state != self.start).then(|| self.terrain.cell(mark.parent));
            }
        }
        known
    }

    /// A reader of one row by column, which leaves out parents: [`Self::cell`] is too slow to call for each pixel.
    #[cfg(target_arch = "wasm32")]
    #[inline(always)]
    pub(crate) fn row(&self, row: u32) -> impl Fn(u32) -> CellState {
        let (now, first, plane) = (&self.memory.now, self.terrain.index(Cell::new(row, 0)), self.terrain.len());
        let end = plane * super::planes(self.options);
        #[inline(always)]
        move |col| {
            let (mut state, mut known) = (first + col, CellState::default());
            while state < end {
                let added = now.added.get(state);
                if added > 0 {
                    known.added += added;
                    known.waiting += added - now.taken.get(state);
                    known.looks += now.looks.get(state);
                    if let Some(mark) = self.memory.mark(state) {
                        known.distance = Some(mark.distance.min(known.distance.unwrap_or(u32::MAX)));
                    }
                }
                state += plane;
            }
            known
        }
    }

    /// The entries that are waiting, front first.
    ///
    /// ```
    /// use gridwave::{Board, Cell, Options, Search};
    /// let mut search = Search::new(&Board::new(2, 2)?, Options::default())?;
    /// search.advance(2); // marked, queued
    /// assert_eq!(search.queue().next().unwrap().cell, Cell::new(0, 0));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    pub fn queue(&self) -> impl Iterator<Item = QueueEntry> {
        (0..).map_while(|place| self.waiting(place)).map(|(_, entry)| entry)
    }

    /// The entry that has `place` entries ahead of it, and how many were queued before it.
    pub(crate) fn waiting(&self, place: u32) -> Option<(u32, QueueEntry)> {
        let (number, entry) = self.memory.waiting(place)?;
        Some((number, self.describe(entry, self.memory.now.taken.get(entry.state) > 0)))
    }

    /// How many entries are waiting.
    pub(crate) fn queue_length(&self) -> u32 {
        self.counts().enqueued - self.counts().dequeued
    }

    /// One more than the distance of the latest wave.
    pub(crate) fn next_wave(&self) -> u32 {
        self.memory.now.next_wave
    }

    /// The visit in progress, summed up for drawing and narration.
    #[doc(hidden)]
    #[must_use]
    pub fn current_visit(&self) -> Visit {
        let mut visit = Visit::default();
        for &step in &self.played {
            let event = self.event(step);
            visit.last = Some(event);
            if let Event::Finished { .. } = event {
                visit.entry = None;
            } else if let Event::Dequeued { .. } = event {
                visit.entry = Some(self.describe(self.memory.now.current, step.at.repeats > 0));
            } else if let Some(way) = step.at.direction.checked_sub(1) {
                extend_ray(&mut visit.rays, self.terrain.directions[way as usize], event);
            }
        }
        visit
    }

    pub(crate) fn last_event(&self) -> Option<Event> {
        self.played.last().map(|&step| self.event(step))
    }

    /// The events that the next visit would have under this stop rule. Call it between visits.
    pub(crate) fn preview(&mut self, stop: Stop) -> Vec<Event> {
        let own = std::mem::replace(&mut self.options.stop, stop);
        self.planned.clear();
        self.peek();
        self.options.stop = own;
        let steps: Vec<Step> = self.planned.drain(..).collect();
        steps.into_iter().map(|step| self.event(step)).collect()
    }

    /// [`Moment::cells`](super::Moment::cells) at the start of each wave that it has ever reached.
    pub(crate) fn waves(&self) -> &[u32] {
        &self.memory.ledger.waves
    }

    #[inline]
    fn states(&self, cell: Cell) -> impl Iterator<Item = State> {
        let on_board = cell.row < self.terrain.rows && cell.col < self.terrain.cols;
        let count = if on_board { planes(self.options) } else { 0 };
        (0..count).map(move |plane| plane * self.terrain.len() + self.terrain.index(cell))
    }

    fn describe(&self, entry: Entry, stale: bool) -> QueueEntry {
        QueueEntry {
            cell: self.terrain.cell(entry.state),
            heading: self.terrain.heading(entry.state),
            distance: entry.distance(),
            estimate: self.estimate(entry.state),
            duplicate: entry.is_duplicate(),
            stale,
        }
    }
}

fn extend_ray(rays: &mut Vec<Ray>, direction: Direction, event: Event) {
    let mut ray = (rays.pop_if(|ray| ray.direction == direction)).unwrap_or(Ray {
        direction,
        to: Cell::default(),
        queued: 0,
        duplicates: 0,
        passed: 0,
        end: None,
    });
    match event {
        Event::Marked { cell, .. } => ray.to = cell,
        Event::Passed { cell, .. } => (ray.to, ray.passed) = (cell, ray.passed + 1),
        Event::RayEnded { cell, reason, .. } => (ray.to, ray.end) = (cell, Some(reason)),
        Event::Queued { cell, duplicate, .. } => {
            (ray.to, ray.queued) = (cell, ray.queued + 1);
            ray.duplicates += u32::from(duplicate);
        }
        _ => {}
    }
    rays.push(ray);
}
