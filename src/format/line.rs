//! One line, and what kind of thing it holds.

use std::borrow::Cow;

use super::Spot;

/// A title shows itself within this many bytes.
const GLANCE: usize = 128;
/// What stands between cells, or trails after them.
pub(super) const GAPS: &[u8] = b" \t,;";

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a [u8],
    pub kind: Kind,
    /// Whether it is known to be ASCII with no gap, as most rows are.
    pub is_packed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but gaps.
    Blank,
    /// Words, an assignment, or a code fence.
    Prose,
    /// Whole numbers: a size, a count or a row of a matrix.
    Numbers,
    /// Anything else.
    Symbols,
}

impl<'a> Line<'a> {
    pub fn new(number: u32, text: &'a [u8], is_packed: bool) -> Self {
        let kind = if text.iter().all(|byte| GAPS.contains(byte)) {
            Kind::Blank
        } else if text.iter().all(|byte| GAPS.contains(byte) || byte.is_ascii_digit()) {
            Kind::Numbers
        } else if is_fence(text) || is_prose(text.trim_ascii_start()) {
            Kind::Prose
        } else {
            Kind::Symbols
        };
        Self { number, text, kind, is_packed }
    }

    pub fn spot(self) -> Spot {
        Spot::line(self.number)
    }

    /// The place of its byte number `offset`.
    pub fn at(self, offset: usize) -> Spot {
        Spot { column: offset as u32 + 1, ..self.spot() }
    }

    pub fn as_str(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.text)
    }

    /// Without the gaps that trail after it.
    pub fn trimmed(self) -> &'a [u8] {
        &self.text[..self.text.iter().rposition(|byte| !GAPS.contains(byte)).map_or(0, |last| last + 1)]
    }

    pub fn fields(self) -> impl Iterator<Item = &'a [u8]> + Clone {
        self.text.split(|byte| GAPS.contains(byte)).filter(|field| !field.is_empty())
    }

    /// Its first few runs of digits. A number too large to hold is `u64::MAX`.
    pub fn numbers(self) -> Vec<u64> {
        let runs = self.text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let value = |digits: &[u8]| {
            digits.iter().fold(0u64, |n, digit| n.saturating_mul(10).saturating_add((digit - b'0').into()))
        };
        runs.take(9).map(value).collect()
    }

    /// Whether its cells are fields with gaps between them.
    pub fn has_fields(self) -> bool {
        !self.is_packed && self.fields().nth(1).is_some()
    }

    /// How many cells it would have as a row.
    pub fn width(self) -> u64 {
        if self.has_fields() {
            self.fields().count() as u64
        } else {
            self.fields().map(characters).sum::<usize>() as u64
        }
    }
}

pub(super) fn characters(text: &[u8]) -> usize {
    if text.is_ascii() { text.len() } else { String::from_utf8_lossy(text).chars().count() }
}

pub(super) fn is_fence(text: &[u8]) -> bool {
    let text = text.trim_ascii();
    let text = text.strip_suffix(b";").unwrap_or(text);
    text.starts_with(b"```")
        || text.len() < 40 && [&b"`"[..], b"\"\"\"", b"'''"].iter().any(|quote| text.ends_with(quote))
}

/// A word has three different letters in a row. X and O do not count: rows are made of them.
fn is_prose(text: &[u8]) -> bool {
    let glance = &text[..text.len().min(GLANCE)];
    if !glance.iter().fold(false, |any, &byte| any | ((byte | 32).wrapping_sub(b'a') < 23) | (byte > 127)) {
        return false;
    }
    let words = String::from_utf8_lossy(glance);
    // Letters of other scripts, or of an encoding that is not UTF-8. Drawing symbols start at U+2000.
    let is_foreign =
        |c: &char| matches!(c, '\u{c0}'..='\u{d6}' | '\u{d8}'..'\u{2000}' | '\u{3040}'..'\u{ff00}' | '\u{fffd}');
    let foreign = words.chars().filter(is_foreign).count();
    let distinct = |run: &[u8]| {
        (b'a'..=b'z').filter(|letter| !b"xo".contains(letter) && run.iter().any(|byte| byte | 32 == *letter)).count()
    };
    let has_word = foreign > 1
        || glance
            .split(|byte| !byte.is_ascii_alphabetic())
            .any(|run| run.len() + foreign > 2 && distinct(run) + foreign >= 3);
    let letters = glance.iter().filter(|byte| byte.is_ascii_alphabetic()).count() + foreign;
    let marks = glance.iter().filter(|byte| b".#*%@01".contains(byte)).count();
    // "S.abc.." and "0,about 1,0,0" are rows with strange symbols, and are better reported as such.
    let is_sentence = has_word && (words.trim_end().contains([' ', '=']) || letters > marks * 2);
    let fields = glance.split(|byte| GAPS.contains(byte)).filter(|field| !field.is_empty());
    let cells = fields.clone().filter(|field| field.len() == 1 && b"=:".iter().all(|sign| field[0] != *sign)).count();
    let is_row = cells > 1 && cells * 2 > fields.count() && marks > 1;
    (is_sentence || words.contains(" = ")) && !is_row || letters > 0 && words.trim_end().ends_with(':')
}
