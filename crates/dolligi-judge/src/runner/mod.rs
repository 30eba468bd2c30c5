//! A built program, ready to be run on any case. `docs/tests.md` tells how tests run.
//!
//! ```text
//! Runner --+-- a worker   runs a case alone in a new process, as an online judge does
//!          +-- Pool       runs small cases side by side, on fresh or warm workers
//!          +-- Results    the runs that are remembered
//! ```
//!
//! A run from the pool is provisional. If a fresh process ever contradicts one, the pool is
//! dropped and everything is done again without it.

mod local_files;
mod pool;
mod results;
mod run;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
pub use local_files::WithFiles;
use pool::Pool;
use results::Results;
pub use run::{Behaviour, Run};

use crate::Verdict;
use crate::cause::denial;
use crate::host::{Compiled, Host, Needs, Worker};
use crate::language::Language;
use crate::plan::{Limits, Plan};

/// A longer input is a test of speed, and runs alone.
pub const LONGEST_SMALL_INPUT: usize = 128 << 10;

/// How small tests are run.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// How many run side by side.
    pub jobs: usize,
    /// Whether they may share an interpreter or a JVM.
    pub is_warm: bool,
}

pub struct Runner {
    pub host: &'static dyn Host,
    pub plan: Plan,
    pub needs: Needs,
    /// How many runs were asked for. Those that were started ahead or repeated do not count, so
    /// this is the same at any pace.
    pub runs: usize,
    alone: WithFiles,
    pool: Option<Pool>,
    is_warm: bool,
    results: Results,
    has_run_alone: bool,
    was_contradicted: bool,
}

impl Runner {
    /// A runner that starts one fresh process at a time.
    pub fn build(host: &'static dyn Host, plan: Plan) -> Compiled<Self> {
        Self::build_at(host, Pace { jobs: 1, is_warm: false }, plan)
    }

    pub fn build_at(host: &'static dyn Host, pace: Pace, mut plan: Plan) -> Compiled<Self> {
        let build = match host.build(&plan, pace.is_warm)? {
            Ok(build) => build,
            Err(error) => return Ok(Err(error)),
        };
        let needs = build.needs();
        plan.standard = plan.standard.or(needs.standard);
        let mut pool = None;
        if pace.jobs > 1 || build.has_warm_workers() {
            let worker = |_| Ok(Box::new(WithFiles::new(build.worker(true)?, &plan)) as _);
            pool = Some(Pool::new(host, (0..pace.jobs).map(worker).collect::<Result<_>>()?));
        }
        Ok(Ok(Self {
            host,
            needs,
            runs: 0,
            is_warm: build.has_warm_workers(),
            alone: WithFiles::new(build.into_worker(), &plan),
            plan,
            pool,
            results: Results::default(),
            has_run_alone: false,
            was_contradicted: false,
        }))
    }

    /// Runs the program, unless it has been run on this small case before. The run may be
    /// provisional; see [`Self::confirm`].
    pub fn run(&mut self, case: &Case) -> Result<Arc<Run>> {
        if let Some(run) = self.results.get(&case.input()) {
            return Ok(run);
        }
        self.runs += 1;
        let may_be_warm = self.is_warm && is_small(case);
        let pool = self.pool.as_mut().filter(|pool| may_be_warm && pool.is_worth_using());
        let warm = pool.map_or(Ok(None), |pool| pool.run(case, self.plan.limits))?;
        let run = warm.map_or_else(|| self.run_alone(case), |run| Ok(Arc::new(run)))?;
        self.results.remember(&run);
        Ok(run)
    }

    /// Runs the program alone in a fresh process, whatever is remembered.
    pub fn run_afresh(&mut self, case: &Case) -> Result<Arc<Run>> {
        self.runs += 1;
        self.run_alone(case)
    }

    /// As [`Self::run_afresh`], but it is a time-out once it has used `cpu`.
    pub fn run_within(&mut self, case: &Case, cpu: Duration) -> Result<Arc<Run>> {
        self.experiment(case, case.input(), self.plan.limits.stopping_at(cpu)).map(Arc::new)
    }

