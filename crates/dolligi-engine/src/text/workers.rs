//! Threads that work on jobs and hand them back in the order given. The caller helps while it waits.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

/// Threads and their buffers cost a fifth more time at 700², and save a tenth at 1000².
pub(super) const PARALLEL_CELLS: usize = 3 << 18;

/// One thread does all I/O, and it cannot feed more workers than this.
const MOST_WORKERS: usize = 3;

/// Jobs that may wait for each worker, so that it has work while the caller does a job of its own.
const BACKLOG: usize = 4;

/// How many threads may be used, the calling one included. `None` is one for each core.
#[derive(Clone, Copy, Debug)]
pub struct Threads(pub Option<NonZeroUsize>);

impl Threads {
    pub const ONE: Self = Self(Some(NonZeroUsize::MIN));

    pub(super) fn workers_for(self, cells: usize) -> usize {
        if cells < PARALLEL_CELLS {
            return 0;
        }
        let threads = self.0.or_else(|| thread::available_parallelism().ok());
        threads.map_or(0, |threads| threads.get() - 1).min(MOST_WORKERS)
    }
}

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

pub(super) struct Workers<'a, Job> {
    work: fn(&mut Job),
    tasks: Sender<Task<'a>>,
    unstarted: Arc<Mutex<Receiver<Task<'a>>>>,
    /// The oldest first.
    results: VecDeque<Receiver<Job>>,
    most_out: usize,
}

impl<'a, Job: Send + 'a> Workers<'a, Job> {
    /// Starts as many of `count` workers as the system allows, or returns `None` for none.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        count: usize,
        work: fn(&mut Job),
    ) -> Option<Self>
    where
        'a: 'scope,
    {
        let (tasks, unstarted) = (count > 0).then(channel::<Task>)?;
        let unstarted = Arc::new(Mutex::new(unstarted));
        let start_one = |_| {
            let unstarted = unstarted.clone();
            let next = move || unstarted.lock().ok()?.recv().ok();
            let serve = move || std::iter::from_fn(next).for_each(|task| task());
            thread::Builder::new().spawn_scoped(scope, serve).ok()
        };
        let most_out = BACKLOG * (0..count).map_while(start_one).count();
        (most_out > 0).then(|| Self { work, tasks, unstarted, results: VecDeque::new(), most_out })
    }

    pub fn has_room(&self) -> bool {
        self.results.len() < self.most_out
    }

    /// Has the next free worker run `task`.
    pub fn run(&self, task: impl FnOnce() + Send + 'a) {
        self.tasks.send(Box::new(task)).expect("the receiver is kept");
    }

    pub fn give(&mut self, mut job: Job) {
        let (work, (done, result)) = (self.work, sync_channel(1));
        self.results.push_back(result);
        self.run(move || {
            work(&mut job);
            // After an error, nobody waits for it.
            let _ = done.send(job);
        });
    }

    /// The oldest job, if any is out.
    pub fn take(&mut self) -> Option<Job> {
        let oldest = self.results.pop_front()?;
        loop {
            if let Ok(job) = oldest.try_recv() {
                return Some(job);
            }
            // A worker holds the lock only while it waits for a task, or takes one.
            match self.unstarted.try_lock().ok().and_then(|tasks| tasks.try_recv().ok()) {
                Some(task) => task(),
                None => return Some(oldest.recv().expect("a worker has it")),
            }
        }
    }
}
