//! What `dolligi run` prints: the program's own text in full, and last the verdict, which must
//! not scroll away.

use dolligi_engine::locale::phrase;
use itertools::{Itertools, chain};

use super::comparison::Comparison;
use super::heading::{title, verdict_name};
use super::text::{first_lines, fits_on_screen, prose, titled};
use super::words::Told;
use super::{beside, compile_error, standard_error};
use crate::view::{DIM, WIDTH, block_width, plain, side_by_side};
use dolligi_judge::Verdict;
use dolligi_judge::facts::{Example, Warning};
use dolligi_judge::session::{TranscribedRun, Transcript};

pub fn transcript(transcript: &Transcript) -> String {
    let Transcript { problem, solution, language, .. } = transcript;
    let title = |verdict: Verdict| {
        // One input says nothing of the others, so this is not called accepted.
        let name = match verdict {
            Verdict::Accepted => phrase!("Right on this input", "이 입력에서는 맞습니다"),
            _ => verdict_name(verdict),
        };
        title(verdict, &name, solution, *language, problem)
    };
    let mut parts = Vec::new();
    if let Some(message) = &transcript.compiler_message {
        parts.extend([title(Verdict::CompileError), compile_error::start_of(message, 16)]);
    }
    for run in &transcript.runs {
        parts.push(titled(phrase!("Input", "입력"), &shortened(&run.example.input)));
        if !run.errors.trim().is_empty() {
            parts.push(titled(standard_error::title(&run.example), &plain(&run.errors)));
        }
        parts.push(outputs(run));
        // A learner would take a missing print to mean that its line was not reached.
        let loss = phrase!(
            "Output that the program had not flushed is lost. Print to standard error to see how far it gets.",
            "버퍼에 남아 있던 출력은 보이지 않습니다. 어디까지 실행되는지 보려면 표준 오류로 출력하세요.",
        );
        let loss = (run.was_cut_short && run.verdict != Verdict::OutputLimit).then_some(loss);
        let denial = run.was_denied.then(|| Warning::AccessDenied.told());
        let sentences = chain!(run.cause.iter().map(Told::told), denial, loss);
        parts.push(chain!([title(run.verdict)], sentences.map(|it| prose(it, 0))).join("\n"));
    }
    parts.join("\n\n") + "\n"
}

/// The answer and the output, side by side if their lines leave room for that.
fn outputs(run: &TranscribedRun) -> String {
    let Example { expected, actual, is_exact, .. } = &run.example;
    let sides = beside::titled_sides(&shortened(expected), &plain(actual.trim_end()), *is_exact);
    let (columns, [answer, output]) = (side_by_side(&sides, 0), sides);
    if fits_on_screen(expected) && block_width(&columns) <= WIDTH {
        columns.trim_end().to_owned()
    } else if !fits_on_screen(expected) && run.verdict == Verdict::WrongAnswer {
        format!("{output}\n\n{}", beside::outputs(&Comparison::of(&run.example), beside::MOST_ROWS))
    } else {
        format!("{output}\n\n{answer}")
    }
}

fn shortened(text: &str) -> String {
    if fits_on_screen(text) {
        return plain(text);
    }
    let (start, count) = (first_lines(text, 3, WIDTH), text.lines().count());
    let rest = phrase!("... {count} lines in all", "... 전체 {count}줄");
    if count == 1 { start } else { format!("{start}\n{DIM}{rest}{DIM:#}") }
}
