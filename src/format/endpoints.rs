//! Where the start and the goal are: as given, as marked on the board, as named beside it, or in its corners.

use super::draft::{Draft, Guess};
use super::grid::Sighting;
use super::symbols::{Meaning, description, name, names};
use super::{Format, Hints, Spot};
use crate::error::Result;
use crate::{Board, Cell};

const ROLES: [&str; 2] = ["start", "goal"];

/// Puts the endpoints on `board`, and makes the first notice say how everything was read.
pub(super) fn place(board: &mut Board, meaning: &Meaning, hints: &Hints, draft: &mut Draft) -> Result<()> {
    let has_walls = hints.walls.is_some() || meaning.walls.chars().any(|wall| draft.grid.has(wall));
    let mut read = vec![if has_walls { format!("walls {}", names(meaning.walls.chars())) } else { "no walls".into() }];
    let others: Vec<char> = draft.grid.symbols().chars().filter(|&symbol| meaning.is_free(symbol)).collect();
    read.extend(
        (hints.walls.is_some() && !others.is_empty()).then(|| format!("free {}", names(others.iter().copied()))),
    );

    let mut ends = [hints.start, hints.goal];
    for (end, cell) in ends.iter_mut().enumerate().filter(|(_, cell)| cell.is_none()) {
        *cell = marked(end, meaning, draft)?;
        read.extend(cell.and(meaning.endpoints).map(|pair| format!("{} {}", ROLES[end], name(pair[end]))));
    }
    draft.notices.insert(0, format!("read as {}: {}", description(meaning.format), read.join(", ")));
    if meaning.endpoints.is_none() && ends.contains(&None) {
        if hints.walls.is_some() && meaning.format != Format::Movingai && !meaning.has_costs {
            refuse_other_marks(&others, draft)?;
        }
        ends = unmarked(ends, board, draft)?;
    } else if let Some(spot) = draft.notes.unclear {
        draft.notices.push(format!("the numbers on line {} are not used", spot.line));
    }

    let [Some(start), goal] = ends else {
        let [start, goal] = meaning.endpoints.unwrap_or_default();
        let spot = draft.grid.find(goal).next().map_or(Spot::line(1), |sighting| sighting.spot);
        return Err(spot.fault(
            "there is a goal but no start",
            draft.fix(&format!("Mark the start with {start}, or give it"), "--start R,C"),
        ));
    };
    board.set_start(start)?;
    board.set_goal(goal)?;
    for (end, given) in [hints.start, hints.goal].into_iter().enumerate() {
        let several =
            |pair: &[char; 2]| given.is_none() && allows_several(*pair) && draft.grid.find(pair[end]).count() > 1;
        let Some(pair) = meaning.endpoints.filter(several).filter(|pair| !meaning.walls.contains(pair[end])) else {
            continue;
        };
        let cells: Vec<Cell> =
            draft.grid.all().filter(|&(_, symbol)| symbol == pair[end]).map(|(cell, _)| cell).collect();
        draft.notices.push(format!("there are {} {}s", cells.len(), ROLES[end]));
        if end == 0 { board.set_starts(cells)? } else { board.set_goals(cells)? }
    }
    if meaning.has_costs {
        let digits = draft.grid.all().filter(|&(_, symbol)| meaning.is_free(symbol) && ('2'..='9').contains(&symbol));
        digits.for_each(|(cell, digit)| board.put_cost(cell, digit as u8 - b'0'));
        draft.notices.extend(board.has_costs().then(|| "a digit is the cost of entering its cell".into()));
    }
    for (role, cell, given) in [("start", Some(start), hints.start), ("goal", goal, hints.goal)] {
        let Some(cell) = cell.filter(|&cell| board.is_wall(cell)) else { continue };
        if meaning.format == Format::Movingai && given.is_some() && draft.grid.at(cell) == Some('W') {
            let cause = format!("the {role} {cell} is on water, which can be crossed only from water");
            return Err(Spot::line(1)
                .fault(cause, draft.fix("To search the water, name the other symbols as walls", "--walls CHARS")));
        }
        draft.notices.push(format!("the {role} {cell} is a wall, so there is no path"));
    }
    Ok(())
}

