//! Separated values, as a spreadsheet, numpy or pandas writes them.

use csv_core::ReadFieldResult;

use super::draft::{Draft, Guess, Spacing};
use super::line::{GAPS, Kind, Line, characters};
use super::{Spot, plain};
use crate::error::Result;

/// The symbols that stand for a free cell. In a table with none, the blank cells are free.
pub(super) const FREE: &[u8] = b"0.-oO";

/// What separates the cells of these lines, if they are a table.
pub(super) fn separator(lines: &[Line]) -> Option<u8> {
    if lines.iter().all(|line| line.is_packed) {
        return None;
    }
    let rows: Vec<Line> = lines.iter().copied().filter(|line| line.kind != Kind::Blank).collect();
    let has_inside = |separator: &u8| rows.iter().any(|row| row.trimmed().trim_ascii_start().contains(separator));
    // Tabs that only indent are the same in every row.
    let leading_tabs = |row: &Line| row.text.iter().take_while(|&&byte| byte == b'\t').count();
    let has_blank_first_cell = rows.iter().any(|row| leading_tabs(row) != leading_tabs(&rows[0]) && row.width() == 1);
    let is_cell = |field: &[u8]| characters(field) == 1 || field[0].is_ascii_digit() || field[0] == b'"';
    let is_spaced =
        || !plain::is_drawn_with_spaces(&rows) && has_inside(&b' ') && rows.iter().all(|row| row.fields().all(is_cell));
    b";\t,"
        .iter()
        .copied()
        .find(has_inside)
        .or(has_blank_first_cell.then_some(b'\t'))
        .or_else(|| is_spaced().then_some(b' '))
}

struct Record {
    line: u32,
    /// Each field's text, and the column where it begins.
    fields: Vec<(String, u32)>,
}

impl Record {
    fn new(line: Line, separator: u8, parser: &mut csv_core::Reader) -> Self {
        let (mut fields, mut field, mut at) = (Vec::new(), [0; 64], 0);
        parser.reset();
        let stray = line.text.iter().rev().take_while(|&&byte| byte != separator && GAPS.contains(&byte)).count();
        let input = &line.text[..line.text.len() - stray];
        while at <= input.len() && fields.len() <= crate::Board::MAX_SIDE as usize {
            let (result, mut read, mut written) = parser.read_field(&input[at..], &mut field);
            // The parser waits for a line end to finish the last field.
            if result == ReadFieldResult::InputEmpty || at == input.len() {
                written += parser.read_field(b"\n", &mut field[written..]).2;
                read += 1;
            }
            let text = String::from_utf8_lossy(&field[..written]);
            let column = at + text.len() - text.trim_start().len() + 1;
            if separator != b' ' || written > 0 {
                fields.push((text.trim().trim_matches(['"', '\'']).to_owned(), column as u32));
            }
            at += read.max(1);
        }
        Self { line: line.number, fields }
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.fields.iter().map(|(text, _)| text.as_str())
    }

    fn spot(&self, field: usize) -> Spot {
        let end = self.fields.last().map_or(1, |(text, column)| column + text.len() as u32);
        Spot { line: self.line, column: self.fields.get(field).map_or(end, |&(_, column)| column) }
    }

    /// How many fields it has, up to the last that is not blank.
    fn filled(&self) -> usize {
        self.fields.iter().rposition(|(text, _)| !text.is_empty()).map_or(0, |last| last + 1)
    }
}

/// Whether these are the labels 0, 1, 2… or 1, 2, 3…
fn counts_up<'a>(labels: &(impl Iterator<Item = &'a str> + Clone)) -> bool {
    [0, 1].into_iter().any(|first: u32| labels.clone().zip(first..).all(|(label, number)| label.parse() == Ok(number)))
}

