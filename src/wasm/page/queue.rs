//! The queue as the page draws it: entry by entry while that can be seen, and then in bands.

use serde::Serialize;
use tsify::Tsify;

use super::paint::Colours;
use crate::search::frontier::Container;
use crate::{Cell, Direction, QueueEntry, Search};

/// More tokens than this would be too small to see.
const MOST_TOKENS: u32 = 400;
/// How many entries at each end of a longer queue are still named.
const NAMED_AT_ENDS: u32 = 3;
/// A longer queue's bands are measured on this many evenly spaced entries.
const SAMPLES: u32 = 1000;

/// A waiting entry.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Token {
    /// How many entries were queued before it, which is the same in every frame.
    id: u32,
    cell: Cell,
    heading: Option<Direction>,
    distance: u32,
    /// Entries of one wave stand together in the queue.
    wave: u32,
    /// What a priority queue orders it by.
    key: Option<u32>,
    /// It belongs to the search back from the goal.
    from_goal: bool,
    duplicate: bool,
    stale: bool,
    colour: u32,
}

/// The entries of one wave.
#[derive(Serialize, Tsify)]
pub struct Band {
    colour: u32,
    /// Its share of the queue, from 0 to 1.
    share: f32,
    /// The share of the queue that is duplicates of this wave.
    duplicates: f32,
}

#[derive(Serialize, Tsify)]
pub struct Queue {
    length: u32,
    /// Front first: all of them or, if there are fewer than `length`, as many from the front as from the back.
    tokens: Vec<Token>,
    bands: Vec<Band>,
}

impl Queue {
    pub fn new(search: &Search, colours: &Colours) -> Self {
        let (length, options) = (search.queue_length(), search.options());
        let token = |place| {
            let (id, entry) = search.waiting(place)?;
            let QueueEntry { cell, heading, distance, estimate, duplicate, stale } = entry;
            let colour = colours.waiting(distance);
            let (wave, from_goal) = search.standing(place);
            let key = if options.has_waves() { Some(wave) } else { estimate }
                .filter(|_| options.container() == Container::Heap);
            Some(Token { id, cell, heading, distance, wave, key, from_goal, duplicate, stale, colour })
        };
        let tokens = if length <= MOST_TOKENS {
            (0..length).filter_map(token).collect()
        } else {
            (0..NAMED_AT_ENDS).chain(length - NAMED_AT_ENDS..length).filter_map(token).collect()
        };

        let samples = length.min(SAMPLES);
        let place = |number| (u64::from(number) * u64::from(length) / u64::from(samples)) as u32;
        let entries: Vec<(u32, QueueEntry)> = (0..samples)
            .map(place)
            .filter_map(|place| Some((search.standing(place).0, search.waiting(place)?.1)))
            .collect();
        let share = |count: usize| count as f32 / samples as f32;
        let band = |wave: &[(u32, QueueEntry)]| Band {
            colour: colours.waiting(wave[0].1.distance),
            share: share(wave.len()),
            duplicates: share(wave.iter().filter(|(_, entry)| entry.duplicate).count()),
        };
        Self { length, tokens, bands: entries.chunk_by(|a, b| a.0 == b.0).map(band).collect() }
    }
}
