//! Judges a class side by side, but for the solutions whose results are kept from before.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;

use dolligi_engine::error::Result;
use dolligi_host::Machine;
use dolligi_judge::facts::Report;
use dolligi_judge::host::Host;
use dolligi_judge::locate::Located;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::problem::custom;
use dolligi_judge::{Activity, session};

use super::{Class, Row, State, results};
use crate::catalogue::Problem;
use crate::report::Summary;

/// `tell` is given each row in order, as soon as it and those before it are done. A search for lines
/// has a budget of time, so with `locate` each solution has the machine to itself.
pub fn judge_all(
    Class { rows }: &mut Class,
    settings: &Settings,
    locate: Option<impl Fn(&Report) -> Located + Sync>,
    watch: impl Fn(Activity),
    mut tell: impl FnMut(&Row),
) -> Result<()> {
    watch(Activity::Preparing);
    let (mut conditions, mut waiting) = (HashMap::new(), Vec::new());
    for (index, row) in rows.iter_mut().enumerate() {
        let (State::Waiting, Some(problem)) = (&row.state, row.problem) else { continue };
        let find = || results::conditions(problem, settings).filter(|_| locate.is_none());
        let conditions = *conditions.entry(row.problem_id()).or_insert_with(find);
        let key = conditions.and_then(|it| results::key(it, &row.path, settings));
        match key.and_then(results::recall) {
            Some(summary) => row.state = State::Judged(summary),
            None => waiting.push((index, problem, Solution::File(row.path.clone()), key)),
        }
    }

    // Each problem is checked once, when its turn comes. A fault in the only one ends the command.
    let vetted: HashMap<_, _> =
        waiting.iter().map(|(_, it, ..)| (it.about().id, OnceLock::new())).collect();
    if let (1, Some((_, problem, ..))) = (vetted.len(), waiting.first()) {
        custom::vet(&Machine, *problem, settings.seed)?;
    }
    let jobs = settings.jobs.unwrap_or_else(|| Machine.usual_jobs());
    let workers = if locate.is_some() { 1 } else { jobs.min(waiting.len()).max(1) };
    let settings = &Settings { jobs: Some(jobs / workers), ..settings.clone() };
    let judge = |problem: Problem, solution, key: Option<u64>| {
        let vet = || custom::vet(&Machine, problem, settings.seed).map_err(|error| error.brief());
        vetted[problem.about().id].get_or_init(vet).clone()?;
        let report = session::judge(&Machine, problem, &solution, settings, &|_| {});
        let report = report.map_err(|error| error.brief())?;
        key.inspect(|&key| results::keep(key, &report));
        let located = locate.as_ref().map(|locate| locate(&report)).unwrap_or_default();
        Ok(State::Judged(Summary::new(&report, located).into()))
    };

    let mut done = rows.iter().filter_map(Row::summary).count();
    let (total, waiting) = (done + waiting.len(), Mutex::new(waiting.into_iter()));
    let next = || waiting.lock().expect("no holder panics").next();
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for sender in itertools::repeat_n(sender, workers) {
            scope.spawn(move || {
                while let Some((index, problem, solution, key)) = next() {
                    let state = judge(problem, solution, key).unwrap_or_else(State::Failed);
                    sender.send((index, state)).expect("every result is awaited");
                }
            });
        }
        for index in 0..rows.len() {
            while matches!(rows[index].state, State::Waiting) {
                watch(Activity::Judging { done, total });
                let (row, state) = finished.recv().expect("a worker has that row");
                rows[row].state = state;
                done += 1;
            }
            tell(&rows[index]);
        }
    });
    Ok(())
}
