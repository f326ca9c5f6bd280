//! The deque of 0-1 BFS and the priority queue of A*.

use std::collections::VecDeque;

use super::memory::Entry;

/// An entry, and how many were queued before it.
pub(super) type Numbered = (u32, Entry);

/// Entries by rank, lowest first. Ranks are small numbers, so each has a bucket, and unlike
/// a heap the whole queue can be read in order.
#[derive(Debug, Clone, Default)]
pub(super) struct Ranked {
    buckets: Vec<VecDeque<Numbered>>,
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
    pub fn push(&mut self, entry: Numbered, place: Place) {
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
        self.buckets.get(self.first)?.front().map(|&(_, entry)| entry)
    }

    pub fn pop(&mut self) {
        self.buckets[self.first].pop_front();
        while self.buckets.get(self.first).is_some_and(VecDeque::is_empty) {
            self.first += 1;
        }
    }

    /// The entry that has `place` entries ahead of it.
    pub fn get(&self, mut place: usize) -> Option<Numbered> {
        for bucket in &self.buckets[self.first..] {
            match bucket.get(place) {
                Some(&entry) => return Some(entry),
                None => place -= bucket.len(),
            }
        }
        None
    }

    pub fn bytes(&self) -> usize {
        self.buckets.iter().map(|bucket| size_of_val(bucket) + bucket.len() * size_of::<Numbered>()).sum()
    }
}
