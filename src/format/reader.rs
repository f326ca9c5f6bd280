//! Finds the boards in a text: which lines are titles, counts, sizes and rows.

use std::io::Read;

use super::grid::Grid;
use super::line::{Kind, Line};
use super::lines::Lines;
use super::literal::Literal;
use super::size::Size;
use super::symbols::{Context, Meaning};
use super::{Case, Format, Hints, Spot, counted, rows, scenario};
use crate::error::{Error, Result};

/// The boards of a UTF-8 text, one in memory at a time. After an error it yields nothing more.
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
    grid: Grid,
    /// The first line that no board has used yet.
    at: usize,
    read: u64,
    /// The count of cases at the top, and where it is.
    promised: Option<(u64, Spot)>,
    /// The first case of a judge's input settles this for the rest.
    format: Option<Format>,
    notices: Vec<String>,
    spare_numbers: Option<Spot>,
    stopped: bool,
    names_flags: bool,
}

pub(super) fn no_board() -> Error {
    Spot::line(1).fault("there is no board in this text", "Give rows of symbols, such as S.. and .XF")
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Case>;

    fn next(&mut self) -> Option<Result<Case>> {
        let case = if self.stopped { None } else { self.read_case().transpose() };
        self.stopped = !matches!(case, Some(Ok(_)));
        case
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which needs no buffer of its own.
    pub fn new(source: R, hints: Hints) -> Self {
        Self {
            lines: Lines::new(source),
            format: hints.format,
            hints,
            grid: Grid::default(),
            at: 0,
            read: 0,
            promised: None,
            notices: Vec::new(),
            spare_numbers: None,
            stopped: false,
            names_flags: false,
        }
    }

    /// Has errors name the command line's flags.
    #[doc(hidden)]
    #[must_use]
    pub fn naming_flags(self) -> Self {
        Self { names_flags: true, ..self }
    }

    fn read_case(&mut self) -> Result<Option<Case>> {
        self.lines.release(std::mem::take(&mut self.at));
        self.grid.clear();
        let size = self.read_header()?;
        let Some(first) = self.lines.get(self.at)? else { return self.end_of_text(size).map(|()| None) };
        let (spot, literal) = (first.spot(), first.literal_start());
        if self.promised.is_some_and(|(count, _)| self.read == count) {
            let cause = format!("the first line promises {}, but another begins here", counted(self.read, "case"));
            return Err(spot.fault(cause, "Correct the count"));
        }
        if self.read > 0 && size.is_none() {
            return Err(spot.fault(
                "more rows follow the end of the board",
                "Remove the line above that is not a row, or give each board a size line",
            ));
        }
        let may_be_short = match literal {
            Some(from) => self.read_literal(from)?,
            None => self.read_rows(size)?,
        };
        if self.grid.sightings.is_empty() {
            return Err(spot.fault("this list holds no cells", "Give a list of rows, such as [[0,1],[0,0]]"));
        }
        self.read_trailer()?;
        self.read += 1;
        self.interpret(size, may_be_short).map(Some)
    }

    fn interpret(&mut self, size: Option<Size>, may_be_short: bool) -> Result<Case> {
        let mut notices = std::mem::take(&mut self.notices);
        let context = Context {
            format: self.format,
            counted: self.promised.is_some(),
            spare_numbers: self.spare_numbers.take(),
            names_flags: self.names_flags,
        };
        let (grid, rows) = (&self.grid, self.grid.height());
        let meaning = Meaning::new(grid, &self.hints, context)?;
        let cols = if may_be_short && !meaning.walls.contains(' ') {
            let cols = grid.widths().chain(size.map(|size| size.cols(rows))).max().unwrap_or(0);
            notices.extend(grid.widths().any(|width| width < cols).then(|| "short rows end in free cells".into()));
            cols
        } else {
            grid.even_width()?
        };
        if let Some(size) = size {
            size.check(rows, cols, meaning.format, &mut notices)?;
        }
        let mut board = grid.to_board(cols, &meaning.walls)?;
        meaning.finish(&mut board, context, &mut notices)?;
        let is_like_queen = meaning.format == Format::Plain
            && meaning.walls == "X"
            && ['S', 'F', '.'].map(|c| grid.has(c)) == [true; 3];
        if is_like_queen && size.is_some() && self.format.is_none() {
            notices.push("if this is a case of SPOJ QUEEN, put the count of cases, 1, on a line above its size".into());
        }
        self.format = Some(meaning.format);
        Ok(Case { board, format: meaning.format, notices })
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
        let mut numbers = Vec::new();
        let (mut height, mut width) = (None, None);
        while let Some(line) = self.lines.get(self.at)? {
            let (kind, spot) = (line.kind, line.spot());
            if scenario::is_row(&line.as_str()) {
                return Err(spot
                    .fault("this is a Moving AI scenario, which holds endpoints but no board", "Open its .map file"));
            }
            if line.literal_start().is_some() || kind == Kind::Symbols {
                break;
            }
            let text = line.as_str().to_ascii_lowercase();
            match text.split_ascii_whitespace().collect::<Vec<_>>()[..] {
                ["height", rows] => height = rows.parse().ok(),
                ["width", cols] => width = cols.parse().ok(),
                ["type", _] => {}
                ["map"] if height.is_some() && width.is_some() => {
                    self.at += 1;
                    self.format = self.hints.format.or(Some(Format::Movingai));
                    while self.lines.get(self.at)?.map(|line| line.kind) == Some(Kind::Blank) {
                        self.at += 1;
                    }
                    return Size::new(height.unwrap_or(0), width.unwrap_or(0), spot).map(Some);
                }
                _ if kind == Kind::Numbers => {
                    if self.lines.is_matrix_row(self.at)? {
                        break;
                    }
                    numbers.push(self.at);
                }
                _ => self.note_prose(self.at, "above"),
            }
            self.at += 1;
        }
        let mut numbers: Vec<Line> = numbers.into_iter().map(|index| self.lines.held(index)).collect();
        if let [count, size] = numbers[..]
            && let ([cases], [_, _, ..]) = (&count.numbers()[..], &size.numbers()[..])
            && self.read == 0
        {
            self.promised = Some((*cases, numbers.remove(0).spot()));
        }
        let Some(&size) = numbers.first() else { return Ok(None) };
        match size.numbers().len() {
            3 => self.notices.push(format!("the third number on line {} is not used", size.number)),
            4.. => self.spare_numbers = Some(size.spot()),
            _ => {}
        }
        self.spare_numbers = self.spare_numbers.or(numbers.get(1).map(|line| line.spot()));
        Size::from_line(size).map(Some)
    }

    /// Fills the grid from lines of cells. Returns whether rows may be short.
    fn read_rows(&mut self, size: Option<Size>) -> Result<bool> {
        let block = self.lines.rows_from(self.at, size)?;
        self.at = block.end;
        let lines: Vec<Line> = block.map(|index| self.lines.held(index)).collect();
        rows::read(&lines, size.is_some(), &mut self.grid, &mut self.notices)
    }

    /// The same for a list that opens at byte `from` of its first line.
    fn read_literal(&mut self, mut from: usize) -> Result<bool> {
        let mut literal = Literal::default();
        let mut is_first = true;
        while let Some(line) = self.lines.get(self.at)? {
            // Rows may come as one list a line, with nothing around them.
            if !is_first
                && literal.is_closed()
                && line.literal_start() != Some(0)
                && line.kind != Kind::Blank
                && !line.text.trim_ascii_start().starts_with(b"]")
            {
                break;
            }
            literal.read(line, std::mem::take(&mut from), &mut self.grid)?;
            is_first = false;
            self.at += 1;
        }
        literal.finish().map(|()| self.grid.has(' '))
    }

    /// Moves past the text and numbers below a board, up to the size line of the next.
    fn read_trailer(&mut self) -> Result<()> {
        let more_promised = self.promised.is_some_and(|(count, _)| self.read + 1 < count);
        while let Some(line) = self.lines.get(self.at)? {
            let spot = line.spot();
            match line.kind {
                // `start = (0, 0)` may follow a list. A second board may not.
                _ if line.literal_start().is_some() && line.numbers().len() != 2 => {
                    return Err(spot.fault("a second list begins here", "Paste one board at a time"));
                }
                _ if line.literal_start().is_some() => self.spare_numbers = self.spare_numbers.or(Some(spot)),
                Kind::Blank => {}
                Kind::Prose if self.format == Some(Format::Movingai) && line.text.starts_with(b"type ") => break,
                Kind::Prose => self.note_prose(self.at, "below"),
                Kind::Numbers if !more_promised && !self.lines.is_size_of_next(self.at)? => {
                    self.spare_numbers = self.spare_numbers.or(Some(spot));
                }
                Kind::Numbers | Kind::Symbols => break,
            }
            self.at += 1;
        }
        Ok(())
    }

    fn note_prose(&mut self, index: usize, side: &str) {
        let line = self.lines.held(index);
        let notice = format!("the text {side} the board is not used");
        if line.kind == Kind::Prose && !line.is_fence() && !self.notices.iter().any(|said| said.starts_with(&notice)) {
            self.notices.push(format!("{notice} (line {})", line.number));
        }
    }
}
