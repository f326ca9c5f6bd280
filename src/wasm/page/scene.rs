//! Scenes and boards, from text and to text.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::drawing::Drawing;
use crate::format::attributes::Overlay;
use crate::format::scenario::Scenario;
use crate::format::{Reading, scene};
use crate::search::options::choose;
use crate::timeline::comparison::Unit;
use crate::wasm::convert::{self, Thrown, to_js, typed};
use crate::wasm::text::Utf8;
use crate::{Count, Format, Moves, Options, Reader, Spacing};

/// Everything that a link holds. A text that is left out is empty.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Scene {
    board: Drawing,
    panes: Vec<Options>,
    /// The position, as a scene's `at` line gives it.
    at: String,
    unit: Unit,
    count: Count,
    overlay: Overlay,
    title: String,
    question: String,
    lesson: String,
    mode: String,
}

impl From<scene::Scene> for Scene {
    fn from(scene: scene::Scene) -> Self {
        let note = |key| scene.notes.iter().find(|(own, _)| own == key).map_or(String::new(), |(_, text)| text.clone());
        Self {
            board: Drawing::from(&scene.board),
            at: scene.at.to_string(),
            unit: scene.unit,
            count: scene.count,
            overlay: choose("overlay", &note("overlay")).unwrap_or_default(),
            title: note("title"),
            question: note("question"),
            lesson: note("lesson"),
            mode: note("mode"),
            panes: scene.panes,
        }
    }
}

#[wasm_bindgen(js_name = readScene)]
pub fn read_scene(text: &str) -> Thrown<Ts<Scene>> {
    Ok(typed(&scene::Scene::parse(text)?.into()))
}

#[wasm_bindgen(js_name = writeScene)]
pub fn write_scene(scene: Ts<Scene>) -> Thrown<String> {
    let Scene { board, panes, at, unit, count, overlay, title, question, lesson, mode } = scene.to_rust()?;
    let overlay = if overlay == Overlay::default() { String::new() } else { overlay.to_string() };
    let notes =
        scene::Scene::NOTES.map(String::from).into_iter().zip([title, question, lesson, mode, overlay]).collect();
    Ok(scene::Scene { board: board.to_board()?, panes, at: at.parse()?, unit, count, notes }.to_text())
}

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

/// The boards of a text, one at a time.
#[wasm_bindgen]
pub struct Boards(Reader<Box<dyn std::io::Read>>);

#[wasm_bindgen]
impl Boards {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Hints")] hints: &JsValue,
        spacing: Option<Ts<Spacing>>,
    ) -> Thrown<Self> {
        let spacing = spacing.map(|spacing| spacing.to_rust()).transpose()?;
        Ok(Self(Reader::new(Utf8::new(text)?.boxed(), convert::hints(hints)?).spacing(spacing)))
    }

    /// Undefined after the last.
    pub fn read(&mut self) -> Thrown<Option<Ts<Found>>> {
        Ok(self.0.next().transpose()?.map(|crate::Case { board, format, notices, reading }| {
            typed(&Found {
                board: Drawing::from(&board),
                format,
                moves: format.moves(),
                count: format.count(),
                notices,
                reading,
            })
        }))
    }
}

/// Null if the text is not a scenario file.
#[wasm_bindgen(js_name = readScenarios, unchecked_return_type = "Scenario[] | null")]
pub fn read_scenarios(text: &str) -> Thrown<JsValue> {
    Ok(to_js(&Scenario::parse_all(text)?))
}
