//! A judge's lines of numbers: a count of cases, and a size above each board.

use super::draft::Draft;
use super::line::{Kind, Line};
use super::{Format, Spot, counted};
use crate::Board;
use crate::error::Result;

#[derive(Debug, Clone, Copy)]
pub(super) struct Size {
    /// As written: rows then columns, unless the board shows that it is the other way round.
    first: u32,
    second: u32,
    /// One number stood for both.
    pub is_square: bool,
    pub spot: Spot,
}

/// A count of cases, and where it is.
pub(super) type Promise = (u64, Spot);

/// Reads the lines of numbers above a board. Only the `first` board can have a count of cases too.
pub(super) fn header(mut lines: &[Line], first: bool, draft: &mut Draft) -> Result<(Option<Promise>, Option<Size>)> {
    let mut count = None;
    if let ([top, _], true) = (lines, first)
        && let [cases] = top.numbers()[..]
    {
        (count, lines) = (Some((cases, top.spot())), &lines[1..]);
    }
    let Some(line) = lines.first() else { return Ok((count, None)) };
    let numbers = line.numbers();
    match numbers.len() {
        3 => draft.notices.push(format!("the third number on line {} is not used", line.number)),
        4.. => draft.notes.unclear = Some(line.spot()),
        _ => {}
    }
    draft.notes.unclear = draft.notes.unclear.or(lines.get(1).map(|line| line.spot()));
    let size = Size::new(numbers[0], numbers[numbers.len().min(2) - 1], line.spot())?;
    Ok((count, Some(Size { is_square: numbers.len() == 1, ..size })))
}

/// Whether a line of numbers is a header, and not the first row of a matrix. `below` is the next few lines.
pub(super) fn is_header(line: Line, below: &[Line], format: Option<Format>) -> bool {
    if format == Some(Format::Costs) {
        return is_size_of_costs(line, below);
    }
    if below.first().is_some_and(|&next| is_mud_row(line, next)) {
        return false;
    }
    if is_above_drawing(below) {
        return true;
    }
    if cannot_be_size(line) {
        return false;
    }
    match *below {
        [] => (line.has_fields() && line.numbers().iter().all(|&number| number > 1)) || !fits_matrix(line),
        [size, row, ..] if is_case_count(line, size, row) => true,
        [next, ..] => is_size_of(line, next),
    }
}

fn have_one_shape(one: Line, other: Line) -> bool {
    (one.width(), one.has_fields()) == (other.width(), other.has_fields())
}

/// Any digit is a cell here, so a size differs from the rows in shape, or is `3 2` above three rows of two.
fn is_size_of_costs(line: Line, below: &[Line]) -> bool {
    let counts_rows = line.has_fields() && line.numbers() == [below.len() as u64, 2];
    below.first().is_some_and(|&next| !have_one_shape(line, next) || counts_rows)
}

/// `999` above `S.F`.
fn is_mud_row(line: Line, next: Line) -> bool {
    is_mud(line) && line.width() > 1 && have_one_shape(line, next) && !gives_width(line, next)
}

/// Whether the first row that is not numbers is one such as `S.#`, which no matrix has.
fn is_above_drawing(below: &[Line]) -> bool {
    let is_spaces_and_letters = |row: &Line| row.text.contains(&b' ') && !row.text.iter().any(u8::is_ascii_digit);
    below
        .iter()
        .find(|row| row.kind != Kind::Numbers)
        .is_some_and(|row| !fits_matrix(*row) || is_spaces_and_letters(row))
}

/// `0 1`, `1,,1`, or more numbers than any judge gives.
fn cannot_be_size(line: Line) -> bool {
    let text = line.as_str();
    let has_blank_field = text.trim_end_matches([',', ';', '\t', ' ']).split([',', ';', '\t']).any(str::is_empty);
    let begins_with_zero = line.fields().take(2).any(|field| field[0] == b'0');
    begins_with_zero || (has_blank_field && line.has_fields()) || line.numbers().len() > 8
}

/// `1` above `2 3` above `0 0 0`.
fn is_case_count(line: Line, size: Line, row: Line) -> bool {
    line.numbers().len() == 1 && gives_width(size, row) && (row.width() > 1 || size.has_fields())
}

/// `2 3` above `0 0 0`.
fn is_size_of(line: Line, row: Line) -> bool {
    let numbers = line.numbers();
    if have_one_shape(line, row) {
        // Only a size of two columns can look like one of its own rows.
        let gives_two_columns = matches!(numbers[..], [_, 2]) && !line.text.contains(&b',');
        return gives_two_columns || (numbers.len() <= 2 && !fits_matrix(line));
    }
    !is_binary(line) || (numbers.len() <= 2 && gives_width(line, row))
}

pub(super) fn gives_width(size: Line, row: Line) -> bool {
    size.kind == Kind::Numbers
        && size.numbers().len() <= 3
        && size.numbers().iter().take(2).any(|&side| side == row.width())
}

/// Whether a line of numbers could be a row of nothing but mud.
pub(super) fn is_mud(line: Line) -> bool {
    !line.has_fields() && line.fields().flatten().all(|byte| (b'2'..=b'9').contains(byte))
}

fn is_binary(line: Line) -> bool {
    line.fields().all(|field| field.iter().all(|byte| b"01".contains(byte)) && (field.len() == 1 || !line.has_fields()))
}

/// Whether it could be a row of a matrix: 0 and 1, with 2 and 3 or letters for endpoints.
pub(super) fn fits_matrix(line: Line) -> bool {
    let is_cell = |byte: &u8| b"0123SFABGETD\"".contains(&byte.to_ascii_uppercase());
    line.fields().all(|field| field.iter().all(is_cell) && (field.len() == 1 || field[0] == b'"' || !line.has_fields()))
}

impl Size {
    pub fn new(first: u64, second: u64, spot: Spot) -> Result<Self> {
        Board::check_size(first, second).map_err(|error| {
            spot.fault(
                format!("this line reads as a size, and {error}"),
                "Correct it or, if it is a row, make it as wide as the others",
            )
        })?;
        Ok(Self { first: first as u32, second: second as u32, is_square: false, spot })
    }

    /// One side, given the other.
    pub fn other_than(self, side: u64) -> u32 {
        if side == self.first.into() { self.second } else { self.first }
    }

    pub fn check(self, rows: u32, cols: u32, format: Format, notices: &mut Vec<String>) -> Result<()> {
        let ((said_rows, said_cols), usual, other) = match format {
            Format::Laser => ((self.second, self.first), "width first", "rows first"),
            _ => ((self.first, self.second), "rows first", "width first"),
        };
        if (rows, cols) == (said_rows, said_cols) {
            return Ok(());
        }
        if (cols, rows) == (said_rows, said_cols) {
            notices.push(format!("the size is written {other}, not {usual}"));
            return Ok(());
        }
        let (said, found) = (counted(said_rows, "row"), counted(rows, "row"));
        let cause =
            format!("the size says {said} of {}, but the board has {found} of {cols}", counted(said_cols, "cell"));
        let fix = if rows < said_rows && cols == said_cols {
            "Paste the whole board if it was cut short, or correct the size"
        } else {
            "Correct the size, or remove the line"
        };
        Err(self.spot.fault(cause, fix))
    }
}
