//! What one line looks like, before it is known what it is for.

use std::borrow::Cow;

use super::Spot;

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// A title, a size line or the opening of a list shows itself within this many bytes.
const GLANCE: usize = 128;

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: u32,
    pub text: &'a [u8],
    pub kind: Kind,
    /// Whether it is known to be ASCII with no space or separator, as most rows are.
    pub is_packed: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Nothing but spaces and separators.
    Blank,
    /// Words, or a code fence.
    Prose,
    /// Whole numbers: a size, a count or a row of a matrix.
    Numbers,
    /// Anything else.
    Symbols,
}

impl<'a> Line<'a> {
    pub fn new(number: u32, text: &'a [u8], is_packed: bool) -> Self {
        let line = Self { number, text, kind: Kind::Symbols, is_packed };
        Self { kind: line.find_kind(), ..line }
    }

    pub fn spot(self) -> Spot {
        Spot::line(self.number)
    }

    pub fn as_str(self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.text)
    }

    fn find_kind(self) -> Kind {
        let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';');
        if self.text.iter().all(is_gap) {
            Kind::Blank
        } else if self.text.iter().all(|byte| is_gap(byte) || byte.is_ascii_digit()) {
            Kind::Numbers
        } else if self.is_fence() || self.is_words() {
            Kind::Prose
        } else {
            Kind::Symbols
        }
    }

    pub fn is_fence(self) -> bool {
        let text = self.text.trim_ascii();
        let text = text.strip_suffix(b";").unwrap_or(text);
        text.starts_with(b"```")
            || text.len() < 40 && [&b"`"[..], b"\"\"\"", b"'''"].iter().any(|quote| text.ends_with(quote))
    }

    /// A word has three different letters in a row. X and O do not count: rows are made of them.
    fn is_words(self) -> bool {
        let glance = &self.text.trim_ascii_start()[..self.text.trim_ascii_start().len().min(GLANCE)];
        let is_letter = |byte: &u8| byte.is_ascii_alphabetic();
        if !glance.iter().fold(false, |any, &byte| any | ((byte | 32).wrapping_sub(b'a') < 23) | (byte > 127)) {
            return false;
        }
        let distinct = |run: &[u8]| {
            let letters = run.iter().fold(0u32, |set, byte| set | 1 << (byte.to_ascii_lowercase() - b'a'));
            (letters & !(1 << (b'x' - b'a') | 1 << (b'o' - b'a'))).count_ones()
        };
        let text = String::from_utf8_lossy(glance);
        // Letters of other scripts, or of an encoding that is not UTF-8. Drawing symbols start at U+2000.
        let foreign = text
            .chars()
            .filter(|c| matches!(c, '\u{c0}'..='\u{d6}' | '\u{d8}'..'\u{2000}' | '\u{3040}'..'\u{ff00}' | '\u{fffd}'))
            .count();
        let has_word =
            foreign > 1 || glance.split(|byte| !is_letter(byte)).any(|run| distinct(run) + foreign as u32 >= 3);
        let letters = glance.iter().filter(|byte| is_letter(byte)).count() + foreign;
        let marks = glance.iter().filter(|byte| b".#*%@01".contains(byte)).count();
        // "S.abc.." is a row with strange symbols, and is better reported as one.
        let is_sentence = has_word && (text.trim_end().contains([' ', '=']) || letters > marks * 2);
        // So is "0,about 1,0,0".
        let fields = glance.split(|byte| b" \t,;".contains(byte)).filter(|field| !field.is_empty());
        let cells = fields.clone().filter(|field| field.len() == 1).count();
        let is_row = cells > 1 && cells * 2 > fields.count() && marks > 1;
        is_sentence && !is_row || letters > 0 && text.trim_end().ends_with(':')
    }

    /// Its runs of digits. A number too large to hold is `u64::MAX`.
    pub fn numbers(self) -> Vec<u64> {
        let digits = self.text.split(|byte| !byte.is_ascii_digit()).filter(|digits| !digits.is_empty());
        digits
            .map(|digits| {
                digits.iter().fold(0u64, |n, digit| n.saturating_mul(10).saturating_add((digit - b'0').into()))
            })
            .collect()
    }

    /// How many cells it would have as a row: its fields if it has several, else its characters.
    pub fn width(self) -> usize {
        let text = self.as_str();
        let fields: Vec<&str> = text.split([' ', ',', ';', '\t']).filter(|field| !field.is_empty()).collect();
        match fields[..] {
            [only] => only.chars().count(),
            _ => fields.len(),
        }
    }

    /// How many commas or semicolons stand before its last digit.
    pub fn commas(self) -> usize {
        let before = self.text.iter().rev().skip_while(|byte| !byte.is_ascii_digit());
        before.filter(|byte| b",;".contains(byte)).count()
    }

    pub fn has_digits(self) -> bool {
        self.text.iter().any(u8::is_ascii_digit)
    }

    /// Whether it could be a row of a matrix: 0 and 1, with 2 and 3 or letters for endpoints.
    pub fn fits_matrix(self) -> bool {
        let cells = self.text.iter().filter(|byte| byte.is_ascii_alphanumeric());
        self.text.iter().all(|byte| {
            matches!(byte, b'0'..=b'3' | b' ' | b'\t' | b',' | b';' | b'"')
                || b"SFABGETD".contains(&byte.to_ascii_uppercase())
        }) && cells.count() == self.width()
    }

    /// Where a list literal opens in this line, if one does: at its start, or after `name =` or `call(`.
    pub fn literal_start(self) -> Option<usize> {
        let glance = &self.text[..self.text.len().min(GLANCE)];
        let quote = glance.iter().position(|byte| b"\"'".contains(byte)).unwrap_or(glance.len());
        let from = glance[..quote].iter().position(|&byte| byte == b'=').map_or(0, |at| at + 1);
        let open = from + glance[from..].iter().position(|byte| b"[{(\"'".contains(byte))?;
        let before = glance[from..open].trim_ascii();
        let after = self.text[open + 1..].trim_ascii_start();
        let is_list = match glance[open] {
            b'[' | b'{' if before.is_empty() || before.ends_with(b"!") || before.ends_with(b":") => {
                after.first().is_none_or(|byte| !byte.is_ascii_alphabetic() || from > 0 || after.starts_with(b"list("))
            }
            b'(' => after.first().map_or(from > 0, |byte| {
                b"[(".contains(byte) || from > 0 && before.is_empty() || before.is_empty() && b"\"'".contains(byte)
            }),
            b'"' | b'\'' => {
                before.is_empty() && !self.is_fence() && self.kind != Kind::Prose && is_one_string(&self.text[open..])
            }
            _ => before.starts_with(b"new "),
        };
        is_list.then_some(from)
    }
}

/// `"S..",` is a row of a list whose brackets were left behind, but `"0","1"` is a row of a spreadsheet.
fn is_one_string(text: &[u8]) -> bool {
    memchr::memchr_iter(text[0], text).count() == 2
        && matches!(text.trim_ascii_end(), [.., end] | [.., end, b','] if *end == text[0])
}
