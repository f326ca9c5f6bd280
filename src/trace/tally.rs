//! A count for each state, small enough to copy into every checkpoint.

use super::State;

/// Nearly every count stays under 256, so the upper bits get no memory until one does not.
#[derive(Debug, Clone)]
pub(crate) struct Tally {
    low: Vec<u8>,
    high: Vec<u32>,
}

impl Tally {
    pub fn new(states: usize) -> Self {
        Self { low: vec![0; states], high: Vec::new() }
    }

    #[inline(always)]
    pub fn add(&mut self, state: State) {
        let low = &mut self.low[state as usize];
        *low = low.wrapping_add(1);
        if *low == 0 {
            self.carry(state);
        }
    }

    #[cold]
    fn carry(&mut self, state: State) {
        self.high.resize(self.low.len(), 0);
        self.high[state as usize] += 256;
    }

    #[inline(always)]
    pub fn get(&self, state: State) -> u32 {
        u32::from(self.low[state as usize]) + self.high.get(state as usize).unwrap_or(&0)
    }

    pub fn bytes(&self) -> usize {
        self.low.len() + 4 * self.high.len()
    }
}
