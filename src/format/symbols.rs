//! What the symbols of a grid mean. A new symbol set is a row in [`SETS`].

use super::grid::{Grid, Sighting};
use super::{Format, Hints, Spot};
use crate::error::Result;
use crate::{Board, Cell};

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

/// The first set that explains every symbol is taken.
const SETS: &[Set] = &[
    Set { format: Format::Queen, walls: "X", free: ".", endpoints: &[['S', 'F']] },
    plain("X", "."),
    plain("#", "."),
    plain("*", "."),
    Set { format: Format::Laser, walls: "*", free: ".", endpoints: &[['C', 'C']] },
    Set { format: Format::Matrix, walls: "1", free: "0", endpoints: LETTERS },
    plain("#", " "),
    plain("X", " "),
    plain("*", " "),
    plain("█", " "),
    plain("@", "-"),
    plain("+-|", " "),
    plain("X", "O"),
    // Pacman: the dot is food, G a ghost and O a capsule.
    Set { format: Format::Plain, walls: "%", free: " GO", endpoints: &[['P', '.']] },
    // S is swamp here.
    Set { format: Format::Movingai, walls: "@OTW", free: ".GS", endpoints: &[] },
];

/// What the lines around a grid say about it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Context {
    /// The format, if it is settled already.
    pub format: Option<Format>,
    /// Whether the text began with a count of cases, as QUEEN's does.
    pub counted: bool,
    /// Numbers that are not the size, and could be endpoints.
    pub spare_numbers: Option<Spot>,
    /// Whether the reader of an error is at the command line.
    pub names_flags: bool,
}

impl Context {
    /// A remedy, with the flags that apply it for those who can give them.
    fn fix(self, words: &str, flags: &str) -> String {
        if self.names_flags { format!("{words} ({flags})") } else { words.into() }
    }
}

/// The reading of one grid's symbols.
#[derive(Debug)]
pub(super) struct Meaning<'a> {
    grid: &'a Grid,
    hints: &'a Hints,
    pub format: Format,
    pub walls: String,
    endpoints: Option<[char; 2]>,
}

impl<'a> Meaning<'a> {
    pub fn new(grid: &'a Grid, hints: &'a Hints, context: Context) -> Result<Self> {
        let given = hints.walls.as_ref().map(|walls| walls.to_ascii_uppercase());
        let mut best: Option<(usize, Self, Option<Sighting>)> = None;
        for set in SETS {
            let eligible = context
                .format
                .map_or(set.format != Format::Movingai && (set.format != Format::Queen || context.counted), |format| {
                    set.format == format
                });
            if !eligible {
                continue;
            }
            let walls = given.as_deref().unwrap_or(set.walls);
            let is_marker = |symbol: char| grid.has(symbol) && !walls.contains(symbol);
            let markers = |pair: &&[char; 2]| pair.iter().filter(|&&symbol| is_marker(symbol)).count();
            let endpoints = set.endpoints.iter().rev().max_by_key(markers).filter(|pair| markers(pair) > 0).copied();
            let strange = grid.sightings.iter().filter(|Sighting { symbol, .. }| {
                let is_ground = set.free.contains(*symbol) || set.walls.contains(*symbol) || walls.contains(*symbol);
                !is_ground && !endpoints.is_some_and(|pair| pair.contains(symbol))
            });
            let count = strange.clone().count();
            if best.as_ref().is_none_or(|(least, ..)| count < *least) {
                let meaning = Self { grid, hints, format: set.format, walls: walls.into(), endpoints };
                best = Some((count, meaning, strange.copied().next()));
            }
        }
        match best.expect("every format has a set") {
            (_, meaning, Some(strange)) if given.is_none() => Err(strange.spot.fault(
                format!(
                    "{} is not a symbol of a grid whose walls are {}",
                    name(strange.symbol),
                    names(meaning.walls.chars())
                ),
                context.fix("Replace it, or name the wall symbols so that all others are free", "--walls CHARS"),
            )),
            (_, meaning, _) => Ok(meaning),
        }
    }

