//! A report as a compiler would print it, for an editor's list of errors.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::{Report, Warning};
use dolligi_judge::locate::Located;
use itertools::Itertools;

use super::text::{clip, on_one_line};
use super::words::Told;
use super::{compile_error, heading};

const LONGEST_MESSAGE: usize = 400;
const LONGEST_INPUT: usize = 120;

/// The verdict stands at the first line that is sure. Editors know only the English `error` and `warning`.
pub fn brief(report: &Report, located: &Located) -> String {
    let file = clip(&report.solution, LONGEST_MESSAGE);
    let entry = |line: usize, level: &str, message: Phrase| {
        format!("{file}:{line}: {level}: {}\n", clip(message.as_str(), LONGEST_MESSAGE))
    };
    let verdict = verdict(report);
    let unsure = phrase!("{verdict} (No line is sure.)", "{verdict} (확실한 줄은 없습니다.)");
    let mut text = match heading::faulty_lines(report, located).first() {
        _ if report.is_accepted() => format!("{file}: {verdict}\n"),
        Some(&line) => entry(line, "error", verdict),
        None => entry(1, "error", unsure),
    };
    if let Some(reply) = &located.reply {
        text += &format!("{file}: {}\n", reply.told());
    }
    for place in &located.places {
        let told = place.told();
        let (level, told) = match place.clue.is_sure() {
            true => ("error", told),
            false => ("warning", phrase!("Weaker lead: {told}", "근거가 약한 후보: {told}")),
        };
        text += &entry(place.line, level, told);
    }
    for warning in &report.warnings {
        let line = if let Warning::UndefinedBehaviour { line, .. } = warning { *line } else { 1 };
        text += &entry(line, "warning", warning.told());
    }
    text
}

fn verdict(report: &Report) -> Phrase {
    let result = heading::result(report);
    let mut sentences = vec![phrase!("{result}.", "{result}.")];
    if let Some((_, words)) = compile_error::first(report) {
        sentences.push(phrase!("{words}.", "{words}."));
        sentences.extend(report.notes.iter().map(Told::told));
    }
    if let Some(failure) = &report.failure {
        sentences.push(match failure.trace.as_ref().filter(|trace| !trace.frames.is_empty()) {
            Some(trace) => Phrase::verbatim(format!("{}.", trace.message)),
            None => failure.cause.told(),
        });
        sentences.extend(report.findings.iter().map(|it| it.mistake.explanation.clone()).unique());
        let input = on_one_line(&failure.example.input, LONGEST_INPUT);
        sentences.push(phrase!("Input: {input}", "입력: {input}"));
    }
    Phrase::joined(sentences, " ")
}
