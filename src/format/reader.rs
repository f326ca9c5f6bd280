//! Finds the boards in a text, and hands each to the parser of its format.

use std::collections::VecDeque;
use std::io::Read;
use std::ops::Range;

use super::draft::{Draft, Spacing};
use super::judge::{self, Size};
use super::line::{Kind, Line, is_fence};
use super::lines::Lines;
use super::literal::{self, Literal};
use super::symbols::{Meaning, description};
use super::{Case, Format, Hints, Spot, counted, endpoints, movingai, plain, scenario, table};
use crate::error::{Error, Result};

/// No judge puts more lines of numbers above a board.
const MAX_HEADER: usize = 8;
/// A case with no walls could be QUEEN's or anyone's. This many are held back while a later one may tell.
const MAX_HELD: usize = 1000;

/// The boards of a UTF-8 text, read as they are asked for. After an error it yields nothing more.
///
/// ```
/// use gridwave::{Format, Hints, Reader};
/// let text = "2\n1 3\nS.F\n1 3\nSXF\n";
/// let cases = Reader::new(text.as_bytes(), Hints::default()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((cases.len(), cases[0].format), (2, Format::Queen));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    hints: Hints,
    spacing: Option<Spacing>,
    draft: Draft,
    /// The first line that no board has used yet.
    at: usize,
    read: u64,
    promised: Option<judge::Promise>,
    /// The first case with walls settles this for the rest.
    format: Option<Format>,
    ready: VecDeque<Result<Case>>,
    stopped: bool,
}

