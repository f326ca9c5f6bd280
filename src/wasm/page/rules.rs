//! What follows from a pane's options, so that the page need not work it out.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wasm::convert::{Thrown, typed};
use crate::{Algorithm, Corners, Count, Direction, Format, Mark, Moves, Options, Stop};

/// What an answer counts.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Moves,
    Cells,
    Turns,
    /// A rook's turns.
    Mirrors,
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
    can_be_wrong: bool,
    /// The algorithms that can search with these moves.
    algorithms: Vec<Algorithm>,
    /// The units that an answer can be in.
    counts: Vec<Count>,
    /// The unit asked for, or moves if that means nothing here.
    pub count: Count,
    measure: Measure,
    /// The judge that asks this question.
    judge: Format,
    directions: Vec<Direction>,
    /// The same search with its mistake put right.
    mended: Options,
    /// The search to set beside this one.
    rival: Options,
}

impl Rules {
    pub fn new(options: Options, count: Count) -> Self {
        use strum::VariantArray;
        let Options { moves, reach, corners, stop, algorithm, .. } = options;
        let counts: Vec<Count> = Count::VARIANTS.iter().copied().filter(|own| own.validate(options).is_ok()).collect();
        let count = if counts.contains(&count) { count } else { Count::Moves };
        let suits = |&algorithm: &Algorithm| Options { moves, algorithm, ..Options::default() }.validate().is_ok();
        let other_mark = if options.marking() == Mark::Entry { Mark::Exit } else { Mark::Entry };
        Self {
            moves,
            reach: reach.map(Into::into),
            corners,
            mark: options.marking(),
            usual_mark: Options { mark: None, ..options }.marking(),
            stop,
            algorithm,
            casts_rays: moves.has_rays() && !options.has_headings(),
            has_headings: options.has_headings(),
            has_diagonals: moves.has_diagonals(),
            can_be_wrong: options.can_be_wrong(),
            algorithms: Algorithm::VARIANTS.iter().copied().filter(suits).collect(),
            counts,
            count,
            measure: match count {
                Count::Moves => Measure::Moves,
                Count::Cells => Measure::Cells,
                Count::Turns if moves == Moves::Rook => Measure::Mirrors,
                Count::Turns => Measure::Turns,
            },
            judge: Format::of_judge(moves, count),
            directions: moves.directions().to_vec(),
            mended: options.mended(),
            rival: if options.can_be_wrong() {
                options.mended()
            } else {
                Options { mark: Some(other_mark), ..options }
            },
        }
    }
}

#[wasm_bindgen(js_name = rulesOf)]
pub fn rules_of(options: Ts<Options>, count: Ts<Count>) -> Thrown<Ts<Rules>> {
    Ok(typed(&Rules::new(options.to_rust()?, count.to_rust()?)))
}

/// `options` with one changed, less whatever would then mean nothing. New moves take the corner rule of `format`.
#[wasm_bindgen]
pub fn amended(
    options: Ts<Options>,
    #[wasm_bindgen(unchecked_param_type = "keyof Options")] name: &str,
    value: &str,
    format: Option<Ts<Format>>,
) -> Thrown<Ts<Options>> {
    let mut options = options.to_rust()?.amended(name, value)?;
    if let Some(format) = format.filter(|_| name == "moves") {
        options.corners = format.to_rust()?.corners(options.moves);
    }
    Ok(typed(&options))
}
