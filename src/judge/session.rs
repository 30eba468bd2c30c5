//! The judging of one solution, step by step.

use std::rc::Rc;

use super::build::{CompileError, Plan, Program, Source};
use super::diagnose::{Diagnosis, diagnose};
use super::limits::Limits;
use super::runner::{Run, Runner};
use super::search::{self, Search, Trial};
use super::second_opinion::{boundary_tests, sanitize, try_pypy};
use super::shrink::shrink;
use super::{
    Activity, Failure, Finding, Language, Report, Settings, Solution, Trace, Verdict, Warning,
    Watcher, cache, cause, own_tests,
};
use crate::error::{Error, Result};
use crate::locale::{Phrase, phrase};
use crate::problems::{AnyProblem, Case};

struct Session<'a> {
    problem: &'static dyn AnyProblem,
    settings: &'a Settings,
    watcher: Watcher<'a>,
    runner: Runner,
    report: Report,
}

pub fn judge(
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    settings: &Settings,
    watcher: Watcher,
) -> Result<Report> {
    let mut trials = own_tests::read(problem, &settings.inputs, &settings.test_folders)?;
    let plan = plan(problem, solution, settings)?;
    let mut report = Report {
        problem: problem.about().id,
        solution: solution.to_string(),
        language: plan.language.map(|language| language.recipe().title),
        limits: plan.limits,
        verdict: Verdict::Accepted,
        passed: 0,
        runs: 0,
        shrink_runs: 0,
        naming_runs: 0,
        peak: Default::default(),
        compiler_message: None,
        failure: None,
        findings: Vec::new(),
        notes: Vec::new(),
        warnings: Vec::new(),
    };
    watcher(Activity::Building);
    match Runner::build(plan)? {
        Ok(runner) => {
            trials.extend(search::generated(problem, settings.seed));
            Session { problem, settings, watcher, runner, report }.conduct(&trials)
        }
        Err(CompileError(message)) => {
            (report.verdict, report.compiler_message) = (Verdict::CompileError, Some(message));
            Ok(report)
        }
    }
}

fn plan(problem: &dyn AnyProblem, solution: &Solution, settings: &Settings) -> Result<Plan> {
    let (program, language) = match solution {
        Solution::File(path) => {
            let language = settings.language.or(Language::of_file(path));
            (Program::Source(Source::read(path, language)?), language)
        }
        Solution::Command(words) => (Program::Command(words.clone()), settings.language),
    };
    let limits = Limits::new(problem.about().time_limit, language, settings.limits);
    let (build, run) = (settings.build.clone(), settings.run.clone());
    Ok(Plan { program, language, limits, build, run, is_sanitized: false })
}

