//! Reads and solves the cases of an input on a few threads, and hands them back in order.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use gridwave::{Case, Error, Solver};

/// Reading is a third of the work and only one thread can do it, so more would wait.
const MAX_THREADS: usize = 3;
/// Small boards go in batches, since waking a thread takes longer than solving one.
const BATCH_CELLS: u32 = 100_000;
const BATCH_CASES: usize = 256;

type Done<T> = Result<(T, Case), Error>;

/// What `work` made of each case, and the case.
pub fn in_order<T: Send + 'static>(
    cases: impl Iterator<Item = Result<Case, Error>> + Send + 'static,
    work: impl Fn(&mut Solver, &Case) -> T + Send + Sync + 'static,
) -> impl Iterator<Item = Done<T>> {
    let threads = thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS);
    let (turns, queue) = sync_channel(threads);
    let (input, work) = (Arc::new(Mutex::new((cases.fuse(), turns))), Arc::new(work));
    for _ in 0..threads {
        let (input, work) = (Arc::clone(&input), Arc::clone(&work));
        // Nobody joins them: after an error, one may be waiting for input that never comes.
        thread::spawn(move || {
            let mut solver = Solver::default();
            while let Some((batch, reply)) = take_batch(&input) {
                let mut finish = |case| (work(&mut solver, &case), case);
                let _ = reply.send(batch.into_iter().map(|case| case.map(&mut finish)).collect());
            }
        });
    }
    queue.into_iter().flat_map(|turn: Receiver<Vec<Done<T>>>| turn.recv().expect("each batch gets its reply"))
}

type Batch = Vec<Result<Case, Error>>;

/// The next cases, and where to send their results. That place is queued under the lock, which keeps the order.
fn take_batch<Reply>(
    input: &Mutex<(impl Iterator<Item = Result<Case, Error>>, SyncSender<Receiver<Reply>>)>,
) -> Option<(Batch, SyncSender<Reply>)> {
    let (cases, turns) = &mut *input.lock().ok()?;
    let (mut batch, mut cells) = (Vec::new(), 0);
    while cells < BATCH_CELLS && batch.len() < BATCH_CASES {
        let Some(case) = cases.next() else { break };
        cells += case.as_ref().map_or(BATCH_CELLS, |case| case.board.rows() * case.board.cols());
        batch.push(case);
    }
    let (reply, turn) = sync_channel(1);
    (!batch.is_empty() && turns.send(turn).is_ok()).then_some((batch, reply))
}
