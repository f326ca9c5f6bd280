//! A program's puts and takes, joined up into entries.

use std::collections::BTreeSet;

use super::Problem;
use super::joiner::Joiner;
use super::judge::Said;
use super::protocol::{Reply, Sighting, read_log};
use super::verdict::{fault_sentence, said_words};
use crate::error::{Error, Result};
use crate::search::recording::{Act, Deed, Recording};
use crate::{Algorithm, Board, Cell, Count, Direction, Mark, Moves, Options, Order, Outcome, Settings};

/// A row and a column, which may be off the board.
pub(super) type Place = [i32; 2];

#[derive(Debug, Clone)]
pub(super) struct SeenEntry {
    pub place: Place,
    /// The free cell that it stands for, if any. A negative index wraps round, if the program went on from there.
    pub cell: Option<Cell>,
    /// The entry whose visit queued it.
    pub parent: Option<usize>,
    pub depth: u32,
    pub is_duplicate: bool,
    /// How many entries came out before it.
    pub turn: Option<u32>,
    pub is_expanded: bool,
    pub line: u32,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Replay {
    pub entries: Vec<SeenEntry>,
    /// Each act with its line, and the entry that it is about.
    pub acts: Vec<(Act, usize, u32)>,
    /// Of the takes that had a choice: how many there were, and how many took the newest entry.
    pub choices: u32,
    pub newest: u32,
}

fn place_of(cell: Cell) -> Place {
    [cell.row as i32, cell.col as i32]
}

impl Replay {
    pub fn new(sightings: &[Sighting], board: &Board) -> Self {
        // A log may count from 1.
        let first = sightings.first().map(|&(_, row, col, _)| [row, col]);
        let is_end = |[row, col]: Place| board.is_endpoint(Cell::new(row as u32, col as u32));
        let base = first.is_some_and(|[row, col]| !is_end([row, col]) && is_end([row - 1, col - 1])).into();
        let as_stack = Self::joined(sightings, board, base, true);
        if as_stack.is_stack() { as_stack } else { Self::joined(sightings, board, base, false) }
    }

    fn joined(sightings: &[Sighting], board: &Board, base: i32, as_stack: bool) -> Self {
        let mut joiner = Joiner::default();
        for &(act, row, col, line) in sightings {
            let place = [row - base, col - base];
            match act {
                Act::Put => joiner.put(place, line),
                Act::Take => joiner.take(place, line, as_stack),
                Act::Mark => joiner.mark(place, line),
            }
        }
        joiner.finish(board)
    }

    pub fn is_stack(&self) -> bool {
        self.choices > 0 && self.newest == self.choices
    }

    /// The direction of the move that made each entry, with its length and the entry that it began at.
    pub fn moves(&self) -> impl Iterator<Item = (Direction, u32, usize)> {
        self.entries.iter().filter_map(|entry| {
            let (parent, [row, col]) = (entry.parent?, entry.place);
            let [from_row, from_col] = self.entries[parent].place;
            Direction::of([row - from_row, col - from_col]).map(|(direction, along)| (direction, along, parent))
        })
    }

    /// The kind of move that it makes, if it makes any.
    pub fn kind_of_moves(&self) -> Option<Moves> {
        let any = |test: fn(Direction, u32) -> bool| self.moves().any(|(direction, along, _)| test(direction, along));
        self.moves().next()?;
        Some(match (any(|_, along| along > 1), any(|own, _| own.row * own.col != 0)) {
            _ if any(|own, _| (own.row * own.col).abs() == 2) && !any(|own, _| own.row * own.col == 0) => Moves::Knight,
            (false, false) => Moves::Step4,
            (false, true) => Moves::Step8,
            (true, false) => Moves::Rook,
            (true, true) => Moves::Queen,
        })
    }

    /// All the directions of `moves`, in an order that agrees with every visit as far as one can.
    pub fn order(&self, moves: Moves) -> Order {
        let mut follows = Vec::new();
        let all: Vec<_> = self.moves().collect();
        for pair in all.windows(2).filter(|pair| pair[0].2 == pair[1].2 && pair[0].0 != pair[1].0) {
            follows.extend(Some((pair[0].0, pair[1].0)).filter(|own| !follows.contains(own)));
        }
        let (mut left, mut order) = (moves.directions().to_vec(), Vec::new());
        while !left.is_empty() {
            let is_next =
                |&own: &Direction| !follows.iter().any(|(before, after)| *after == own && left.contains(before));
            order.push(left.remove(left.iter().position(is_next).unwrap_or(0)));
        }
        Order::of(&order)
    }

    /// What can be shown: the acts on free cells, with each cell's first mark.
    fn deeds(&self) -> Vec<Deed> {
        let (mut marked, count) = (BTreeSet::new(), self.entries.len() as u32);
        let deed = |&(act, index, line): &(Act, usize, u32)| {
            let entry = &self.entries[index];
            let cell = entry.cell.filter(|&cell| act != Act::Mark || marked.insert(cell))?;
            let from = entry.parent.and_then(|parent| self.entries[parent].cell).unwrap_or(cell);
            let never = if self.is_stack() { 2 * count - index as u32 } else { count + index as u32 };
            let (duplicate, turn) = (entry.is_duplicate, entry.turn.unwrap_or(never));
            Some(Deed { act, cell, line, duplicate, from, distance: entry.depth, turn })
        };
        self.acts.iter().filter_map(deed).collect()
    }