    /// Puts the start and the goal on `board`, and says how everything was read.
    pub fn finish(&self, board: &mut Board, context: Context, notices: &mut Vec<String>) -> Result<()> {
        let mut read = vec![match names(self.walls.chars()) {
            _ if self.hints.walls.is_none() && !self.walls.chars().any(|wall| self.grid.has(wall)) => "no walls".into(),
            walls => format!("walls {walls}"),
        }];
        if self.hints.walls.is_some() {
            let mut free: Vec<char> = Vec::new();
            for Sighting { symbol, .. } in &self.grid.sightings {
                if !free.contains(symbol)
                    && !self.walls.contains(*symbol)
                    && !self.endpoints.is_some_and(|pair| pair.contains(symbol))
                {
                    free.push(*symbol);
                }
            }
            read.extend((!free.is_empty()).then(|| format!("free {}", names(free))));
        }
        let start = self.hints.start.map_or_else(|| self.marked(0, context, &mut read), |cell| Ok(Some(cell)))?;
        let goal = self.hints.goal.map_or_else(|| self.marked(1, context, &mut read), |cell| Ok(Some(cell)))?;
        notices.insert(0, format!("read as {}: {}", description(self.format), read.join(", ")));

        let unmarked = self.endpoints.is_none();
        if let Some(spot) = context.spare_numbers {
            if unmarked && (start.is_none() || goal.is_none()) {
                let fix = context.fix(
                    "Judges differ in order and base, so give both as row,column from 0",
                    "--start R,C --goal R,C",
                );
                return Err(spot.fault("these numbers may be the start and the goal", fix));
            }
            notices.push(format!("the numbers on line {} are not used", spot.line));
        }
        let (start, goal) = match (start, goal) {
            (Some(start), None) if unmarked => {
                notices.push("no goal is marked or given, so a search floods the board".into());
                (start, None)
            }
            (Some(start), goal) => (start, goal),
            (None, None) if unmarked => {
                notices.push(
                    "no endpoints are marked, so the start is the top-left corner and the goal the bottom-right".into(),
                );
                (Cell::default(), Some(board.last_cell()))
            }
            (None, goal) if unmarked => {
                notices.push("no start is marked, so it is the top-left corner".into());
                (Cell::default(), goal)
            }
            (None, _) => {
                let [start, goal] = self.endpoints.unwrap_or_default();
                let spot = self.grid.find(goal).next().map_or(Spot::line(1), |sighting| sighting.spot);
                return Err(spot.fault(
                    "there is a goal but no start",
                    context.fix(&format!("Mark the start with {start}, or give it"), "--start R,C"),
                ));
            }
        };
        board.set_start(start)?;
        board.set_goal(goal)?;
        for (role, cell) in [("start", Some(start)), ("goal", goal)] {
            notices.extend(
                cell.filter(|&cell| board.is_wall(cell))
                    .map(|cell| format!("the {role} {cell} is a wall, so there is no path")),
            );
        }
        Ok(())
    }

    /// The one cell that has the symbol of the start (0) or the goal (1).
    fn marked(&self, end: usize, context: Context, read: &mut Vec<String>) -> Result<Option<Cell>> {
        let Some(pair) = self.endpoints.filter(|pair| !self.walls.contains(pair[end])) else { return Ok(None) };
        let (role, symbol) = (["start", "goal"][end], pair[end]);
        let found: Vec<Sighting> = self.grid.find(symbol).collect();
        let (wanted, allowed) = if pair[0] == pair[1] { (end, 2) } else { (0, 1) };
        if let Some(extra) = found.get(allowed) {
            let cause = format!(
                "several {role}s: {} is also on line {}, column {}",
                name(symbol),
                found[0].spot.line,
                found[0].spot.column
            );
            return Err(extra.spot.fault(
                cause,
                context.fix(
                    &format!("Keep {}, or choose the {role}", ["one", "two"][allowed - 1]),
                    &format!("--{role} R,C"),
                ),
            ));
        }
        if let ([only], 1) = (&found[..], wanted) {
            let cause = format!("this is the only {}, and the start and the goal need one each", name(symbol));
            return Err(only.spot.fault(cause, context.fix("Add the other, or give the goal", "--goal R,C")));
        }
        let cell = found.get(wanted).map(|sighting| sighting.cell);
        read.extend(cell.map(|_| format!("{role} {}", name(symbol))));
        Ok(cell)
    }
}

fn description(format: Format) -> &'static str {
    match format {
        Format::Plain => "a plain grid",
        Format::Queen => "SPOJ QUEEN",
        Format::Laser => "Laser Phones",
        Format::Movingai => "a Moving AI map",
        Format::Matrix => "a 0/1 matrix",
    }
}

fn name(symbol: char) -> String {
    match symbol {
        ' ' => "space".into(),
        '\t' => "tab".into(),
        '\u{fffd}' => "a byte that is not UTF-8".into(),
        _ if symbol.is_control() => format!("control character {}", u32::from(symbol)),
        _ => format!("'{symbol}'"),
    }
}

fn names(symbols: impl IntoIterator<Item = char>) -> String {
    symbols.into_iter().map(name).collect::<Vec<_>>().join(" ")
}
