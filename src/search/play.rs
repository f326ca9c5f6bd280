//! Runs visits up to a target: whole while it is far away, and event by event when it is near.

use super::memory::{Action, Progress};
use super::terrain::State;
use super::{Event, Mark, Moment, Search, Target};

/// A planned or played action.
#[derive(Debug, Clone, Copy)]
pub(super) struct Step {
    pub at: Moment,
    pub action: Action,
    /// The state that its visit took out.
    origin: State,
}

impl Search {
    /// Does `action` now, or adds it to the plan.
    #[inline(always)]
    pub(super) fn emit<const NOW: bool>(&mut self, at: Moment, action: Action) {
        if NOW && !matches!(action, Action::Finish(_)) {
            self.memory.apply(at, action);
        } else {
            self.plan(at, action);
        }
    }

    fn plan(&mut self, at: Moment, action: Action) {
        // Events that stand in for each other under different rules share a part.
        let part = match action {
            Action::Wave(_) => 1,
            Action::Mark(_) if self.mark == Mark::Entry => 1,
            Action::TakeOut(_) | Action::Queue(..) | Action::Pass(_) | Action::EndRay(..) => 2,
            Action::Mark(_) | Action::Stale => 3,
            Action::Finish(_) => 4,
        };
        let origin = self.memory.front().map_or(self.start, |entry| entry.state);
        self.planned.push_back(Step { at: Moment { part, ..at }, action, origin });
    }

    /// The next step, which is planned if need be but not played.
    pub(super) fn peek(&mut self) -> Option<Step> {
        if self.planned.is_empty() && self.outcome().is_none() {
            if self.elapsed() == 0 { self.begin() } else { self.visit::<false>() }
        }
        self.planned.front().copied()
    }

    pub(super) fn play(&mut self) -> Option<Step> {
        let step = self.peek()?;
        self.planned.pop_front();
        if self.played.last().is_some_and(|last| last.at.start_of_visit() != step.at.start_of_visit()) {
            self.played.clear();
        }
        self.played.push(step);
        self.memory.apply(step.at, step.action);
        Some(step)
    }

    /// Runs forward to `target` and returns true, or returns false between two visits once
    /// the position has reached `pause`.
    pub(crate) fn run(&mut self, target: Target, pause: u64) -> bool {
        loop {
            if self.planned.is_empty() && self.outcome().is_none() && self.elapsed() > 0 {
                // The last visit before the target is always planned, so that it can be shown.
                let position = pause.min(target.position.saturating_sub(self.longest_visit));
                self.hurry(position, target.moment.cells.saturating_sub(2));
                if self.planned.is_empty() && self.elapsed() >= pause {
                    return false;
                }
            }
            match self.peek() {
                Some(step) if target.admits(self.elapsed() + 1, step.at) => self.play(),
                _ => return true,
            };
        }
    }

    /// Makes whole visits while below both bounds, or until the finish is planned.
    #[inline(never)]
    fn hurry(&mut self, position: u64, cells: u32) {
        while self.elapsed() < position && self.memory.now.visit.cells < cells && self.planned.is_empty() {
            self.played.clear();
            self.visit::<true>();
        }
    }

    /// Where the last event fell.
    pub(crate) fn moment(&self) -> Moment {
        self.played.last().map_or(self.memory.now.visit, |step| step.at)
    }

    /// Where the next event will fall.
    pub(crate) fn next_moment(&mut self) -> Option<Moment> {
        self.peek().map(|step| step.at)
    }

    /// Whether the visit in progress has events still to come.
    pub(crate) fn is_mid_visit(&mut self) -> bool {
        self.next_moment().is_some_and(|next| next.start_of_visit() == self.moment().start_of_visit())
    }

    /// The distance of the wave that has just come out whole, if the next event begins another.
    pub(crate) fn finished_wave(&mut self) -> Option<u32> {
        let begins_wave = matches!(self.peek()?.action, Action::Wave(_));
        self.next_wave().checked_sub(1).filter(|_| begins_wave)
    }

    /// Whether running forward ends at `target`, with its visit there to be shown.
    pub(crate) fn can_run_to(&mut self, target: Target) -> bool {
        if self.played.is_empty() {
            self.next_moment().is_some_and(|next| target.admits(self.elapsed() + 1, next))
        } else {
            target.admits(self.elapsed(), self.moment())
        }
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.memory.now
    }

    /// Returns to a copy of [`Self::progress`] that this search made between two visits.
    pub(crate) fn restore(&mut self, progress: &Progress) {
        self.memory.now = progress.clone();
        self.planned.clear();
        self.played.clear();
    }

    pub(super) fn event(&self, step: Step) -> Event {
        let cell_of = |state| self.terrain.cell(state);
        let heading_of = |state| self.terrain.heading(state);
        let from = cell_of(step.origin);
        match step.action {
            Action::Wave(distance) => Event::Wave { distance },
            Action::TakeOut(entry) => {
                Event::Dequeued { cell: from, heading: heading_of(entry.state), distance: entry.distance() }
            }
            Action::Stale => Event::Stale { cell: from },
            Action::Mark(entry) => Event::Marked {
                cell: cell_of(entry.state),
                heading: heading_of(entry.state),
                distance: entry.distance(),
            },
            Action::Queue(entry, _) => Event::Queued {
                cell: cell_of(entry.state),
                heading: heading_of(entry.state),
                distance: entry.distance(),
                from: (step.at.along > 0).then_some(from),
                duplicate: entry.is_duplicate(),
            },
            Action::Pass(state) => Event::Passed { cell: cell_of(state), from },
            Action::EndRay(state, reason) => {
                let direction = self.terrain.directions[step.at.direction as usize - 1];
                Event::RayEnded { cell: cell_of(state), from, direction, reason }
            }
            Action::Finish(outcome) => Event::Finished { outcome },
        }
    }
}
