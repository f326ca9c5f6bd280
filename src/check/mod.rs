//! Says what is wrong with someone's program.
//!
//! Nothing here runs one. An [`Interview`] and then an [`Examiner`] ask for runs, one at a time, and the page or the
//! command line brings each [`Reply`] from `src/tracer` or from a process.

mod boards;
mod evidence;
mod examiner;
mod findings;
mod interview;
mod joiner;
mod judge;
mod problem;
mod protocol;
mod replay;
mod verdict;

pub use examiner::Examiner;
pub use interview::{Assumed, Interview};
pub use judge::Judge;
pub use problem::Problem;
pub use protocol::{Fault, FaultKind, Reply, Request};
pub use replay::Playback;
pub use verdict::{Answer, Finding, Marking, Verdict};
