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
    let entry = |line: usize, level: &str, message: &Phrase| {
        format!("{file}:{line}: {level}: {}\n", clip(message.as_str(), LONGEST_MESSAGE))
    };
    let mut text = match (verdict(report), line(report, located)) {
        (verdict, _) if report.is_accepted() => format!("{file}: {verdict}\n"),
        (verdict, Some(line)) => entry(line, "error", &verdict),
        (verdict, None) => entry(
            1,
            "error",
            &phrase!("{verdict} (No line is sure.)", "{verdict} (확실한 줄은 없습니다.)"),
        ),
    };
    if let Some(reply) = &located.reply {
        text += &format!("{file}: {}\n", reply.told());
    }
    for place in &located.places {
        let told = place.told();
        text += &match place.clue.is_sure() {
            true => entry(place.line, "error", &told),
            false => entry(
                place.line,
                "warning",
                &phrase!("Weaker lead: {told}", "근거가 약한 후보: {told}"),
            ),
        };
    }
    for warning in &report.warnings {
        let line = if let Warning::UndefinedBehaviour { line, .. } = warning { *line } else { 1 };
        text += &entry(line, "warning", &warning.told());
    }
    text
}

fn line(report: &Report, located: &Located) -> Option<usize> {
    let crash = || Some(report.failure.as_ref()?.trace.as_ref()?.frames.first()?.line);
    located.sure_lines().first().copied().or_else(crash).or_else(|| compile_error::first(report)?.0)
}

fn verdict(report: &Report) -> Phrase {
    let result = heading::result(report);
    let mut sentences = vec![phrase!("{result}.", "{result}.")];
    if let Some((_, words)) = compile_error::first(report) {
        sentences.push(phrase!("{words}.", "{words}."));
        sentences.extend(report.notes.iter().map(Told::told));
    }
    if let Some(failure) = &report.failure {
        let crash = failure
            .trace
            .as_ref()
            .filter(|it| !it.frames.is_empty())
            .map(|it| Phrase::verbatim(format!("{}.", it.message)));
        sentences.push(crash.unwrap_or_else(|| failure.cause.told()));
        sentences.extend(report.findings.iter().map(|it| it.mistake.explanation.clone()).unique());
        let input = on_one_line(&failure.example.input, LONGEST_INPUT);
        sentences.push(phrase!("Input: {input}", "입력: {input}"));
    }
    Phrase::joined(sentences, " ")
}
