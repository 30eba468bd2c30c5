//! A solution in another site's form. It fails on every input, so no single one would explain it.

use dolligi_engine::error::Result;
use dolligi_engine::problem::{Answer, AnyProblem, Case};
use dolligi_engine::problems::ALL;
use itertools::Itertools;

use super::Session;
use crate::facts::WrongForm;
use crate::output::compare;
use crate::output::stack_trace::StackTrace;
use crate::plan::Plan;
use crate::runner::{Run, Runner};
use crate::source::function::{Definition, definitions, reads_input};
use crate::{Verdict, syntax};

type Problem = &'static dyn AnyProblem;

/// How many small inputs a program is tried on in another form.
const TRIED: usize = 8;

/// For a source that failed to build with this `message`.
pub fn in_build(plan: &Plan, message: &str) -> Option<WrongForm> {
    let Some(driver) = plan.driver() else { return function_for_program(plan) };
    Some(driver.complaint()).filter(|it| it.as_str() == message).map(WrongForm::Uncallable)
}

impl Session<'_> {
    /// For a program whose first failure is `run`.
    pub(super) fn wrong_form(&mut self, run: &Run) -> Result<Option<WrongForm>> {
        let (problem, runner, is_first) = (self.problem, &mut self.runner, self.report.passed == 0);
        if runner.plan.driver().is_some() {
            return Ok(reading_for_function(run, &runner.plan).filter(|_| is_first));
        }
        if let Some(form) = function_for_program(&runner.plan) {
            let bare = runner.experiment(&problem.example(), String::new(), runner.plan.limits)?;
            // With no input at all, it must do just the same.
            if (bare.termination.exit, &bare.output) == (run.termination.exit, &run.output) {
                return Ok(Some(form));
            }
        }
        let may_count_otherwise = problem.abilities().model
            && match is_labelled(problem) {
                // A program in the other form can only pass a test whose answer is empty.
                true => is_first && labels(&run.output).is_empty(),
                false => runner.plan.source().is_some_and(|it| may_print_labels(&it.text)),
            };
        if may_count_otherwise { other_count_of_cases(problem, runner) } else { Ok(None) }
    }
}

/// The source is a function as Programmers or LeetCode would call it, and nothing in it reads.
fn function_for_program(plan: &Plan) -> Option<WrongForm> {
    let code = &plan.source()?.copy;
    if reads_input(code) {
        return None;
    }
    let tree = syntax::tree(plan.language?, code);
    let all = definitions(tree.root_node(), code);
    let is_called_by_a_site = |it: &&Definition| {
        let has_arguments = it.parameters.as_ref().is_some_and(|all| !all.is_empty());
        let is_method = it.class() == Some("Solution") && it.name != "main";
        has_arguments && (it.name == "solution" || is_method || solved_by(it).is_some())
    };
    let candidates = all.iter().filter(is_called_by_a_site);
    let function = candidates.min_by_key(|it| (solved_by(it).is_none(), it.name != "solution"))?;
    Some(WrongForm::FunctionForProgram { name: function.name.into(), other: solved_by(function) })
}

/// The id of the problem whose function has this name and these parameters.
fn solved_by(definition: &Definition) -> Option<&'static str> {
    let parameters = definition.parameters.as_ref()?;
    let is_named = |(written, name): (&&str, &&str)| {
        written.split(|it: char| !it.is_alphanumeric()).contains(name)
    };
    let fits = ALL.iter().map(|problem| problem.about()).find(|about| {
        about.function.is_some_and(|function| {
            function.name == definition.name
                && function.parameters.len() == parameters.len()
                && parameters.iter().zip(function.parameters).all(is_named)
        })
    });
    Some(fits?.id)
}

