//! The cells in view: as facts when they are large enough to draw, and as pixels when they are not.

use js_sys::{Int32Array, Uint8ClampedArray, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use super::drawing::{Drawing, board_of};
use crate::format::attributes::Overlay;
use crate::wasm::convert::{Thrown, typed};
use crate::{Board, Cell, CellState, Search};

/// Colours as `0xRRGGBB`.
#[derive(Deserialize, Tsify)]
pub struct Paints {
    wall: u32,
    unmarked: u32,
    mud: u32,
    /// The tints of marked cells, from the start to the far end.
    marked: Vec<u32>,
    /// The same for tokens.
    waiting: Vec<u32>,
    /// One for each doubling of a count, from 1.
    heat: Vec<u32>,
}

/// The colour of each thing in one frame.
pub struct Colours<'a> {
    pub paints: &'a Paints,
    pub overlay: Overlay,
    /// The distance at the far end of the scale.
    pub deepest: u32,
}

impl Colours<'_> {
    pub fn waiting(&self, distance: u32) -> u32 {
        self.along(&self.paints.waiting, distance)
    }

    #[inline(always)]
    fn along(&self, stops: &[u32], distance: u32) -> u32 {
        let last = stops.len() - 1;
        let place = (distance.min(self.deepest) as f32 / self.deepest as f32 * (256 * last) as f32) as usize;
        blend(stops[place / 256], stops[(place / 256 + 1).min(last)], place as u32 % 256)
    }

    /// The number that the overlay puts on a cell.
    #[inline(always)]
    fn number(&self, state: CellState) -> Option<u32> {
        match self.overlay {
            Overlay::Added => Some(state.added).filter(|&count| count > 0),
            Overlay::Looks => Some(state.looks).filter(|&count| count > 0),
            Overlay::Distance | Overlay::Parents | Overlay::Estimates => state.distance,
        }
    }

    #[inline(always)]
    fn is_heat(&self) -> bool {
        matches!(self.overlay, Overlay::Added | Overlay::Looks)
    }

    #[inline(always)]
    fn fill(&self, state: CellState) -> u32 {
        let Paints { unmarked, marked, heat, .. } = self.paints;
        match self.number(state) {
            Some(count) if self.is_heat() => heat[(count.ilog2() as usize).min(heat.len() - 1)],
            Some(distance) => self.along(marked, distance),
            None => *unmarked,
        }
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Area {
    top: u32,
    left: u32,
    rows: u32,
    cols: u32,
}

impl Area {
    pub fn is_on(self, board: &Board) -> bool {
        let fits = |first: u32, count: u32, side: u32| count > 0 && first.saturating_add(count) <= side;
        fits(self.top, self.rows, board.rows()) && fits(self.left, self.cols, board.cols())
    }

    fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..self.top + self.rows)
            .flat_map(move |row| (self.left..self.left + self.cols).map(move |col| Cell::new(row, col)))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, Tsify)]
pub struct Resolution {
    width: u32,
    height: u32,
}

/// Each array has one value for each cell of the area, row by row. Objects would be too slow to hand over.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Cells {
    /// 1 for a wall.
    #[serde(with = "preserve")]
    wall: Uint32Array,
    #[serde(with = "preserve")]
    fill: Uint32Array,
    /// What the overlay shows; -1 for nothing.
    #[serde(with = "preserve")]
    number: Int32Array,
    #[serde(with = "preserve")]
    added: Uint32Array,
    #[serde(with = "preserve")]
    waiting: Uint32Array,
    #[serde(with = "preserve")]
    cost: Uint32Array,
    /// The g, h and f of a cell that has been queued, if the overlay asks; else -1.
    #[serde(with = "preserve")]
    so_far: Int32Array,
    #[serde(with = "preserve")]
    estimate: Int32Array,
    #[serde(with = "preserve")]
    total: Int32Array,
    /// The offset to the cell's parent; 0 if it has none.
    #[serde(with = "preserve")]
    rows_to_parent: Int32Array,
    #[serde(with = "preserve")]
    cols_to_parent: Int32Array,
}

