//! What the symbols of a grid mean. A new symbol set is a row in [`SETS`].

use super::draft::{Draft, Guess};
use super::grid::{Grid, Sighting};
use super::{Format, Hints};
use crate::error::Result;

#[derive(Debug, Clone, Copy)]
struct Set {
    format: Format,
    walls: &'static str,
    free: &'static str,
    /// The start and goal symbols that may be used, likeliest first.
    endpoints: &'static [[char; 2]],
}

impl Set {
    /// What `grid` means in these symbols, and those of its symbols that they do not explain.
    fn read(&self, grid: &Grid, walls: &str, may_be_mud: bool) -> (Meaning, Vec<Sighting>) {
        let endpoints = self.endpoints_in(grid, walls, may_be_mud);
        let meaning = Meaning { format: self.format, walls: walls.into(), endpoints, has_costs: self.free == MUD };
        let is_strange =
            |symbol| meaning.is_free(symbol) && !self.free.contains(symbol) && !self.walls.contains(symbol);
        let strange = grid.sightings.iter().filter(|sighting| is_strange(sighting.symbol)).copied().collect();
        (meaning, strange)
    }

    /// The likeliest of the pairs that have the most of their two symbols on the board.
    fn endpoints_in(&self, grid: &Grid, walls: &str, may_be_mud: bool) -> Option<[char; 2]> {
        let present =
            |pair: &[char; 2]| pair.iter().filter(|&&symbol| grid.has(symbol) && !walls.contains(symbol)).count();
        let is_mud =
            |pair: &[char; 2]| may_be_mud && pair[0] == '2' && pair.iter().any(|&own| grid.find(own).count() > 1);
        self.endpoints.iter().copied().rev().filter(|pair| present(pair) > 0 && !is_mud(pair)).max_by_key(present)
    }
}

const LETTERS: &[[char; 2]] = &[['S', 'F'], ['A', 'B'], ['S', 'G'], ['S', 'E'], ['S', 'T'], ['S', 'D'], ['2', '3']];

const fn plain(walls: &'static str, free: &'static str) -> Set {
    Set { format: Format::Plain, walls, free, endpoints: LETTERS }
}

/// Ground, and the digits that say what it costs.
const MUD: &str = ".123456789";

const fn muddy(walls: &'static str) -> Set {
    Set { format: Format::Plain, walls, free: MUD, endpoints: LETTERS.split_at(6).0 }
}

/// The first set that explains every symbol is taken.
const SETS: &[Set] = &[
    Set { format: Format::Queen, walls: "X", free: ".", endpoints: &[['S', 'F']] },
    plain("X", "."),
    plain("#", "."),
    plain("*", "."),
    Set { format: Format::Laser, walls: "*", free: ".", endpoints: &[['C', 'C']] },
    Set { format: Format::Matrix, walls: "1", free: "0", endpoints: LETTERS },
    Set { format: Format::Matrix, walls: "1", free: " ", endpoints: LETTERS },
    plain("#", " "),
    plain("X", " "),
    plain("*", " "),
    plain("█", " "),
    plain("@", "-"),
    plain("X", "O"),
    plain("#", "-"),
    plain("+", "."),
    plain("+-|", " "),
    // A micromouse maze has a post at each corner.
    plain("O-|", " "),
    // Pacman: the dot is food, G and the digits are ghosts, and O a capsule.
    Set { format: Format::Plain, walls: "%", free: " GO1234", endpoints: &[['P', '.']] },
    // These come last, since 2 and 3 are endpoints wherever they can be.
    muddy("X"),
    muddy("#"),
    muddy("*"),
    Set { format: Format::Costs, walls: "0X#", free: MUD, endpoints: LETTERS.split_at(6).0 },
    // S is swamp here.
    Set { format: Format::Movingai, walls: "@OTW", free: ".GS", endpoints: &[] },
];

/// The reading of one grid's symbols.
#[derive(Debug)]
pub(super) struct Meaning {
    pub format: Format,
    pub walls: String,
    pub endpoints: Option<[char; 2]>,
    /// Whether a digit is a cost.
    pub has_costs: bool,
}

impl Meaning {
    /// `format` is the one already settled, if any. QUEEN is told by its header, not by its symbols.
    pub fn new(draft: &mut Draft, hints: &Hints, format: Option<Format>, could_be_queen: bool) -> Result<Self> {
        let given = hints.walls.as_ref().map(|walls| walls.to_ascii_uppercase());
        let is_eligible = |set: &&Set| match format {
            Some(format) => set.format == format,
            None => {
                ![Format::Movingai, Format::Costs].contains(&set.format)
                    && (set.format != Format::Queen || could_be_queen)
            }
        };
        let grid = &draft.grid;
        // Digits alone could be anything. Beside dots or lettered endpoints, and with no 0 or 1, they are costs.
        let may_be_mud = format == Some(Format::Costs)
            || !grid.has('0') && !grid.has('1') && ".SA".chars().any(|symbol| grid.has(symbol));
        let sets = SETS.iter().filter(is_eligible).filter(|set| may_be_mud || set.free != MUD);
        let (mut meaning, strange) = sets
            .map(|set| set.read(grid, given.as_deref().unwrap_or(set.walls), may_be_mud))
            .min_by_key(|(_, strange)| strange.len())
            .expect("every format has a set");
        if given.is_some() {
            return Ok(meaning);
        }
        if let Some(&Sighting { symbol, spot, .. }) = strange.first() {
            let cause =
                format!("{} is not a symbol of a grid whose walls are {}", name(symbol), names(meaning.walls.chars()));
            return Err(spot.fault(
                cause,
                draft.fix("Replace it, or name the wall symbols so that all others are free", "--walls CHARS"),
            ));
        }
        if meaning.format == Format::Matrix && grid.has('1') {
            // As many puzzles have it one way as the other.
            draft.guesses.push(Guess::Walls);
            if draft.notes.zero_is_wall {
                meaning.walls = "0".into();
            }
        }
        Ok(meaning)
    }

    /// Whether a symbol is neither a wall nor an endpoint.
    pub fn is_free(&self, symbol: char) -> bool {
        !self.walls.contains(symbol) && !self.endpoints.is_some_and(|pair| pair.contains(&symbol))
    }
}

pub(super) fn description(format: Format) -> &'static str {
    match format {
        Format::Plain => "a plain grid",
        Format::Queen => "SPOJ QUEEN",
        Format::Laser => "Laser Phones",
        Format::Movingai => "a Moving AI map",
        Format::Matrix => "a 0/1 matrix",
        Format::Costs => "a grid of costs",
    }
}

pub(super) fn name(symbol: char) -> String {
    match symbol {
        ' ' => "space".into(),
        '\t' => "tab".into(),
        '\u{fffd}' => "a byte that is not UTF-8".into(),
        _ if symbol.is_control() => format!("control character {}", u32::from(symbol)),
        _ => format!("'{symbol}'"),
    }
}

pub(super) fn names(symbols: impl IntoIterator<Item = char>) -> String {
    symbols.into_iter().map(name).collect::<Vec<_>>().join(" ")
}
