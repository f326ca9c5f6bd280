//! Boards as text.

use super::Format;
use crate::error::{Error, Result};
use crate::{Board, Cell};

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
