//! The whole judge, on a host whose programs are closures.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Case};
use dolligi_engine::problems;
use dolligi_engine::text::Reader;

use crate::Verdict;
use crate::budget::Budget;
use crate::execution::{Cap, Caps, Exit, Finished, MEGABYTE, Termination, Usage};
use crate::facts::{Cause, Report, Warning};
use crate::host::{Build, CompileError, Compiled, Host, Needs, Protection, Shelf, Task, Worker};
use crate::language::Language;
use crate::plan::{Plan, Settings, Solution};
use crate::session::judge;

/// It is given the input, and whether its run is a warm one.
type Behaviour = dyn Fn(&str, bool) -> Finished + Send + Sync;

#[derive(Clone)]
struct Program(Arc<Behaviour>);

/// Until it is given a program, every build fails.
#[derive(Default)]
pub struct FakeHost {
    program: Mutex<Option<Program>>,
    kept: Mutex<HashMap<u64, Vec<u8>>>,
    work: Mutex<Duration>,
}

impl FakeHost {
    pub fn leaked() -> &'static Self {
        Box::leak(Box::default())
    }

    fn judge(
        &'static self,
        program: impl Fn(&str, bool) -> Finished + Send + Sync + 'static,
    ) -> Report {
        self.judge_for(problem(), program)
    }

    pub fn judge_for(
        &'static self,
        problem: &'static dyn AnyProblem,
        program: impl Fn(&str, bool) -> Finished + Send + Sync + 'static,
    ) -> Report {
        *self.program.lock().unwrap() = Some(Program(Arc::new(program)));
        self.report_for(problem)
    }

    fn report(&'static self) -> Report {
        self.report_for(problem())
    }

    fn report_for(&'static self, problem: &'static dyn AnyProblem) -> Report {
        let solution = Solution::Command(vec!["program".into()]);
        let settings = Settings { jobs: Some(2), ..Settings::default() };
        judge(self, problem, &solution, &settings, &|_| {}).unwrap()
    }
}

impl Host for FakeHost {
    fn build(&self, _: &Plan, _: bool) -> Compiled<Box<dyn Build>> {
        let program = self.program.lock().unwrap().clone();
        Ok(program.map(|it| Box::new(it) as _).ok_or(CompileError("no semicolon".into())))
    }

    fn compiler_message(&self, _: &Plan) -> Result<String> {
        Ok(String::new())
    }

    fn is_installed(&self, _: Language) -> bool {
        false
    }

    fn protection(&self) -> Protection {
        Protection::default()
    }

    fn usual_jobs(&self) -> usize {
        2
    }

    fn side_by_side(&self, others: Vec<Task>, here: &mut dyn FnMut()) {
        thread::scope(|scope| {
            others.into_iter().for_each(|task| drop(scope.spawn(task)));
            here();
        });
    }

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn work(&self) -> Duration {
        *self.work.lock().unwrap()
    }

    fn save_input(&self, problem: &str, _: &str) -> Result<PathBuf> {
        Ok(problem.into())
    }

    fn recall(&self, _: Shelf, key: u64) -> Option<Vec<u8>> {
        self.kept.lock().unwrap().get(&key).cloned()
    }

    fn keep(&self, _: Shelf, key: u64, json: &str) {
        self.kept.lock().unwrap().insert(key, json.into());
    }
}

impl Build for Program {
    fn needs(&self) -> Needs {
        Needs::default()
    }

    fn has_warm_workers(&self) -> bool {
        true
    }

    fn worker(&self, is_warm: bool) -> Result<Box<dyn Worker>> {
        Ok(Box::new(Running { program: self.clone(), is_warm }))
    }

    fn into_worker(self: Box<Self>) -> Box<dyn Worker> {
        Box::new(Running { program: *self, is_warm: false })
    }
}

struct Running {
    program: Program,
    is_warm: bool,
}

impl Worker for Running {
    fn execute(&mut self, input: &str, _: Caps) -> Result<Finished> {
        Ok(self.program.0(input, self.is_warm))
    }
}

fn problem() -> &'static dyn AnyProblem {
    problems::find("17822").unwrap()
}

fn case(input: &str) -> Case {
    problem().read(&mut Reader::of_text(input)).unwrap()
}

fn discs(input: &str) -> usize {
    input.split(' ').next().unwrap().parse().unwrap()
}

