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
    if top.saturating_add(rows) > board.rows() || left.saturating_add(cols) > board.cols() || rows.min(cols) == 0 {
        return Err(JsError::new("the area to paint is off the board").into());
    }
    let (by_looks, by_added) = (overlay == "looks", overlay == "added");
    let columns: Vec<_> = blocks(left, cols, width).collect();
    PIXELS.with_borrow_mut(|pixels| {
        pixels.resize(columns.len() * height as usize, [0; 4]);
        for ((row, high), line) in blocks(top, rows, height).zip(pixels.chunks_exact_mut(columns.len().max(1))) {
            let block: Vec<_> = (row..row + high).map(|row| (board.wall_bits(row), search.row_counts(row))).collect();
            for (&(left, wide), pixel) in columns.iter().zip(line) {
                // Every straight wall through a pixel's block of cells crosses its diagonal.
                let (samples, mut walls, mut free) = (high.max(wide), 0, 0);
                let sample = |step: u32| (&block[step.min(high - 1) as usize], left + step.min(wide - 1));
                for step in 0..samples {
                    let ((bits, _), col) = sample(step);
                    let is_wall = bits[col as usize / 8] >> (col % 8) & 1;
                    walls += u32::from(is_wall);
                    free = if is_wall == 1 { free } else { step };
                }
                let ((_, counts), col) = sample(free);
                let [added, waiting, looks] = counts(col);
                let heat = if by_looks { looks } else { added * u32::from(by_added) };
                let shade = match heat.checked_ilog2() {
                    Some(doublings) => FIRST_HEAT + (doublings as usize).min(HEAT_STEPS - 1),
                    None => look(false, CellState { added, waiting, ..CellState::default() }) as usize,
                };
                *pixel = blend(palette[shade], palette[Look::Wall as usize], walls * 256 / samples).to_be_bytes();
            }
        }
        ImageData::new_with_u8_clamped_array_and_sh(Clamped(pixels.as_flattened()), width, height)
    })
}

/// The first cell and the number of cells of each pixel along one side.
fn blocks(first: u32, cells: u32, pixels: u32) -> impl Iterator<Item = (u32, u32)> {
    let edge = move |pixel: u32| (u64::from(pixel) * u64::from(cells) / u64::from(pixels)) as u32;
    (0..pixels).map(move |pixel| (first + edge(pixel), (edge(pixel + 1) - edge(pixel)).max(1)))
}

/// `share` 256ths of the way from one RGBA colour to the other, two channels at a time.
#[inline(always)]
fn blend(from: u32, to: u32, share: u32) -> u32 {
    let mix = |shift: u32| (from >> shift & 0x00ff_00ff) * (256 - share) + (to >> shift & 0x00ff_00ff) * share;
    mix(0) >> 8 & 0x00ff_00ff | mix(8) & 0xff00_ff00
}
