//! 0-1 BFS and A* over (cell, heading) states.

use gridwave::internal::empty_board_cost;
use gridwave::{Algorithm, Cell, Direction, Event, Moves, Options, Search};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{CORNERS, RAYS, assert_legal, boards, finished, oracle, seeded};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn heading_searches_give_the_bfs_distance(board in boards(10), moves in select(&RAYS[..]), corners in select(&CORNERS[..])) {
        let bfs = Options { moves, corners, ..Options::default() };
        prop_assert_eq!(finished(&board, bfs).distance(), oracle(&board, bfs));
        for algorithm in [Algorithm::ZeroOne, Algorithm::Astar] {
            let search = finished(&board, Options { algorithm, ..bfs });
            prop_assert_eq!(search.distance(), oracle(&board, bfs));
            if let Some(moves) = search.distance() {
                assert_legal(&board, bfs, &search.path().unwrap(), moves);
            }
        }
    }

    #[test]
    fn the_queue_is_shown_in_the_order_that_it_comes_out(board in boards(4), moves in select(&RAYS[..]), astar: bool) {
        let algorithm = if astar { Algorithm::Astar } else { Algorithm::ZeroOne };
        let mut search = Search::new(&board, Options { moves, algorithm, ..Options::default() }).unwrap();
        loop {
            let queue: Vec<_> = search.queue().collect();
            prop_assert!(queue.is_sorted_by_key(|entry| entry.distance + entry.estimate.unwrap_or(0)));
            match search.next() {
                Some(Event::Dequeued { cell, heading, .. }) => prop_assert_eq!((cell, heading), (queue[0].cell, queue[0].heading)),
                Some(_) => {}
                None => break,
            }
        }
    }
}

#[test]
fn the_heuristic_is_the_exact_cost_on_an_empty_board() {
    // A best route to a goal within 6 cells never strays past 12, so this board is as good as endless.
    let centre = Cell::new(14, 14);
    for moves in RAYS {
        for heading in moves.directions().iter().copied().map(Some).chain([None]) {
            let costs = pathfinding::prelude::dijkstra_all(
                &(centre, heading),
                |&(cell, facing): &(Cell, Option<Direction>)| {
                    let step = move |&way: &Direction| {
                        let next = Cell::new(
                            cell.row.wrapping_add_signed(way.row.into()),
                            cell.col.wrapping_add_signed(way.col.into()),
                        );
                        (next.row < 29 && next.col < 29).then_some(((next, Some(way)), u32::from(facing != Some(way))))
                    };
                    moves.directions().iter().filter_map(step).collect::<Vec<_>>()
                },
            );
            for goal in (8..=20).flat_map(|row| (8..=20).map(move |col| Cell::new(row, col))) {
                let arrivals = moves.directions().iter().filter_map(|&way| costs.get(&(goal, Some(way))));
                let exact = if goal == centre { Some(0) } else { arrivals.map(|&(_, cost)| cost).min() };
                assert_eq!(empty_board_cost(moves, centre, heading, goal), exact, "{moves} {heading:?} to {goal}");
            }
        }
    }
}

#[test]
fn astar_answers_one_where_an_overestimate_would_answer_two() {
    let options = Options { moves: Moves::Queen, algorithm: Algorithm::Astar, ..Options::default() };
    assert_eq!(finished(&"...\nS.F".parse().unwrap(), options).distance(), Some(1));
}