impl Cells {
    pub fn new(board: &Board, search: &Search, area: Area, colours: &Colours) -> Self {
        let states: Vec<(Cell, CellState)> = area.cells().map(|cell| (cell, search.cell(cell))).collect();
        let column = |value: &dyn Fn(Cell, CellState) -> u32| {
            Uint32Array::from(&states.iter().map(|&(cell, state)| value(cell, state)).collect::<Vec<_>>()[..])
        };
        let signed = |value: &dyn Fn(Cell, CellState) -> u32| Int32Array::new(&column(value).buffer());
        let guessed = |figure: fn((u32, u32)) -> u32| {
            signed(&|cell, _| {
                search.estimate_at(cell).filter(|_| colours.overlay == Overlay::Estimates).map_or(u32::MAX, figure)
            })
        };
        Self {
            cost: column(&|cell, _| board.cost(cell)),
            so_far: guessed(|(g, _)| g),
            estimate: guessed(|(_, h)| h),
            total: guessed(|(g, h)| g + h),
            wall: column(&|cell, _| board.is_wall(cell).into()),
            fill: column(&|cell, state| {
                if board.is_wall(cell) {
                    colours.paints.wall
                } else {
                    muddied(colours.fill(state), colours.paints.mud, board.cost(cell))
                }
            }),
            number: signed(&|_, state| colours.number(state).unwrap_or(u32::MAX)),
            added: column(&|_, state| state.added),
            waiting: column(&|_, state| state.waiting),
            rows_to_parent: signed(&|cell, state| state.parent.unwrap_or(cell).row.wrapping_sub(cell.row)),
            cols_to_parent: signed(&|cell, state| state.parent.unwrap_or(cell).col.wrapping_sub(cell.col)),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: u32,
    height: u32,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8ClampedArray<ArrayBuffer>")]
    rgba: Uint8ClampedArray,
}

impl Pixels {
    pub fn new(board: &Board, search: &Search, area: Area, size: Resolution, colours: &Colours) -> Self {
        let front = search.waiting(0).map_or(0, |(_, entry)| entry.distance);
        let shows_tokens = !colours.is_heat() && search.distance().is_none();
        let colour = |state: CellState| {
            if shows_tokens && state.waiting > 0 {
                colours.waiting(state.distance.unwrap_or(front))
            } else {
                colours.fill(state)
            }
        };
        Self::paint(board, area, size, colours.paints, |row| {
            let states = search.row(row);
            move |col| colour(states(col))
        })
    }

    /// `colours` gives those of the free cells of a row, by column.
    fn paint<Row: Fn(u32) -> u32>(
        board: &Board,
        area: Area,
        size: Resolution,
        paints: &Paints,
        colours: impl Fn(u32) -> Row,
    ) -> Self {
        let Resolution { width, height } = size;
        let columns: Vec<_> = blocks(area.left, area.cols, width).collect();
        let mut pixels = Vec::with_capacity(columns.len() * height as usize);
        for (row, high) in blocks(area.top, area.rows, height) {
            let block: Vec<_> =
                (row..row + high).map(|row| (board.wall_bits(row), (colours(row), board.row_costs(row)))).collect();
            for &(left, wide) in &columns {
                // Every straight wall through a pixel's block of cells crosses its diagonal.
                let (samples, mut walls, mut free) = (high.max(wide), 0, 0);
                let sample = |step: u32| (&block[step.min(high - 1) as usize], left + step.min(wide - 1));
                for step in 0..samples {
                    let ((bits, _), col) = sample(step);
                    let is_wall = bits[col as usize / 8] >> (col % 8) & 1;
                    walls += u32::from(is_wall);
                    free = if is_wall == 1 { free } else { step };
                }
                let ((_, (colour, costs)), col) = sample(free);
                let colour =
                    costs.get(col as usize).map_or(colour(col), |&cost| muddied(colour(col), paints.mud, cost.into()));
                pixels.push((blend(colour, paints.wall, walls * 256 / samples) << 8 | 0xff).to_be_bytes());
            }
        }
        Self { width, height, rgba: Uint8ClampedArray::from(pixels.as_flattened()) }
    }
}

/// A board with no search on it, in at most `most` pixels a side.
#[wasm_bindgen]
pub fn thumbnail(drawing: Ts<Drawing>, paints: Ts<Paints>, most: u32) -> Thrown<Ts<Pixels>> {
    let (board, paints) = (board_of(&drawing)?, paints.to_rust()?);
    let area = Area { top: 0, left: 0, rows: board.rows(), cols: board.cols() };
    let size = Resolution { width: area.cols.min(most).max(1), height: area.rows.min(most).max(1) };
    Ok(typed(&Pixels::paint(&board, area, size, &paints, |_| |_| paints.unmarked)))
}

/// The dearer a cell, the browner.
#[inline(always)]
fn muddied(colour: u32, mud: u32, cost: u32) -> u32 {
    if cost > 1 { blend(colour, mud, 70 + 11 * cost) } else { colour }
}

/// The first cell and the number of cells of each pixel along one side.
fn blocks(first: u32, cells: u32, pixels: u32) -> impl Iterator<Item = (u32, u32)> {
    let edge = move |pixel: u32| (u64::from(pixel) * u64::from(cells) / u64::from(pixels)) as u32;
    (0..pixels).map(move |pixel| (first + edge(pixel), (edge(pixel + 1) - edge(pixel)).max(1)))
}

/// `share` 256ths of the way from one colour to the other. Red and blue are mixed in one go.
#[inline(always)]
fn blend(from: u32, to: u32, share: u32) -> u32 {
    let mix = |channels: u32| ((from & channels) * (256 - share) + (to & channels) * share) >> 8 & channels;
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}
