//! Turns the lines of a board into cells: one a character, or one a field.

use super::Spot;
use super::grid::Grid;
use super::line::{Kind, Line, SEPARATORS};
use crate::error::{Error, Result};

/// Fills `grid` from `lines`, of which the first and last are not blank.
/// Returns whether spaces are cells, so that rows may be short.
pub(super) fn read(lines: &[Line], has_size: bool, grid: &mut Grid, notices: &mut Vec<String>) -> Result<bool> {
    let rows: Vec<Line> = lines.iter().copied().filter(|line| line.kind != Kind::Blank).collect();
    refuse_blank_first_fields(&rows)?;
    let spaces_are_cells = if !rows.iter().any(has_gap) {
        is_drawn_with_spaces(&rows)
    } else if has_fields(&rows) {
        rows.iter().try_for_each(|&line| read_fields(line, grid))?;
        note_blanks(lines, "skipped", notices);
        return refuse_column_numbers(rows[0], grid).map(|()| false);
    } else {
        true
    };
    if !spaces_are_cells {
        note_blanks(lines, "skipped", notices);
        return rows
            .iter()
            .try_for_each(|&line| read_packed(line, indent(line), trim_end(line.text), grid))
            .map(|()| false);
    }
    // An empty line after every row is a paste gone wrong, not a row of free cells.
    let double_spaced = rows.len() > 1
        && lines.len() == 2 * rows.len() - 1
        && lines.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    note_blanks(lines, if double_spaced { "skipped" } else { "read as free cells" }, notices);
    let margin = if has_size { 0 } else { rows.iter().map(|&line| indent(line)).min().unwrap_or(0) };
    if margin > 0 {
        notices.push(format!("an indent of {} is not part of the board", super::counted(margin as u64, "space")));
    }
    let keep_ends = !has_size && ends_in_free_columns(&rows);
    notices.extend(keep_ends.then(|| "the spaces that end every row are free cells".into()));
    for &line in if double_spaced { &rows } else { lines } {
        let is_whole = keep_ends && line.kind != Kind::Blank;
        read_packed(line, margin, if is_whole { line.text } else { trim_end(line.text) }, grid)?;
    }
    Ok(true)
}

fn trim(text: &[u8]) -> &[u8] {
    trim_end(text).trim_ascii_start()
}

fn trim_end(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !b" \t,;".contains(byte)).map_or(0, |last| last + 1)]
}

fn has_gap(line: &Line) -> bool {
    !line.is_packed
        && (trim(line.text).iter().any(|byte| b" \t,;".contains(byte)) || line.as_str().trim().contains('\u{a0}'))
}

fn indent(line: Line) -> usize {
    line.text.len() - line.text.trim_ascii_start().len()
}

/// With no space inside any row: whether rows differ in indent or length and nothing else could be free.
fn is_drawn_with_spaces(rows: &[Line]) -> bool {
    let shape = |line: &Line| (indent(*line), trim(line.text).len());
    rows.iter().any(|line| shape(line) != shape(&rows[0]))
        && (rows.iter().any(|line| line.text.iter().any(|byte| b"#%+|".contains(byte))) || is_padded(rows))
        && !rows.iter().any(|line| has_free_symbol(line.text))
}

fn characters(text: &[u8]) -> usize {
    String::from_utf8_lossy(text).chars().count()
}

/// Whether spaces make all rows one length.
fn is_padded(rows: &[Line]) -> bool {
    let length = characters(rows[0].text);
    rows.iter().all(|line| characters(line.text) == length && !line.text.iter().any(|byte| b"\t,;".contains(byte)))
}

/// Trailing spaces are mostly stray. Not so if they square the board off and join two of its rows.
fn ends_in_free_columns(rows: &[Line]) -> bool {
    let widths = rows.iter().map(|line| characters(trim_end(line.text)));
    rows.iter().all(|line| line.text.ends_with(b" ")) && is_padded(rows) && {
        let widest = widths.clone().max().unwrap_or(0);
        widths.filter(|&width| width < widest).count() > 1
    }
}

