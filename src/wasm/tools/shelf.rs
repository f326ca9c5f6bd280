//! The cases of an input, packed end to end. A million objects would stall the page whenever it saved them.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Cell;
use crate::wasm::convert::{Thrown, typed};
use crate::wasm::page::drawing::Drawing;

/// One case in postcard's encoding. Browsers keep these, so the fields and their order are fixed.
#[derive(Serialize, Deserialize)]
struct Record {
    size: (u32, u32),
    start: (u32, u32),
    goal: Option<(u32, u32)>,
    /// The walls and the ground. Here and below, `None` is the same as in the first case.
    cells: Option<(Vec<u8>, Vec<u8>)>,
    notices: Option<Vec<String>>,
}

/// A case, and what the reader assumed about it.
#[derive(Serialize, Tsify)]
pub struct Shelved {
    board: Drawing,
    notices: Vec<String>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Packer {
    first: Option<Record>,
    bytes: Vec<u8>,
    ends: Vec<u32>,
}

impl Packer {
    pub(super) fn pack(&mut self, board: Drawing, notices: Vec<String>) -> Thrown<()> {
        let pair = |cell: Cell| (cell.row, cell.col);
        let first = self.first.as_ref();
        let record = Record {
            size: (board.rows, board.cols),
            start: pair(board.start),
            goal: board.goal.map(pair),
            cells: Some((board.walls, board.ground)).filter(|own| first.and_then(|r| r.cells.as_ref()) != Some(own)),
            notices: Some(notices).filter(|own| first.and_then(|r| r.notices.as_ref()) != Some(own)),
        };
        postcard::to_io(&record, &mut self.bytes)?;
        self.ends.push(self.bytes.len() as u32);
        self.first.get_or_insert(record);
        Ok(())
    }
}

#[wasm_bindgen]
impl Packer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, board: Ts<Drawing>, notices: Vec<String>) -> Thrown<()> {
        self.pack(board.to_rust()?, notices)
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// The records.
    pub fn bytes(&self) -> Vec<u8> {
        self.bytes.clone()
    }

    /// Where each record ends.
    pub fn ends(&self) -> Vec<u32> {
        self.ends.clone()
    }
}

/// The case in the record `own`, given the first of its input.
#[wasm_bindgen]
pub fn unpacked(own: &[u8], first: &[u8]) -> Thrown<Ts<Shelved>> {
    let (own, first): (Record, Record) = (postcard::from_bytes(own)?, postcard::from_bytes(first)?);
    let cell = |(row, col)| Cell::new(row, col);
    let ((rows, cols), (walls, ground)) = (own.size, own.cells.or(first.cells).unwrap_or_default());
    let bare =
        Drawing { rows, cols, start: cell(own.start), goal: own.goal.map(cell), walls, ground, ..Drawing::default() };
    let notices = own.notices.or(first.notices).unwrap_or_default();
    Ok(typed(&Shelved { board: Drawing::from(&bare.to_board()?), notices }))
}