impl Session<'_> {
    fn conduct(mut self, trials: &[Trial]) -> Result<Report> {
        self.check_for_local_file()?;
        let mut search = Search::through(trials, &mut self.runner, self.watcher)?;
        if let (None, Some(time)) = (&search.failure, self.settings.stress) {
            search.stress(
                self.problem,
                self.settings.seed,
                time,
                &mut self.runner,
                self.watcher,
            )?;
        }
        (self.report.passed, self.report.peak) = (search.passed, search.peak);
        match search.failure.take() {
            Some((trial, run)) => {
                let later = trials.get(search.passed + 1..).unwrap_or_default();
                self.reject(trial, run, &trials[..search.passed.min(trials.len())], later)?;
            }
            None => self.accept(&search, trials)?,
        }
        Ok(Report { runs: self.runner.runs, ..self.report })
    }

    fn check_for_local_file(&mut self) -> Result<()> {
        if self.runner.needs_local_file(&self.problem.example())? {
            let message = phrase!(
                "It reads its input from a file. Each test was laid there for it, but a judge gives only standard input: take that line out before you submit.",
                "입력을 파일에서 읽고 있습니다. 여기서는 그 파일에 테스트를 넣어 주었지만 채점 서버는 표준 입력만 줍니다. 제출하기 전에 그 줄을 지우세요.",
            );
            self.warn("reads-local-file", message);
        }
        Ok(())
    }

    fn accept(&mut self, search: &Search, trials: &[Trial]) -> Result<()> {
        let limit = self.report.limits.time;
        if let Some((origin, time)) = search.slowest.as_ref().filter(|(_, time)| *time > limit) {
            let (time, limit) = (cause::seconds(*time), cause::seconds(limit));
            let test = origin.describe(self.report.problem);
            let remedy = match self.runner.plan.language {
                Some(Language::Python) => phrase!(
                    "Make it faster, or try --language pypy.",
                    "더 빠르게 고치거나 --language pypy로 실행해 보세요.",
                ),
                _ => phrase!("Make it faster to be safe.", "더 빠르게 고치는 편이 안전합니다."),
            };
            let message = phrase!(
                "It took {time} on one test ({test}), and the limit is {limit}. Only a faster machine would pass it. {remedy}",
                "한 테스트({test})에 {time}가 걸렸고 제한은 {limit}입니다. 채점 서버가 더 빨라야만 통과합니다. {remedy}",
            );
            self.warn("near-time-limit", message);
        }
        if self.can_sanitize() {
            (self.watcher)(Activity::Sanitizing);
            let catch = sanitize(&mut self.runner, &boundary_tests(trials))?;
            let warning = catch.and_then(|it| it.warning(self.report.problem, Verdict::Accepted));
            self.report.warnings.extend(warning);
        }
        Ok(())
    }

    fn reject(
        &mut self,
        trial: Trial,
        run: Rc<Run>,
        passed: &[Trial],
        later: &[Trial],
    ) -> Result<()> {
        let verdict = run.verdict;
        let is_timeout = verdict == Verdict::TimeLimit;
        let (case, run) =
            if is_timeout { (trial.case, run) } else { self.shrink(trial.case, run)? };
        let (case, run) = self.name_mistakes(case, run, passed)?;
        if !is_timeout {
            self.confirm(&case, &run)?;
        }
        let trial = Trial { case, ..trial };
        let mut failure = self.describe(&trial, &run);
        let plan = &self.runner.plan;
        let is_usual_python = plan.language == Some(Language::Python)
            && plan.source().is_some()
            && plan.run.is_none();
        if is_timeout && is_usual_python {
            let remaining = [&[trial], later].concat();
            let watcher = |_| (self.watcher)(Activity::TryingPypy);
            self.report.warnings.extend(try_pypy(&mut self.runner, &remaining, &watcher)?);
        } else if matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
            self.find_bad_line(trial, verdict, &mut failure)?;
        }
        (self.report.verdict, self.report.failure) = (verdict, Some(failure));
        Ok(())
    }

    fn shrink(&mut self, case: Case, mut run: Rc<Run>) -> Result<(Case, Rc<Run>)> {
        let runner = &mut self.runner;
        let before = runner.runs;
        let case = shrink(case, |case| {
            (self.watcher)(Activity::Shrinking { runs: runner.runs - before });
            let tried = runner.run(case)?;
            let fails_alike = tried.verdict == run.verdict;
            if fails_alike {
                run = tried;
            }
            Ok(fails_alike)
        })?;
        self.report.shrink_runs = runner.runs - before;
        Ok((case, run))
    }

    /// Returns the failing case to report: a mistake's own case may be smaller than shrinking found.
    fn name_mistakes(
        &mut self,
        case: Case,
        run: Rc<Run>,
        passed: &[Trial],
    ) -> Result<(Case, Rc<Run>)> {
        (self.watcher)(Activity::Naming);
        let (before, runner) = (self.runner.runs, &mut self.runner);
        let passed: Vec<Case> = passed.iter().map(|trial| trial.case.clone()).collect();
        let mut program = |case: &Case| Ok(runner.run(case)?.behaviour());
        let Diagnosis { mut findings, notes } =
            diagnose(self.problem, &(case.clone(), run.behaviour()), &passed, &mut program)?;
        let mut failure = (case, run);
        // Only the models' cases are cheap to run again.
        for Finding { case, .. } in findings.iter().filter(|finding| finding.fault.is_some()) {
            let run = runner.run(case)?;
            if run.verdict == failure.1.verdict && case.weight() < failure.0.weight() {
                failure = (case.clone(), run);
            }
        }
        findings.sort_by_key(|finding| finding.example.input != failure.1.input);
        self.report.naming_runs = runner.runs - before;
        (self.report.findings, self.report.notes) = (findings, notes);
        Ok(failure)
    }

    fn confirm(&mut self, case: &Case, run: &Run) -> Result<()> {
        let again = self.runner.run_afresh(case)?;
        self.report.shrink_runs += 1;
        let is_other_answer = run.verdict == Verdict::WrongAnswer && again.output != run.output;
        if again.verdict != run.verdict || is_other_answer {
            let message = phrase!(
                "Two runs on this input gave different results. Look for a variable that is never set, an index out of range, or the order of a set.",
                "같은 입력으로 두 번 실행한 결과가 서로 다릅니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 집합의 순회 순서를 확인하세요.",
            );
            self.warn("unstable-result", message);
        }
        Ok(())
    }

    fn describe(&mut self, trial: &Trial, run: &Run) -> Failure {
        let trace = Trace::read(&run.errors, self.runner.plan.source());
        // A thread can die with a trace and leave the program to end as if all were well.
        let is_telling = run.verdict == Verdict::RuntimeError || !trace.frames.is_empty();
        let saved = cache::save_input(self.report.problem, &run.input);
        if let Err(Error::Message(message)) = &saved {
            self.warn("input-not-saved", message.clone());
        }
        Failure {
            example: run.into(),
            cause: cause::of(run, &self.report.limits),
            trace: (is_telling && !trace.message.is_empty()).then_some(trace),
            stack_overflowed: run.stack_overflowed,
            errors: run.errors.clone(),
            origin: trial.origin.clone(),
            saved: saved.ok(),
        }
    }

    fn find_bad_line(
        &mut self,
        trial: Trial,
        verdict: Verdict,
        failure: &mut Failure,
    ) -> Result<()> {
        if !self.can_sanitize() {
            return Ok(());
        }
        (self.watcher)(Activity::Sanitizing);
        let Some(catch) = sanitize(&mut self.runner, &[trial])? else { return Ok(()) };
        if verdict == Verdict::WrongAnswer {
            self.report.warnings.extend(catch.warning(self.report.problem, verdict));
            return Ok(());
        }
        if catch.stack_overflowed {
            (failure.stack_overflowed, failure.cause) = (true, cause::stack_overflow());
        }
        failure.trace = Some(catch.trace);
        Ok(())
    }

    fn can_sanitize(&self) -> bool {
        let plan = &self.runner.plan;
        let is_c_source =
            plan.language.is_some_and(Language::is_c_family) && plan.source().is_some();
        self.settings.use_sanitizers && is_c_source
    }

    fn warn(&mut self, id: &'static str, message: Phrase) {
        self.report.warnings.push(Warning { id, message });
    }
}