/// Letters may mark several starts or goals. A second dot, digit or `C` more likely means something else.
fn allows_several([start, goal]: [char; 2]) -> bool {
    start != goal && goal.is_ascii_alphabetic()
}

/// The first cell that has the symbol of the start (0) or the goal (1).
fn marked(end: usize, meaning: &Meaning, draft: &Draft) -> Result<Option<Cell>> {
    let Some(pair) = meaning.endpoints.filter(|pair| !meaning.walls.contains(pair[end])) else { return Ok(None) };
    let (role, symbol) = (ROLES[end], pair[end]);
    let found: Vec<Sighting> = draft.grid.find(symbol).collect();
    let (wanted, allowed) = if pair[0] == pair[1] { (end, 2) } else { (0, 1) };
    if let Some(extra) = found.get(allowed).filter(|_| !allows_several(pair)) {
        let Spot { line, column } = found[0].spot;
        let fix =
            draft.fix(&format!("Keep {}, or choose the {role}", ["one", "two"][allowed - 1]), &format!("--{role} R,C"));
        return Err(extra
            .spot
            .fault(format!("several {role}s: {} is also on line {line}, column {column}", name(symbol)), fix));
    }
    if let ([only], 1) = (&found[..], wanted) {
        let cause = format!("this is the only {}, and the start and the goal need one each", name(symbol));
        return Err(only.spot.fault(cause, draft.fix("Add the other, or give the goal", "--goal R,C")));
    }
    Ok(found.get(wanted).map(|sighting| sighting.cell))
}

/// With the walls named, every other symbol is free. But one that stands alone among them is there for a reason.
fn refuse_other_marks(free: &[char], draft: &Draft) -> Result<()> {
    let is_lone = |&&symbol: &&char| !" .-_01".contains(symbol) && draft.grid.find(symbol).count() == 1;
    let lone: Vec<char> = free.iter().filter(is_lone).copied().collect();
    match lone.first().and_then(|&symbol| draft.grid.find(symbol).next()) {
        Some(Sighting { spot, .. }) if lone.len() < free.len() || lone.len() == 2 => Err(spot.fault(
            format!("{} may mark the start or the goal", names(lone)),
            draft.fix("Write S and F in their place, or give both as row,column from 0", "--start R,C --goal R,C"),
        )),
        _ => Ok(()),
    }
}

/// The endpoints of a board that marks none.
fn unmarked(mut ends: [Option<Cell>; 2], board: &Board, draft: &mut Draft) -> Result<[Option<Cell>; 2]> {
    let named = draft.notes.named;
    // A cell that cannot be stood on shows that the text counts in another way.
    let misfit = named.into_iter().flatten().find(|&(cell, _)| board.is_wall(cell)).map(|(_, spot)| spot);
    let lone = if let [Some((_, spot)), None] | [None, Some((_, spot))] = named { Some(spot) } else { None };
    let lone = lone.filter(|_| ends.iter().zip(named).any(|(given, named)| given.is_none() && named.is_none()));
    if let Some(spot) = draft.notes.unclear.or(misfit).or(lone) {
        let fix =
            draft.fix("Judges differ in order and base, so give both as row,column from 0", "--start R,C --goal R,C");
        return Err(spot.fault("these numbers may be the start and the goal", fix));
    }
    for ((cell, role), named) in ends.iter_mut().zip(ROLES).zip(named) {
        if let (None, Some((named, spot))) = (*cell, named) {
            *cell = Some(named);
            draft.guess(
                Guess::Endpoints,
                format!("the {role} {named} is from line {}, read as row,column from 0", spot.line),
            );
        }
    }
    match ends {
        [Some(_), Some(_)] => {}
        [Some(_), None] => draft.guess(Guess::Endpoints, "no goal is marked or given, so a search floods the board"),
        [None, Some(_)] => draft.guess(Guess::Endpoints, "no start is marked, so it is the top-left corner"),
        [None, None] => {
            draft.guess(
                Guess::Endpoints,
                "no endpoints are marked, so the start is the top-left corner and the goal the bottom-right",
            );
            ends[1] = Some(board.last_cell());
        }
    }
    Ok([ends[0].or(Some(Cell::default())), ends[1]])
}
