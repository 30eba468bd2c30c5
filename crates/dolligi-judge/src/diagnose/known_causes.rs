//! Well-known causes that lie in the language or in the reading, and not in the problem.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use regex_lite::Regex;

use super::observation::Observation;
use crate::facts::Note;
use crate::language::Language;
use crate::output::stack_trace::StackTrace;
use crate::plan::Plan;
use crate::runner::{Behaviour, Run, Runner};

type Spelling = fn(&Case) -> String;

/// Tries the input written in other ways, for a program that gets none of `cases` right as they
/// are. It must then get them all right, so that luck is ruled out.
pub fn in_reading(cases: &[&Case], runner: &mut Runner) -> Result<Option<Note>> {
    for case in cases {
        if Observation::of(case, runner)?.right_form().is_some() {
            return Ok(None);
        }
    }
    // A program that misreads may loop for ever, and these inputs are small.
    let limits = runner.plan.limits.stopping_at(runner.plan.limits.time / 2);
    let spellings: [(Note, Spelling); 3] = [
        (Note::ExpectsWindowsLineEnds, |case| case.input().replace('\n', "\r\n")),
        (Note::ExpectsNoLastLineBreak, |case| case.input().trim_end().to_owned()),
        (Note::ExpectsCountOfCases, |case| format!("1\n{case}")),
    ];
    'spellings: for (note, write) in spellings {
        for case in cases {
            let run = runner.experiment(case, write(case), &limits)?;
            let run = Observation::new(case, run.behaviour())?;
            if !run.has_ended() {
                return Ok(None);
            }
            if !run.is_right_in_substance() {
                continue 'spellings;
            }
        }
        return Ok(Some(note));
    }
    Ok(None)
}

/// What the way that the run ended says, together with the source.
pub fn in_ending(run: &Run, plan: &Plan) -> Option<Note> {
    let source = &plan.source()?.text;
    let has = |pattern: &str| Regex::new(pattern).expect("it is valid").is_match(source);
    match run.behaviour() {
        Behaviour::Exited(_) if plan.language.is_some_and(Language::is_c_family) => {
            let sets_exit_code = has(r"\bint\s+main\b|exit\s*\(\s*[^0\s]");
            (has(r"(?m)^\s*void\s+main\s*\(") && !sets_exit_code).then_some(Note::VoidMain)
        }
        Behaviour::Crashed(_) | Behaviour::OverflowedStack => {
            let is_too_deep =
                StackTrace::read(&run.errors, None).message.starts_with("RecursionError");
            (is_too_deep && !has("setrecursionlimit")).then_some(Note::UsualRecursionLimit)
        }
        _ => None,
    }
}
