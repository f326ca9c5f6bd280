//! Questions about a line that only the lines below it can answer.

use std::io::Read;
use std::ops::Range;

use super::line::Kind;
use super::lines::Lines;
use super::size::Size;
use crate::error::Result;

/// No judge puts more lines of numbers above a board, or more numbers on one of them.
const MAX_HEADER: usize = 8;

impl<R: Read> Lines<R> {
    /// Whether a line of numbers is the first row of a matrix, not a count, a size or an endpoint.
    pub fn is_matrix_row(&mut self, index: usize) -> Result<bool> {
        let below = self.content_below(index)?;
        let heads_symbols = self.heads_symbols(index)?;
        let line = self.held(index);
        let numbers = line.numbers();
        let is_packed = numbers.len() == 1;
        if heads_symbols {
            return Ok(false);
        }
        let Some(below) = below.map(|below| self.held(below)) else {
            return Ok(line.fits_matrix() && (is_packed || numbers.iter().any(|&number| number < 2)));
        };
        let same_shape =
            below.width() == line.width() && (below.kind != Kind::Numbers || (below.numbers().len() == 1) == is_packed);
        // "3 2" above rows of two is their size, not a goal beside a start.
        let is_own_size = matches!(numbers[..], [rows, 2] if rows > 0) && !line.text.contains(&b',');
        let cannot_be_a_size =
            line.text.trim_ascii_start().starts_with(b"0") || line.width() > MAX_HEADER && line.fits_matrix();
        // "1,,1" above "0,1,0" is a row with a cell left out.
        let has_gaps = line.commas() > 1 && line.commas() == below.commas() && numbers.iter().all(|&number| number < 2);
        Ok(same_shape && !is_own_size && (line.fits_matrix() || numbers.len() > 2) || cannot_be_a_size || has_gaps)
    }

    /// Whether a line of numbers below one board is the size of another.
    pub fn is_size_of_next(&mut self, index: usize) -> Result<bool> {
        let Some(below) = self.content_below(index)? else { return Ok(false) };
        let (numbers, below) = (self.held(index).numbers(), self.held(below));
        let gives_width = numbers.len() == 2 && numbers.contains(&(below.width() as u64));
        Ok(below.kind == Kind::Symbols || gives_width && below.fits_matrix() && below.width() > 2)
    }

    /// The lines of the board whose first row is at `first`, without the blank lines after it.
    pub fn rows_from(&mut self, first: usize, size: Option<Size>) -> Result<Range<usize>> {
        let top = self.held(first);
        let (width, is_matrix) = (top.width(), top.has_digits() || top.fits_matrix());
        let expected = size.map_or(u32::MAX, |size| size.rows(width));
        let mut block = first..first + 1;
        let (mut index, mut rows) = (block.end, 1);
        while let Some(line) = self.get(index)? {
            index += 1;
            let is_row = match line.kind {
                Kind::Blank => continue,
                Kind::Symbols => true,
                // Within the stated size this is a row, whatever it spells.
                Kind::Prose => size.is_some() && rows < expected && line.width() == width,
                Kind::Numbers if rows < expected => is_matrix,
                // Past it, only a line just like the others is: one row too many.
                Kind::Numbers => {
                    is_matrix
                        && width > 2
                        && line.width() == width
                        && !line.text.iter().any(|b| matches!(b, b'2'..=b'9'))
                }
            };
            if !is_row {
                break;
            }
            (block.end, rows) = (index, rows + 1);
        }
        Ok(block)
    }

    /// Whether the numbers from `index` on soon give way to a list, or to a row that no matrix has.
    fn heads_symbols(&mut self, mut index: usize) -> Result<bool> {
        for _ in 0..MAX_HEADER {
            let Some(below) = self.content_below(index)? else { break };
            let line = self.held(below);
            if line.kind != Kind::Numbers {
                return Ok(line.literal_start().is_some() || !line.has_digits() && !line.fits_matrix());
            }
            index = below;
        }
        Ok(false)
    }

    /// The next line that is neither blank nor prose.
    fn content_below(&mut self, mut index: usize) -> Result<Option<usize>> {
        loop {
            index += 1;
            let Some(line) = self.get(index)? else { return Ok(None) };
            if matches!(line.kind, Kind::Numbers | Kind::Symbols) || line.literal_start().is_some() {
                return Ok(Some(index));
            }
        }
    }
}
