//! The body of the search loop. Every rule of the search is in this file.
//!
//! A visit takes one entry out and tries its moves. No move of a visit lands where another did,
//! so its decisions never depend on its own effects. The same code can therefore act at once
//! (`NOW`), or write down a plan that is played one event at a time.

use super::memory::{Action, Entry};
use super::ranked::Place;
use super::terrain::State;
use super::{Algorithm, Mark, Moment, Outcome, RayEnd, Search, Stop, heuristic};

impl Search {
    /// Before the loop: queue the start.
    pub(super) fn begin(&mut self) {
        let at = Moment::default();
        if self.terrain.is_wall(self.start) {
            return self.emit::<false>(at, Action::Finish(Outcome::NoPath));
        }
        let place = self.place(self.start, 0);
        self.enqueue::<false>(at, Entry::new(self.start, self.start, 0), place);
    }

    /// One turn of the loop.
    #[inline(always)]
    pub(super) fn visit<const NOW: bool>(&mut self) {
        let last = self.memory.now.visit;
        let again = Moment::visit(last.cells, last.repeats + 1);
        let Some(entry) = self.memory.front() else {
            return self.emit::<NOW>(again, Action::Finish(Outcome::NoPath));
        };
        if self.memory.now.counts.enqueued > self.queue_limit {
            return self.emit::<NOW>(again, Action::Finish(Outcome::Limit));
        }

        let first_time = self.mark == Mark::Entry || self.memory.mark(entry.state).is_none();
        let at = if first_time { Moment::visit(last.cells + 1, 0) } else { again };
        let wave = entry.distance() + self.estimate(entry.state).unwrap_or(0);
        if first_time && wave >= self.memory.now.next_wave {
            self.emit::<NOW>(at, Action::Wave(wave));
        }
        self.emit::<NOW>(at, Action::TakeOut(entry));
        match self.mark {
            Mark::Exit | Mark::ExitNoSkip if first_time => self.emit::<NOW>(at, Action::Mark(entry)),
            Mark::Exit => return self.emit::<NOW>(at, Action::Stale),
            Mark::Entry | Mark::ExitNoSkip => {}
        }

        let headings = self.options.has_headings();
        let cell = if headings { entry.state % self.terrain.len() } else { entry.state };
        if Some(cell) == self.goal {
            return self.emit::<NOW>(at, Action::Finish(Outcome::Found));
        }
        for way in 0..self.terrain.directions.len() {
            let at = Moment { direction: way as u32 + 1, along: 1, ..at };
            if headings {
                self.steer::<NOW>(at, entry, cell, way);
            } else if self.options.moves.has_rays() {
                self.cast_ray::<NOW>(at, entry, way);
            } else if let Some(next) = self.step::<NOW>(at, cell, way) {
                self.offer::<NOW>(at, Entry::new(next, cell, entry.distance() + 1), Place::Back { rank: 0 });
            }
        }
    }

    /// A rook, bishop or queen move: every cell along the ray is one move away.
    #[inline(always)]
    fn cast_ray<const NOW: bool>(&mut self, mut at: Moment, origin: Entry, way: usize) {
        let reach = self.options.ray_length();
        let mut cell = origin.state;
        let reason = loop {
            if at.along > reach {
                break RayEnd::Reach;
            }
            cell = match self.terrain.step(cell, way) {
                Ok(next) => next,
                Err(obstacle) => break obstacle,
            };
            match (self.memory.mark(cell), self.options.stop) {
                // That cell casts the rest of this ray itself, at no greater distance.
                (Some(mark), Stop::Level) if mark.distance <= origin.distance() => break RayEnd::Level,
                (Some(_), Stop::Visited) => break RayEnd::Visited,
                _ => self.offer::<NOW>(
                    at,
                    Entry::new(cell, origin.state, origin.distance() + 1),
                    Place::Back { rank: 0 },
                ),
            }
            at.along += 1;
        };
        self.emit::<NOW>(at, Action::EndRay(cell, reason));
    }

    /// One step of a heading search: free if it keeps the heading, else 1.
    fn steer<const NOW: bool>(&mut self, at: Moment, origin: Entry, cell: State, way: usize) {
        let Some(next) = self.step::<NOW>(at, cell, way) else { return };
        let heading = (way as u32 + 1) * self.terrain.len();
        let straight = origin.state == heading + cell;
        let entry = Entry::new(heading + next, origin.state, origin.distance() + u32::from(!straight));
        let place = match self.options.algorithm {
            Algorithm::ZeroOne if straight => Place::Front,
            _ => self.place(entry.state, entry.distance()),
        };
        self.offer::<NOW>(at, entry, place);
    }

    /// A single step. A wall in the way needs no word, but a forbidden corner does.
    #[inline(always)]
    fn step<const NOW: bool>(&mut self, at: Moment, cell: State, way: usize) -> Option<State> {
        let next = self.terrain.step(cell, way);
        if next == Err(RayEnd::Corner) {
            self.emit::<NOW>(at, Action::EndRay(cell, RayEnd::Corner));
        }
        next.ok()
    }

    /// A move has landed on a free cell: queue it unless it is marked.
    #[inline(always)]
    fn offer<const NOW: bool>(&mut self, at: Moment, entry: Entry, place: Place) {
        if self.memory.mark(entry.state).is_some() {
            self.emit::<NOW>(at, Action::Pass(entry.state));
        } else {
            self.enqueue::<NOW>(at, entry, place);
        }
    }

    /// The gotcha. Unless the cell is marked here, the next neighbour will queue it again.
    #[inline(always)]
    fn enqueue<const NOW: bool>(&mut self, at: Moment, mut entry: Entry, place: Place) {
        if self.mark == Mark::Entry {
            self.emit::<NOW>(at, Action::Mark(entry));
        } else if self.memory.now.added.get(entry.state) > 0 {
            entry = entry.as_duplicate();
        }
        self.emit::<NOW>(at, Action::Queue(entry, place));
    }

    /// A* takes the lowest g + h first, then the lowest h, then the oldest entry.
    fn place(&self, state: State, distance: u32) -> Place {
        let rank = self.estimate(state).map_or(0, |h| (distance + h) * (heuristic::MOST + 1) + h);
        Place::Back { rank }
    }

    /// The h of A*. Where the goal is missing or on the other colour for a bishop, 0 floods the board.
    #[inline(always)]
    pub(super) fn estimate(&self, state: State) -> Option<u32> {
        (self.options.algorithm == Algorithm::Astar).then(|| {
            let (cell, heading) = (self.terrain.cell(state), self.terrain.heading(state));
            let cost = |goal| heuristic::empty_board_cost(self.options.moves, cell, heading, self.terrain.cell(goal));
            self.goal.and_then(cost).unwrap_or(0)
        })
    }
}
