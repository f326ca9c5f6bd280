//! The size that a text claims for a board, and what to say when the board differs.

use super::line::Line;
use super::{Format, Spot, counted};
use crate::Board;
use crate::error::Result;

#[derive(Debug, Clone, Copy)]
pub(super) struct Size {
    /// As written: rows then columns, unless the board shows that it is the other way round.
    first: u32,
    second: u32,
    pub spot: Spot,
}

impl Size {
    /// One number is the side of a square.
    pub fn from_line(line: Line) -> Result<Self> {
        let numbers = line.numbers();
        Self::new(numbers[0], numbers[numbers.len().min(2) - 1], line.spot())
    }

    pub fn new(first: u64, second: u64, spot: Spot) -> Result<Self> {
        Board::check_size(first, second).map_err(|error| {
            spot.fault(
                format!("this line reads as a size, and {error}"),
                "Correct it or, if it is a row, make it as wide as the others",
            )
        })?;
        Ok(Self { first: first as u32, second: second as u32, spot })
    }

    /// How many rows to expect, given the width of the first.
    pub fn rows(self, width: usize) -> u32 {
        if width == self.first as usize { self.second } else { self.first }
    }

    /// The width of a board of `rows` rows whose trailing spaces may be missing.
    pub fn cols(self, rows: u32) -> u32 {
        if rows == self.first { self.second } else { self.first }
    }

    pub fn check(self, rows: u32, cols: u32, format: Format, notices: &mut Vec<String>) -> Result<()> {
        let (usual, other) =
            if format == Format::Laser { ("width first", "rows first") } else { ("rows first", "width first") };
        let (said_rows, said_cols) =
            if format == Format::Laser { (self.second, self.first) } else { (self.first, self.second) };
        if (rows, cols) == (said_rows, said_cols) {
            return Ok(());
        }
        if (cols, rows) == (said_rows, said_cols) {
            notices.push(format!("the size is written {other}, not {usual}"));
            return Ok(());
        }
        let cause = format!(
            "the size says {} of {}, but the board has {} of {cols}",
            counted(said_rows, "row"),
            counted(said_cols, "cell"),
            counted(rows, "row")
        );
        let fix = if rows < said_rows && cols == said_cols {
            "Paste the whole board if it was cut short, or correct the size"
        } else {
            "Correct the size, or remove the line"
        };
        Err(self.spot.fault(cause, fix))
    }
}
