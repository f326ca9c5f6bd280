//! Reads a list of rows or of strings, as JSON, Python, JavaScript, Java or C++ would write it.

use super::Spot;
use super::grid::Grid;
use super::line::Line;
use super::rows::symbol_of;
use crate::error::Result;

/// `np.array([list("S.."), ...])` takes three.
const MAX_DEPTH: usize = 5;

#[derive(Debug, Default)]
pub(super) struct Literal {
    /// Each bracket that is still open, and where it is.
    open: Vec<(u8, Spot)>,
}

impl Literal {
    pub fn is_closed(&self) -> bool {
        self.open.is_empty()
    }

    /// Reads one line, from byte `at`.
    pub fn read(&mut self, line: Line, mut at: usize, grid: &mut Grid) -> Result<()> {
        while let Some(&byte) = line.text.get(at) {
            let spot = Spot { column: at as u32 + 1, ..line.spot() };
            let rest = &line.text[at..];
            at += match byte {
                b'#' => return Ok(()),
                b'/' if rest.starts_with(b"//") => return Ok(()),
                b' ' | b'\t' | b',' | b';' => 1,
                b'[' | b'{' | b'(' => self.enter(byte, spot, grid).map(|()| 1)?,
                b']' | b'}' | b')' => self.leave(byte, spot, grid).map(|()| 1)?,
                b'"' | b'\'' | b'`' => self.string(rest, spot, grid)?,
                _ => word(rest, spot, grid)?,
            };
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self.open.last() {
            Some(&(_, spot)) => {
                Err(spot.fault("this bracket is never closed, so the text may be cut short", "Paste the whole list"))
            }
            None => Ok(()),
        }
    }

    fn enter(&mut self, bracket: u8, spot: Spot, grid: &Grid) -> Result<()> {
        if self.open.len() >= MAX_DEPTH || grid.open_cells() > 0 {
            return Err(spot.fault("the lists are nested too deeply", "A board is one list of rows"));
        }
        self.open.push((bracket, spot));
        Ok(())
    }

    fn leave(&mut self, bracket: u8, spot: Spot, grid: &mut Grid) -> Result<()> {
        if !matches!(
            (self.open.pop().map(|(open, _)| open), bracket),
            (Some(b'['), b']') | (Some(b'{'), b'}') | (Some(b'('), b')')
        ) {
            return Err(spot.fault("this bracket closes nothing that is open", "Check the brackets before it"));
        }
        if grid.open_cells() > 0 { grid.end_row(spot) } else { Ok(()) }
    }

    /// Returns the string's length with its quotes.
    fn string(&self, text: &[u8], spot: Spot, grid: &mut Grid) -> Result<usize> {
        let Some(length) = memchr::memchr(text[0], &text[1..]) else {
            return Err(spot.fault("this quote is never closed", "Close it on the same line"));
        };
        if text[length + 2..].trim_ascii_start().starts_with(b":") {
            return Err(
                spot.fault("this is a key of an object, whose meaning is unknown", "Paste only the list of rows")
            );
        }
        let content = &text[1..=length];
        let content = content.strip_suffix(b"\\n").unwrap_or(content);
        let end = grid.push_all(content, Spot { column: spot.column + 1, ..spot })?;
        // In the outermost list a string is a row. Deeper, it is a row only if it is more than a cell.
        if self.open.len() <= 1 || String::from_utf8_lossy(content).chars().count() > 1 {
            grid.end_row(end)?;
        }
        Ok(length + 2)
    }
}

/// A number, or a name in front of a bracket (`list(`, `new int[][]`, `vec![`). Returns its length.
fn word(text: &[u8], spot: Spot, grid: &mut Grid) -> Result<usize> {
    let length = text.iter().position(|byte| b" \t,;[]{}()".contains(byte)).unwrap_or(text.len());
    let is_call =
        text[0].is_ascii_alphabetic() && matches!(text.get(length), Some(b'(' | b'[')) || text.starts_with(b"new ");
    if !is_call {
        grid.push(symbol_of(&String::from_utf8_lossy(&text[..length]), spot)?, spot)?;
    }
    Ok(length)
}
