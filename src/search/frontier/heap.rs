//! A priority queue: the lowest rank first, then the lowest tie-break, then the oldest.
//!
//! Ranks are whole numbers that lie close together, so each has a bucket. Unlike a binary heap, that can be read
//! in order, which the page does in every frame.

use std::collections::VecDeque;

use super::{Frontier, Numbered};

/// From an entry's cost so far and its estimate, its rank and its tie-break.
type Key = fn(u32, u32) -> (u32, u32);
type Bucket = VecDeque<(u32, Numbered)>;

#[derive(Debug, Clone)]
pub(super) struct Heap {
    key: Key,
    /// One for each rank from `lowest`, each in order. The first is never empty.
    buckets: VecDeque<Bucket>,
    lowest: u32,
}

impl Heap {
    pub fn by(key: Key) -> Self {
        Self { key, buckets: VecDeque::new(), lowest: 0 }
    }
}

impl Frontier for Heap {
    fn put(&mut self, entry: Numbered, estimate: u32) {
        let (rank, tie) = (self.key)(entry.1.distance(), estimate);
        if self.buckets.is_empty() {
            self.lowest = rank;
        }
        while rank < self.lowest {
            self.buckets.push_front(Bucket::new());
            self.lowest -= 1;
        }
        let index = (rank - self.lowest) as usize;
        while self.buckets.len() <= index {
            self.buckets.push_back(Bucket::new());
        }
        let bucket = &mut self.buckets[index];
        if bucket.back().is_none_or(|&(last, _)| last <= tie) {
            bucket.push_back((tie, entry));
        } else if tie < bucket[0].0 {
            bucket.push_front((tie, entry));
        } else {
            bucket.insert(bucket.partition_point(|&(other, _)| other <= tie), (tie, entry));
        }
    }

    fn get(&self, mut place: usize) -> Option<Numbered> {
        for bucket in &self.buckets {
            match bucket.get(place) {
                Some(&(_, entry)) => return Some(entry),
                None => place -= bucket.len(),
            }
        }
        None
    }

    fn take(&mut self) {
        self.buckets[0].pop_front();
        while self.buckets.front().is_some_and(Bucket::is_empty) {
            self.buckets.pop_front();
            self.lowest += 1;
        }
    }

    fn copy(&self) -> Box<dyn Frontier> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.buckets.iter().map(|bucket| size_of_val(bucket) + bucket.len() * size_of::<(u32, Numbered)>()).sum()
    }
}
