//! What follows from a pane's options, so that the page need not work it out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::search::frontier::Container;
use crate::search::settings::names_of;
use crate::wasm::convert::{Thrown, typed};
use crate::{Algorithm, Corners, Count, Direction, Format, Mark, Moves, Options, Settings, Stop};

/// What an answer counts.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Moves,
    Cells,
    Turns,
    /// A rook's turns.
    Mirrors,
    Cost,
}

/// Options with every default filled in.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts, read by name in JavaScript")]
pub struct Rules {
    moves: Moves,
    reach: Option<u32>,
    corners: Corners,
    mark: Mark,
    /// The marking rule that this algorithm has unless another is chosen.
    usual_mark: Mark,
    stop: Stop,
    algorithm: Algorithm,
    /// A move runs along a ray, so `stop` and `reach` apply.
    casts_rays: bool,
    /// An entry is a cell and a heading.
    has_headings: bool,
    /// `corners` applies.
    has_diagonals: bool,
    /// Whether some board gets a wrong answer.
    pub can_be_wrong: bool,
    container: Container,
    /// A distance is a cost, and a cell joins only if that is less than before.
    has_costs: bool,
    has_estimate: bool,
    /// The order of directions that was asked for, and the one that the moves have otherwise.
    order: Option<String>,
    usual_order: String,
    /// What can be chosen without a change to anything else.
    algorithms: Vec<Algorithm>,
    move_choices: Vec<Moves>,
    marks: Vec<Mark>,
    /// The units that an answer can be in.
    count_choices: Vec<Count>,
    /// The unit asked for, or moves if that means nothing here.
    pub count: Count,
    measure: Measure,
    /// The judge that asks this question.
    judge: Format,
    directions: Vec<Direction>,
    /// The same search with its mistake put right.
    #[tsify(type = "Options")]
    mended: Settings,
    /// The search to set beside this one.
    #[tsify(type = "Options")]
    rival: Settings,
}

/// The values of one option that mean something beside the others.
fn choices<T: strum::VariantArray + Copy>(with: impl Fn(T) -> Options) -> Vec<T> {
    T::VARIANTS.iter().copied().filter(|&value| with(value).validate().is_ok()).collect()
}

/// These rules with the one mistake put right that can make them wrong.
fn mended(options: Options) -> Options {
    match options.algorithm {
        Algorithm::Bfs => Options { stop: Stop::Level, ..options },
        Algorithm::Dfs => Options { algorithm: Algorithm::Bfs, mark: None, ..options },
        Algorithm::Greedy => Options { algorithm: Algorithm::Astar, mark: None, ..options },
        _ => Options { mark: None, ..options },
    }
}

fn rival(options: Options) -> Options {
    match options.algorithm {
        _ if options.can_be_wrong() => mended(options),
        Algorithm::Astar if options.has_costs() => options.corrected(),
        Algorithm::Dijkstra | Algorithm::Bidirectional => Options { algorithm: Algorithm::Bfs, mark: None, ..options },
        _ => Options { mark: Some(if options.marking() == Mark::Entry { Mark::Exit } else { Mark::Entry }), ..options },
    }
}

impl Rules {
    pub fn new(settings: Settings, count: Count, board_has_costs: bool) -> Self {
        use strum::VariantArray;
        let options = settings.options;
        let Options { moves, reach, corners, stop, algorithm, .. } = options;
        let is_cost = board_has_costs && options.has_costs();
        let count_choices: Vec<Count> =
            Count::VARIANTS.iter().copied().filter(|own| own.validate(options).is_ok() && !is_cost).collect();
        let count = if count_choices.contains(&count) { count } else { Count::Moves };
        let bare = Options { moves, algorithm, ..Options::default() };
        Self {
            moves,
            reach: reach.map(Into::into),
            corners,
            mark: options.marking(),
            usual_mark: bare.marking(),
            stop,
            algorithm,
            casts_rays: moves.has_rays() && !options.has_headings(),
            has_headings: options.has_headings(),
            has_diagonals: moves.has_diagonals(),
            can_be_wrong: options.can_be_wrong(),
            container: options.container(),
            has_costs: options.has_costs(),
            has_estimate: options.has_estimate(),
            order: settings.order.map(Into::into),
            usual_order: names_of(moves.directions()),
            algorithms: choices(|algorithm| Options { algorithm, ..bare }),
            move_choices: choices(|moves| Options { moves, ..bare }),
            marks: choices(|mark| Options { mark: Some(mark), ..bare }),
            count_choices,
            count,
            measure: match count {
                _ if is_cost => Measure::Cost,
                Count::Moves => Measure::Moves,
                Count::Cells => Measure::Cells,
                Count::Turns if moves == Moves::Rook => Measure::Mirrors,
                Count::Turns => Measure::Turns,
            },
            judge: Format::of_judge(moves, count),
            directions: settings.directions().to_vec(),
            mended: settings.with(mended(options)),
            rival: settings.with(rival(options)),
        }
    }
}

#[wasm_bindgen(js_name = rulesOf)]
pub fn rules_of(options: Ts<Settings>, count: Ts<Count>, board_has_costs: Option<bool>) -> Thrown<Ts<Rules>> {
    Ok(typed(&Rules::new(options.to_rust()?, count.to_rust()?, board_has_costs == Some(true))))
}

/// `options` with one changed, less whatever would then mean nothing. New moves take the corner rule of `format`.
#[wasm_bindgen]
pub fn amended(
    options: Ts<Settings>,
    #[wasm_bindgen(unchecked_param_type = "keyof Options")] name: &str,
    value: &str,
    format: Option<Ts<Format>>,
) -> Thrown<Ts<Settings>> {
    let before = options.to_rust()?;
    let mut settings = before;
    match (name, value.trim()) {
        ("reach", "") => settings.options.reach = None,
        ("order", "") => settings.order = None,
        _ => settings.set(name, value)?,
    }
    let options = &mut settings.options;
    if name == "moves" {
        let bare = Options { reach: None, mark: None, ..*options };
        options.algorithm = if bare.validate().is_ok() { options.algorithm } else { Algorithm::Bfs };
        options.reach = options.reach.filter(|_| options.moves.has_rays());
        options.corners = format
            .map(|format| format.to_rust())
            .transpose()?
            .map_or(options.corners, |own| own.corners(options.moves));
        settings.order = settings.order.filter(|_| options.moves.directions() == before.moves.directions());
    }
    if options.algorithm != before.algorithm {
        // Each algorithm starts from its own usual marking rule.
        (options.reach, options.mark) = (None, None);
    }
    settings.validate()?;
    Ok(typed(&settings))
}
