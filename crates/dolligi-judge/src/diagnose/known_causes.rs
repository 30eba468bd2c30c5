//! Well-known causes that lie in the language or in the reading, and not in the problem.

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use regex_lite::Regex;

use super::observation::Observation;
use super::probes::is_probe;
use crate::facts::Note;
use crate::language::Language;
use crate::output::stack_trace::StackTrace;
use crate::plan::Plan;
use crate::problem::Trial;
use crate::runner::{Behaviour, Run, Runner};

type Spelling = fn(&Case) -> String;

/// Tries the input written in other ways, for a program that gets `failing` wrong as it is, and one
/// of `trials` too. It must then get both right. Their answers differ, so that luck is ruled out.
pub fn in_reading(failing: &Case, trials: &[Trial], runner: &mut Runner) -> Result<Option<Note>> {
    let answer = |case: &Case| case.answer().ok().map(|answer| answer.to_string());
    let mut others = trials.iter().map(|trial| &trial.case).filter(|case| is_probe(case));
    let Some(other) = others.find(|case| answer(case) != answer(failing)) else { return Ok(None) };
    let cases = [failing, other];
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
            let run = runner.experiment(case, write(case), limits)?;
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

/// What the way that the run ended says, together with the source if there is one.
pub fn in_ending(run: &Run, plan: &Plan) -> Option<Note> {
    let has = |pattern: &str| plan.source().map(|source| matches(pattern, &source.text));
    let message = StackTrace::read(&run.errors, None).message;
    match run.behaviour() {
        Behaviour::Printed(_) | Behaviour::TimedOut | Behaviour::Stopped => None,
        Behaviour::Exited(_) if plan.language.is_some_and(Language::is_c_family) => {
            let sets_exit_code = has(r"\bint\s+main\b|exit\s*\(\s*[^0\s]")?;
            (has(r"(?m)^\s*void\s+main\s*\(")? && !sets_exit_code).then_some(Note::VoidMain)
        }
        _ if message.starts_with("RecursionError") => {
            (!has("setrecursionlimit")?).then_some(Note::UsualRecursionLimit)
        }
        _ => in_message(&message, &run.input),
    }
}

/// Errors whose own words are clear only to those who have met them before.
fn in_message(message: &str, input: &str) -> Option<Note> {
    let not_a_number = r#"^(?:ValueError: invalid literal for int\(\) with base 10: b?'|java.lang.NumberFormatException: For input string: ")(.*?)(?:\\n)?['"]$"#;
    let float = "^TypeError: .*('float' object cannot be interpreted|indices .*not float)";
    let refused = Regex::new(not_a_number).expect("it is valid").captures(message);
    Some(match refused.as_ref().map(|found| &found[1]) {
        Some(" ") => Note::SpaceAsNumber,
        Some(text) if text.contains(' ') && input.lines().any(|line| line == text) => {
            Note::LineAsNumber
        }
        _ if message.starts_with("EOFError") => Note::ReadsPastEnd,
        _ if message.starts_with("UnboundLocalError") => Note::UnboundLocal,
        _ if matches(float, message) => Note::FloatAsInteger,
        _ => return None,
    })
}

fn matches(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("it is valid").is_match(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_explained_by_its_kind_and_the_input() {
        let python = |text| format!("ValueError: invalid literal for int() with base 10: '{text}'");
        let java = r#"java.lang.NumberFormatException: For input string: "2 2 1""#;
        let float = "TypeError: 'float' object cannot be interpreted as an integer";
        for (message, note) in [
            (&*python("2 2 1"), Some(Note::LineAsNumber)),
            (&python(r"1 2\n"), Some(Note::LineAsNumber)),
            (java, Some(Note::LineAsNumber)),
            (&python(" "), Some(Note::SpaceAsNumber)),
            (&python("7 7"), None),
            (float, Some(Note::FloatAsInteger)),
            ("UnboundLocalError: cannot access local variable 'n'", Some(Note::UnboundLocal)),
            ("IndexError: list index out of range", None),
        ] {
            assert_eq!(in_message(message, "2 2 1\n1 2\n3 4\n"), note, "{message}");
        }
    }
}
