//! Boards as text.

use super::Format;
use crate::error::{Error, Result};
use crate::{Board, Case, Cell, Corners, Count, Hints, Options};

/// Something that a search would do otherwise, once its board has been written in a format and read back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub enum Loss {
    /// The start and the goal change places, or are not held at all.
    Endpoints,
    /// The format implies other moves.
    Moves,
    /// It has no reach.
    Reach,
    /// It has another corner rule.
    Corners,
    /// It answers in another unit.
    Count,
}

impl Board {
    /// The board as a whole file in `format`. A Moving AI map has no endpoints.
    ///
    /// ```
    /// use gridwave::{Board, Format};
    /// let board: Board = "S.X\n..F".parse()?;
    /// assert_eq!(board.to_text(Format::Laser)?, "3 2\nC.*\n..C\n");
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the format needs a goal and there is none, or an endpoint shares its cell with the other or with a wall.
    pub fn to_text(&self, format: Format) -> Result<String> {
        let (rows, cols) = (self.rows(), self.cols());
        let (mut text, [free, wall, start, goal]) = match format {
            Format::Plain => (String::new(), *b".XSF"),
            Format::Matrix => (String::new(), *b"01SF"),
            Format::Queen => (format!("1\n{rows} {cols}\n"), *b".XSF"),
            Format::Laser => (format!("{cols} {rows}\n"), *b".*CC"),
            Format::Movingai => (format!("type octile\nheight {rows}\nwidth {cols}\nmap\n"), *b".@.."),
        };
        if format != Format::Movingai {
            self.check_endpoints_can_be_written(format)?;
        }
        let symbol = |cell: Cell| match cell {
            _ if self.is_wall(cell) => wall,
            _ if cell == self.start() => start,
            _ if Some(cell) == self.goal() => goal,
            _ => free,
        };
        for cell in self.cells() {
            text.push(symbol(cell).into());
            if cell.col + 1 == cols {
                text.push('\n');
            } else if format == Format::Matrix {
                text.push(',');
            }
        }
        Ok(text)
    }

    /// What is lost of a question in writing its board as `format`. This reads the text back to find out.
    ///
    /// # Errors
    /// As [`Self::to_text`].
    #[doc(hidden)]
    pub fn losses(&self, format: Format, options: Options, count: Count) -> Result<Vec<Loss>> {
        let Case { board, format, .. } = Case::parse(&self.to_text(format)?, Hints::default())?;
        let corners = if options.moves.has_diagonals() { options.corners } else { Corners::default() };
        let checks = [
            (Loss::Endpoints, board != *self),
            (Loss::Moves, format.moves() != options.moves),
            (Loss::Reach, options.moves.has_rays() && options.reach.is_some()),
            (Loss::Corners, corners != format.corners(options.moves)),
            (Loss::Count, count != format.count()),
        ];
        Ok(checks.into_iter().filter_map(|(loss, is_lost)| is_lost.then_some(loss)).collect())
    }

    fn check_endpoints_can_be_written(&self, format: Format) -> Result<()> {
        let fault = match self.goal() {
            None if matches!(format, Format::Queen | Format::Laser) => "this format needs a goal: place one",
            Some(goal) if goal == self.start() => "text has one symbol a cell, and the start is on the goal: move one",
            goal if self.is_wall(self.start()) || goal.is_some_and(|goal| self.is_wall(goal)) => {
                "text has one symbol a cell, and an endpoint is on a wall: erase the wall"
            }
            _ => return Ok(()),
        };
        Err(Error::Board(fault.into()))
    }
}
