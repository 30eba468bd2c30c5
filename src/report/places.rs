//! The lines to look at, and the fix.

use anstyle::{AnsiColor, Style};
use dolligi_engine::locale::phrase;
use itertools::Itertools;

use super::boards;
use super::excerpt;
use super::layout::Layout;
use super::layout::Need::{Must, Nice, Should, Spare};
use super::text::{clip, clip_beside, on_one_line, prose};
use super::words::{self, Told};
use crate::view::{DIM, STRONG, WARNING, WIDTH, padded, plain};
use dolligi_judge::facts::{Clue, Place, Reply, Report, Warning};
use dolligi_judge::locate::{Located, Patch};

/// A place's own line is folded onto this many, since its fault may be at its far end.
const MOST_FOLDS: usize = 3;

pub fn add(layout: &mut Layout, report: &Report, located: &Located, is_fix_asked_for: bool) {
    if let Some(reply) = &located.reply {
        let sentence = prose(reply.told(), 0);
        let whole = sentence.clone() + &failure_of(report, reply);
        layout.paragraph([(Must, sentence), (Should, whole)]);
    }
    let mut sentences = Vec::new();
    for place in located.places.iter().filter(|it| !is_told_above(report, &it.clue, it.line)) {
        let reason = place.reason.clone().filter(|clue| !is_told_above(report, clue, place.line));
        let sentence = prose(Place { reason, ..place.clone() }.told(), 2) + "\n";
        // The places of one fix share a sentence.
        let new_sentence = if sentences.contains(&sentence) { "" } else { &sentence };
        let [heading, short, told, whole] = forms(report, place, new_sentence);
        match (sentences.is_empty(), place.clue.is_sure()) {
            (true, _) => layout.paragraph([(Must, short), (Should, told), (Spare, whole)]),
            (_, true) => {
                layout.lines([(Should, heading), (Nice, short), (Nice, told), (Spare, whole)])
            }
            (_, false) => layout.lines([(Nice, short), (Spare, told), (Spare, whole)]),
        }
        sentences.push(sentence);
    }
    // The program's own board is shown only where no line is sure, since a line says more.
    let step = located.first_wrong_step.as_ref().filter(|_| located.sure_lines().is_empty());
    layout.paragraph(step.and_then(|it| Some((Nice, boards::of_wrong_step(report, it)?))));
    let is_silent = located.was_searched && located.places.is_empty();
    let is_awaited = is_fix_asked_for && report.failure.is_some() && located.reply.is_none();
    if located.patch.is_none() && (is_silent || is_awaited) {
        layout.paragraph([(Must, no_fix(located))]);
    }
}

/// A place's heading alone, then with its line, with its sentence too, and with the lines around it.
fn forms(report: &Report, &Place { line, ref clue, .. }: &Place, sentence: &str) -> [String; 4] {
    let label = match clue.is_sure() {
        true => phrase!("Look at", "살펴볼 곳"),
        false => phrase!("Weaker lead:", "근거가 약한 후보:"),
    };
    let heading = format!("{WARNING}{label}{WARNING:#} {}:{line}\n", plain(&report.solution));
    let mut lines = excerpt::around(report.plan.source().map_or("", |source| &source.text), line);
    let around = numbered(&lines, line);
    // The heading has shown the line of a crash.
    lines.retain(|&(number, _)| number == line && report.crash_line() != Some(line));
    lines.iter_mut().for_each(|(_, code)| *code = code.trim_start().to_owned());
    let code = numbered(&lines, line);
    let (short, told) = (format!("{heading}{code}"), format!("{heading}{sentence}{code}"));
    [heading.clone(), short, told, format!("{heading}{sentence}{around}")]
}

