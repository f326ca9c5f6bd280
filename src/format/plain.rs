//! A grid drawn with one character a cell. This is the one lenient reader: people indent and pad as they please.

use super::draft::{Draft, Guess, Spacing};
use super::line::{Kind, Line, characters};
use super::{counted, table};
use crate::error::Result;

/// `lines` are the rows, with the blank lines among and around them.
pub(super) fn read(lines: &[Line], has_size: bool, draft: &mut Draft) -> Result<()> {
    let rows: Vec<Line> = lines.iter().copied().filter(|line| line.kind != Kind::Blank).collect();
    if rows.iter().all(|row| row.is_packed) && has_one_width(&rows)
        || draft.spacing.is_none() && !is_drawn_with_spaces(&rows)
    {
        note_blanks(inner(lines), "skipped", draft);
        return rows.iter().try_for_each(|&row| push(row, indent(row), row.trimmed(), draft));
    }
    draft.pads_rows = true;
    let lines = with_free_rows(lines, &rows, draft);
    let margin = rows.iter().map(|&row| indent(row)).min().unwrap_or(0);
    let spacing = draft.spacing.map_or_else(|| spacing_of(&rows, margin, draft), Ok)?;
    draft.spacing = Some(spacing);
    if spacing == Spacing::Spaced {
        return lines.iter().try_for_each(|&line| push_spaced(line, margin, draft));
    }
    let is_exact = spacing == Spacing::Exact;
    // Nobody indents by one space, so that is a free column.
    let margin = if is_exact || has_size || margin == 1 && is_padded(&rows) { 0 } else { margin };
    if margin > 0 {
        draft.guess(
            Guess::Spacing,
            format!("an indent of {} is not part of the board", counted(margin as u64, "space")),
        );
    }
    let keeps_ends = is_exact || !has_size && ends_in_free_cells(&lines, &rows);
    if keeps_ends && !is_exact {
        draft.guess(Guess::Spacing, "the spaces that end every row are free cells");
    }
    lines.iter().try_for_each(|&line| push(line, margin, if keeps_ends { line.text } else { line.trimmed() }, draft))
}

/// Whether the free cells are spaces: in a maze of `%` or `+-|`, or where nothing else could be free.
pub(super) fn is_drawn_with_spaces(rows: &[Line]) -> bool {
    let has = |symbols: &[u8]| rows.iter().any(|row| row.text.iter().any(|byte| symbols.contains(byte)));
    let has_free_symbol = has(table::FREE) || has(b"123456789");
    has(b"%|") || has(b"+") && !has(b".") || !has_free_symbol && (has(b"# ") || has("\u{a0}".as_bytes()))
}

fn has_one_width(rows: &[Line]) -> bool {
    rows.iter().all(|row| row.text.len() == rows[0].text.len())
}

fn indent(line: Line) -> usize {
    line.text.len() - line.text.trim_ascii_start().len()
}

/// Whether spaces make all rows one length.
fn is_padded(rows: &[Line]) -> bool {
    rows.iter().all(|row| {
        characters(row.text) == characters(rows[0].text) && !row.text.iter().any(|byte| b"\t,;".contains(byte))
    })
}

/// From the first row to the last.
pub(super) fn inner<'a, 'b>(lines: &'a [Line<'b>]) -> &'a [Line<'b>] {
    let is_row = |line: &Line| line.kind != Kind::Blank;
    &lines[lines.iter().position(is_row).unwrap_or(0)..lines.iter().rposition(is_row).map_or(0, |last| last + 1)]
}