pub(super) fn no_board() -> Error {
    Spot::line(1).fault("there is no board in this text", "Give rows of symbols, such as S.. and .XF")
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Result<Case>> {
        while !self.stopped && (self.ready.is_empty() || self.format.is_none()) {
            let case = self.read_case().transpose();
            self.stopped = !matches!(case, Some(Ok(_)));
            self.ready.extend(case);
        }
        let mut case = self.ready.pop_front()?;
        if let (Ok(case), Some(format)) = (&mut case, self.format) {
            case.notices[0] = case.notices[0].replace(description(case.format), description(format));
            case.format = format;
        }
        Some(case)
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R, hints: Hints) -> Self {
        Self {
            lines: Lines::new(source),
            format: hints.format,
            hints,
            spacing: None,
            draft: Draft::default(),
            at: 0,
            read: 0,
            promised: None,
            ready: VecDeque::new(),
            stopped: false,
        }
    }

    /// Says which spaces of a grid are cells, in place of a guess.
    #[must_use]
    pub fn spacing(self, spacing: impl Into<Option<Spacing>>) -> Self {
        Self { spacing: spacing.into(), ..self }
    }

    /// Has errors name the command line's flags.
    #[doc(hidden)]
    #[must_use]
    pub fn naming_flags(mut self) -> Self {
        self.draft.names_flags = true;
        self
    }

    fn read_case(&mut self) -> Result<Option<Case>> {
        self.lines.release(std::mem::take(&mut self.at));
        let mut grid = std::mem::take(&mut self.draft.grid);
        grid.clear();
        self.draft = Draft { grid, spacing: self.spacing, names_flags: self.draft.names_flags, ..Draft::default() };

        let size = self.read_header()?;
        let Some(first) = self.lines.get(self.at)? else { return self.end_of_text(size).map(|()| None) };
        let (spot, is_list) = (first.spot(), literal::opening(first, 0).is_some());
        if self.promised.is_some_and(|(count, _)| self.read == count) {
            let cause = format!("the first line promises {}, but another begins here", counted(self.read, "case"));
            return Err(spot.fault(cause, "Correct the count"));
        }
        if self.read > 0 && size.is_none() {
            let fix = "Remove the line above that is not a row, or give each board a size line";
            return Err(spot.fault("more rows follow the end of the board", fix));
        }
        if is_list {
            self.read_list()?;
        } else {
            self.read_rows(size)?;
        }
        if self.draft.grid.sightings.is_empty() {
            return Err(spot.fault("this list holds no cells", "Give a list of rows, such as [[0,1],[0,0]]"));
        }
        self.draft.notes.has_board = true;
        self.read_trailer()?;
        self.read += 1;
        self.interpret(size).map(Some)
    }

    fn interpret(&mut self, size: Option<Size>) -> Result<Case> {
        let draft = &mut self.draft;
        let rows = draft.grid.height();
        let could_be_queen = self.promised.is_some() && size.is_some_and(|size| !size.is_square);
        let meaning = Meaning::new(draft, &self.hints, self.format, could_be_queen)?;
        let cols = if draft.pads_rows && !meaning.walls.contains(' ') {
            let cols = draft.grid.widths().chain(size.map(|size| size.other_than(rows.into()))).max().unwrap_or(0);
            draft
                .notices
                .extend(draft.grid.widths().any(|width| width < cols).then(|| "short rows end in free cells".into()));
            cols
        } else {
            draft.grid.even_width()?
        };
        if let Some(size) = size {
            size.check(rows, cols, meaning.format, &mut draft.notices)?;
        }
        let mut board = draft.grid.to_board(cols, &meaning.walls)?;
        endpoints::place(&mut board, &meaning, &self.hints, draft)?;
        let is_like_queen =
            meaning.format == Format::Plain && meaning.walls == "X" && "SF.".chars().all(|c| draft.grid.has(c));
        if is_like_queen && size.is_some() && self.format.is_none() && self.promised.is_none() {
            draft
                .notices
                .push("if this is a case of SPOJ QUEEN, put the count of cases, 1, on a line above its size".into());
        }
        if meaning.format != Format::Queen || draft.grid.has('X') || self.ready.len() >= MAX_HELD {
            self.format = Some(meaning.format);
        }
        let (notices, guesses) = (std::mem::take(&mut draft.notices), std::mem::take(&mut draft.guesses));
        let reading = super::Reading {
            guesses,
            symbols: draft.grid.symbols(),
            walls: meaning.walls,
            spacing: draft.spacing.unwrap_or_default(),
        };
        Ok(Case { board, format: meaning.format, notices, reading })
    }

    fn end_of_text(&self, size: Option<Size>) -> Result<()> {
        let cut_short = "Paste the whole input if it was cut short, or correct the number";
        match (size, self.promised) {
            (Some(size), _) => Err(size.spot.fault("no board follows this size", cut_short)),
            (_, Some((count, spot))) if self.read < count => Err(spot
                .fault(format!("this promises {}, but the text has {}", counted(count, "case"), self.read), cut_short)),
            _ if self.read == 0 => Err(no_board()),
            _ => Ok(()),
        }
    }

    /// Moves on to the first row, past titles, a count of cases, a size and other numbers.
    fn read_header(&mut self) -> Result<Option<Size>> {
        let (mut numbers, mut map) = (Vec::new(), movingai::Header::default());
        while let Some(line) = self.lines.get(self.at)? {
            if scenario::is_row(line) {
                return Err(line
                    .spot()
                    .fault("this is a Moving AI scenario, which holds endpoints but no board", "Open its .map file"));
            }
            match line.kind {
                Kind::Blank => {}
                _ if map.size.is_some() || literal::opening(line, 0).is_some() => break,
                Kind::Symbols => break,
                Kind::Prose if map.read(line)? => {}
                Kind::Prose => self.note_prose("above"),
                Kind::Numbers => {
                    let below = self.below()?;
                    if !judge::is_header(self.lines.held(self.at), &self.held(below), self.hints.format) {
                        break;
                    }
                    numbers.push(self.at);
                }
            }
            self.at += 1;
        }
        if map.size.is_some() {
            self.format = self.hints.format.or(Some(Format::Movingai));
            return Ok(map.size);
        }
        let numbers: Vec<Line> = numbers.into_iter().map(|index| self.lines.held(index)).collect();
        let (count, size) = judge::header(&numbers, self.read == 0, &mut self.draft)?;
        self.promised = self.promised.or(count);
        Ok(size)
    }

    /// The lines of numbers below this one, and the first row of anything else.
    fn below(&mut self) -> Result<Vec<usize>> {
        let (mut found, mut index) = (Vec::new(), self.at + 1);
        while let Some(line) = self.lines.get(index)?.filter(|_| found.len() < MAX_HEADER) {
            let is_last = line.kind == Kind::Symbols || literal::opening(line, 0).is_some();
            found.extend((is_last || line.kind == Kind::Numbers).then_some(index));
            if is_last {
                break;
            }
            index += 1;
        }
        Ok(found)
    }

    fn held(&self, indices: impl IntoIterator<Item = usize>) -> Vec<Line<'_>> {
        indices.into_iter().map(|index| self.lines.held(index)).collect()
    }

    /// A list and the code around it take the rest of the text.
    fn read_list(&mut self) -> Result<()> {
        let mut literal = Literal::default();
        self.lines.release(std::mem::take(&mut self.at));
        while let Some(line) = self.lines.get(0)? {
            literal.read(line, &mut self.draft)?;
            self.lines.release(1);
        }
        self.draft.pads_rows = self.draft.grid.has(' ');
        literal.finish()
    }

    fn read_rows(&mut self, size: Option<Size>) -> Result<()> {
        let block = self.block(size)?;
        self.at = block.end;
        let lines: Vec<Line> = block.map(|index| self.lines.held(index)).collect();
        match table::separator(&lines) {
            Some(separator) => table::read(&lines, separator, self.format != Some(Format::Costs), &mut self.draft),
            None => plain::read(&lines, size.is_some(), &mut self.draft),
        }
    }

    /// The rows that begin here, with the blank lines among and around them.
    fn block(&mut self, size: Option<Size>) -> Result<Range<usize>> {
        let top = self.lines.held(self.at);
        let (width, is_matrix) = (top.width(), top.text.iter().any(u8::is_ascii_digit) || judge::fits_matrix(top));
        let expected = size.map_or(u32::MAX, |size| size.other_than(width));
        let first = (0..self.at)
            .rev()
            .take_while(|&index| self.lines.held(index).kind == Kind::Blank)
            .last()
            .unwrap_or(self.at);
        let (mut end, mut rows) = (self.at + 1, 1);
        while let Some(line) = self.lines.get(end)? {
            let belongs = match line.kind {
                Kind::Blank | Kind::Symbols => true,
                // Within the stated size this is a row, whatever it spells.
                Kind::Prose => size.is_some() && rows < expected && line.width() == width,
                Kind::Numbers if rows < expected && judge::is_mud(line) && line.width() == width => true,
                Kind::Numbers if rows < expected => {
                    is_matrix
                        || size.is_none() && line.text.iter().any(|byte| b",;\t".contains(byte)) && line.width() == 1
                }
                // Past the size, only a line just like the others is: one row too many.
                Kind::Numbers => {
                    is_matrix
                        && width > 2
                        && line.width() == width
                        && line.fields().flatten().all(|byte| b"01".contains(byte))
                }
            };
            if !belongs {
                break;
            }
            (end, rows) = (end + 1, rows + u32::from(line.kind != Kind::Blank));
        }
        Ok(first..end)
    }

    /// Moves past the text and numbers below a board, up to the size line of the next.
    fn read_trailer(&mut self) -> Result<()> {
        let more_promised = self.promised.is_some_and(|(count, _)| self.read + 1 < count);
        while let Some(line) = self.lines.get(self.at)? {
            match line.kind {
                Kind::Blank => {}
                Kind::Prose if self.format == Some(Format::Movingai) && line.text.starts_with(b"type ") => break,
                Kind::Prose => self.note_prose("below"),
                Kind::Numbers if !more_promised => {
                    let (spot, below) = (line.spot(), self.below()?);
                    let is_size = |&row: &Line| {
                        row.kind == Kind::Symbols
                            || judge::gives_width(self.lines.held(self.at), row) && row.width() > 2
                    };
                    if self.held(below).first().is_some_and(is_size) {
                        break;
                    }
                    self.draft.notes.unclear.get_or_insert(spot);
                }
                Kind::Numbers | Kind::Symbols => break,
            }
            self.at += 1;
        }
        Ok(())
    }

    fn note_prose(&mut self, side: &str) {
        let (line, draft) = (self.lines.held(self.at), &mut self.draft);
        draft.notes.read(line.text, line.spot());
        draft.notes.end_line();
        draft.has_title = true;
        let notice = format!("the text {side} the board is not part of it");
        if !is_fence(line.text) && !draft.notices.iter().any(|said| said.starts_with(&notice)) {
            draft.notices.push(format!("{notice} (line {})", line.number));
        }
    }
}
