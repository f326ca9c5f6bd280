//! Boards, from text and to text.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::shelf::Packer;
use crate::format::scenario::Scenario;
use crate::format::write::Loss;
use crate::format::{Reading, scene};
use crate::wasm::convert::{self, Thrown, to_js, typed};
use crate::wasm::page::drawing::{Drawing, board_of};
use crate::wasm::page::scene::Scene;
use crate::wasm::text::Utf8;
use crate::{Case, Cell, Count, Format, Moves, Reader, Settings, Spacing};

/// The scene of a `<grid-wave>` with this text and these attributes.
#[wasm_bindgen(js_name = sceneFrom)]
pub fn scene_from(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "Record<string, string>")] attributes: &JsValue,
) -> Thrown<Ts<Scene>> {
    Ok(typed(&scene::Scene::from_attributes(text, |name| convert::field(attributes, name).as_string())?.into()))
}

/// One board of a text, what its format implies, and how it was read.
#[derive(Serialize, Tsify)]
pub struct Found {
    board: Drawing,
    format: Format,
    moves: Moves,
    count: Count,
    notices: Vec<String>,
    reading: Reading,
}

/// About a millisecond of reading. Each case counts for some cells more than it has.
const SLICE_CELLS: usize = 200_000;
const CELLS_A_CASE: usize = 500;

/// Reads the boards of a text, a slice at a time.
#[wasm_bindgen]
pub struct Boards {
    reader: Reader<Box<dyn std::io::Read>>,
    first: Option<Found>,
    /// Whether anything about any board so far was a guess.
    #[wasm_bindgen(readonly, js_name = isGuess)]
    pub is_guess: bool,
}

#[wasm_bindgen]
impl Boards {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Hints")] hints: &JsValue,
        spacing: Option<Ts<Spacing>>,
    ) -> Thrown<Self> {
        let spacing = spacing.map(|spacing| spacing.to_rust()).transpose()?;
        let reader = Reader::new(Utf8::new(text)?.boxed(), convert::hints(hints)?).spacing(spacing);
        Ok(Self { reader, first: None, is_guess: false })
    }

    /// Adds some more to `packer`. Returns whether any may be left.
    #[wasm_bindgen(js_name = readInto)]
    pub fn read_into(&mut self, packer: &mut Packer) -> Thrown<bool> {
        let mut cells = 0;
        while cells < SLICE_CELLS {
            let Some(Case { board, format, notices, reading }) = self.reader.next().transpose()? else {
                return Ok(false);
            };
            cells += board.area() + CELLS_A_CASE;
            self.is_guess |= !reading.guesses.is_empty();
            self.first.get_or_insert_with(|| {
                let (board, moves, count) = (Drawing::from(&board), format.moves(), format.count());
                Found { board, format, moves, count, notices: notices.clone(), reading }
            });
            packer.pack(Drawing::from(&board), notices)?;
        }
        Ok(true)
    }

    pub fn first(&self) -> Option<Ts<Found>> {
        self.first.as_ref().map(typed)
    }
}

/// Null if the text is not a scenario file.
#[wasm_bindgen(js_name = readScenarios, unchecked_return_type = "Scenario[] | null")]
pub fn read_scenarios(text: &str) -> Thrown<JsValue> {
    Ok(to_js(&Scenario::parse_all(text)?))
}

#[wasm_bindgen(js_name = writeBoard)]
pub fn write_board(drawing: Ts<Drawing>, format: Ts<Format>) -> Thrown<String> {
    Ok(board_of(&drawing)?.to_text(format.to_rust()?)?)
}

/// A board as a listing's constants hold it.
#[derive(Serialize, Tsify)]
pub struct ListedBoard {
    /// `X` is a wall, and a digit is the cost of mud.
    rows: Vec<String>,
    /// In the order in which the engine takes them.
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

#[wasm_bindgen(js_name = listedBoard)]
pub fn listed_board(drawing: Ts<Drawing>) -> Thrown<Ts<ListedBoard>> {
    let board = board_of(&drawing)?;
    let symbol = |cell| match board.cost(cell) {
        _ if board.is_wall(cell) => 'X',
        1 => '.',
        cost => char::from(b'0' + cost as u8),
    };
    let row = |row| (0..board.cols()).map(|col| symbol(Cell::new(row, col))).collect();
    let rows = (0..board.rows()).map(row).collect();
    Ok(typed(&ListedBoard { rows, starts: board.starts().to_vec(), goals: board.goals().to_vec() }))
}

/// What a search would do otherwise, once its board has been written as `format` and read back.
#[wasm_bindgen]
pub fn losses(
    drawing: Ts<Drawing>,
    format: Ts<Format>,
    options: Ts<Settings>,
    count: Ts<Count>,
) -> Thrown<Vec<Ts<Loss>>> {
    Ok(board_of(&drawing)?.losses(format.to_rust()?, options.to_rust()?, count.to_rust()?)?.iter().map(typed).collect())
}
