//! The page's panes: commands in, and what to draw out, a few calls a frame.

use js_sys::Int32Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::board::Board;
use super::convert::{self, Thrown, flat_path, to_js};
use super::paint;
use crate::search::options::choose;
use crate::search::{Moment, Visit};
use crate::timeline::comparison::Comparison;
use crate::{Cell, Counts, Outcome};

#[wasm_bindgen]
pub struct Stage(Comparison);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PaneFrame {
    position: u64,
    counts: Counts,
    outcome: Option<Outcome>,
    distance: Option<u32>,
    visit: Visit,
    waiting: bool,
    queue_limit: u32,
}

pub(super) fn moment(numbers: &[u32]) -> Moment {
    <[u32; 5]>::try_from(numbers).map_or(Moment::START, Moment::from)
}

#[wasm_bindgen]
impl Stage {
    #[wasm_bindgen(constructor)]
    pub fn new(
        board: &Board,
        #[wasm_bindgen(unchecked_param_type = "readonly T.Options[]")] panes: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "T.Moment")] at: &[u32],
    ) -> Thrown<Self> {
        Ok(Self(Comparison::new(&board.0.board, &convert::panes(panes)?, moment(at))?))
    }

    /// Works for about this long. Returns whether there is more to do.
    pub fn work(&mut self, milliseconds: f64) -> Thrown<bool> {
        let clock = web_sys::window().and_then(|window| window.performance());
        let now = || clock.as_ref().map_or(0.0, web_sys::Performance::now);
        let deadline = now() + milliseconds;
        while self.0.work()? {
            if now() > deadline {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "T.Moment")] at: &[u32]) {
        self.0.seek(moment(at));
    }

    pub fn step(&mut self, #[wasm_bindgen(unchecked_param_type = "T.Unit")] unit: &str, count: i32) -> Thrown<()> {
        self.0.step(choose("step", unit)?, count);
        Ok(())
    }

    pub fn halt(&mut self) {
        self.0.halt();
    }

    #[wasm_bindgen(js_name = findDifference)]
    pub fn find_difference(&mut self) -> Thrown<()> {
        Ok(self.0.find_difference()?)
    }

    #[wasm_bindgen(getter)]
    pub fn identical(&self) -> bool {
        self.0.identical
    }

    #[wasm_bindgen(getter)]
    pub fn seeking(&self) -> bool {
        self.0.is_seeking()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "T.Moment")]
    pub fn target(&self) -> JsValue {
        to_js(&<[u32; 5]>::from(self.0.target()))
    }

    #[wasm_bindgen(getter, unchecked_return_type = "T.Moment")]
    pub fn moment(&self) -> JsValue {
        to_js(&<[u32; 5]>::from(self.0.moment()))
    }

    #[wasm_bindgen(unchecked_return_type = "T.PaneFrame")]
    pub fn frame(&self, pane: usize, #[wasm_bindgen(unchecked_param_type = "T.Unit")] unit: &str) -> Thrown<JsValue> {
        let search = self.0.search(pane);
        Ok(to_js(&PaneFrame {
            position: search.elapsed(),
            counts: search.counts(),
            outcome: search.outcome(),
            distance: search.distance(),
            visit: search.current_visit(),
            waiting: self.0.is_waiting(pane, choose("step", unit)?),
            queue_limit: search.queue_limit(),
        }))
    }

    /// How the pane's whole run turns out; null until that is known.
    #[wasm_bindgen(unchecked_return_type = "T.Summary | null")]
    pub fn summary(&self, pane: usize) -> JsValue {
        to_js(&self.0.summary(pane))
    }

    /// A truly shortest path as rows and columns in turn: empty if there is none, undefined until known.
    pub fn truth(&self, pane: usize) -> Option<Int32Array> {
        self.0.truth(pane).map(|truth| flat_path(truth.path.as_deref().unwrap_or_default()))
    }

    /// The path that the pane has found, in the same form.
    pub fn path(&self, pane: usize) -> Int32Array {
        flat_path(&self.0.search(pane).path().unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "T.QueueEntry[]")]
    pub fn queue(&self, pane: usize, skip: usize, count: usize) -> JsValue {
        to_js(&self.0.search(pane).queue_from(skip).take(count).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = placeInQueue)]
    pub fn place_in_queue(&self, pane: usize, row: u32, col: u32) -> Option<usize> {
        self.0.search(pane).place_in_queue(Cell::new(row, col))
    }

    /// Eight numbers for each cell of a rectangle; see `CellView`.
    pub fn cells(&self, pane: usize, top: u32, left: u32, rows: u32, cols: u32) -> Int32Array {
        Int32Array::from(&paint::cells(self.0.board(), self.0.search(pane), Cell::new(top, left), rows, cols)[..])
    }

    /// `area` is top, left, rows, columns, then the picture's height and width. Use the result at once:
    /// it is a view of this module's memory.
    pub fn paint(
        &self,
        pane: usize,
        area: &[u32],
        #[wasm_bindgen(unchecked_param_type = "T.Overlay")] overlay: &str,
        palette: &[u32],
    ) -> Result<ImageData, JsValue> {
        paint::pixels(self.0.board(), self.0.search(pane), area, overlay, palette)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Question | null")]
    pub fn question(&mut self, turn: u32) -> Thrown<JsValue> {
        Ok(to_js(&self.0.question(turn)?))
    }
}
