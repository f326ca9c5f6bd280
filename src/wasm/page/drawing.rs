//! A board as a plain value, and the edits that make one from another.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::format::write::Loss;
use crate::wasm::arguments::Recipe;
use crate::wasm::convert::{Thrown, typed};
use crate::{Board, Cell, Count, Format, Options};

/// A board. The page reads its size and endpoints, and leaves the rest to the engine.
#[derive(Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Drawing {
    rows: u32,
    cols: u32,
    start: Cell,
    goal: Option<Cell>,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    walls: Vec<u8>,
}

impl From<&Board> for Drawing {
    fn from(board: &Board) -> Self {
        let walls = (0..board.rows()).map(|row| board.wall_bits(row)).collect::<Vec<_>>().concat();
        Self { rows: board.rows(), cols: board.cols(), start: board.start(), goal: board.goal(), walls }
    }
}

impl Drawing {
    pub fn to_board(&self) -> Result<Board> {
        let mut board = Board::new(self.rows, self.cols)?;
        for (row, bits) in (0..self.rows).zip(self.walls.chunks_exact(board.wall_bits(0).len())) {
            board.wall_bits_mut(row).copy_from_slice(bits);
        }
        board.set_start(self.start)?;
        board.set_goal(self.goal)?;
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
    Start,
    Goal,
}

/// One change to a board.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Edit {
    /// An endpoint goes to `to`, and takes the place of any wall there.
    Stroke {
        brush: Brush,
        from: Cell,
        to: Cell,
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
        Edit::Stroke { brush: Brush::Start, to, .. } => board.set_wall(to, false).and(board.set_start(to))?,
        Edit::Stroke { brush: Brush::Goal, to, .. } => board.set_wall(to, false).and(board.set_goal(Some(to)))?,
        Edit::Stroke { brush, from, to } => drop(board.stroke(from, to, brush == Brush::Wall)),
        Edit::Resize { rows, cols } => board = board.resized(rows, cols)?,
        Edit::Generate(recipe) => board = recipe.generate()?,
        Edit::Clear => board.clear(),
        Edit::RemoveGoal => board.set_goal(None)?,
    }
    Ok((board != before).then(|| typed(&Drawing::from(&board))))
}

/// What a press on `cell` does. An endpoint is picked up, and the wall brush erases a wall.
#[wasm_bindgen(js_name = brushAt)]
pub fn brush_at(drawing: Ts<Drawing>, cell: Ts<Cell>, chosen: Ts<Brush>) -> Thrown<Ts<Brush>> {
    let (board, cell) = (board_of(&drawing)?, cell.to_rust()?);
    Ok(typed(&match chosen.to_rust()? {
        endpoint @ (Brush::Start | Brush::Goal) => endpoint,
        _ if board.is_wall(cell) => Brush::Erase,
        _ if board.goal() == Some(cell) => Brush::Goal,
        _ if board.start() == cell => Brush::Start,
        chosen => chosen,
    }))
}

#[wasm_bindgen(js_name = isWall)]
pub fn is_wall(drawing: Ts<Drawing>, cell: Ts<Cell>) -> Thrown<bool> {
    Ok(board_of(&drawing)?.is_wall(cell.to_rust()?))
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(drawing: Ts<Drawing>, format: Ts<Format>) -> Thrown<String> {
    Ok(board_of(&drawing)?.to_text(format.to_rust()?)?)
}

/// What a search would do otherwise, once its board has been written as `format` and read back.
#[wasm_bindgen]
pub fn losses(
    drawing: Ts<Drawing>,
    format: Ts<Format>,
    options: Ts<Options>,
    count: Ts<Count>,
) -> Thrown<Vec<Ts<Loss>>> {
    Ok(board_of(&drawing)?.losses(format.to_rust()?, options.to_rust()?, count.to_rust()?)?.iter().map(typed).collect())
}
