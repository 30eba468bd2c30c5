//! Tries thousands of edited programs a second on small tests, from one build. It only chooses what
//! is worth a real build: nothing that it finds decides a verdict or is offered as a fix.
//!
//! Each language has a driver, which reads its orders from standard input. Times are in
//! milliseconds, and lengths in bytes:
//!
//! ```text
//! budget  time-for-one-candidate  most-hangs  counts-sites  step-count
//! limit  most-failures  input-length  answer-length       (for each step, and then those two texts)
//! count  switch switch ...                                (for each candidate)
//! ```
//!
//! For each run it prints `pass`, `wrong`, `crash` or `hang`, the microseconds used, and a wrong
//! output with U+001F for its line breaks. If asked, it adds a line of the `sites` that the run
//! reached, as `offset:times`. After each candidate it prints `end` and the price of its runs, which is
//! about their microseconds on an idle machine. It leaves when the prices come to the budget.
//!
//! Times and prices are not measured. They are worked out from a count of the program's steps, so that a busy
//! machine changes no result. A step can hide any amount of work, so a driver also stops when its CPU
//! time is `SLACK` times what it was given.

mod build;
mod java;
mod switches;

use std::collections::BTreeMap;
use std::io::Write;
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;
use switches::Built;

use crate::edit::{Edit, Program, overlap};
use crate::execution::{Caps, MEGABYTE};
use crate::host::{Host, Worker};
use crate::output::compare;
use crate::plan::Plan;

const SLACK: u32 = 3;

/// A driver that runs this long past its budget is stuck in a candidate.
const GRACE: Duration = Duration::from_secs(3);

/// What each driver is given for a batch, beside its start.
const BATCH_TIME: Duration = Duration::from_millis(400);

const MOST_REPORTED: u64 = 64 * MEGABYTE;

/// A driver shows no more of a wrong output than this.
pub const MOST_SHOWN: usize = 4000;

/// Some edits, by their numbers, in rising order.
pub type Candidate = Vec<usize>;

pub struct Screen {
    pub tests: Vec<Test>,
    pub effort: Effort,
    /// The price of the runs that have not been paid for.
    pub work: Duration,
    host: &'static dyn Host,
    workers: Vec<Box<dyn Worker>>,
    caps: Caps,
    edits: BTreeMap<usize, Built>,
    /// What a driver takes to start.
    start: Duration,
}

pub struct Test {
    pub input: String,
    pub answer: String,
}

/// How many times a screen has run a candidate on a test, and how long that took by the clock.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub runs: usize,
    pub time: Duration,
}

/// What each candidate of a batch goes through.
pub struct Course {
    pub steps: Vec<Step>,
    /// A candidate stops at the next hang after so many.
    pub most_hangs: usize,
    /// A candidate starts no step after this much time.
    pub most_time: Duration,
    pub counts_sites: bool,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub test: usize,
    pub limit: Duration,
    /// The candidate stops here if it has failed more steps than this so far.
    pub most_failures: usize,
}

/// How a candidate did at one step.
pub struct Attempt {
    pub test: usize,
    pub ending: Ending,
    /// The start of a wrong output.
    pub output: String,
    pub time: Duration,
    /// How often it reached each offset in the source.
    pub sites: Vec<(usize, u32)>,
}

impl Attempt {
    pub fn is_pass(&self) -> bool {
        self.ending == Ending::Pass
    }
}

#[derive(PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Pass,
    Wrong,
    Crash,
    Hang,
}

/// A candidate's attempts. There are none if it did not compile, or brought the driver down.
pub type Record = Vec<Attempt>;

type Records = Vec<(Candidate, Record)>;

pub fn is_flawless(record: &Record) -> bool {
    !record.is_empty() && record.iter().all(Attempt::is_pass)
}

/// Larger inputs are left to the real judging.
pub fn is_small(case: &Case) -> bool {
    is_within(case, 1500)
}

/// It stops writing at the limit, so a huge case costs no more than a small one.
pub fn is_within(case: &Case, most_bytes: usize) -> bool {
    write!(&mut vec![0; most_bytes][..], "{case}").is_ok()
}

/// An edit may wake code that the program itself never runs.
pub fn may_edit(host: &dyn Host, plan: &Plan) -> bool {
    plan.is_confined && host.protection().is_whole()
        || plan.source().is_some_and(|it| !it.can_reach_outside())
}

impl Screen {
    /// `None` if the edits cannot be built together.
    pub fn build(
        host: &'static dyn Host,
        program: &Program,
        edits: &[Edit],
        plan: &Plan,
        jobs: usize,
    ) -> Result<Option<Self>> {
        let driver = match plan.source().filter(|_| may_edit(host, plan)) {
            Some(source) if program.is_python() => build::interpreted(host, source, edits, plan)?,
            // The driver of C and C++ forks.
            Some(_) if program.is_java() || !cfg!(windows) => {
                build::compiled(host, program, edits, plan)?
            }
            _ => None,
        };
        let Some((build, edits)) = driver else { return Ok(None) };
        let mut workers: Vec<_> = (1..jobs).map(|_| build.worker(false)).try_collect()?;
        workers.push(build.into_worker());
        let start = Duration::from_millis(if program.is_java() { 300 } else { 20 });
        let ((tests, effort, work), caps) = (Default::default(), plan.limits.caps(""));
        Ok(Some(Self { tests, effort, work, host, workers, caps, edits, start }))
    }