pub fn printing(output: String) -> Finished {
    let (usage, asleep) = (Usage::default(), Duration::ZERO);
    let termination = Termination { exit: Exit::Code(0), exceeded: None, usage, asleep };
    Finished { termination, output, errors: String::new() }
}

fn right(input: &str) -> Finished {
    printing(case(input).answer().unwrap().to_string())
}

/// The report on a program that is right, but for what `spoil` does from three discs up.
fn with_three_discs(spoil: fn(&mut Finished)) -> Report {
    FakeHost::leaked().judge(move |input, _| {
        let mut finished = right(input);
        if discs(input) >= 3 {
            spoil(&mut finished);
        }
        finished
    })
}

#[test]
fn a_right_program_is_accepted_with_no_remark() {
    let report = FakeHost::leaked().judge(|input, _| right(input));
    assert!(report.is_accepted() && report.passed > 20);
    assert!(report.warnings.is_empty() && report.notes.is_empty() && report.failure.is_none());
}

#[test]
fn a_build_that_fails_runs_nothing() {
    let report = FakeHost::leaked().report();
    assert_eq!((report.verdict, report.runs), (Verdict::CompileError, 0));
    assert_eq!(report.compiler_message.as_deref(), Some("no semicolon"));
}

#[test]
fn a_wrong_answer_is_shrunk_to_the_least_that_fails() {
    let report = with_three_discs(|finished| finished.output = "123456789\n".into());
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert!(report.findings.is_empty());
    let example = report.failure.unwrap().example;
    assert!(example.input.starts_with("3 2 1\n"), "{}", example.input);
    assert_eq!(example.expected, case(&example.input).answer().unwrap().to_string());
}

#[test]
fn a_crash_after_the_answer_is_still_a_crash() {
    let report = with_three_discs(|finished| finished.termination.exit = Exit::Code(1));
    assert_eq!(report.verdict, Verdict::RuntimeError);
    assert!(matches!(report.failure.unwrap().cause, Cause::Crash { had_answered: true, .. }));
}

#[test]
fn each_cap_has_its_verdict() {
    let verdict = |spoil| with_three_discs(spoil).verdict;
    assert_eq!(verdict(|it| it.termination.exceeded = Some(Cap::Output)), Verdict::OutputLimit);
    assert_eq!(verdict(|it| it.termination.exceeded = Some(Cap::Files)), Verdict::OutputLimit);
    let slow: fn(&mut Finished) = |it| {
        (it.termination.exceeded, it.termination.usage.cpu) =
            (Some(Cap::Cpu), Duration::from_secs(9));
    };
    assert_eq!(verdict(slow), Verdict::TimeLimit);
    let large: fn(&mut Finished) = |it| {
        (it.termination.exceeded, it.termination.usage.memory) =
            (Some(Cap::Memory), 4096 * MEGABYTE);
    };
    assert_eq!(verdict(large), Verdict::MemoryLimit);
}

#[test]
fn a_failure_of_warm_runs_alone_rejects_nothing() {
    let warm_is_wrong =
        |input: &str, is_warm| if is_warm { printing("-1\n".into()) } else { right(input) };
    assert!(FakeHost::leaked().judge(warm_is_wrong).is_accepted());
}

#[test]
fn a_failure_that_does_not_come_back_is_called_unstable() {
    let seen = Mutex::new(false);
    let report = FakeHost::leaked().judge(move |input, _| {
        let is_first = !std::mem::replace(&mut *seen.lock().unwrap(), true);
        if is_first { printing("-1\n".into()) } else { right(input) }
    });
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert!(report.warnings.iter().any(|it| matches!(it, Warning::UnstableResult)));
}

#[test]
fn an_earlier_failure_is_called_fixed_once() {
    let host = FakeHost::leaked();
    let wrong =
        |input: &str, _| if discs(input) > 2 { printing("-1\n".into()) } else { right(input) };
    let failed = host.judge(wrong).failure.unwrap().example.input;
    assert_eq!(host.judge(|input, _| right(input)).fixed_inputs, [failed]);
    assert!(host.report().fixed_inputs.is_empty());
}

#[test]
fn excused_work_leaves_a_budget_as_it_was() {
    let host = FakeHost::leaked();
    let work = |seconds| *host.work.lock().unwrap() += Duration::from_secs(seconds);
    let mut budget = Budget::of(host, Duration::from_millis(2500), Duration::from_hours(1));
    work(9);
    budget.excuse(|| work(100));
    assert!(!budget.is_spent());
    work(1);
    assert!(budget.is_spent());
}
