//! Splits a stream into lines, and keeps only those of the board being read.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::line::{Kind, Line};
use super::{Spot, scan};
use crate::Board;
use crate::error::{Error, Result};

/// Room for the largest board as a list with ", " between its cells.
const MAX_BYTES: usize = 4 * Board::MAX_CELLS as usize;
/// Room for the tallest board with an empty line after each row, and some text around it.
const MAX_LINES: usize = 3 * Board::MAX_SIDE as usize;
/// Room for the widest row, with long cells. Only a list can have a whole board on one line.
const MAX_ROW_BYTES: usize = 64 * Board::MAX_SIDE as usize;
/// Small enough that a chunk is still in the cache when it is split.
const CHUNK: usize = 1 << 16;

/// How a picture or a document begins, where a line of it could pass for text. Decoding spoils the first byte of a PNG.
const SIGNATURES: [&[u8]; 4] = [b"\x89PNG", "\u{fffd}PNG".as_bytes(), b"GIF8", b"%PDF-"];

fn not_text(spot: Spot) -> Error {
    spot.fault(
        "this is not a text file, but a picture, a workbook or some other kind",
        "Give the board as rows of symbols, or save the sheet as CSV",
    )
}

/// A [`Line`] that does not borrow its text.
#[derive(Debug)]
struct Span {
    bytes: Range<usize>,
    kind: Kind,
    is_packed: bool,
}

#[derive(Debug)]
pub(super) struct Lines<R> {
    source: R,
    /// `..filled` is text. The rest is room to read into.
    bytes: Vec<u8>,
    filled: usize,
    /// Where the first line that is not in `spans` begins.
    split: usize,
    /// Where the first line that has not been released begins.
    kept: usize,
    spans: Vec<Span>,
    /// The number of the line at index 0.
    first_number: u32,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            bytes: Vec::new(),
            filled: 0,
            split: 0,
            kept: 0,
            spans: Vec::new(),
            first_number: 1,
            ended: false,
        }
    }

    /// The line `index` places after the last that was released, reading on if need be.
    pub fn get(&mut self, index: usize) -> Result<Option<Line<'_>>> {
        while self.spans.len() <= index {
            if !self.split_line()? {
                return Ok(None);
            }
        }
        Ok(Some(self.held(index)))
    }

    /// A line that [`Self::get`] has reached.
    pub fn held(&self, index: usize) -> Line<'_> {
        let Span { ref bytes, kind, is_packed } = self.spans[index];
        Line { number: self.number(index), text: &self.bytes[bytes.clone()], kind, is_packed }
    }

    pub fn number(&self, index: usize) -> u32 {
        self.first_number.saturating_add(index as u32)
    }

    /// Forgets the first `count` lines.
    pub fn release(&mut self, count: usize) {
        self.kept = self.spans.get(count).map_or(self.split, |span| span.bytes.start);
        self.spans.drain(..count);
        self.first_number = self.number(count);
    }

    /// Gives back the room of the lines that were released, once that is worth the copying.
    fn compact(&mut self) {
        let keep = self.kept;
        if keep > self.filled / 2 {
            self.bytes.copy_within(keep..self.filled, 0);
            (self.filled, self.split, self.kept) = (self.filled - keep, self.split - keep, 0);
            self.spans.iter_mut().for_each(|span| span.bytes = span.bytes.start - keep..span.bytes.end - keep);
        }
    }

    fn split_line(&mut self) -> Result<bool> {
        let here = Spot::line(self.number(self.spans.len()));
        if self.spans.len() >= MAX_LINES {
            return Err(here.fault(format!("a board may have at most {} rows", Board::MAX_SIDE), "Use a smaller board"));
        }
        self.compact();
        let (mut packed, mut searched) = (self.split, self.split);
        let (end, next) = loop {
            packed += scan::packed_length(&self.bytes[packed..self.filled]);
            searched = searched.max(packed);
            let rest = &self.bytes[searched..self.filled];
            searched += memchr::memchr3(b'\n', b'\r', 0, rest).unwrap_or(rest.len());
            match self.bytes[searched..self.filled] {
                [0, ..] => return Err(not_text(Spot { column: (searched - self.split) as u32 + 1, ..here })),
                [b'\r', b'\n', ..] => break (searched, searched + 2),
                [] | [b'\r'] if !self.ended => self.read_more(here)?,
                [] if self.split == self.filled => return Ok(false),
                [] => break (searched, searched),
                _ => break (searched, searched + 1),
            }
        };
        let text = &self.bytes[self.split..end];
        if here.line == 1 && SIGNATURES.iter().any(|signature| text.starts_with(signature)) {
            return Err(not_text(here));
        }
        let line = Line::new(here.line, text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text), packed == end);
        self.spans.push(Span { bytes: end - line.text.len()..end, kind: line.kind, is_packed: line.is_packed });
        self.split = next;
        Ok(true)
    }

    fn read_more(&mut self, here: Spot) -> Result<()> {
        if self.filled - self.kept > MAX_BYTES {
            return Err(here.fault(
                format!("one board may take at most {} MB of text", MAX_BYTES / 1_000_000),
                "Use a smaller board",
            ));
        }
        if self.filled > MAX_ROW_BYTES && self.bytes.capacity() < MAX_BYTES {
            // A buffer that went on doubling would take three times the text.
            self.bytes.reserve_exact(MAX_BYTES + 2 * CHUNK - self.bytes.len());
        }
        let line = &self.bytes[self.split..self.filled];
        if line.len() > MAX_ROW_BYTES && memchr::memchr3(b'[', b'(', b'{', line).is_none() {
            return Err(here.fault(
                format!("this line is past the limit of {} cells a row", Board::MAX_SIDE),
                "Put each row on a line of its own",
            ));
        }
        let room = self.filled + self.bytes.len().clamp(1 << 10, CHUNK);
        self.bytes.resize(self.bytes.len().max(room), 0);
        match self.source.read(&mut self.bytes[self.filled..room]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.filled += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Error::Input(format!("the input cannot be read: {error}"))),
        }
        Ok(())
    }
}
