//! What a search remembers, and how each action changes it.
//!
//! It is split so that going back in time is cheap. The [`Ledger`] holds what is written once
//! and would be written the same on a replay, so it is never copied. [`Progress`] says how much of
//! the ledger is true yet, and is all that a checkpoint needs.

use super::ranked::{Numbered, Place, Ranked};
use super::tally::Tally;
use super::terrain::State;
use super::{Counts, Moment, Outcome, RayEnd};
use crate::error::{Error, Result};

/// An entry of the queue. The start is its own parent.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Entry {
    pub state: State,
    pub parent: State,
    /// The distance, doubled, plus 1 for a duplicate: millions of entries are kept.
    packed: u32,
}

impl Entry {
    #[inline(always)]
    pub fn new(state: State, parent: State, distance: u32) -> Self {
        Self { state, parent, packed: distance << 1 }
    }

    #[inline(always)]
    pub fn as_duplicate(self) -> Self {
        Self { packed: self.packed | 1, ..self }
    }

    #[inline(always)]
    pub fn distance(self) -> u32 {
        self.packed >> 1
    }

    pub fn is_duplicate(self) -> bool {
        self.packed & 1 == 1
    }
}

/// The mark on one state.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Visited {
    /// This was the nth mark of the search, from 1; 0 if it was never made.
    order: u32,
    pub distance: u32,
    pub parent: State,
}

/// An [`Event`](super::Event) in the search's own indices.
#[derive(Debug, Clone, Copy)]
pub(super) enum Action {
    Wave(u32),
    TakeOut(Entry),
    Stale,
    Mark(Entry),
    Queue(Entry, Place),
    Pass(State),
    EndRay(State, RayEnd),
    Finish(Outcome),
}

#[derive(Debug, Clone)]
pub(super) struct Ledger {
    marks: Vec<Visited>,
    /// A BFS queue: every entry in the order queued. `dequeued..enqueued` are waiting.
    entries: Vec<Entry>,
    /// [`Moment::cells`] at the start of each wave.
    pub waves: Vec<u32>,
}

#[derive(Debug, Clone)]
pub(crate) struct Progress {
    pub(crate) position: u64,
    pub(super) counts: Counts,
    pub(super) outcome: Option<Outcome>,
    /// The visit of the entry last taken out.
    pub(super) visit: Moment,
    pub(super) current: Entry,
    pub(super) next_wave: u32,
    marks_made: u32,
    /// The queue of a heading search, which does not keep the order queued.
    ranked: Option<Ranked>,
    pub(super) added: Tally,
    pub(super) taken: Tally,
    pub(super) looks: Tally,
}

impl Progress {
    pub(crate) fn bytes(&self) -> usize {
        let tallies = self.added.bytes() + self.taken.bytes() + self.looks.bytes();
        size_of::<Self>() + tallies + self.ranked.as_ref().map_or(0, Ranked::bytes)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Memory {
    pub ledger: Ledger,
    pub now: Progress,
}

impl Memory {
    pub fn new(states: usize, ranked: Option<Ranked>) -> Result<Self> {
        let mut ledger = Ledger { marks: Vec::new(), entries: Vec::new(), waves: Vec::new() };
        let entries = if ranked.is_some() { 0 } else { states };
        (ledger.marks.try_reserve_exact(states).and_then(|()| ledger.entries.try_reserve_exact(entries)))
            .map_err(|_| Error::Board("there is not enough memory to step through a board of this size".into()))?;
        ledger.marks.resize(states, Visited::default());
        let now = Progress {
            position: 0,
            counts: Counts::default(),
            outcome: None,
            visit: Moment::default(),
            current: Entry::default(),
            next_wave: 0,
            marks_made: 0,
            ranked,
            added: Tally::new(states),
            taken: Tally::new(states),
            looks: Tally::new(states),
        };
        Ok(Self { ledger, now })
    }

    #[inline(always)]
    pub fn mark(&self, state: State) -> Option<Visited> {
        let mark = self.ledger.marks[state as usize];
        (mark.order.wrapping_sub(1) < self.now.marks_made).then_some(mark)
    }

    #[inline(always)]
    pub fn front(&self) -> Option<Entry> {
        match &self.now.ranked {
            Some(ranked) => ranked.front(),
            None => self.fifo().first().copied(),
        }
    }

    /// The waiting entry that has `place` entries ahead of it.
    pub fn waiting(&self, place: u32) -> Option<Numbered> {
        match &self.now.ranked {
            Some(ranked) => ranked.get(place as usize),
            None => self.fifo().get(place as usize).map(|&entry| (self.now.counts.dequeued + place, entry)),
        }
    }

    #[inline(always)]
    fn fifo(&self) -> &[Entry] {
        &self.ledger.entries[self.now.counts.dequeued as usize..self.now.counts.enqueued as usize]
    }

    #[inline(always)]
    pub fn apply(&mut self, at: Moment, action: Action) {
        let Self { ledger, now } = self;
        now.position += 1;
        match action {
            Action::Wave(distance) => {
                now.next_wave = distance + 1;
                if ledger.waves.last() < Some(&at.cells) {
                    ledger.waves.push(at.cells);
                }
            }
            Action::TakeOut(entry) => {
                (now.visit, now.current) = (at.start_of_visit(), entry);
                now.counts.dequeued += 1;
                now.taken.add(entry.state);
                if let Some(ranked) = &mut now.ranked {
                    ranked.pop();
                }
            }
            Action::Stale => now.counts.stale += 1,
            Action::Mark(entry) => {
                now.marks_made += 1;
                let mark = Visited { order: now.marks_made, distance: entry.distance(), parent: entry.parent };
                ledger.marks[entry.state as usize] = mark;
            }
            Action::Queue(entry, place) => {
                match &mut now.ranked {
                    Some(ranked) => ranked.push((now.counts.enqueued, entry), place),
                    None if ledger.entries.len() == now.counts.enqueued as usize => ledger.entries.push(entry),
                    None => {}
                }
                now.counts.enqueued += 1;
                now.counts.peak_queue = now.counts.peak_queue.max(now.counts.enqueued - now.counts.dequeued);
                now.added.add(entry.state);
                if at.along > 0 {
                    now.look(entry.state);
                }
            }
            Action::Pass(state) | Action::EndRay(state, RayEnd::Level | RayEnd::Visited) => now.look(state),
            Action::EndRay(..) => {}
            Action::Finish(outcome) => now.outcome = Some(outcome),
        }
    }
}

impl Progress {
    #[inline(always)]
    fn look(&mut self, state: State) {
        self.counts.looks += 1;
        self.looks.add(state);
    }
}
