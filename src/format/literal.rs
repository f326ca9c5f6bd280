//! A list of rows or of strings, as JSON, Python, JavaScript, Java or C++ would write it, with any code around it.

use super::Spot;
use super::draft::Draft;
use super::line::{Kind, Line, characters};
use super::table::symbol_of;
use crate::error::Result;

/// `np.array([list("S.."), ...])` takes three.
const MAX_DEPTH: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Open(u8),
    Close(u8),
    /// Without its quotes.
    Text(&'a [u8]),
    Word(&'a [u8]),
    /// A key of an object.
    Key,
    Comment,
    /// A separator, or a name in front of a bracket: `list(`, `new int[]`, `vec![`.
    Nothing,
}

/// The token at the front of `text`, and its length. `None` for a quote that is never closed.
fn token(text: &[u8]) -> Option<(Token<'_>, usize)> {
    let (token, length) = match text {
        [b'#', ..] | [b'/', b'/', ..] => return Some((Token::Comment, text.len())),
        [b'[', b']', ..] => return Some((Token::Nothing, 2)),
        [b' ' | b'\t' | b',' | b';', ..] => return Some((Token::Nothing, 1)),
        [bracket @ (b'[' | b'{' | b'('), ..] => return Some((Token::Open(*bracket), 1)),
        [bracket @ (b']' | b'}' | b')'), ..] => return Some((Token::Close(*bracket), 1)),
        [quote @ (b'"' | b'\'' | b'`'), rest @ ..] => {
            memchr::memchr(*quote, rest).map(|end| (Token::Text(&rest[..end]), end + 2))?
        }
        _ => {
            let length = text.iter().position(|byte| b" \t,;:[]{}()".contains(byte)).unwrap_or(text.len()).max(1);
            let is_call = text[0].is_ascii_alphabetic() && matches!(text.get(length), Some(b'(' | b'['))
                || text.starts_with(b"new ");
            (if is_call { Token::Nothing } else { Token::Word(&text[..length]) }, length)
        }
    };
    Some((if text[length..].trim_ascii_start().starts_with(b":") { Token::Key } else { token }, length))
}

/// Where a list that could be the board opens, from byte `from` of a line on.
pub(super) fn opening(line: Line, from: usize) -> Option<usize> {
    let text = line.text;
    let first = text.len() - text.trim_ascii_start().len();
    let is_name =
        |at: usize| at > 0 && (text[at - 1].is_ascii_alphanumeric() || text[at - 1] == b']' && text[at] == b'[');
    let opens = |&at: &usize| {
        let mut rest = &text[at + 1..];
        while let Some((Token::Nothing, length)) = (!rest.is_empty()).then(|| token(rest)).flatten() {
            rest = &rest[length..];
        }
        match (text[at], (!rest.is_empty()).then(|| token(rest))) {
            // `"S..",` is a row of a list whose brackets were left behind, but `"0","1"` is a row of a spreadsheet.
            (b'"' | b'\'', _) => {
                at == first
                    && line.kind == Kind::Symbols
                    && token(&text[at..]).is_some_and(|(_, length)| at + length == line.trimmed().len())
            }
            (_, None | Some(None | Some((Token::Open(_) | Token::Text(_) | Token::Comment | Token::Key, _)))) => true,
            (_, Some(Some((Token::Close(_), _)))) => at == first,
            (bracket, Some(Some((Token::Word(word), _)))) => {
                at == first && bracket != b'(' && (word.len() == 1 || word[0].is_ascii_digit())
            }
            _ => false,
        }
    };
    // A name and its list are close together, and a comment opens none.
    let end = text.len().min(from + 200);
    let is_comment = text[first..].starts_with(b"#") || text[first..].starts_with(b"//");
    (from..end).filter(|&at| !is_comment && b"[{(\"'".contains(&text[at]) && !is_name(at)).find(opens)
}

#[derive(Debug, Default)]
pub(super) struct Literal {
    /// Each bracket that is still open, and where it is.
    open: Vec<(u8, Spot)>,
    /// The words of the outermost list: a row if the list stands alone, and else an argument such as an endpoint.
    flat: Vec<(String, Spot)>,
    /// Whether the outermost list begins its line.
    is_bare: bool,
    /// A list of rows has been read whole. Any other list is an argument.
    has_board: bool,
    height_before: u32,
}

impl Literal {
    pub fn read(&mut self, line: Line, draft: &mut Draft) -> Result<()> {
        let mut at = 0;
        while at < line.text.len() {
            if self.open.is_empty() {
                draft.notes.has_board = draft.grid.height() > 0;
                let next = opening(line, at);
                let between = &line.text[at..next.unwrap_or(line.text.len())];
                if at == 0 && between.trim_ascii_start().starts_with(b"(") {
                    draft.notes.unclear.get_or_insert(line.spot());
                }
                if between.starts_with(b"]") {
                    return Err(line
                        .at(at)
                        .fault("this bracket closes nothing that is open", "Check the brackets before it"));
                }
                draft.notes.read(between, line.spot());
                let Some(next) = next.filter(|_| !draft.notes.has_ended()) else { break };
                (self.is_bare, self.height_before, at) = (between.trim_ascii().is_empty(), draft.grid.height(), next);
            }
            let spot = line.at(at);
            let (token, length) = token(&line.text[at..])
                .ok_or_else(|| spot.fault("this quote is never closed", "Close it on the same line"))?;
            if token == Token::Comment || token == Token::Key {
                draft.notes.read(&line.text[at..at + length], line.spot());
            }
            self.take(token, spot, draft)?;
            at += length;
        }
        if self.open.is_empty() {
            draft.notes.end_line();
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        let Some(&(_, spot)) = self.open.last() else { return Ok(()) };
        Err(spot.fault("this bracket is never closed, so the text may be cut short", "Paste the whole list"))
    }

    fn take(&mut self, token: Token, spot: Spot, draft: &mut Draft) -> Result<()> {
        let depth = self.open.len();
        let grid = &mut draft.grid;
        match token {
            Token::Comment | Token::Nothing => {}
            Token::Key if depth > 1 && grid.height() > self.height_before => {
                return Err(
                    spot.fault("this is a key of an object, whose meaning is unknown", "Paste only the list of rows")
                );
            }
            // An object is no list. Its values are found one by one.
            Token::Key => self.open.clear(),
            Token::Open(_) if depth >= MAX_DEPTH || grid.open_cells() > 0 || !self.flat.is_empty() => {
                return Err(spot.fault("the lists are nested too deeply", "A board is one list of rows"));
            }
            Token::Open(bracket) => self.open.push((bracket, spot)),
            Token::Close(bracket) => self.close(bracket, spot, draft)?,
            Token::Word(word) if depth == 1 && self.flat.len() <= crate::Board::MAX_SIDE as usize => {
                self.flat.push((String::from_utf8_lossy(word).into(), spot));
            }
            Token::Word(_) | Token::Text(_) if self.has_board => {
                return Err(self
                    .open
                    .first()
                    .map_or(spot, |&(_, spot)| spot)
                    .fault("a second list begins here", "Paste one board at a time"));
            }
            Token::Word(word) => grid.push(symbol_of(&String::from_utf8_lossy(word), spot)?, spot)?,
            Token::Text(text) => {
                let text = text.strip_suffix(b"\\n").unwrap_or(text);
                let end = grid.push_all(text, Spot { column: spot.column + 1, ..spot })?;
                // In the outermost list a string is a row. Deeper, it is a row only if it is more than a cell.
                if depth <= 1 || characters(text) > 1 {
                    grid.end_row(end)?;
                }
            }
        }
        Ok(())
    }

    fn close(&mut self, bracket: u8, spot: Spot, draft: &mut Draft) -> Result<()> {
        let Some((_, opened)) =
            self.open.pop().filter(|&(open, _)| [*b"[]", *b"{}", *b"()"].contains(&[open, bracket]))
        else {
            return Err(spot.fault("this bracket closes nothing that is open", "Check the brackets before it"));
        };
        let flat = std::mem::take(&mut self.flat);
        if self.is_bare && !self.has_board {
            flat.iter().try_for_each(|(word, spot)| draft.grid.push(symbol_of(word, *spot)?, *spot))?;
        } else if self.is_bare && !flat.is_empty() {
            draft.notes.unclear.get_or_insert(opened);
        } else {
            flat.iter().take(2).for_each(|(word, _)| draft.notes.read(word.as_bytes(), opened));
        }
        if draft.grid.open_cells() > 0 {
            draft.grid.end_row(spot)?;
        }
        self.has_board |= self.open.is_empty() && flat.is_empty() && draft.grid.height() > self.height_before;
        Ok(())
    }
}