    /// The edits that it can try, in order.
    pub fn edits(&self) -> impl Iterator<Item = usize> {
        self.edits.keys().copied()
    }

    pub fn can_combine(&self, first: usize, second: usize) -> bool {
        let claims = |edit| &self.edits[&edit].claims;
        let mut pairs = claims(first).iter().cartesian_product(claims(second));
        first != second && !pairs.any(|(first, second)| overlap(first, second))
    }

    /// Gives the test's number.
    pub fn add_test(&mut self, input: String, answer: &str) -> usize {
        self.tests.push(Test { input, answer: compare::lines(answer).join("\n") });
        self.tests.len() - 1
    }

    /// Takes candidates from the front for a fraction of a second, and gives those that were tried.
    pub fn run(&mut self, candidates: &[Candidate], course: &Course) -> Result<Records> {
        let cpu = SLACK * (BATCH_TIME + course.most_time) + GRACE;
        let caps = Caps { cpu, wall: cpu * 20, output: MOST_REPORTED, ..self.caps };
        let (count, edits, opening) = (self.workers.len(), &self.edits, self.opening(course));
        let order = |candidate: &Candidate| {
            let switches = candidate.iter().flat_map(|edit| &edits[edit].switches).collect_vec();
            format!("{} {}\n", switches.len(), switches.iter().join(" "))
        };
        let work = |(index, worker): (usize, &mut Box<dyn Worker>)| -> Result<_> {
            let share = candidates.iter().skip(index).step_by(count);
            let orders = opening.clone() + &share.clone().map(order).join("");
            let finished = worker.execute(&orders, caps)?;
            let mut records = read_records(&finished.output, course);
            if !finished.termination.is_clean() || records.is_empty() {
                // The next candidate brought the driver down.
                records.push(Record::new());
            }
            Ok((share.cloned().zip(records), price_of(&finished.output)))
        };
        let (host, start) = (self.host, self.host.now());
        let shares = host.each(self.workers.iter_mut().take(candidates.len()).enumerate(), work);
        let mut records = Records::new();
        for share in shares {
            let (tried, price) = share?;
            records.extend(tried);
            self.work += self.start + price;
        }
        self.effort.runs += records.iter().map(|(_, record)| record.len()).sum::<usize>();
        self.effort.time += host.now() - start;
        Ok(records)
    }

    /// The orders, up to the candidates.
    fn opening(&self, Course { steps, most_hangs, most_time, counts_sites }: &Course) -> String {
        let [budget, most_time] = [BATCH_TIME, *most_time].map(|time| time.as_millis());
        let step = |&Step { test, limit, most_failures }| {
            let (Test { input, answer }, limit) = (&self.tests[test], limit.as_millis());
            format!("{limit} {most_failures} {} {}\n{input}{answer}", input.len(), answer.len())
        };
        let (sites, count) = (u8::from(*counts_sites), steps.len());
        let steps = steps.iter().map(step).join("");
        format!("{budget} {most_time} {most_hangs} {sites} {count}\n{steps}")
    }

    /// What the unedited program does. It is empty if the driver cannot run the program at all.
    pub fn survey(&mut self, course: &Course) -> Result<Record> {
        Ok(self.run_all(vec![vec![]], course)?.pop().unwrap_or_default().1)
    }

    /// Tries every candidate, unless the deadline comes first.
    pub fn run_all(&mut self, mut candidates: Vec<Candidate>, course: &Course) -> Result<Records> {
        let mut records = Records::new();
        while !candidates.is_empty() && !self.host.is_past(self.caps.deadline) {
            records.extend(self.run(&candidates, course)?);
            candidates.retain(|candidate| records.iter().all(|(tried, _)| tried != candidate));
        }
        Ok(records.into_iter().sorted_by(|one, other| one.0.cmp(&other.0)).collect())
    }
}

fn read_records(output: &str, course: &Course) -> Vec<Record> {
    let (mut records, mut record) = (Vec::new(), Record::new());
    for line in output.lines() {
        if line.starts_with("end ") {
            records.push(std::mem::take(&mut record));
        } else if let Some((sites, attempt)) = line.strip_prefix("sites").zip(record.last_mut()) {
            attempt.sites = sites.split(' ').filter_map(read_site).collect();
        } else if let Some(step) = course.steps.get(record.len()) {
            record.extend(read_attempt(line, step.test));
        }
    }
    records
}

fn price_of(output: &str) -> Duration {
    let prices = output.lines().filter_map(|line| line.strip_prefix("end ")?.parse().ok());
    prices.map(Duration::from_micros).sum()
}

fn read_site(text: &str) -> Option<(usize, u32)> {
    let (offset, times) = text.split_once(':')?;
    offset.parse().ok().zip(times.parse().ok())
}

fn read_attempt(line: &str, test: usize) -> Option<Attempt> {
    let (ending, micros, output) = line.splitn(3, ' ').collect_tuple()?;
    let (ending, time) = (ending.parse().ok()?, Duration::from_micros(micros.parse().ok()?));
    Some(Attempt { test, ending, output: output.replace('\u{1f}', "\n"), time, sites: Vec::new() })
}
