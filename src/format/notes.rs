//! What the words around a board say about it: `start = (0, 0)`, `Destination: [2, 0]`, `0 = wall`.

use super::Spot;
use crate::Cell;

const STARTS: &[&str] = &["start", "starting", "source", "src", "entrance", "entry", "begin", "origin", "from", "init"];
const GOALS: &[&str] = &["goal", "target", "destination", "dest", "dst", "end", "finish", "exit", "to"];
/// Words that may stand between an endpoint's name and its numbers.
const FILLERS: &[&str] = &["at", "is", "cell", "point", "pos", "position", "the", "int", "new"];
/// What follows one of these is an answer, not a part of the question.
const ANSWERS: &[&str] = &["output", "explanation", "answer", "expected", "path"];
const WALLS: &[&str] = &["wall", "walls", "blocked", "obstacle", "obstacles", "rock"];
const FREE: &[&str] = &["free", "open", "floor", "empty", "path", "walkable"];

#[derive(Debug, Default)]
pub(super) struct Notes {
    /// The start and the goal, as row and column, if they are named plainly.
    pub named: [Option<(Cell, Spot)>; 2],
    /// Numbers that could be endpoints, in an order and a base that nothing states.
    pub unclear: Option<Spot>,
    /// A legend says that 0 is a wall, or that 1 is free.
    pub zero_is_wall: bool,
    /// The endpoint whose numbers are awaited, and whether only fillers have come since its name.
    subject: Option<(usize, bool)>,
    row: Option<u32>,
    /// The board has begun, so an answer may follow.
    pub has_board: bool,
    has_ended: bool,
}

impl Notes {
    /// Reads one more piece of text. A pair may run on from one piece to the next.
    pub fn read(&mut self, text: &[u8], spot: Spot) {
        let text = String::from_utf8_lossy(&text[..text.len().min(1000)]).to_ascii_lowercase();
        let words: Vec<&str> =
            text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let says = |digit: &str, names: &[&str]| {
            let terms: Vec<&str> =
                words.iter().copied().filter(|word| !["is", "a", "an", "means", "for", "are"].contains(word)).collect();
            let leads = terms.iter().position(|word| ["0", "1"].contains(word))
                < terms.iter().position(|word| WALLS.contains(word) || FREE.contains(word));
            terms.windows(2).any(|pair| pair[usize::from(!leads)] == digit && names.contains(&pair[usize::from(leads)]))
        };
        self.zero_is_wall |= says("0", WALLS) || says("1", FREE);

        for (index, &word) in words.iter().enumerate() {
            self.has_ended |= self.has_board && (index == 0 && ANSWERS.contains(&word) || word == "output");
            if self.has_ended {
                return;
            }
            match (word.parse(), self.subject) {
                (Ok(number), Some((end, is_plain))) => self.number(number, end, is_plain, spot),
                (Ok(_), None) => {}
                (Err(_), _) => self.word(word, text.contains(['(', '[', '{'])),
            }
        }
    }

    /// Whether the question is over, and the rest of the text is about its answer.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// A name at the end of a line is about that line, unless a list has been opened for it.
    pub fn end_line(&mut self) {
        (self.subject, self.row) = (None, None);
    }

    fn word(&mut self, word: &str, has_brackets: bool) {
        // In a title, "from 1 to 2" names no cell.
        let names = |names: &[&str]| names.contains(&word) && (has_brackets || !["from", "to"].contains(&word));
        match ([STARTS, GOALS].into_iter().position(names), self.subject) {
            (Some(end), Some((same, _))) if end == same => {}
            (Some(end), _) => (self.subject, self.row) = (Some((end, true)), None),
            (None, Some((end, is_plain))) => {
                let axis: &[&str] = if self.row.is_some() { &["col", "column", "c"] } else { &["row", "r"] };
                let fits = axis.contains(&word) || self.row.is_none() && FILLERS.contains(&word);
                self.subject = Some((end, is_plain && fits));
            }
            (None, None) => {}
        }
    }

    fn number(&mut self, number: u32, end: usize, is_plain: bool, spot: Spot) {
        let Some(row) = self.row.take() else { return self.row = Some(number) };
        if is_plain && self.named[end].is_none() {
            self.named[end] = Some((Cell::new(row, number), spot));
        } else {
            self.unclear.get_or_insert(spot);
        }
        self.subject = None;
    }
}
