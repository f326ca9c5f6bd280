//! Events in, state out. This is the one reducer, whatever the events come from.
//!
//! The state is split so that going back in time is cheap. The ledger holds what is written once and would be
//! written the same on a replay, so it is never copied. [`Progress`] says how much of the ledger is true yet,
//! and is all that a checkpoint needs.

mod entry;
mod moment;
mod out;
mod player;
mod tally;

use crate::error::{Error, Result};
use crate::search::frontier::{Frontier, Numbered};
use crate::{Counts, Outcome, RayEnd};
pub(crate) use entry::{Action, Entry, State};
pub use moment::Moment;
pub(crate) use moment::Target;
pub(crate) use out::Out;
pub(crate) use player::{Player, Source, Step};
use tally::Tally;

/// The mark on one state.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Visited {
    /// This was the nth mark of the search, from 1; 0 if it was never made.
    order: u32,
    pub distance: u32,
    pub parent: State,
}

#[derive(Debug, Clone)]
pub(crate) struct Progress {
    pub position: u64,
    pub counts: Counts,
    pub outcome: Option<Outcome>,
    /// The visit of the entry last taken out.
    pub visit: Moment,
    pub current: Entry,
    /// One more than the rank of the latest wave.
    pub next_wave: u32,
    marks_made: u32,
    /// `None` for a plain queue, which is a stretch of the ledger and so costs a checkpoint nothing.
    frontier: Option<Box<dyn Frontier>>,
    /// The least distance that each state was queued with, if the search asks.
    cheapest: Vec<u32>,
    pub added: Tally,
    pub taken: Tally,
    pub looks: Tally,
}

impl Progress {
    pub fn bytes(&self) -> usize {
        let tallies = self.added.bytes() + self.taken.bytes() + self.looks.bytes() + 4 * self.cheapest.len();
        size_of::<Self>() + tallies + self.frontier.as_ref().map_or(0, |own| own.bytes())
    }

    #[inline(always)]
    fn look(&mut self, state: State) {
        self.counts.looks += 1;
        self.looks.add(state);
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Trace {
    marks: Vec<Visited>,
    /// Every entry of a plain queue, in the order queued. `dequeued..enqueued` are waiting.
    entries: Vec<Entry>,
    /// [`Moment::cells`] at the start of each wave that has ever been reached.
    pub waves: Vec<u32>,
    pub now: Progress,
}

impl Trace {
    pub fn new(states: usize, frontier: Option<Box<dyn Frontier>>, keeps_cheapest: bool) -> Result<Self> {
        let (mut marks, mut entries) = (Vec::new(), Vec::new());
        (marks
            .try_reserve_exact(states)
            .and_then(|()| entries.try_reserve_exact(if frontier.is_some() { 0 } else { states })))
        .map_err(|_| Error::Board("there is not enough memory to step through a board of this size".into()))?;
        marks.resize(states, Visited::default());
        let now = Progress {
            position: 0,
            counts: Counts::default(),
            outcome: None,
            visit: Moment::default(),
            current: Entry::default(),
            next_wave: 0,
            marks_made: 0,
            frontier,
            cheapest: vec![u32::MAX; if keeps_cheapest { states } else { 0 }],
            added: Tally::new(states),
            taken: Tally::new(states),
            looks: Tally::new(states),
        };
        Ok(Self { marks, entries, waves: Vec::new(), now })
    }

    #[inline(always)]
    pub fn mark(&self, state: State) -> Option<Visited> {
        let mark = self.marks[state as usize];
        (mark.order.wrapping_sub(1) < self.now.marks_made).then_some(mark)
    }

    /// How a state that has been marked or taken out was first reached.
    pub fn arrival(&self, state: State) -> Visited {
        self.marks[state as usize]
    }

    /// The least distance that `state` has been queued with; `u32::MAX` if none, or if that is not kept.
    #[inline(always)]
    pub fn cheapest(&self, state: State) -> u32 {
        self.now.cheapest.get(state as usize).copied().unwrap_or(u32::MAX)
    }

    /// The waiting entry that has `place` entries ahead of it.
    #[inline(always)]
    pub fn waiting(&self, place: u32) -> Option<Numbered> {
        let number = self.now.counts.dequeued + place;
        match &self.now.frontier {
            Some(frontier) => frontier.get(place as usize),
            None => (number < self.now.counts.enqueued).then(|| (number, self.entries[number as usize])),
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, at: Moment, action: Action) {
        let now = &mut self.now;
        now.position += 1;
        match action {
            Action::Wave(rank) => {
                now.next_wave = rank + 1;
                if self.waves.last() < Some(&at.cells) {
                    self.waves.push(at.cells);
                }
            }
            Action::TakeOut(entry) => {
                (now.visit, now.current) = (at.start_of_visit(), entry);
                now.counts.dequeued += 1;
                now.taken.add(entry.state);
                if let Some(frontier) = &mut now.frontier {
                    frontier.take();
                }
                // A search that never marks still has a path to show.
                if now.marks_made == 0 && at.repeats == 0 && self.marks[entry.state as usize].order == 0 {
                    self.marks[entry.state as usize] =
                        Visited { order: 0, distance: entry.distance(), parent: entry.parent };
                }
            }
            Action::Stale => now.counts.stale += 1,
            Action::Mark(entry) => {
                now.marks_made += 1;
                self.marks[entry.state as usize] =
                    Visited { order: now.marks_made, distance: entry.distance(), parent: entry.parent };
            }
            Action::Put(entry, estimate) => {
                match &mut now.frontier {
                    Some(frontier) => frontier.put((now.counts.enqueued, entry), estimate),
                    None if self.entries.len() == now.counts.enqueued as usize => self.entries.push(entry),
                    None => {}
                }
                if let Some(cheapest) = now.cheapest.get_mut(entry.state as usize) {
                    *cheapest = entry.distance();
                }
                now.counts.enqueued += 1;
                now.counts.peak_queue = now.counts.peak_queue.max(now.counts.enqueued - now.counts.dequeued);
                now.added.add(entry.state);
                if at.direction > 0 {
                    now.look(entry.state);
                }
            }
            Action::Pass(state) | Action::EndRay(state, RayEnd::Level | RayEnd::Visited) => now.look(state),
            Action::EndRay(..) => {}
            Action::Finish(outcome) => now.outcome = Some(outcome),
        }
    }
}
