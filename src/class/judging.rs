//! Judges a class side by side, but for the solutions whose results are kept from before.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;

use dolligi_engine::error::Result;
use dolligi_engine::problem::AnyProblem;
use itertools::Itertools;

use super::results;
use super::{Class, Row, State};
use crate::report::Summary;
use dolligi_host::Machine;
use dolligi_judge::Activity;
use dolligi_judge::facts::{Report, Warning};
use dolligi_judge::host::{Host, Shelf};
use dolligi_judge::locate::Located;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::problem::custom;
use dolligi_judge::session;

/// Looks for a report's faulty lines.
type Locate<'a> = &'a (dyn Fn(&Report) -> Located + Sync);

/// `tell` is given each row in order, as soon as it and those before it are done. A search for lines
/// has a budget of time, so with `locate` each solution has the machine to itself.
pub fn judge_all(
    class: &mut Class,
    settings: &Settings,
    locate: Option<Locate<'_>>,
    watch: impl Fn(Activity),
    mut tell: impl FnMut(&Row),
) -> Result<()> {
    watch(Activity::Preparing);
    let keys = if locate.is_none() { keys(class, settings) } else { vec![None; class.rows.len()] };
    for (row, key) in class.rows.iter_mut().zip(&keys) {
        if let Some(summary) = key.and_then(recalled) {
            row.state = State::Judged(summary);
        }
    }
    let waiting =
        class.rows.iter().enumerate().filter(|(_, row)| matches!(row.state, State::Waiting));
    let waiting = waiting
        .filter_map(|(index, row)| Some((index, row.problem?, row.path.clone())))
        .collect_vec();
    // Each problem is checked once, when its turn comes. A fault in the only one ends the command.
    let vetted: HashMap<_, _> =
        waiting.iter().map(|(_, it, _)| (it.about().id, OnceLock::new())).collect();
    if let (1, Some((_, problem, _))) = (vetted.len(), waiting.first()) {
        custom::vet(&Machine, *problem, settings.seed)?;
    }
    let vet = &|problem: &'static dyn AnyProblem| {
        let vet = || custom::vet(&Machine, problem, settings.seed).map_err(|error| error.brief());
        vetted[problem.about().id].get_or_init(vet).clone()
    };
    let jobs = settings.jobs.unwrap_or_else(|| Machine.usual_jobs());
    let workers = if locate.is_some() { 1 } else { jobs.min(waiting.len()).max(1) };
    let settings = &Settings { jobs: Some(jobs / workers), ..settings.clone() };
    let (total, mut done) = (class.judged().count() + waiting.len(), class.judged().count());
    let waiting = &Mutex::new(waiting.into_iter());
    let next = || waiting.lock().expect("no holder panics").next();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in itertools::repeat_n(sender, workers) {
            let keys = &keys;
            scope.spawn(move || {
                for (index, problem, path) in std::iter::from_fn(next) {
                    let judge =
                        |()| judged(problem, &Solution::File(path), settings, locate, keys[index]);
                    let state = vet(problem).map_or_else(State::Failed, judge);
                    sender.send((index, state)).expect("every result is awaited");
                }
            });
        }
        for index in 0..class.rows.len() {
            while matches!(class.rows[index].state, State::Waiting) {
                watch(Activity::Judging { done, total });
                let (row, state) = finished.recv().expect("a worker has that row");
                class.rows[row].state = state;
                done += 1;
            }
            tell(&class.rows[index]);
        }
    });
    Ok(())
}

fn keys(class: &Class, settings: &Settings) -> Vec<Option<u64>> {
    let mut conditions = HashMap::new();
    let key = |row: &Row| {
        let problem = row.problem.filter(|_| matches!(row.state, State::Waiting))?;
        let known = conditions
            .entry(row.problem_id())
            .or_insert_with(|| results::conditions(problem, settings));
        results::key((*known)?, &row.path, settings)
    };
    class.rows.iter().map(key).collect()
}

fn recalled(key: u64) -> Option<Box<Summary>> {
    serde_json::from_slice(&Machine.recall(Shelf::Results, key)?).ok()
}

fn judged(
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    settings: &Settings,
    locate: Option<Locate<'_>>,
    key: Option<u64>,
) -> State {
    let mut report = match session::judge(&Machine, problem, solution, settings, &|_| {}) {
        Ok(report) => report,
        Err(error) => return State::Failed(error.brief()),
    };
    let summary = Summary::new(&report, locate.map(|locate| locate(&report)).unwrap_or_default());
    let is_steady = !report.warnings.iter().any(|it| matches!(it, Warning::UnstableResult));
    if let Some(key) = key.filter(|_| is_steady) {
        // That an old failure now passes is news only once.
        report.fixed_inputs.clear();
        let kept = serde_json::to_string(&Summary::new(&report, Located::default()));
        Machine.keep(Shelf::Results, key, &kept.expect("a summary is plain data"));
    }
    State::Judged(summary.into())
}