/// The function is there, but the file crashes where it reads an input that it is not given.
fn reading_for_function(run: &Run, plan: &Plan) -> Option<WrongForm> {
    let trace = StackTrace::read(&run.errors, plan.source());
    let frame = trace.frames.first().filter(|_| run.verdict == Verdict::RuntimeError)?;
    let is_reading = trace.message.starts_with("EOFError")
        || frame.code.contains("stdin")
        || frame.code.contains("input()");
    is_reading.then_some(WrongForm::ReadsInFunction { line: frame.line })
}

/// SWEA's counted and labelled cases in place of Baekjoon's single one, or the other way round.
fn other_count_of_cases(problem: Problem, runner: &mut Runner) -> Result<Option<WrongForm>> {
    let is_in_its_form = |run: &Run| match labels(&run.expected) {
        due if due.is_empty() => run.verdict == Verdict::Accepted,
        due => labels(&run.output) == due,
    };
    for sibling in siblings(problem) {
        if mostly(sibling, runner, str::to_owned, is_in_its_form)? {
            return Ok(Some(WrongForm::OfSibling { other: sibling.about().id }));
        }
    }
    if is_labelled(problem) {
        let uncounted = |input: &str| input.split_once('\n').unwrap_or_default().1.to_owned();
        let fits = mostly(problem, runner, uncounted, |run| {
            let first = run.expected.lines().next().and_then(|line| line.strip_prefix("#1 "));
            first.is_some_and(|first| compare::first_difference(first, &run.output).is_none())
        })?;
        return Ok(fits.then_some(WrongForm::OneCaseForMany));
    }
    let counted = |input: &str| format!("1\n{input}");
    let fits = mostly(problem, runner, counted, |run| {
        let answer = run.output.trim_start().strip_prefix("#1");
        answer.is_some_and(|it| it.split_whitespace().eq(run.expected.split_whitespace()))
    })?;
    Ok(fits.then_some(WrongForm::ManyCasesForOne))
}

/// Whether the runs `fit` on at least half of some small tests of `problem`, each `written` in some
/// way. No two of them have the same answer, so that a constant cannot pass.
fn mostly(
    problem: Problem,
    runner: &mut Runner,
    written: fn(&str) -> String,
    fit: fn(&Run) -> bool,
) -> Result<bool> {
    let tests = problem.tests_of(0, &|style| style == "tiny").into_iter().map(|test| test.case);
    let answer = |case: &Case| case.answer().map(|it| it.to_string()).unwrap_or_default();
    let cases = tests.filter(|case| case.is_quick()).unique_by(answer).take(TRIED).collect_vec();
    // A program that misreads may loop for ever, and these inputs are small.
    let limits = runner.plan.limits.stopping_at(runner.plan.limits.time / 2);
    let mut fitting = 0;
    for case in &cases {
        let run = runner.experiment(case, written(&case.input()), limits)?;
        if !run.termination.is_clean() && fitting == 0 {
            return Ok(false);
        }
        fitting += usize::from(run.termination.is_clean() && fit(&run));
    }
    Ok(fitting >= cases.len().div_ceil(2).max(2))
}

/// The problems with the same rule in the other form. They share most of their mistakes.
fn siblings(problem: Problem) -> impl Iterator<Item = Problem> {
    let ids = |problem: Problem| problem.faults().into_iter().map(|mistake| mistake.id);
    ALL.iter().copied().filter(move |&other| {
        let shared = ids(other).filter(|id| ids(problem).contains(id)).count();
        2 * shared > ids(problem).count() && is_labelled(other) != is_labelled(problem)
    })
}

fn is_labelled(problem: Problem) -> bool {
    matches!(problem.example().answer(), Ok(Answer::Labelled(_)))
}

/// The first word of each line that starts with `#`.
fn labels(output: &str) -> Vec<&str> {
    let first_words = output.lines().filter_map(|line| line.split_whitespace().next());
    first_words.filter(|word| word.starts_with('#')).collect()
}

/// Whether the source has a string that starts with `#`. No other is worth trying in that form.
fn may_print_labels(source: &str) -> bool {
    ["\"#", "'#", "`#", "\\n#"].iter().any(|start| source.contains(start))
}