/// The rows, and the blank lines that are rows of free cells: those among them, and those beside them that are as long.
fn with_free_rows<'a>(lines: &[Line<'a>], rows: &[Line<'a>], draft: &mut Draft) -> Vec<Line<'a>> {
    let among = inner(lines);
    // An empty line after every row is a paste gone wrong.
    if rows.len() > 1
        && among.len() == 2 * rows.len() - 1
        && among.iter().skip(1).step_by(2).all(|line| line.text.is_empty())
    {
        note_blanks(among, "skipped", draft);
        return lines.iter().copied().filter(|line| line.kind != Kind::Blank).collect();
    }
    let width = rows.iter().map(|row| characters(row.text)).max().unwrap_or(0);
    let is_free_row = |line: &&Line| line.text.len() == width && line.text.iter().all(|&byte| byte == b' ');
    let top = lines.iter().position(|line| line.kind != Kind::Blank).unwrap_or(0);
    let first = top - lines[..top].iter().rev().take_while(is_free_row).count();
    let end = top + among.len() + lines[top + among.len()..].iter().take_while(is_free_row).count();
    note_blanks(&lines[first..end], "read as free cells", draft);
    lines[first..end].to_vec()
}

/// In a maze with a space between cells, every other column is blank and a wall reads `# # #`.
fn spacing_of(rows: &[Line], margin: usize, draft: &mut Draft) -> Result<Spacing> {
    let (mut longest_wall, mut spot) = (0, rows[0].spot());
    for row in rows {
        let symbols: Vec<char> =
            String::from_utf8_lossy(row.trimmed().get(margin..).unwrap_or_default()).chars().collect();
        if symbols.iter().skip(1).step_by(2).any(|&symbol| symbol != ' ') {
            return Ok(Spacing::Trimmed);
        }
        let cells: Vec<char> = symbols.into_iter().step_by(2).collect();
        let wall = cells.chunk_by(|a, b| a == b).filter(|run| run[0] != ' ').map(<[char]>::len).max().unwrap_or(0);
        if wall > longest_wall {
            (longest_wall, spot) = (wall, row.spot());
        }
    }
    match longest_wall {
        _ if rows.len() == 1 => Ok(Spacing::Trimmed),
        ..2 => Ok(Spacing::Trimmed),
        2 => Err(spot.fault(
            "every other column is blank, so the spaces may be cells or may only stand between them",
            draft.fix("Choose the spacing", "--spacing trimmed or spaced"),
        )),
        _ => {
            draft.guess(Guess::Spacing, "there is a space between cells, so every other character is one");
            Ok(Spacing::Spaced)
        }
    }
}

/// Trailing spaces are mostly stray. Not so if they square the board off, and two of its rows open onto them.
fn ends_in_free_cells(lines: &[Line], rows: &[Line]) -> bool {
    let widest = rows.iter().map(|row| characters(row.trimmed())).max().unwrap_or(0);
    let spare = characters(rows[0].text).saturating_sub(widest);
    let ends_on_endpoint =
        |line: &Line| line.trimmed().last().is_some_and(|byte| b"SFABGETD".contains(&byte.to_ascii_uppercase()));
    let is_open = |line: &&Line| characters(line.trimmed()) < widest || spare == 1 && ends_on_endpoint(line);
    spare > 0 && is_padded(rows) && lines.iter().filter(is_open).count() > 1
}

/// `text` is the line up to its last cell.
fn push(line: Line, margin: usize, text: &[u8], draft: &mut Draft) -> Result<()> {
    let end = draft.grid.push_all(text.get(margin..).unwrap_or_default(), line.at(margin))?;
    draft.grid.end_row(end)
}

fn push_spaced(line: Line, margin: usize, draft: &mut Draft) -> Result<()> {
    for (offset, symbol) in String::from_utf8_lossy(line.trimmed()).chars().enumerate().skip(margin).step_by(2) {
        draft.grid.push(symbol, line.at(offset))?;
    }
    draft.grid.end_row(line.at(line.trimmed().len()))
}

pub(super) fn note_blanks(lines: &[Line], treatment: &str, draft: &mut Draft) {
    if let Some(blank) = lines.iter().find(|line| line.kind == Kind::Blank) {
        draft.guess(
            Guess::Spacing,
            format!("empty lines inside the board, from line {}, are {treatment}", blank.number),
        );
    }
}