/// A spreadsheet puts as many tabs in each row. One that only some rows begin with is a blank cell, not an indent.
fn refuse_blank_first_fields(rows: &[Line]) -> Result<()> {
    let leading = |line: &Line| line.text.iter().take_while(|&&byte| byte == b'\t').count();
    let tabs = |line: &Line| memchr::memchr_iter(b'\t', line.text).count();
    let margin = rows.iter().map(leading).min().unwrap_or(0);
    match rows.iter().find(|line| leading(line) > margin) {
        Some(odd) if rows.iter().all(|line| tabs(line) == tabs(odd)) => {
            Err(empty_field(Spot { column: margin as u32 + 1, ..odd.spot() }))
        }
        _ => Ok(()),
    }
}

fn empty_field(spot: Spot) -> Error {
    spot.fault("this field is empty", "Fill it with the symbol of a free cell or a wall")
}

fn has_free_symbol(text: &[u8]) -> bool {
    // In a drawing with + and |, a dash is a wall.
    text.iter().any(|byte| byte.is_ascii_digit() || b".-oO".contains(byte))
        && !text.iter().any(|byte| b"+|".contains(byte))
}

/// "# . #" is three fields, but in "# # #" the spaces must be the free cells.
fn has_fields(rows: &[Line]) -> bool {
    let is_single =
        |field: &str| field.chars().count() == 1 || field.starts_with(|c: char| c.is_ascii_digit() || c == '"');
    rows.iter().any(|line| {
        trim(line.text)
            .iter()
            .any(|&byte| SEPARATORS.contains(&byte.into()) && (byte != b'\t' || !line.text.contains(&b' ')))
    }) || rows.iter().any(|line| has_free_symbol(line.text))
        && rows.iter().all(|line| String::from_utf8_lossy(trim(line.text)).split_whitespace().all(is_single))
}

/// `text` is the line up to its last cell.
fn read_packed(line: Line, margin: usize, text: &[u8], grid: &mut Grid) -> Result<()> {
    let text = text.get(margin..).unwrap_or_default();
    let end = grid.push_all(text, Spot { column: margin as u32 + 1, ..line.spot() })?;
    grid.end_row(end)
}

fn read_fields(line: Line, grid: &mut Grid) -> Result<()> {
    let text = String::from_utf8_lossy(trim_end(line.text));
    let text = text.trim_end_matches(",\"\"").trim_end_matches(";\"\"");
    let separator = SEPARATORS.into_iter().find(|&separator| text.trim_start().contains(separator));
    let mut spot = line.spot();
    for field in text.split(|c: char| separator.map_or(c.is_whitespace(), |separator| c == separator)) {
        let here = Spot { column: spot.column + (field.len() - field.trim_start().len()) as u32, ..spot };
        spot.column += field.chars().count() as u32 + 1;
        match field.trim() {
            "" if separator.is_none() || separator == Some('\t') && grid.open_cells() == 0 => {}
            "" => return Err(empty_field(here)),
            field => grid.push(symbol_of(field.trim_matches(['"', '\'']), here)?, here)?,
        }
    }
    grid.end_row(Spot { column: spot.column - 1, ..spot })
}

/// A field is one character, or a digit that a program wrote as `1.0` or `1.000e+00`.
pub(super) fn symbol_of(field: &str, spot: Spot) -> Result<char> {
    let mut rest = field.chars();
    match rest.next() {
        Some(symbol) if rest.as_str().is_empty() => Ok(symbol),
        Some(digit @ '0'..='9')
            if rest.as_str().starts_with(['.', ',', 'e', 'E']) && rest.all(|c| ".,0eE+".contains(c)) =>
        {
            Ok(digit)
        }
        _ => {
            let shown: String = field.chars().take(20).collect();
            Err(spot.fault(format!("\"{shown}\" is not one cell"), "Write one symbol for each cell, such as 0 or 1"))
        }
    }
}

/// A table saved with its column numbers on top would read as a row with a start and a goal in it.
fn refuse_column_numbers(first: Line, grid: &Grid) -> Result<()> {
    let numbers = if first.kind == Kind::Numbers { first.numbers() } else { Vec::new() };
    if grid.height() > 1
        && numbers.len() > 2
        && numbers[0] <= 1
        && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    {
        return Err(first
            .spot()
            .fault("this row counts up like column numbers", "Remove it, or mark the endpoints with S and F"));
    }
    Ok(())
}

fn note_blanks(lines: &[Line], treatment: &str, notices: &mut Vec<String>) {
    if let Some(blank) = lines.iter().find(|line| line.kind == Kind::Blank) {
        notices.push(format!("empty lines inside the board, from line {}, are {treatment}", blank.number));
    }
}
