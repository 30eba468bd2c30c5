//! Runs a solution once on given cases, with no search, shrinking or diagnosis.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{AnyProblem, Case};
use itertools::Itertools;
use regex_lite::{NoExpand, Regex};

use super::site_form;
use crate::facts::{Cause, Example};
use crate::host::{CompileError, Host};
use crate::plan::{Plan, Settings, Solution};
use crate::problem::{custom, saved_tests};
use crate::runner::Runner;
use crate::source::Source;
use crate::{Activity, Verdict, Watcher};

/// All that a solution printed on some cases.
pub struct Transcript {
    /// The problem's id.
    pub problem: &'static str,
    /// The file or the command, as the user gave it.
    pub solution: String,
    pub language: Option<&'static str>,
    pub compiler_message: Option<String>,
    /// One for each case, unless the solution did not compile.
    pub runs: Vec<TranscribedRun>,
}

pub struct TranscribedRun {
    pub verdict: Verdict,
    /// The plain cause of any verdict but acceptance.
    pub cause: Option<Cause>,
    /// Whether the sandbox refused it something.
    pub was_denied: bool,
    pub example: Example,
    /// The end of standard error.
    pub errors: String,
    /// Whether a signal or a limit ended it, so that it could not flush its output.
    pub was_cut_short: bool,
}

impl Transcript {
    pub fn is_accepted(&self) -> bool {
        self.compiler_message.is_none()
            && self.runs.iter().all(|run| run.verdict == Verdict::Accepted)
    }
}

/// The cases in the user's own files.
pub fn own_cases(problem: &'static dyn AnyProblem, settings: &Settings) -> Result<Vec<Case>> {
    let trials = saved_tests::read(problem, &settings.inputs, &settings.test_folders)?;
    Ok(trials.into_iter().map(|trial| trial.case).collect())
}

pub fn run_once(
    host: &'static dyn Host,
    problem: &'static dyn AnyProblem,
    solution: &Solution,
    cases: &[Case],
    settings: &Settings,
    watcher: Watcher,
) -> Result<Transcript> {
    let plan = Plan::of(&problem.about(), solution, settings)?;
    let (solution, language) = (solution.to_string(), plan.language.map(|it| it.table().title));
    watcher(Activity::Building);
    let (runs, compiler_message) = match Runner::build(host, plan)? {
        Err(CompileError(message)) => (Vec::new(), Some(message)),
        Ok(mut runner) => {
            watcher(Activity::Running);
            (cases.iter().map(|case| transcribe(problem, case, &mut runner)).try_collect()?, None)
        }
    };
    Ok(Transcript { problem: problem.about().id, solution, language, compiler_message, runs })
}

fn transcribe(
    problem: &'static dyn AnyProblem,
    case: &Case,
    runner: &mut Runner,
) -> Result<TranscribedRun> {
    let run = runner.run_afresh(case)?;
    let verdict = run.verdict;
    if verdict != Verdict::Accepted {
        custom::confirm_answer(problem, case)?;
    }
    let was_denied = runner.was_denied(&run)?;
    let was_cut_short = run.termination.exit.crash().is_some() || verdict == Verdict::TimeLimit;
    let is_denied_crash = was_denied && verdict == Verdict::RuntimeError;
    let mut cause = if is_denied_crash { Some(Cause::Denied) } else { run.cause.clone() };
    let mut example = Example::from(&*run);
    let mut errors = with_own_name(&run.errors, runner.plan.source());
    if let Some(driver) = runner.plan.driver() {
        errors = driver.hidden_in(&errors);
        cause.iter_mut().for_each(|cause| site_form::convert_cause(driver, cause));
        site_form::convert_example(driver, &mut example);
    }
    Ok(TranscribedRun { verdict, cause, was_denied, example, errors, was_cut_short })
}

/// A stack trace gives the path of our copy of the source, which means nothing to the learner.
fn with_own_name(errors: &str, source: Option<&Source>) -> String {
    let Some(source) = source else { return errors.to_owned() };
    let path = format!(r#"(?:[^\s"(]*[/\\])?\b{}"#, regex_lite::escape(&source.copy_name));
    let path = Regex::new(&path).expect("the name is escaped");
    path.replace_all(errors, NoExpand(&source.name)).into_owned()
}
