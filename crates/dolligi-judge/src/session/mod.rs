//! The judging of one solution, step by step.

mod calls;
mod history;
mod long_tests;
mod other_builds;
mod rejection;
mod search;
mod site_form;
mod transcript;
mod wrong_form;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Guessed, Site, Test};
pub use history::History;
use other_builds::{boundary_tests, sanitize};
use search::Search;
pub use transcript::{TranscribedRun, Transcript, own_cases, run_once};

use crate::diagnose::imports;
use crate::facts::{Report, Warning};
use crate::host::{CompileError, Compiled, Host};
use crate::language::Language;
use crate::plan::{Plan, Settings, Solution, Standard};
use crate::problem::{Origin, Trial, saved_tests};
use crate::runner::{FileUse, Pace, Runner};
use crate::source::Change;
use crate::strength::{self, Further};
use crate::{Activity, Verdict, Watcher};

struct Session<'a> {
    problem: &'static dyn AnyProblem,
    settings: &'a Settings,
    watcher: Watcher<'a>,
    runner: Runner,
    report: Report,
}

pub fn judge(
    host: &'static dyn Host,
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    settings: &Settings,
    watcher: Watcher,
) -> Result<Report> {
    let mut trials = saved_tests::read(problem, &settings.inputs, &settings.test_folders)?;
    trials.extend(search::samples(problem, &trials));
    let plan = Plan::of(&problem.about(), solution, settings)?;
    // A command runs in the user's folder, where its runs might get in each other's way.
    let jobs = if plan.source().is_some() { host.usual_jobs() } else { 1 };
    let pace = Pace { jobs: settings.jobs.unwrap_or(jobs), is_warm: !settings.is_fresh };
    let new_report = || empty_report(problem, solution, settings, &plan, pace);
    watcher(Activity::Building);
    let (usual, built) =
        host.both(|| problem.tests(settings.seed), || build(host, &plan, pace, settings));
    let runner = match built? {
        Ok(runner) => runner,
        Err(CompileError(message)) => {
            let mut report = Report { verdict: Verdict::CompileError, ..new_report() };
            match wrong_form::in_build(&plan, &message) {
                Some(form) => {
                    report.warnings.push(Warning::WrongForm { problem: problem.about().id, form })
                }
                None => {
                    let is_java = plan.language == Some(Language::Java);
                    report.notes.extend(imports::missing(&message).filter(|_| is_java));
                    report.compiler_message = Some(message);
                }
            }
            return Ok(report);
        }
    };
    let history = History::of(host, solution);
    trials.extend(history.trials(problem));
    let own_cases = trials.iter().map(|trial| trial.case.clone()).collect();
    trials.extend(usual.iter().map(|test| Trial::generated(problem, test.clone())));

    let mut session = Session { problem, settings, watcher, runner, report: new_report() };
    session.conduct(&trials, &usual)?;
    if session.runner.must_start_over() {
        session.report = new_report();
        session.conduct(&trials, &usual)?;
    }
    problem.check_validator()?;
    let mut report = Report {
        runs: session.runner.runs,
        plan: session.runner.plan,
        own_cases,
        ..session.report
    };
    history.update(&trials, &mut report);
    report.warnings.extend(shortfall(&report, &trials));
    site_form::convert(&mut report);
    Ok(report)
}

fn build(
    host: &'static dyn Host,
    plan: &Plan,
    pace: Pace,
    settings: &Settings,
) -> Compiled<Runner> {
    // Nearly every verdict needs that build too, and will find it in the cache.
    let is_wanted = pace.jobs > 1 && may_sanitize(plan, settings) && plan.build.is_none();
    let sanitized = || is_wanted && host.build(&plan.sanitized(), false).is_ok();
    host.both(sanitized, || Runner::build_at(host, pace, plan.clone())).1
}

fn may_sanitize(plan: &Plan, settings: &Settings) -> bool {
    let is_c_source = plan.language.is_some_and(Language::is_c_family) && plan.source().is_some();
    settings.use_sanitizers && is_c_source
}

fn empty_report(
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    settings: &Settings,
    plan: &Plan,
    pace: Pace,
) -> Report {
    Report {
        problem,
        solution: solution.to_string(),
        plan: plan.clone(),
        may_sanitize: may_sanitize(plan, settings),
        pace,
        seed: settings.seed,
        own_cases: Vec::new(),
        verdict: Verdict::Accepted,
        passed: 0,
        further_cases: Vec::new(),
        strength: None,
        runs: 0,
        shrink_runs: 0,
        naming_runs: 0,
        peak: Default::default(),
        compiler_message: None,
        failure: None,
        fixed_inputs: Vec::new(),
        findings: Vec::new(),
        unexplained: None,
        notes: Vec::new(),
        investigated: None,
        warnings: Vec::new(),
    }
}

