//! Workers that run small tests side by side, and warm where they can.
//!
//! They work under a fraction of the real limits. So a test that passes here is far from every
//! limit, and any other is left to a fresh process that has the machine to itself.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use super::run::Run;
use crate::Verdict;
use crate::execution::Exit;
use crate::host::{Host, Task, Worker};
use crate::plan::Limits;

pub struct Pool {
    host: &'static dyn Host,
    workers: Vec<Box<dyn Worker>>,
    /// How many runs there were, and how many of them gave no result that could be used.
    runs: usize,
    misses: usize,
}

impl Pool {
    pub fn new(host: &'static dyn Host, workers: Vec<Box<dyn Worker>>) -> Self {
        Self { host, workers, runs: 0, misses: 0 }
    }

    /// False once so many runs have had to be repeated that the pool only costs time.
    pub fn is_worth_using(&self) -> bool {
        self.misses <= 3 + (self.runs - self.misses) / 8
    }

    /// `None` if only a run alone can tell the result.
    pub fn run(&mut self, case: &Case, limits: Limits) -> Result<Option<Run>> {
        let run = attempt(self.workers[0].as_mut(), case, limits)?;
        self.runs += 1;
        self.misses += usize::from(run.is_none());
        Ok(run)
    }

    /// Runs ahead through `cases`, and gives each passing run to `on_pass` in order.
    ///
    /// It stops at the first case that does not pass, and returns that run if it has a result.
    pub fn run_while_passing(
        &mut self,
        cases: &[Case],
        limits: Limits,
        on_pass: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<Option<Run>> {
        let next = &AtomicUsize::new(0);
        let (sender, finished) = mpsc::channel();
        let senders = itertools::repeat_n(sender, cases.len());
        let tasks = self.workers.iter_mut().zip(senders).map(|(worker, sender)| -> Task {
            Box::new(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(case) = cases.get(index) else { break };
                    let result = attempt(worker.as_mut(), case, limits);
                    if !matches!(&result, Ok(Some(run)) if run.verdict == Verdict::Accepted) {
                        // Every earlier case has been taken, and no later one is needed.
                        next.store(cases.len(), Ordering::Relaxed);
                    }
                    let _ = sender.send((index, result));
                }
            })
        });
        let (mut passed, mut failure) = (0, Ok(None));
        self.host.side_by_side(tasks.collect(), &mut || {
            let mut early = BTreeMap::new();
            for (index, result) in &finished {
                early.insert(index, result);
                while let Some(result) = early.remove(&passed) {
                    let run = match result {
                        Ok(Some(run)) if run.verdict == Verdict::Accepted => run,
                        other => return failure = other,
                    };
                    if on_pass(run).is_break() {
                        return next.store(cases.len(), Ordering::Relaxed);
                    }
                    passed += 1;
                }
            }
        });
        let failure = failure?;
        self.runs += passed;
        if passed < cases.len() {
            self.runs += 1;
            self.misses += usize::from(failure.is_none());
        }
        Ok(failure)
    }
}

fn attempt(worker: &mut dyn Worker, case: &Case, limits: Limits) -> Result<Option<Run>> {
    let limits = Limits { memory: limits.memory / 2, ..limits.stopping_at(limits.time / 5) };
    let run = Run::on(worker, case, case.input(), limits)?;
    let ended_by_itself = run.termination.exceeded.is_none();
    // What a crash means depends on the limits.
    let has_result = ended_by_itself && matches!(run.termination.exit, Exit::Code(_));
    Ok(has_result.then_some(Run { is_provisional: true, ..run }))
}
