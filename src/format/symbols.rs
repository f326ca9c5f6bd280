//! What the symbols of a grid mean. A new symbol set is a row in [`SETS`].

use super::draft::{Draft, Guess};
use super::grid::Sighting;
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
        let is_several = |symbol| may_be_mud && grid.find(symbol).count() > 1;
        let readings = SETS.iter().filter(is_eligible).filter(|set| may_be_mud || set.free != MUD).map(|set| {
            let walls = given.as_deref().unwrap_or(set.walls);
            let markers =
                |pair: &&[char; 2]| pair.iter().filter(|&&symbol| grid.has(symbol) && !walls.contains(symbol)).count();
            let endpoints = set
                .endpoints
                .iter()
                .rev()
                .filter(|pair| pair[0] != '2' || !pair.iter().copied().any(is_several))
                .max_by_key(markers)
                .filter(|pair| markers(pair) > 0)
                .copied();
            let meaning = Self { format: set.format, walls: walls.into(), endpoints, has_costs: set.free == MUD };
            let is_strange = |&&Sighting { symbol, .. }: &&Sighting| {
                meaning.is_free(symbol) && !set.free.contains(symbol) && !set.walls.contains(symbol)
            };
            let strange = grid.sightings.iter().filter(is_strange);
            (strange.clone().count(), strange.copied().next(), meaning)
        });
        let (_, strange, mut meaning) = readings.min_by_key(|&(count, ..)| count).expect("every format has a set");
        if given.is_some() {
            return Ok(meaning);
        }
        if let Some(Sighting { symbol, spot, .. }) = strange {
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