    /// The way by which it came to the far end, or next to it.
    fn path(&self, board: &Board, moves: Moves) -> Option<Vec<Cell>> {
        let from_goal = self.entries.first()?.cell != Some(board.start());
        let end = if from_goal { board.start() } else { board.goal()? };
        let arrivals = (0..).zip(&self.entries).filter(|(_, entry)| entry.cell == Some(end));
        let arrival = arrivals.min_by_key(|(_, entry)| entry.turn.unwrap_or(u32::MAX)).map(|(index, _)| index);
        let last = arrival.or(self.acts.iter().rfind(|act| act.0 == Act::Take).map(|act| act.1));
        let chain = std::iter::successors(last, |&index| self.entries[index].parent);
        let mut path: Vec<Cell> = chain.filter_map(|index| self.entries[index].cell).collect();
        if arrival.is_none() {
            let ([row, col], [last_row, last_col]) = (place_of(end), place_of(*path.first()?));
            let (direction, along) = Direction::of([row - last_row, col - last_col])?;
            (moves.directions().contains(&direction) && (along == 1 || moves.has_rays())).then_some(())?;
            path.insert(0, end);
        }
        if !from_goal {
            path.reverse();
        }
        Some(path)
    }
}

/// One run, ready to be played beside a right search.
#[derive(Debug, Clone)]
pub struct Playback {
    /// What the program did.
    pub recording: Recording,
    /// The rules that its pane is drawn by, and those of the right search, which has its order of directions.
    pub panes: [Settings; 2],
    /// How it ended, in words.
    pub ending: String,
    /// The line that it ended on.
    pub line: Option<u32>,
    /// Whether it was stopped, or crashed.
    pub has_fault: bool,
}

impl Playback {
    /// The run that `reply` tells of.
    #[must_use]
    pub fn new(problem: &Problem, board: &Board, reply: Reply) -> Self {
        let trial = problem.trial(board.clone(), None, reply);
        let mut playback = Self::of(&trial.replay, board, problem.options);
        let recording = &mut playback.recording;
        recording.distance = match (&trial.said, problem.count) {
            _ if trial.fault.is_some() => None,
            (Said::Number(cells), Count::Cells) => cells.checked_sub(1),
            (Said::Number(turns), Count::Turns) => Some(turns.saturating_add(1)),
            (Said::Number(moves), _) => Some(*moves),
            (Said::Reached, _) => problem.truth(board).or(recording.distance),
            _ => None,
        };
        recording.outcome = match trial.said {
            _ if recording.distance.is_some() => Outcome::Found,
            Said::NoPath if trial.fault.is_none() => Outcome::NoPath,
            _ => Outcome::Limit,
        };
        let truth = problem.truth(board).map_or("there is no path".into(), |own| format!("the right answer is {own}"));
        playback.ending = match &trial.fault {
            Some(fault) => fault_sentence(fault),
            None if problem.is_right(&trial) => format!("It {}, which is right.", said_words(&trial.said)),
            None => format!("It {}, but {truth}.", said_words(&trial.said)),
        };
        playback.line = trial.fault.as_ref().map_or(trial.lines.answer, |fault| Some(fault.line));
        playback.has_fault = trial.fault.is_some();
        playback
    }

    /// The run that a pasted log tells of.
    ///
    /// # Errors
    /// If it has no `gw` line, or is not about this board.
    pub fn of_log(log: &str, board: &Board) -> Result<Self> {
        let replay = Replay::new(&read_log(log), board);
        let first = replay.entries.first().ok_or_else(|| Error::Input("the log has no \"gw put R C\" line".into()))?;
        let is_misfit = |entry: &&SeenEntry| entry.is_expanded && entry.cell.is_none_or(|cell| board.is_wall(cell));
        let stray = Some(first).filter(|first| first.cell.is_none_or(|cell| !board.is_endpoint(cell)));
        if let Some(SeenEntry { place: [row, col], line, .. }) = stray.or(replay.entries.iter().find(is_misfit)) {
            let fault =
                if stray.is_some() { "is not the start of this board" } else { "is not a free cell of this board" };
            return Err(Error::Input(format!(
                "line {line} of the log searches from ({row},{col}), which {fault}. Paste or draw the board that the program read"
            )));
        }
        let options = Options { moves: replay.kind_of_moves().unwrap_or_default(), ..Options::default() };
        Ok(Self::of(&replay, board, options))
    }

    /// A run that has done nothing yet.
    #[must_use]
    pub fn blank(board: &Board, options: Options) -> Self {
        let mut playback = Self::of(&Replay::default(), board, options);
        playback.recording.outcome = Outcome::Limit;
        playback
    }

    fn of(replay: &Replay, board: &Board, options: Options) -> Self {
        let order = Some(replay.order(options.moves)).filter(|own| *own != Order::of(options.moves.directions()));
        let right = Settings { options, order };
        let is_stack = replay.is_stack() && !options.moves.has_rays();
        let own = Options {
            algorithm: if is_stack { Algorithm::Dfs } else { Algorithm::Bfs },
            mark: Some(if replay.entries.iter().any(|entry| entry.is_duplicate) { Mark::Exit } else { Mark::Entry }),
            ..options
        };
        let path = replay.path(board, options.moves);
        let distance = path.as_ref().map(|path| path.len() as u32 - 1);
        let outcome = if path.is_some() { Outcome::Found } else { Outcome::NoPath };
        let ending =
            distance.map_or("The log ends.".into(), |moves| format!("The log ends at the goal, {moves} away."));
        let recording = Recording { deeds: replay.deeds(), outcome, distance, path };
        Self { recording, panes: [right.with(own), right], ending, line: None, has_fault: false }
    }
}
