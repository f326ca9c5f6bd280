//! Tries a program on many boards, and shrinks one that it fails.

use std::collections::VecDeque;

use super::evidence::Evidence;
use super::problem::Trial;
use super::protocol::{FaultKind, Reply, Request};
use super::{Judge, Marking, Problem, Verdict};
use crate::Board;
use crate::teach::cuts::Cuts;

/// After a failure, boards are still tried up to this many in all, to learn what kind it is.
const ENOUGH: usize = 70;
const MOST_CUTS: u32 = 400;
/// Running out of time or of entries on a board with more cells than this may only be slowness.
const SMALL: usize = 200;

/// Asks for one run after another, until it has a verdict.
#[derive(Debug)]
pub struct Examiner {
    pub(super) problem: Problem,
    /// Each board to come, with the one that goes before it in its input.
    to_try: VecDeque<(Board, Option<Board>)>,
    planned: usize,
    pub(super) trials: Vec<Trial>,
    pub(super) evidence: Evidence,
    /// The smallest failure so far.
    pub(super) failure: Option<Trial>,
    cuts: Option<Cuts>,
    cuts_left: u32,
}

impl Examiner {
    /// `largest` is the side of the last board.
    #[must_use]
    pub fn new(problem: Problem, largest: u32) -> Self {
        let boards = problem.test_boards();
        // A program that keeps something from one case to the next fails only in company.
        let pairs = boards.windows(2).skip(40).take(if problem.judge == Judge::Queen { 12 } else { 0 });
        let pairs: Vec<_> = pairs.map(|pair| (pair[0].clone(), Some(pair[1].clone()))).collect();
        let alone = boards.into_iter().chain(problem.large_board(largest)).map(|board| (board, None));
        let to_try: VecDeque<_> = alone.chain(pairs).collect();
        let (trials, evidence) = (Vec::new(), Evidence::default());
        Self {
            problem,
            planned: to_try.len(),
            to_try,
            trials,
            evidence,
            failure: None,
            cuts: None,
            cuts_left: MOST_CUTS,
        }
    }

    /// How far it has got, from 0 to 1.
    #[must_use]
    pub fn progress(&self) -> f32 {
        1.0 - self.to_try.len() as f32 / self.planned as f32
    }

    /// Whether it has found a failure, and is making that smaller.
    #[must_use]
    pub fn is_shrinking(&self) -> bool {
        self.cuts.is_some()
    }

    /// Gives up on what is left. Call it between a reply and the next request.
    pub fn hurry(&mut self) {
        self.to_try.clear();
        self.cuts_left = self.cuts_left.min(if self.is_shrinking() { 0 } else { 30 });
    }

    /// What to run next; `None` once there is a verdict.
    pub fn request(&mut self) -> Option<Request> {
        if self.to_try.is_empty() {
            let smaller = self.next_cut()?;
            self.to_try.push_back((smaller, self.failure.as_ref()?.earlier.clone()));
        }
        self.to_try.front().map(|(board, earlier)| self.problem.request(board, earlier.as_ref()))
    }

    fn next_cut(&mut self) -> Option<Board> {
        self.cuts_left = self.cuts_left.checked_sub(1)?;
        let failure = self.failure.as_ref()?;
        let cuts = self.cuts.get_or_insert_with(|| Cuts::new(failure.board.clone(), self.problem.square));
        loop {
            match cuts.propose().ok()?? {
                smaller if self.problem.admits(&smaller) => return Some(smaller),
                _ => cuts.settle(None),
            }
        }
    }

    /// Takes the reply to the last request.
    pub fn reply(&mut self, reply: Reply) {
        let Some((board, earlier)) = self.to_try.pop_front() else { return };
        let trial = self.problem.trial(board, earlier, reply);
        let kind = |trial: &Trial| trial.fault.as_ref().map(|fault| fault.kind);
        if matches!(kind(&trial), Some(FaultKind::Time | FaultKind::Hung | FaultKind::Memory)) {
            // Each further run could take as long.
            self.hurry();
            self.cuts_left = 0;
        }
        if self.is_shrinking() {
            let is_alike = self.fails(&trial) && self.failure.as_ref().is_some_and(|own| kind(own) == kind(&trial));
            self.cuts.iter_mut().for_each(|cuts| cuts.settle(is_alike.then(|| trial.board.clone())));
            self.failure = if is_alike { Some(trial) } else { self.failure.take() };
            return;
        }
        self.evidence.add(&trial);
        self.trials.push(trial.clone());
        if self.failure.is_none() && self.fails(&trial) {
            let explains = |other: &Problem| self.trials.iter().all(|own| own.fault.is_some() || other.is_right(own));
            let other = self.problem.alternatives().find(explains);
            self.problem = other.unwrap_or(self.problem.clone());
        }
        if self.fails(&trial) && self.failure.as_ref().is_none_or(|own| trial.board.area() < own.board.area()) {
            self.failure = Some(trial);
        }
        let marking = self.evidence.marking(self.problem.options.moves);
        if marking == Some(Marking::ExitNoSkip) {
            self.to_try.retain(|(board, _)| board.area() <= 36);
        }
        if self.failure.is_some() && self.trials.len() >= if marking == Some(Marking::None) { 8 } else { ENOUGH } {
            self.to_try.clear();
        }
    }

    fn fails(&self, trial: &Trial) -> bool {
        let is_swamped = || {
            trial.replay.circles() == 0 && trial.replay.entries.len() as u32 > self.problem.most_takes(&trial.board) / 2
        };
        match trial.fault.as_ref().map(|fault| fault.kind) {
            None => !self.problem.is_right(trial),
            // Duplicates that breed do end, in time, and have a finding of their own.
            Some(FaultKind::Queue) => !is_swamped(),
            Some(FaultKind::Time | FaultKind::Output) => trial.board.area() <= SMALL || !self.evidence.is_traced(),
            Some(_) => true,
        }
    }

    /// The verdict on what has been run.
    #[must_use]
    pub fn verdict(&self) -> Verdict {
        Verdict::new(self)
    }
}
