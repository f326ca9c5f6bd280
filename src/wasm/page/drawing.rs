//! A board as a plain value, and the edits that make one from another.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::wasm::arguments::Recipe;
use crate::wasm::convert::{Thrown, typed};
use crate::{Board, Cell};

/// A board. The page never changes one: an edit is a call that returns another.
#[derive(Default, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Drawing {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) start: Cell,
    pub(crate) goal: Option<Cell>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub(crate) walls: Vec<u8>,
    /// A byte for each cell, if there is mud or more than one start or goal: its cost, and [`START`] and [`GOAL`].
    #[serde(default, with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub(crate) ground: Vec<u8>,
    /// The starts and goals after the first, as many as can be given a sign. The engine goes by `ground`.
    #[serde(default, rename = "moreStarts")]
    pub(crate) more_starts: Vec<Cell>,
    #[serde(default, rename = "moreGoals")]
    pub(crate) more_goals: Vec<Cell>,
    #[serde(default, rename = "hasCosts")]
    pub(crate) has_costs: bool,
}

const START: u8 = 0x10;
const GOAL: u8 = 0x20;
const MOST_SIGNS: usize = 500;

impl From<&Board> for Drawing {
    fn from(board: &Board) -> Self {
        let walls = (0..board.rows()).map(|row| board.wall_bits(row)).collect::<Vec<_>>().concat();
        let mut ground = Vec::new();
        if board.has_costs() || board.starts().len().max(board.goals().len()) > 1 {
            ground = (0..board.rows()).map(|row| board.row_costs(row)).collect::<Vec<_>>().concat();
            ground.resize(board.area(), 1);
            for (cells, role) in [(board.starts(), START), (board.goals(), GOAL)] {
                for cell in cells {
                    ground[(cell.row * board.cols() + cell.col) as usize] |= role;
                }
            }
        }
        let [more_starts, more_goals] =
            [board.starts(), board.goals()].map(|cells| cells.iter().skip(1).take(MOST_SIGNS).copied().collect());
        let (start, goal, has_costs) = (board.start(), board.goal(), board.has_costs());
        Self { rows: board.rows(), cols: board.cols(), start, goal, walls, ground, more_starts, more_goals, has_costs }
    }
}

impl Drawing {
    pub fn to_board(&self) -> Result<Board> {
        let mut board = Board::new(self.rows, self.cols)?;
        for (row, bits) in (0..self.rows).zip(self.walls.chunks_exact(board.wall_bits(0).len())) {
            board.wall_bits_mut(row).copy_from_slice(bits);
        }
        let (mut starts, mut goals) = (vec![self.start], Vec::from_iter(self.goal));
        for (cell, &ground) in board.cells().zip(&self.ground).filter(|&(_, &ground)| ground != 1) {
            board.set_cost(cell, (ground % START).into())?;
            starts.extend((ground & START != 0).then_some(cell));
            goals.extend((ground & GOAL != 0).then_some(cell));
        }
        board.set_starts(starts)?;
        board.set_goals(goals)?;
        Ok(board)
    }
}

pub fn board_of(drawing: &Ts<Drawing>) -> Thrown<Board> {
    Ok(drawing.to_rust()?.to_board()?)
}

/// What a pointer leaves on a cell.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Brush {
    Wall,
    Erase,
    Mud,
    Start,
    Goal,
    /// These two add an endpoint, or take away one that is there.
    OtherStart,
    OtherGoal,
}

/// One change to a board.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// An endpoint goes to `to`, from `from` if one is there, and takes the place of any wall or mud.
    Stroke {
        brush: Brush,
        from: Cell,
        to: Cell,
        cost: u8,
    },
    Resize {
        rows: u32,
        cols: u32,
    },
    Generate(Recipe),
    Clear,
    RemoveGoal,
}

/// The board after an edit; undefined if that changes nothing.
#[wasm_bindgen]
pub fn edited(drawing: Ts<Drawing>, edit: Ts<Edit>) -> Thrown<Option<Ts<Drawing>>> {
    let before = board_of(&drawing)?;
    let mut board = before.clone();
    match edit.to_rust()? {
        Edit::Stroke { brush: brush @ (Brush::Wall | Brush::Erase), from, to, .. } => {
            board.stroke(from, to, brush == Brush::Wall);
        }
        Edit::Stroke { brush: Brush::Mud, from, to, cost } => {
            board.lay(from, to, false, cost);
        }
        Edit::Stroke { brush, from, to, .. } => place_endpoint(&mut board, brush, from, to)?,
        Edit::Resize { rows, cols } => board = board.resized(rows, cols)?,
        Edit::Generate(recipe) => board = recipe.generate()?,
        Edit::Clear => board.clear(),
        Edit::RemoveGoal => board.set_goal(None)?,
    }
    Ok((board != before).then(|| typed(&Drawing::from(&board))))
}

fn place_endpoint(board: &mut Board, brush: Brush, from: Cell, to: Cell) -> Result<()> {
    let is_start = matches!(brush, Brush::Start | Brush::OtherStart);
    let mut cells = if is_start { board.starts() } else { board.goals() }.to_vec();
    let held = cells.iter().position(|&cell| cell == from);
    match (matches!(brush, Brush::OtherStart | Brush::OtherGoal), held) {
        (true, Some(held)) => drop(cells.remove(held)),
        (false, held) if !cells.is_empty() => cells[held.unwrap_or(0)] = to,
        _ => cells.push(to),
    }
    if cells.contains(&to) {
        board.stroke(to, to, false);
    }
    if is_start { board.set_starts(cells) } else { board.set_goals(cells) }
}

/// What a press on `cell` does. An endpoint is picked up, and the wall brush erases a wall.
#[wasm_bindgen(js_name = brushAt)]
pub fn brush_at(drawing: Ts<Drawing>, cell: Ts<Cell>, chosen: Ts<Brush>) -> Thrown<Ts<Brush>> {
    let (board, cell) = (board_of(&drawing)?, cell.to_rust()?);
    Ok(typed(&match chosen.to_rust()? {
        endpoint @ (Brush::Start | Brush::Goal | Brush::OtherStart | Brush::OtherGoal) => endpoint,
        Brush::Wall if board.is_wall(cell) => Brush::Erase,
        chosen if board.is_wall(cell) => chosen,
        _ if board.goals().contains(&cell) => Brush::Goal,
        _ if board.starts().contains(&cell) => Brush::Start,
        chosen => chosen,
    }))
}

#[wasm_bindgen(js_name = isWall)]
pub fn is_wall(drawing: Ts<Drawing>, cell: Ts<Cell>) -> Thrown<bool> {
    Ok(board_of(&drawing)?.is_wall(cell.to_rust()?))
}

#[wasm_bindgen(js_name = costAt)]
pub fn cost_at(drawing: Ts<Drawing>, cell: Ts<Cell>) -> Thrown<u32> {
    Ok(board_of(&drawing)?.cost(cell.to_rust()?))
}
