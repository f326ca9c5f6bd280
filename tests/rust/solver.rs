//! The fast solver against the stepping engine.

use gridwave::{Board, Options, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{MOVES, any_rules, assert_legal, boards_of, finished, seeded};

/// On, just under and just over the edges of tiles, 16-byte chunks and words.
const SIDES: [u32; 18] = [1, 1, 2, 7, 8, 9, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 127, 129];

fn boards() -> impl Strategy<Value = Board> {
    boards_of((select(&SIDES[..]), select(&SIDES[..])))
}

fn assert_agrees(solver: &mut Solver, board: &Board, options: Options) {
    let expected = finished(board, options).distance();
    assert_eq!(solver.distance(board, options).unwrap(), expected);
    let path = solver.path(board, options).unwrap();
    assert_eq!(path.is_some(), expected.is_some());
    if let Some((path, moves)) = path.zip(expected) {
        assert_legal(board, options, &path, moves);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn one_solver_gets_every_move_right_on_board_after_board(boards in prop::collection::vec(boards(), 2)) {
        let mut solver = Solver::default();
        for moves in MOVES {
            for board in &boards {
                assert_agrees(&mut solver, board, Options { moves, ..Options::default() });
            }
        }
    }

    #[test]
    fn the_solver_equals_the_stepping_engine_under_any_rules(board in boards(), options in any_rules()) {
        assert_agrees(&mut Solver::default(), &board, options);
    }
}

#[test]
fn a_board_without_a_goal_has_no_answer_to_give() {
    assert!(gridwave::solve(&"S..".parse().unwrap(), Options::default()).unwrap_err().to_string().contains("no goal"));
}