/// `lines` are the rows, with the blank lines among and around them.
pub(super) fn read(lines: &[Line], separator: u8, may_have_labels: bool, draft: &mut Draft) -> Result<()> {
    let mut parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
    let mut record = |line: &Line| Record::new(*line, separator, &mut parser);
    let mut rows: Vec<Line> = lines.iter().copied().filter(|line| line.kind != Kind::Blank).collect();

    let top = record(&rows[0]);
    let labels = top.texts().take(top.filled()).skip_while(|label| label.is_empty());
    let corner = rows.get(1).is_some_and(|row| record(row).filled() == labels.clone().count() + 1);
    let has_labels =
        may_have_labels && rows.len() > 1 && counts_up(&labels) && labels.count() > 2 - usize::from(corner);
    if has_labels {
        draft.guess(Guess::Extent, format!("line {} holds column numbers, not cells", rows.remove(0).number));
    }
    let firsts: Vec<String> = rows
        .iter()
        .map(|row| row.fields().next().map_or(String::new(), |first| String::from_utf8_lossy(first).replace('"', "")))
        .collect();
    let has_index = may_have_labels
        && (has_labels && corner || rows.len() > if draft.has_title { 2 } else { 4 })
        && counts_up(&firsts.iter().map(String::as_str));
    if has_index {
        draft.guess(Guess::Extent, "the first column holds row numbers, not cells");
    }

    let indent = rows.iter().map(|row| row.text.iter().take_while(|&&byte| byte == b'\t').count()).min().unwrap_or(0);
    let skip = usize::from(has_index) + if separator == b'\t' { indent } else { 0 };
    let is_free = |text: &str| {
        text.bytes().next().is_some_and(|first| FREE.contains(&first)) || text.eq_ignore_ascii_case("false")
    };
    let is_blank_free =
        may_have_labels && separator != b' ' && !rows.iter().any(|row| record(row).texts().skip(skip).any(is_free));
    let mut width = None;
    if is_blank_free {
        // Under a title, a row of separators is the gap below it.
        let first = if has_labels || draft.has_title { rows[0].number } else { 0 };
        let is_row = |line: &Line| line.number >= first && (line.kind != Kind::Blank || line.text.contains(&separator));
        rows = lines.iter().copied().filter(is_row).collect();
        width = Some(blank_free_width(&rows.iter().map(&mut record).collect::<Vec<_>>(), draft)?);
    } else {
        plain::note_blanks(plain::inner(lines), "skipped", draft);
    }
    for row in rows.iter().map(record) {
        let end = width.unwrap_or(row.filled());
        for index in skip..end {
            let symbol = match row.fields.get(index).map_or("", |(text, _)| text) {
                "" if is_blank_free => ' ',
                "" => {
                    return Err(row
                        .spot(index)
                        .fault("this field is empty", "Fill it with the symbol of a free cell or a wall"));
                }
                text => symbol_of(text, row.spot(index))?,
            };
            draft.grid.push(symbol, row.spot(index))?;
        }
        draft.grid.end_row(row.spot(end))?;
    }
    Ok(())
}

/// A blank last column may be free cells, or a separator that trails every row. That matters if two rows open onto it.
fn blank_free_width(rows: &[Record], draft: &mut Draft) -> Result<usize> {
    let (filled, all) =
        rows.iter().fold((0, 0), |(filled, all), row| (row.filled().max(filled), row.fields.len().max(all)));
    if rows.iter().any(|row| row.texts().take(filled).any(str::is_empty) || row.fields.len() < filled) {
        draft.guess(Guess::Spacing, "blank fields are free cells");
    }
    match draft.spacing {
        Some(Spacing::Exact) => Ok(all),
        None if all > filled && rows.iter().filter(|row| row.filled() < filled).count() > 1 => {
            Err(rows[0].spot(filled).fault(
                "the last column is blank, so it may be free cells or may be stray separators",
                draft.fix("Choose the spacing", "--spacing exact or trimmed"),
            ))
        }
        _ => Ok(filled),
    }
}

/// A cell is one character, a truth value, or a digit that a program wrote as `1.0` or `1.000e+00`.
pub(super) fn symbol_of(field: &str, spot: Spot) -> Result<char> {
    let mut rest = field.chars();
    match rest.next() {
        Some(symbol) if rest.as_str().is_empty() => Ok(symbol),
        Some(digit @ '0'..='9')
            if rest.as_str().starts_with(['.', ',', 'e', 'E']) && rest.all(|c| ".,0eE+".contains(c)) =>
        {
            Ok(digit)
        }
        _ if field.eq_ignore_ascii_case("true") => Ok('1'),
        _ if field.eq_ignore_ascii_case("false") => Ok('0'),
        _ if field == "..." => Err(spot.fault("this print leaves cells out", "Print the whole array")),
        _ => {
            let shown: String = field.chars().take(20).collect();
            Err(spot.fault(format!("\"{shown}\" is not one cell"), "Write one symbol for each cell, such as 0 or 1"))
        }
    }
}
