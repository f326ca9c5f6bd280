//! Rows of symbols, and where in the text each symbol was first seen.

use super::{Spot, counted, scan};
use crate::error::Result;
use crate::{Board, Cell};

/// Enough to tell one, two and too many of a symbol apart.
const SIGHTINGS: usize = 3;

#[derive(Debug, Clone, Copy)]
pub(super) struct Sighting {
    /// In upper case.
    pub symbol: char,
    pub cell: Cell,
    pub spot: Spot,
}

#[derive(Debug, Clone, Copy)]
struct Row {
    /// Where it ends in `cells`.
    end: usize,
    /// Just after its last cell.
    spot: Spot,
}

#[derive(Debug, Default)]
pub(super) struct Grid {
    /// ASCII as written. A byte from 128 up indexes `others`.
    cells: Vec<u8>,
    others: Vec<char>,
    rows: Vec<Row>,
    /// The first few of each symbol, in reading order.
    pub sightings: Vec<Sighting>,
    /// How many of each byte were seen, up to [`SIGHTINGS`].
    seen: Vec<u8>,
    /// Two ASCII bytes that need no more sightings. Most rows hold nothing else. No text has a 0.
    common: [u8; 2],
}

impl Grid {
    pub fn clear(&mut self) {
        self.cells.clear();
        *self = Self { cells: std::mem::take(&mut self.cells), seen: vec![0; 256], ..Self::default() };
    }

    pub fn height(&self) -> u32 {
        self.rows.len() as u32
    }

    /// Cells in the row that has not been ended yet.
    pub fn open_cells(&self) -> usize {
        self.cells.len() - self.rows.last().map_or(0, |row| row.end)
    }

    pub fn push(&mut self, symbol: char, spot: Spot) -> Result<()> {
        self.check_room(1, spot)?;
        let symbol = if symbol == '\u{a0}' { ' ' } else { symbol };
        let byte = if symbol.is_ascii() {
            symbol as u8
        } else if let Some(index) = self.others.iter().position(|&other| other == symbol) {
            128 + index as u8
        } else if self.others.len() < 128 {
            self.others.push(symbol);
            127 + self.others.len() as u8
        } else {
            return Err(spot.fault("too many different symbols for a board", "Check that this is the right file"));
        };
        self.sight(byte, self.open_cells(), spot);
        self.cells.push(byte);
        Ok(())
    }

    /// Adds a cell for each character of `text`, which begins at `spot`.
    pub fn push_all(&mut self, text: &[u8], spot: Spot) -> Result<Spot> {
        // No character takes more than four bytes.
        self.check_room(text.len() / 4, spot)?;
        let at = |offset: usize| Spot { column: spot.column + offset as u32, ..spot };
        let (ascii, rest) = text.split_at(self.sight_ascii(text, spot));
        self.check_room(ascii.len(), spot)?;
        self.cells.extend_from_slice(ascii);
        let mut offset = ascii.len();
        for symbol in String::from_utf8_lossy(rest).chars() {
            self.push(symbol, at(offset))?;
            offset += 1;
        }
        Ok(at(offset))
    }

    /// Notes the symbols of `text` as far as it is ASCII, and returns how far that is.
    fn sight_ascii(&mut self, text: &[u8], spot: Spot) -> usize {
        let (first, mut done) = (self.open_cells(), 0);
        while let Some((block, mut others)) = text.get(done..).and_then(|rest| scan::find_other_than(rest, self.common))
        {
            while others != 0 {
                let offset = done + block + others.trailing_zeros() as usize;
                if !text[offset].is_ascii() {
                    return offset;
                }
                self.sight(text[offset], first + offset, Spot { column: spot.column + offset as u32, ..spot });
                others &= others - 1;
            }
            done += block + scan::BLOCK;
        }
        text.len()
    }

    pub fn end_row(&mut self, spot: Spot) -> Result<()> {
        self.check_room(0, spot)?;
        self.rows.push(Row { end: self.cells.len(), spot });
        Ok(())
    }

    fn check_room(&self, more: usize, spot: Spot) -> Result<()> {
        let side = (self.open_cells() + more).max(self.rows.len() + 1);
        if side > Board::MAX_SIDE as usize || self.cells.len() + more > Board::MAX_CELLS as usize {
            let limit = format!("{} million cells and {} a side", Board::MAX_CELLS / 1_000_000, Board::MAX_SIDE);
            return Err(spot.fault(format!("the board is past the limit of {limit}"), "Use a smaller board"));
        }
        Ok(())
    }

    #[inline]
    fn sight(&mut self, byte: u8, col: usize, spot: Spot) {
        let seen = &mut self.seen[usize::from(byte)];
        if usize::from(*seen) < SIGHTINGS {
            *seen += 1;
            if usize::from(*seen) == SIGHTINGS && byte.is_ascii() {
                self.common = [byte, self.common[0]];
            }
            self.sightings.push(Sighting {
                symbol: self.symbol(byte),
                cell: Cell::new(self.height(), col as u32),
                spot,
            });
        }
    }

    fn symbol(&self, byte: u8) -> char {
        byte.checked_sub(128).map_or(char::from(byte.to_ascii_uppercase()), |index| self.others[usize::from(index)])
    }

    pub fn find(&self, symbol: char) -> impl Iterator<Item = Sighting> {
        self.sightings.iter().copied().filter(move |sighting| sighting.symbol == symbol)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.find(symbol).next().is_some()
    }

    /// Each symbol once, in reading order.
    pub fn symbols(&self) -> String {
        self.sightings.iter().fold(String::new(), |mut symbols, sighting| {
            symbols.extend((!symbols.contains(sighting.symbol)).then_some(sighting.symbol));
            symbols
        })
    }

    /// Every cell, in reading order, with its symbol.
    pub fn all(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..self.height()).flat_map(move |row| {
            (0..).zip(self.row(row as usize)).map(move |(col, &byte)| (Cell::new(row, col), self.symbol(byte)))
        })
    }

    pub fn at(&self, cell: Cell) -> Option<char> {
        self.row(cell.row as usize).get(cell.col as usize).map(|&byte| self.symbol(byte))
    }

    fn row(&self, index: usize) -> &[u8] {
        &self.cells[index.checked_sub(1).map_or(0, |above| self.rows[above].end)..self.rows[index].end]
    }

    pub fn widths(&self) -> impl Iterator<Item = u32> {
        (0..self.rows.len()).map(|index| self.row(index).len() as u32)
    }

    /// The width that every row has.
    pub fn even_width(&self) -> Result<u32> {
        // A majority vote, so that the blame falls on the odd row even when it comes first.
        let (usual, _) = self.widths().fold((0, 0), |(usual, lead), width| match lead {
            0 => (width, 1),
            _ => (usual, if width == usual { lead + 1 } else { lead - 1 }),
        });
        let Some((width, row)) = self.widths().zip(&self.rows).find(|&(width, _)| width != usual) else {
            return Ok(usual);
        };
        let cause = format!("this row has {} where others have {usual}", counted(width, "cell"));
        Err(row.spot.fault(cause, "Make all rows the same length, or remove the line if it is not a row"))
    }

    /// A board of `cols` columns with a wall for each of these symbols. Short rows end in free cells.
    pub fn to_board(&self, cols: u32, walls: &str) -> Result<Board> {
        let mut board = Board::new(self.height(), cols)?;
        for wall in (0..=255).filter(|&byte| self.seen[usize::from(byte)] > 0 && walls.contains(self.symbol(byte))) {
            for row in 0..self.height() {
                scan::mark_equal(self.row(row as usize), wall, board.wall_bits_mut(row));
            }
        }
        Ok(board)
    }
}
