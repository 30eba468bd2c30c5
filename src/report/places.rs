//! The lines to look at, and the fix. They follow the verdict, and start with a blank line.

use anstyle::{AnsiColor, Style};
use dolligi_engine::locale::phrase;
use itertools::Itertools;

use super::excerpt::{self, NumberedLine};
use super::words::Told;
use super::{WIDTH, boards, clip, prose};
use crate::view::{DIM, STRONG, WARNING, padded, plain};
use dolligi_judge::facts::{Place, Reply, Report};
use dolligi_judge::locate::{Located, Patch};

/// A place's own line is folded onto this many, since its fault may be at its far end.
const MOST_FOLDS: usize = 3;

/// The program's own board is shown only where no line is sure, since a line says more.
pub fn places(report: &Report, located: &Located) -> String {
    let places = &located.places;
    let Some(source) = report.plan.source() else { return String::new() };
    let describe = |place: &Place| {
        let label = match place.clue.is_sure() {
            true => phrase!("Look at", "살펴볼 곳"),
            false => phrase!("Weaker lead:", "근거가 약한 후보:"),
        };
        let file = plain(&report.solution);
        let sentence = prose(&plain(place.told().as_str()), 2);
        let code = numbered(&excerpt::around(&source.text, place.line), place.line);
        format!("\n{WARNING}{label}{WARNING:#} {file}:{}\n{sentence}\n{code}", place.line)
    };
    let step = located.first_wrong_step.as_ref().filter(|_| located.sure_lines().is_empty());
    let step =
        step.and_then(|step| boards::of_wrong_step(report, step)).map(|it| format!("\n{it}\n"));
    step.into_iter().chain(places.iter().map(describe)).collect()
}

fn numbered(lines: &[NumberedLine], place: usize) -> String {
    let digits = lines.last().map_or(0, |line| line.number.to_string().len());
    let room = WIDTH - digits - "  >  | ".len();
    let mut text = String::new();
    for NumberedLine { number, code } in lines {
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
        false if located.places.is_empty() => {
            phrase!(
                "No faulty line and no fix were found.",
                "잘못된 줄도, 고칠 방법도 찾지 못했습니다."
            )
        }
        false => phrase!("No fix was found.", "고칠 방법을 찾지 못했습니다."),
    };
    format!("\n{}\n", prose(sentence.as_str(), 0))
}

/// What came of a reply, and a short input on which it fails.
pub fn reply(report: &Report, reply: &Reply) -> String {
    let mut text = format!("\n{}\n", prose(reply.told().as_str(), 0));
    if let Reply::Fails { example, .. } = reply {
        let rows = [
            (phrase!("Input", "입력"), &report.plan.shown_input(&example.input)),
            (phrase!("Expected", "정답"), &example.expected),
            (phrase!("Its output", "답변의 출력"), &example.actual),
        ];
        for (title, value) in rows {
            let value = clip(&value.trim_end().replace('\n', " / "), WIDTH - 14);
            text += &format!("  {DIM}{}{DIM:#}{value}\n", padded(title, 12));
        }
    }
    text
}

pub fn offer_of_prompt(has_reply: bool) -> String {
    let offer = match has_reply {
        true => phrase!(
            "To send it back to the chatbot with this failure, add --prompt.",
            "이 결과를 챗봇에 다시 보내려면 --prompt를 붙이세요.",
        ),
        false => phrase!(
            "To ask a chatbot for a fix that dolligi can prove, add --prompt.",
            "챗봇에 물어보고 그 답을 검증하려면 --prompt를 붙이세요.",
        ),
    };
    format!("\n{DIM}{offer}{DIM:#}\n")
}

/// The verdict and the places on one line, for when the report's top has scrolled away.
pub fn recap(report: &Report, located: &Located) -> String {
    let style = super::verdict_style(report.verdict);
    let verdict = super::verdict_name(report.verdict);
    let lines =
        line_list(&located.sure_lines()).map(|lines| format!("  {lines}")).unwrap_or_default();
    format!("\n{style}{verdict}{style:#}{lines}\n")
}

/// Such as "lines 41, 34".
fn line_list(lines: &[usize]) -> Option<String> {
    let numbers = lines.iter().join(", ");
    match lines.len() {
        0 => None,
        1 => Some(phrase!("line {numbers}", "{numbers}번째 줄").to_string()),
        _ => Some(phrase!("lines {numbers}", "{numbers}번째 줄").to_string()),
    }
}