    /// `run` itself, or if it is provisional, a fresh process's run on its case.
    pub fn confirm(&mut self, run: Arc<Run>) -> Result<Arc<Run>> {
        if !run.is_provisional {
            return Ok(run);
        }
        let remembered = self.results.get(&run.input).filter(|run| !run.is_provisional);
        let fresh = remembered.map_or_else(|| self.run_alone(&run.case), Ok)?;
        self.compare(&run, &fresh);
        Ok(fresh)
    }

    /// Confirms the run on `case`, if one is remembered.
    pub fn confirm_remembered(&mut self, case: &Case) -> Result<()> {
        self.results.get(&case.input()).map_or(Ok(()), |run| self.confirm(run).map(drop))
    }

    /// Gives each case's run to `on_run` in order, up to the first that fails. That one is never
    /// provisional. Nor is a runner's first, so that every program meets a real start and a real exit.
    pub fn run_until_failure(
        &mut self,
        cases: &[Case],
        on_run: &mut dyn FnMut(Arc<Run>) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut done = 0;
        while done < cases.len() {
            let mut suspect = None;
            let mut flow = ControlFlow::Continue(());
            let pool =
                self.pool.as_mut().filter(|pool| self.has_run_alone && pool.is_worth_using());
            if let Some(pool) = pool {
                let count = cases[done..].iter().take_while(|case| is_small(case)).count();
                let small = &cases[done..done + count];
                suspect = pool.run_while_passing(small, self.plan.limits, &mut |run| {
                    let run = Arc::new(run);
                    self.runs += 1;
                    self.results.remember(&run);
                    done += 1;
                    flow = on_run(run);
                    flow
                })?;
            }
            if flow.is_break() || done == cases.len() {
                break;
            }
            let run = self.run_afresh(&cases[done])?;
            if let Some(suspect) = suspect {
                self.compare(&suspect, &run);
            }
            self.results.remember(&run);
            let has_passed = run.verdict == Verdict::Accepted;
            if on_run(run).is_break() || !has_passed {
                break;
            }
            done += 1;
        }
        Ok(())
    }

    /// Whether a fresh process has contradicted a provisional run since the last call. If so, the
    /// runner is as new, with no pool, and what was learned from it must be thrown away.
    pub fn must_start_over(&mut self) -> bool {
        if self.was_contradicted {
            self.runs = 0;
            self.results = Results::default();
        }
        std::mem::take(&mut self.was_contradicted)
    }

    /// The worker of the runs alone, for its files and tools.
    pub fn worker(&mut self) -> &mut dyn Worker {
        self.alone.bare.as_mut()
    }

    /// Whether the sandbox refused the program something in this failing run. C and C++ say
    /// nothing of it, so they are run again and watched.
    pub fn was_denied(&mut self, run: &Run) -> Result<bool> {
        let Self { plan, alone, .. } = self;
        let may_be_denied =
            plan.is_confined && matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let Some(source) = plan.source().filter(|_| may_be_denied) else { return Ok(false) };
        let is_silent = plan.language.is_some_and(Language::is_c_family) && plan.run.is_none();
        Ok(denial::is_told_in(&run.errors, source)
            || is_silent && alone.sees_refusal(&run.input, plan.limits.caps(&run.expected))?)
    }

    /// Runs the program alone on `input`, some way to write `case`, and under any `limits`.
    pub fn experiment(&mut self, case: &Case, input: String, limits: Limits) -> Result<Run> {
        self.runs += 1;
        Run::on(&mut self.alone, case, input, limits)
    }

    fn run_alone(&mut self, case: &Case) -> Result<Arc<Run>> {
        self.has_run_alone = true;
        let run = Arc::new(Run::on(&mut self.alone, case, case.input(), self.plan.limits)?);
        if let Some(earlier) = self.results.get(&run.input).filter(|run| run.is_provisional) {
            self.compare(&earlier, &run);
            self.results.remember(&run);
        }
        Ok(run)
    }

    fn compare(&mut self, provisional: &Run, fresh: &Run) {
        if !provisional.agrees_with(fresh) {
            self.pool = None;
            self.was_contradicted = true;
        }
    }
}

fn is_small(case: &Case) -> bool {
    case.is_quick() && case.input().len() <= LONGEST_SMALL_INPUT
}