fn is_told_above(report: &Report, clue: &Clue, line: usize) -> bool {
    let is_warned_of = |warning: &Warning| match warning {
        Warning::UndefinedBehaviour { line: warned, passed_test: None, .. } => *warned == line,
        _ => false,
    };
    match clue {
        Clue::Crash { input: None } => report.crash_line() == Some(line),
        Clue::Sanitizer { .. } => report.warnings.iter().any(is_warned_of),
        _ => false,
    }
}

fn numbered(lines: &[(usize, String)], place: usize) -> String {
    let digits = lines.last().map_or(0, |(number, _)| number.to_string().len());
    let room = WIDTH - digits - "  >  | ".len();
    let mut text = String::new();
    for (number, code) in lines {
        if *number != place {
            text += &format!("    {DIM}{number:digits$} | {}{DIM:#}\n", clip(code, room));
            continue;
        }
        let code = clip(code, room * MOST_FOLDS);
        let mut margin = format!("> {number:digits$}");
        for piece in textwrap::wrap(&code, textwrap::Options::new(room).subsequent_indent("    ")) {
            text += &format!("  {STRONG}{margin} | {piece}{STRONG:#}\n");
            margin = " ".repeat(margin.len());
        }
    }
    text
}

/// What stands above the diff.
pub fn fix_title(patch: &Patch) -> String {
    let title =
        phrase!("With this change, every test passes:", "이렇게 고치면 모든 테스트를 통과합니다:");
    let caution = phrase!(
        "(`patch` cannot read a UTF-16 file, so make the change by hand.)\n",
        "(`patch`는 UTF-16 파일을 읽지 못하므로 직접 고치세요.)\n",
    );
    let caution = if patch.can_be_applied() { "" } else { caution.as_str() };
    format!("\n{STRONG}{title}{STRONG:#}\n{caution}")
}

/// The diff for a terminal. Its tabs stay, so that it can be copied.
pub fn coloured_diff(diff: &str) -> String {
    let coloured = |line: &str| {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => DIM,
            _ => Style::new(),
        };
        format!("{style}{}{style:#}\n", line.split('\t').map(plain).join("\t"))
    };
    diff.lines().map(coloured).collect()
}

pub fn no_fix(located: &Located) -> String {
    let sentence = match located.ran_out_of_time {
        _ if located.is_unedited => phrase!(
            "No fix was tried. There is no whole sandbox here, and an edit of this program might touch a file, a process or the network.",
            "수정을 시도하지 않았습니다. 완전한 샌드박스가 없는데, 이 프로그램을 고치면 파일, 프로세스, 네트워크를 건드릴 수 있습니다.",
        ),
        true => phrase!(
            "No fix was found in time. To look for longer, give --locate-time.",
            "시간 안에 고칠 방법을 찾지 못했습니다. 더 찾으려면 --locate-time을 쓰세요.",
        ),
        false if located.places.is_empty() => phrase!(
            "No faulty line and no fix were found.",
            "잘못된 줄도, 고칠 방법도 찾지 못했습니다.",
        ),
        false => phrase!("No fix was found.", "고칠 방법을 찾지 못했습니다."),
    };
    prose(sentence, 0)
}

/// A short input on which a reply fails, on lines of their own.
fn failure_of(report: &Report, reply: &Reply) -> String {
    let Reply::Fails { example, .. } = reply else { return String::new() };
    let [expected, actual] =
        [&example.expected, &example.actual].map(|it| it.trim_end().replace('\n', " / "));
    let room = WIDTH - 14;
    let rows = [
        (phrase!("Input", "입력"), on_one_line(&report.plan.shown_input(&example.input), room)),
        (phrase!("Expected", "정답"), clip_beside(&expected, &actual, room)),
        (phrase!("Its output", "답변의 출력"), clip_beside(&actual, &expected, room)),
    ];
    let rows = rows.map(|(title, value)| format!("\n  {DIM}{}{DIM:#}{value}", padded(title, 12)));
    let doubt = report.problem.guessed().map(|_| prose(words::rests_on_guess(), 0));
    format!("{}\n{}", rows.concat(), doubt.unwrap_or_default())
}
