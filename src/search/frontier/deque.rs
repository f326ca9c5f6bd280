//! The deque of 0-1 BFS: a move that was free joins the front, and any other the back.

use std::collections::VecDeque;

use super::{Frontier, Numbered};

#[derive(Debug, Clone, Default)]
pub(super) struct Deque {
    entries: VecDeque<Numbered>,
    /// That of the entry last taken out.
    distance: Option<u32>,
}

impl Frontier for Deque {
    fn put(&mut self, entry: Numbered, _: u32) {
        if Some(entry.1.distance()) == self.distance {
            self.entries.push_front(entry);
        } else {
            self.entries.push_back(entry);
        }
    }

    fn get(&self, place: usize) -> Option<Numbered> {
        self.entries.get(place).copied()
    }

    fn take(&mut self) {
        self.distance = self.entries.pop_front().map(|(_, entry)| entry.distance());
    }

    fn copy(&self) -> Box<dyn Frontier> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        self.entries.len() * size_of::<Numbered>()
    }
}