/// What the judge could not do, or had to guess, for want of a reference, a format or a validator.
fn shortfall(report: &Report, trials: &[Trial]) -> Option<Warning> {
    let abilities = report.problem.abilities();
    let failing = report.failure.as_ref().map(|failure| &failure.example.input);
    if report.passed == 0 && failing.is_none() {
        return None;
    }
    if let Some(Guessed { outline, makes_tests }) = report.problem.guessed() {
        let is_given = |trial: &&Trial| match trial.origin {
            Origin::File(_) => true,
            Origin::Generated { .. } => !makes_tests,
            Origin::Earlier => false,
        };
        let is_in_failure = failing.is_some_and(|input| {
            trials.iter().filter(is_given).all(|it| it.case.input() != *input)
        });
        return (makes_tests || is_in_failure)
            .then_some(Warning::GuessedFormat { outline, is_in_failure });
    }
    match failing {
        _ if !abilities.tests && report.further_cases.is_empty() => Some(Warning::OnlySavedTests {
            has_reference: abilities.answers,
            is_shrunk: abilities.shrinking,
        }),
        Some(_) if !abilities.shrinking => {
            Some(Warning::InputNotShrunk { has_format: abilities.format })
        }
        _ => None,
    }
}

/// What to change for an online judge.
fn warnings_of_build(Runner { plan, needs, .. }: &Runner) -> impl Iterator<Item = Warning> + use<> {
    let mut changes = plan.source().map(|source| source.changes.clone()).unwrap_or_default();
    changes.extend(needs.standard.and_then(|standard| match (plan.site, standard) {
        (Site::Swea, Standard::Cpp14) | (Site::LeetCode, _) => None,
        (Site::Swea, _) => Some(Change::WriteCpp14),
        (_, Standard::USUAL) => None,
        _ => needs.is_standard_certain.then_some(Change::ChooseStandard { year: standard.year() }),
    }));
    let changes = (!changes.is_empty()).then_some(Warning::ChangeBeforeSubmitting { changes });
    changes.into_iter().chain(needs.java_beyond.map(|release| Warning::NewerJava { release }))
}

impl Session<'_> {
    /// `usual` are the generated ones among the `trials`.
    fn conduct(&mut self, trials: &[Trial], usual: &[Test]) -> Result<()> {
        self.check_saved_file()?;
        let (long, mut trials): (Vec<Trial>, Vec<Trial>) =
            trials.iter().cloned().partition(Trial::is_long);
        let mut search = Search::default();
        search.go_on(&trials, &mut self.runner, self.watcher)?;
        if search.failure.is_none() {
            (self.watcher)(Activity::Strengthening);
            let Further { tests, strength } = strength::further(
                self.runner.host,
                self.problem,
                usual,
                self.settings.seed,
                !self.settings.is_unconfined,
            )?;
            self.report.strength = Some(strength);
            self.report.further_cases = tests.iter().map(|test| test.case.clone()).collect();
            trials.extend(tests.into_iter().map(|test| Trial::generated(self.problem, test)));
            search.go_on(&trials, &mut self.runner, self.watcher)?;
        }
        search.measure_peaks(&mut self.runner)?;
        let trials = &trials[..];
        if let (None, Some(time)) = (&search.failure, self.settings.stress) {
            search.stress(
                self.problem,
                self.settings.seed,
                time,
                &mut self.runner,
                self.watcher,
            )?;
        }
        if search.failure.is_none() {
            self.try_long_tests(&long, &mut search)?;
        }
        self.report.passed = search.passed;
        self.report.peak = search.peak;
        let Some((trial, run)) = search.failure.take() else { return self.accept(&search, trials) };
        if let Some(form) =
            wrong_form::in_runs(self.problem, &run, search.passed, &mut self.runner)?
        {
            // The other warnings would be about submitting it as what it is not.
            self.report.warnings =
                vec![Warning::WrongForm { problem: self.problem.about().id, form }];
            self.report.verdict = run.verdict;
            return Ok(());
        }
        let later = trials.get(search.passed + 1..).unwrap_or_default();
        self.reject(trial, run, &trials[..search.passed.min(trials.len())], later)?;
        for finding in &self.report.findings {
            self.runner.confirm_remembered(&finding.case)?;
        }
        Ok(())
    }

    fn check_saved_file(&mut self) -> Result<()> {
        self.report.warnings.extend(warnings_of_build(&self.runner));
        match self.runner.file_use(&self.problem.example())? {
            FileUse { reads: true, writes, .. } => {
                self.warn(Warning::ReadsLocalFile { also_writes: writes })
            }
            FileUse { writes: true, .. } => self.warn(Warning::WritesLocalFile),
            _ => {}
        }
        Ok(())
    }

    fn accept(&mut self, search: &Search, trials: &[Trial]) -> Result<()> {
        let limit = self.report.plan.limits.time;
        if let Some((origin, time)) = search.slowest.as_ref().filter(|(_, time)| *time > limit) {
            let test = origin.clone();
            let is_python = self.runner.plan.language == Some(Language::Python);
            self.warn(Warning::NearTimeLimit { time: *time, limit, test, is_python });
        }
        self.try_calls_in_a_row(trials)?;
        if self.report.may_sanitize {
            (self.watcher)(Activity::Sanitizing);
            let catch = sanitize(&mut self.runner, &boundary_tests(trials))?;
            let warning = catch.and_then(|it| it.warning(Verdict::Accepted));
            self.report.warnings.extend(warning);
        }
        Ok(())
    }

    fn warn(&mut self, warning: Warning) {
        self.report.warnings.push(warning);
    }
}
