//! What each cell looks like: as numbers when zoomed in, and as pixels when zoomed out.

use std::cell::RefCell;

use wasm_bindgen::{Clamped, JsError, JsValue};
use web_sys::ImageData;

use crate::{Board, Cell, CellState, Search};

/// The same order as `Look` in `www/draw/cells.ts`. The palette has a colour for each, then the heat ramp.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Wall,
    Unseen,
    Waiting,
    WaitingAndMarked,
    Done,
}

const FIRST_HEAT: usize = 5;
const HEAT_STEPS: usize = 9;

#[inline(always)]
fn look(is_wall: bool, state: CellState) -> Look {
    match state {
        _ if is_wall => Look::Wall,
        CellState { waiting: 1.., distance: Some(_), .. } => Look::WaitingAndMarked,
        CellState { waiting: 1.., .. } => Look::Waiting,
        CellState { added: 1.., .. } => Look::Done,
        _ => Look::Unseen,
    }
}

pub(super) fn cells(board: &Board, search: &Search, corner: Cell, rows: u32, cols: u32) -> Vec<i32> {
    let or_none = |value: Option<u32>| value.map_or(-1, |value| value as i32);
    let mut numbers = Vec::new();
    for row in corner.row..corner.row + rows {
        for cell in (corner.col..corner.col + cols).map(|col| Cell::new(row, col)) {
            let state = search.cell(cell);
            numbers.extend([
                look(board.is_wall(cell), state) as i32,
                or_none(state.distance),
                state.added as i32,
                state.waiting as i32,
                state.looks as i32,
                or_none(state.parent.map(|parent| parent.row)),
                or_none(state.parent.map(|parent| parent.col)),
                search.headings(cell) as i32,
            ]);
        }
    }
    numbers
}

thread_local! {
    /// An `ImageData` borrows its bytes, so they must outlive the call that makes it.
    static PIXELS: RefCell<Vec<[u8; 4]>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn pixels(
    board: &Board,
    search: &Search,
    area: &[u32],
    overlay: &str,
    palette: &[u32],
) -> Result<ImageData, JsValue> {
    let (&[top, left, rows, cols, height, width], Ok(palette)) =
        (area, <[u32; FIRST_HEAT + HEAT_STEPS]>::try_from(palette))
    else {
        return Err(JsError::new("paint takes six numbers and fourteen colours").into());
    };
    // Each pixel shows the cell under its centre.
    let sample = |first: u32, cells: u32, pixels: u32| {
        (0..u64::from(pixels))
            .map(move |pixel| first + ((2 * pixel + 1) * u64::from(cells) / (2 * u64::from(pixels))) as u32)
    };
    let columns: Vec<u32> = sample(left, cols, width).collect();
    let (by_looks, by_added) = (overlay == "looks", overlay == "added");
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(columns.len() * height as usize, [0; 4]);
        for (row, line) in sample(top, rows, height).zip(pixels.chunks_exact_mut(columns.len().max(1))) {
            for (&col, pixel) in columns.iter().zip(line) {
                let cell = Cell::new(row, col);
                let state = search.cell(cell);
                let heat = if by_looks { state.looks } else { state.added * u32::from(by_added) };
                let colour = match heat.checked_ilog2() {
                    Some(doublings) => FIRST_HEAT + (doublings as usize).min(HEAT_STEPS - 1),
                    None => look(board.is_wall(cell), state) as usize,
                };
                *pixel = palette[colour].to_be_bytes();
            }
        }
        ImageData::new_with_u8_clamped_array_and_sh(Clamped(pixels.as_flattened()), width, height)
    })
}
