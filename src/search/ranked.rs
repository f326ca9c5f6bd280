//! The deque of 0-1 BFS and the priority queue of A*.

use std::collections::VecDeque;

use super::memory::Entry;

/// Entries by rank, lowest first. Ranks are small numbers, so each has a bucket, and unlike
/// a heap the whole queue can be read in order.
#[derive(Debug, Clone, Default)]
pub(super) struct Ranked {
    buckets: Vec<VecDeque<Entry>>,
    /// The first bucket that holds an entry, or `buckets.len()`.
    first: usize,
}

/// Where an entry joins the queue.
#[derive(Debug, Clone, Copy)]
pub(super) enum Place {
    Front,
    Back { rank: u32 },
}

impl Ranked {
    pub fn push(&mut self, entry: Entry, place: Place) {
        let rank = match place {
            Place::Front => 0,
            Place::Back { rank } => rank as usize,
        };
        self.first = if self.front().is_some() { self.first.min(rank) } else { rank };
        if self.buckets.len() <= rank {
            self.buckets.resize_with(rank + 1, VecDeque::new);
        }
        match place {
            Place::Front => self.buckets[rank].push_front(entry),
            Place::Back { .. } => self.buckets[rank].push_back(entry),
        }
    }

    pub fn front(&self) -> Option<Entry> {
        self.buckets.get(self.first)?.front().copied()
    }

    pub fn pop(&mut self) {
        self.buckets[self.first].pop_front();
        while self.buckets.get(self.first).is_some_and(VecDeque::is_empty) {
            self.first += 1;
        }
    }

    /// The entries in the order that they will come out, in runs.
    pub fn runs(&self) -> impl Iterator<Item = &[Entry]> {
        self.buckets[self.first..].iter().flat_map(|bucket| <[_; 2]>::from(bucket.as_slices()))
    }

    pub fn bytes(&self) -> usize {
        self.buckets.iter().map(|bucket| size_of_val(bucket) + bucket.len() * size_of::<Entry>()).sum()
    }
}
