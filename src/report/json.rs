//! The report as one line of JSON. Its keys are kept for good.

use serde_json::{Value, json};

use super::words::{Told, strength};
use dolligi_engine::problem::Extent;
use dolligi_judge::facts::{Clue, Example, Place, Reply, Report, Strength, Without};
use dolligi_judge::locate::{Located, WrongStep};

pub fn json(report: &Report, located: &Located) -> String {
    let failure = report.failure.as_ref();
    let example = failure.map(|failure| &failure.example);
    let trace = failure.and_then(|failure| failure.trace.as_ref());
    let warnings = report.warnings.iter();
    let warnings = warnings.map(|it| json!({ "id": it.id(), "message": it.told().as_str() }));
    let examples = report.findings.iter();
    let examples = examples.map(|it| example_with("mistake", it.mistake.id, &it.example));
    let unexplained = report.unexplained.as_ref();
    let cause = failure.map(|failure| failure.cause.told().to_string());
    let object = json!({
        "solution": report.solution,
        "problem": report.problem.about().id,
        "verdict": report.verdict.code(),
        "passed": report.passed,
        "strength": strength_of(report),
        "runs": report.runs,
        "shrink_runs": report.shrink_runs,
        "naming_runs": report.naming_runs,
        "screen_runs": located.effort.runs,
        "screen_ms": located.effort.time.as_millis() as u64,
        "time_ms": report.peak.cpu.as_millis() as u64,
        "memory_kb": report.peak.memory / 1024,
        "input": example.map(|example| &example.input),
        "expected": example.map(|example| &example.expected),
        "actual": example.map(|example| &example.actual),
        "cause": cause.as_deref().or(report.compiler_message.as_deref()),
        "error": trace.map(|trace| &trace.message),
        "line": report.crash_line(),
        "stderr": failure.map(|failure| &failure.errors),
        "mistakes": report.findings.iter().map(|it| it.mistake.id).collect::<Value>(),
        "examples": examples.collect::<Value>(),
        "unexplained": unexplained.map(|it| example_with("message", it.told().as_str(), &it.example)),
        "notes": report.notes.iter().map(|note| note.told().to_string()).collect::<Value>(),
        "places": located.places.iter().map(place_of).collect::<Value>(),
        "patch": located.patch.as_ref().map(|patch| patch.text(&report.solution)),
        "first_wrong_step": located.first_wrong_step.as_ref().map(step_of),
        "reply": located.reply.as_ref().map(reply_of),
        "fixed": report.fixed_inputs,
        "warnings": warnings.collect::<Value>(),
    });
    let mut line = Vec::new();
    crate::view::write_json_line(&object, &mut line).expect("it is plain data");
    String::from_utf8(line).expect("it is ASCII")
}

fn strength_of(report: &Report) -> Option<Value> {
    let Strength { extent, exposure } =
        report.strength.as_ref().filter(|_| report.is_accepted())?;
    Some(json!({
        "tests": report.passed,
        "limits_reached": (*extent != Extent::Unknown).then_some(*extent == Extent::Whole),
        "mutants": exposure.map(|it| it.mutants),
        "exposed": exposure.map(|it| it.exposed),
        "message": strength(report).map(|it| it.to_string()),
    }))
}

fn place_of(place: &Place) -> Value {
    let input = match &place.clue {
        Clue::Needed { without: Some(Without::Fails { input, .. }), .. } => Some(input),
        _ => None,
    };
    json!({
        "line": place.line,
        "evidence": place.clue.evidence(),
        "weak": !place.clue.is_sure(),
        "input": input,
        "message": place.told().as_str(),
    })
}

fn reply_of(reply: &Reply) -> Value {
    let example = if let Reply::Fails { example, .. } = reply { Some(example) } else { None };
    json!({
        "result": <&str>::from(reply),
        "message": reply.told().as_str(),
        "input": example.map(|example| &example.input),
        "expected": example.map(|example| &example.expected),
        "actual": example.map(|example| &example.actual),
    })
}

fn step_of(WrongStep { case, step, title, variable, expected, actual, .. }: &WrongStep) -> Value {
    json!({
        "input": case.input(),
        "step": step,
        "title": title.as_str(),
        "variable": variable,
        "expected": expected,
        "actual": actual,
    })
}

fn example_with(key: &str, value: &str, example: &Example) -> Value {
    let Example { input, expected, actual, .. } = example;
    json!({ key: value, "input": input, "expected": expected, "actual": actual })
}
