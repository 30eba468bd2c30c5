//! The judging of one solution, step by step.

mod calls;
mod history;
mod other_builds;
mod rejection;
mod search;
mod site_form;
mod transcript;
mod wrong_form;

use std::sync::Arc;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Doubt, Guessed, Site, Test};
pub use history::History;
use search::Search;
pub use transcript::{TranscribedRun, Transcript, own_cases, run_once};

use crate::diagnose::imports;
use crate::facts::{Report, Warning};
use crate::host::{CompileError, Compiled, Host};
use crate::language::Language;
use crate::plan::{Limits, Plan, Settings, Solution, Standard};
use crate::problem::{Origin, Trial, saved_tests};
use crate::runner::{Pace, Runner};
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
    let mut report = blank_report(host, problem, solution, settings)?;
    watcher(Activity::Building);
    let (usual, built) = host.both(|| problem.tests(settings.seed), || build(host, &report));
    let runner = match built? {
        Ok(runner) => runner,
        Err(CompileError(message)) => return Ok(with_compile_error(report, message)),
    };
    let history = History::of(host, solution);
    trials.extend(history.cases(problem).map(|case| Trial { origin: Origin::Earlier, case }));
    report.own_cases = trials.iter().map(|trial| trial.case.clone()).collect();
    report.plan = runner.plan.clone();
    trials.extend(usual.iter().map(|test| Trial::generated(problem, test.clone())));

    let mut session = Session { problem, settings, watcher, runner, report: report.clone() };
    session.conduct(&trials, &usual)?;
    if session.runner.must_start_over() {
        session.report = report;
        session.conduct(&trials, &usual)?;
    }
    problem.check_validator()?;
    let mut report = Report { runs: session.runner.runs, ..session.report };
    history.update(&trials, &mut report);
    report.warnings.extend(shortfall(&report, &trials));
    site_form::convert(&mut report);
    Ok(report)
}

fn blank_report(
    host: &dyn Host,
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    settings: &Settings,
) -> Result<Report> {
    let plan = Plan::of(&problem.about(), solution, settings)?;
    let is_c_source = plan.language.is_some_and(Language::is_c_family) && plan.source().is_some();
    // A command runs in the user's folder, where its runs might get in each other's way.
    let jobs = if plan.source().is_some() { host.usual_jobs() } else { 1 };
    Ok(Report {
        problem,
        solution: solution.to_string(),
        plan,
        may_sanitize: settings.use_sanitizers && is_c_source,
        pace: Pace { jobs: settings.jobs.unwrap_or(jobs), is_warm: !settings.is_fresh },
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
        warnings: Vec::new(),
    })
}

fn build(host: &'static dyn Host, report @ Report { plan, pace, .. }: &Report) -> Compiled<Runner> {
    // Nearly every verdict needs the sanitizers' build too, and will find it in the cache.
    let is_wanted = pace.jobs > 1 && report.may_sanitize && plan.build.is_none();
    let sanitized = || is_wanted && host.build(&plan.sanitized(), false).is_ok();
    host.both(sanitized, || Runner::build_at(host, *pace, plan.clone())).1
}

fn with_compile_error(mut report: Report, message: String) -> Report {
    if let Some(form) = wrong_form::in_build(&report.plan, &message) {
        report.warnings.push(Warning::WrongForm { problem: report.problem.about().id, form });
    } else {
        let is_java = report.plan.language == Some(Language::Java);
        report.notes.extend(imports::missing(&message).filter(|_| is_java));
        report.compiler_message = Some(message);
    }
    Report { verdict: Verdict::CompileError, ..report }
}

/// What the judge could not do, or had to guess, for want of a reference, a format or a validator.
fn shortfall(report: &Report, trials: &[Trial]) -> Option<Warning> {
    let abilities = report.problem.abilities();
    let failing = report.failure.as_ref().map(|failure| &failure.example.input);
    if report.passed == 0 && failing.is_none() {
        return None;
    }
    if let Some(Guessed { outline, makes_tests }) = report.problem.guessed() {
        let given = trials.iter().filter(|trial| match trial.origin {
            Origin::File(_) => true,
            Origin::Generated { .. } => !makes_tests,
            Origin::Earlier => false,
        });
        let mut given = given.map(|trial| trial.case.input());
        let is_in_failure = failing.is_some_and(|input| given.all(|it| it != *input));
        let warning = Warning::GuessedFormat { outline, is_in_failure };
        return (makes_tests || is_in_failure).then_some(warning);
    }
    if !abilities.tests && report.further_cases.is_empty() {
        return Some(Warning::OnlySavedTests(abilities));
    }
    (failing.is_some() && !abilities.shrinking).then_some(Warning::InputNotShrunk(abilities))
}

