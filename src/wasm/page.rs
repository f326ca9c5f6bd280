//! What else the page needs: edits, scenes, scenarios and counterexamples.

use js_sys::Reflect;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::board::Board;
use super::convert::{self, Thrown, field, text, to_js};
use crate::format::scenario::Scenario;
use crate::format::scene::Scene;
use crate::search::options::choose;
use crate::teach::counterexample;
use crate::timeline::comparison::Unit;
use crate::{Count, Format, Moves, Options};

#[wasm_bindgen]
pub fn stroke(
    board: &mut Board,
    #[wasm_bindgen(unchecked_param_type = "T.Cell")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "T.Cell")] to: &JsValue,
    wall: bool,
) -> Thrown<bool> {
    Ok(board.0.board.stroke(convert::cell("from", from)?, convert::cell("to", to)?, wall))
}

#[wasm_bindgen]
pub fn resized(board: &Board, rows: u32, cols: u32) -> Thrown<Board> {
    Ok(board.0.board.resized(rows, cols)?.into())
}

#[wasm_bindgen]
pub fn cleared(board: &Board) -> Board {
    let mut board = board.0.board.clone();
    board.clear();
    board.into()
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "independent facts, read by name in JavaScript")]
struct Rules {
    moves: Moves,
    reach: Option<u32>,
    corners: crate::Corners,
    mark: crate::Mark,
    stop: crate::Stop,
    algorithm: crate::Algorithm,
    rays: bool,
    diagonals: bool,
    counts_turns: bool,
    can_be_wrong: bool,
    directions: &'static [crate::Direction],
}

/// Options with every default filled in, and what follows from them. Throws if they mean nothing.
#[wasm_bindgen(js_name = resolveRules, unchecked_return_type = "T.Rules")]
pub fn resolve_rules(#[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue) -> Thrown<JsValue> {
    let options = convert::options(options, Format::Plain)?;
    let Options { moves, reach, corners, stop, algorithm, .. } = options;
    Ok(to_js(&Rules {
        moves,
        reach: reach.map(Into::into),
        corners,
        mark: options.marking(),
        stop,
        algorithm,
        rays: moves.has_rays(),
        diagonals: moves.has_diagonals(),
        counts_turns: Count::Turns.validate(options).is_ok(),
        can_be_wrong: options.can_be_wrong(),
        directions: moves.directions(),
    }))
}

/// The moves and the unit that a board's format implies.
#[wasm_bindgen(unchecked_return_type = "[T.Moves, T.Count]")]
pub fn implied(board: &Board) -> JsValue {
    to_js(&(board.0.format.moves(), board.0.format.count()))
}

#[wasm_bindgen(js_name = inUnit)]
pub fn in_unit(moves: u32, #[wasm_bindgen(unchecked_param_type = "T.Count")] count: &str) -> Thrown<u32> {
    Ok(choose::<Count>("count", count)?.of(moves))
}

/// Null if the text is not a scenario file.
#[wasm_bindgen(js_name = parseScenarios, unchecked_return_type = "T.Scenario[] | null")]
pub fn parse_scenarios(text: &str) -> Thrown<JsValue> {
    Ok(to_js(&Scenario::parse_all(text)?))
}

#[wasm_bindgen(js_name = writeScene)]
pub fn write_scene(
    board: &Board,
    #[wasm_bindgen(unchecked_param_type = "T.Setting")] setting: &JsValue,
) -> Thrown<String> {
    let note = |key: &&str| Some(((*key).to_owned(), field(setting, key).as_string()?));
    let scene = Scene {
        board: board.0.board.clone(),
        panes: convert::panes(&field(setting, "panes"))?,
        at: super::stage::moment(&js_sys::Uint32Array::new(&field(setting, "at")).to_vec()),
        unit: choose("step", &text(&field(setting, "unit")))?,
        count: choose("count", &text(&field(setting, "count")))?,
        notes: Scene::NOTES.iter().filter_map(note).collect(),
    };
    Ok(scene.to_text())
}

#[derive(Serialize)]
struct Setting {
    panes: Vec<Options>,
    at: [u32; 5],
    unit: Unit,
    count: Count,
}

#[wasm_bindgen(js_name = readScene, unchecked_return_type = "T.Setting & { board: Board }")]
pub fn read_scene(text: &str) -> Result<JsValue, JsValue> {
    let Scene { board, panes, at, unit, count, notes } = Scene::parse(text).map_err(JsError::from)?;
    let scene = to_js(&Setting { panes, at: at.into(), unit, count });
    for (key, value) in notes {
        Reflect::set(&scene, &key.into(), &value.into())?;
    }
    Reflect::set(&scene, &"board".into(), &Board::from(board).into())?;
    Ok(scene)
}

#[wasm_bindgen]
pub fn fails(board: &Board, #[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue) -> Thrown<bool> {
    Ok(counterexample::fails(&board.0.board, convert::options(options, Format::Plain)?)?)
}

#[wasm_bindgen]
pub struct Hunt(counterexample::Hunt);

#[wasm_bindgen]
impl Hunt {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue, seed: u32) -> Thrown<Self> {
        Ok(Self(counterexample::Hunt::new(convert::options(options, Format::Plain)?, seed.into())))
    }

    #[wasm_bindgen(js_name = tryNext)]
    pub fn try_next(&mut self) -> Thrown<Option<Board>> {
        Ok(self.0.try_next()?.map(Board::from))
    }

    #[wasm_bindgen(getter)]
    pub fn tried(&self) -> u32 {
        self.0.tried
    }
}

#[wasm_bindgen]
pub struct Shrinker(counterexample::Shrinker);

#[wasm_bindgen]
impl Shrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &Board, #[wasm_bindgen(unchecked_param_type = "T.Options")] options: &JsValue) -> Thrown<Self> {
        Ok(Self(counterexample::Shrinker::new(board.0.board.clone(), convert::options(options, Format::Plain)?)))
    }

    #[wasm_bindgen(js_name = tryNext)]
    pub fn try_next(&mut self) -> Thrown<bool> {
        Ok(self.0.try_next()?)
    }

    #[wasm_bindgen(getter, unchecked_return_type = "[rows: number, cols: number]")]
    pub fn size(&self) -> JsValue {
        to_js(&(self.0.board.rows(), self.0.board.cols()))
    }

    pub fn board(&self) -> Board {
        self.0.board.clone().into()
    }
}
