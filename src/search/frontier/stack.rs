//! The newest entry comes out first.

use super::{Frontier, Numbered};

#[derive(Debug, Clone, Default)]
pub(super) struct Stack(Vec<Numbered>);

impl Frontier for Stack {
    fn put(&mut self, entry: Numbered, _: u32) {
        self.0.push(entry);
    }

    fn get(&self, place: usize) -> Option<Numbered> {
        self.0.iter().rev().nth(place).copied()
    }

    fn take(&mut self) {
        self.0.pop();
    }

    fn copy(&self) -> Box<dyn Frontier> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }
}
