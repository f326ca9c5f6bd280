//! What holds for the board reader on any bytes. The fuzzer and the seeded tests both call it.

use gridwave::internal::Scenario;
use gridwave::{Board, Case, Cell, Error, Format, Hints, Options, Reader, Search, solve};

pub fn check(bytes: &[u8]) {
    let format = [Format::Plain, Format::Queen, Format::Laser, Format::Movingai, Format::Matrix][bytes.len() % 5];
    let given =
        Hints { walls: Some("#1é".into()), start: Some(Cell::new(0, 0)), goal: Some(Cell::new(0, 1)), format: None };
    for hints in [Hints::default(), Hints { format: Some(format), ..Hints::default() }, given] {
        for case in Reader::new(bytes, hints) {
            match case {
                Ok(case) => check_case(&case),
                Err(Error::Text { line, column, cause, fix }) => {
                    assert!((1..=bytes.len() + 1).contains(&(line as usize)) && column >= 1);
                    assert!(!cause.is_empty() && !fix.is_empty());
                }
                Err(other) => assert!(!other.to_string().is_empty()),
            }
        }
    }
    for row in Scenario::parse_all(&String::from_utf8_lossy(bytes)).into_iter().flatten().flatten() {
        assert!([row.start, row.goal].iter().all(|end| end.row < row.rows && end.col < row.cols));
    }
}

fn check_case(Case { board, notices, .. }: &Case) {
    assert!(notices[0].starts_with("read as"));
    if board.rows() * board.cols() > 10_000 {
        return;
    }
    if let Ok(text) = board.to_text(Format::Plain) {
        assert_eq!(text.parse::<Board>().as_ref(), Ok(board), "{text}");
    }
    if board.goal().is_some() {
        let mut search = Search::new(board, Options::default()).unwrap();
        search.finish();
        assert_eq!(solve(board, Options::default()).unwrap().map(|path| path.len() as u32 - 1), search.distance());
    }
}