impl Session<'_> {
    /// `usual` are the generated ones among the `trials`.
    fn conduct(&mut self, trials: &[Trial], usual: &[Test]) -> Result<()> {
        self.warn_of_the_file()?;
        let (long, mut trials): (Vec<_>, Vec<_>) = trials.iter().cloned().partition(Trial::is_long);
        let mut search = Search::default();
        search.go_on(&trials, &mut self.runner, self.watcher)?;
        if search.failure.is_none() {
            trials.extend(self.further_trials(usual)?);
            search.go_on(&trials, &mut self.runner, self.watcher)?;
        }
        search.measure_peaks(&mut self.runner)?;
        self.stress(&mut search)?;
        if search.failure.is_none() {
            self.try_long_tests(long, &mut search)?;
        }
        self.report.passed = search.passed;
        self.report.peak = search.peak;
        let Some((origin, run)) = search.failure else {
            return self.accept(search.slowest, &trials);
        };
        self.report.verdict = run.verdict;
        if let Some(form) = self.wrong_form(&run)? {
            // The other warnings would be about submitting it as what it is not.
            let problem = self.problem.about().id;
            self.report.warnings = vec![Warning::WrongForm { problem, form }];
            return Ok(());
        }
        self.reject((origin, run), &trials)
    }

    /// What an online judge would not take, however right the program is.
    fn warn_of_the_file(&mut self) -> Result<()> {
        let Runner { plan, needs, .. } = &self.runner;
        let mut changes = plan.source().map(|source| source.changes.clone()).unwrap_or_default();
        changes.extend(needs.standard.and_then(|standard| match (plan.site, standard) {
            (Site::Swea, Standard::Cpp14) | (Site::LeetCode, _) => None,
            (Site::Swea, _) => Some(Change::WriteCpp14),
            _ if standard == Standard::USUAL || !needs.is_standard_certain => None,
            _ => Some(Change::ChooseStandard { year: standard as u8 }),
        }));
        self.warn((!changes.is_empty()).then_some(Warning::ChangeBeforeSubmitting { changes }));
        self.warn(self.runner.needs.java_beyond.map(|release| Warning::NewerJava { release }));
        let (reads, writes) = self.runner.file_use(&self.problem.example())?;
        self.warn(reads.then_some(Warning::ReadsLocalFile { also_writes: writes }));
        self.warn((writes && !reads).then_some(Warning::WritesLocalFile));
        Ok(())
    }

    fn further_trials(&mut self, usual: &[Test]) -> Result<Vec<Trial>> {
        (self.watcher)(Activity::Strengthening);
        let Settings { seed, is_unconfined, .. } = *self.settings;
        let Further { tests, strength } =
            strength::further(self.runner.host, self.problem, usual, seed, !is_unconfined)?;
        self.report.strength = Some(strength);
        self.report.further_cases = tests.iter().map(|test| test.case.clone()).collect();
        Ok(tests.into_iter().map(|test| Trial::generated(self.problem, test)).collect())
    }

    /// The user's `own` and the problem's. The online judge may have no such test, so slowness on
    /// one is only a warning.
    fn try_long_tests(&mut self, own: Vec<Trial>, search: &mut Search) -> Result<()> {
        let generated = self.problem.long_test(self.settings.seed);
        let limit = self.runner.plan.limits.time;
        // The wall limit stays wide, so that a busy machine causes no warning.
        let limits = Limits { time: limit / 2, ..self.runner.plan.limits };
        for trial in own.into_iter().chain(generated.map(|it| Trial::generated(self.problem, it))) {
            let Some(Doubt::Time(doubt)) = trial.case.doubt() else { continue };
            let run = self.runner.experiment(&trial.case, trial.case.input(), limits)?;
            if run.verdict == Verdict::TimeLimit {
                self.warn(Warning::SlowOnLongTest { limit, test: trial.origin, doubt });
                break;
            }
            if run.verdict != Verdict::Accepted {
                search.failure = Some((trial.origin, Arc::new(run)));
                break;
            }
            search.passed += 1;
        }
        Ok(())
    }

    fn accept(&mut self, slowest: Option<Origin>, trials: &[Trial]) -> Result<()> {
        let (time, limit) = (self.report.peak.cpu, self.runner.plan.limits.time);
        if let Some(test) = slowest.filter(|_| time > limit) {
            let is_python = self.runner.plan.language == Some(Language::Python);
            self.warn(Warning::NearTimeLimit { time, limit, test, is_python });
        }
        self.try_calls_in_a_row(trials)?;
        self.try_sanitizers(&other_builds::boundary_tests(trials))
    }

    fn warn(&mut self, warning: impl Into<Option<Warning>>) {
        self.report.warnings.extend(warning.into());
    }
}
