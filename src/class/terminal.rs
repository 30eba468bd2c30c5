//! A class in 80 columns.

use std::cmp::Reverse;

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::clip;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::causes::Cause;
use super::sheet::{Line, Sheet};
use super::{Class, Row, Unjudged};
use crate::report::verdict_style;
use crate::view::{DIM, STRONG, padded, plain, wrapped};

const WIDTH: usize = 80;
const GAP: usize = 2;
const MOST_NAME_WIDTH: usize = 34;

/// Problems that would get narrower columns than this go in a further table.
const LEAST_CELL_WIDTH: usize = 20;

/// Without `--verbose`, more problems than this are summed up, and more causes or files are counted.
const MOST_PROBLEMS: usize = 6;
const MOST_LISTED: usize = 5;

pub fn terminal(class: &Class, is_verbose: bool) -> String {
    let most = if is_verbose { usize::MAX } else { MOST_LISTED };
    let mistakes = class
        .common_mistakes()
        .into_iter()
        .map(|(name, count)| format!("{name} ({count})"))
        .join(", ");
    let advice = phrase!(
        "Judge a file alone for its full report.",
        "파일 하나만 채점하면 자세한 결과를 볼 수 있습니다."
    );
    let advice =
        if class.is_accepted() { String::new() } else { format!("{DIM}{advice}{DIM:#}\n") };
    let sheet = Sheet::by_student(class);
    let unjudged = |group: &Unjudged| {
        wrapped(format!("{}: {}", plain(group.reason.as_str()), group.listed(most, plain)), 2)
    };
    let sections = [
        if is_verbose || sheet.columns.len() <= MOST_PROBLEMS {
            tables(&sheet)
        } else {
            tally(&sheet)
        },
        section(
            phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)"),
            wrapped(mistakes, 2),
        ),
        section(
            phrase!("Failures by cause", "원인별 오답"),
            listed(class.causes().into_iter().map(cause), most),
        ),
        section(
            phrase!("Not judged", "채점하지 않은 것"),
            listed(
                class
                    .unjudged_groups()
                    .iter()
                    .sorted_by_key(|it| Reverse(it.files.len()))
                    .map(unjudged),
                most,
            ),
        ),
        format!("{}\n{advice}", class.total()),
    ];
    sections.iter().filter(|section| !section.is_empty()).join("\n")
}

fn section(heading: Phrase, body: String) -> String {
    if body.trim().is_empty() {
        String::new()
    } else {
        format!("{STRONG}{heading}{STRONG:#}\n{body}")
    }
}

fn listed(mut items: impl Iterator<Item = String>, most: usize) -> String {
    let shown: String = items.by_ref().take(most).collect();
    match items.count() {
        0 => shown,
        more => format!(
            "{shown}  {DIM}{}{DIM:#}\n",
            phrase!(
                "... and {more} more; --verbose lists all",
                "... 외 {more}가지. 모두 보려면 --verbose"
            )
        ),
    }
}

fn name_width(Sheet { corner, lines, .. }: &Sheet<'_>) -> usize {
    let names = lines.iter().map(|line| plain(line.name).width());
    names.fold(corner.as_str().width(), usize::max).min(MOST_NAME_WIDTH)
}

fn tables(sheet @ Sheet { corner, columns: problems, lines }: &Sheet<'_>) -> String {
    let name_width = name_width(sheet);
    let room = WIDTH - name_width;
    let indices = (0..problems.len()).collect_vec();
    let table = |columns: &[usize]| {
        let width = room / columns.len() - GAP;
        let headings = columns.iter().map(|&column| fitted(problems[column], width)).join("  ");
        let head = format!("{}  {headings}", fitted(corner.as_str(), name_width));
        // Someone with no solution at all is shown once, in the first table.
        let is_shown = |line: &&Line| {
            columns.iter().any(|&column| !line.cells[column].is_empty())
                || columns[0] == 0 && line.absence.is_some()
        };
        let rows = lines.iter().filter(is_shown).map(|line| {
            let filled = columns.iter().map(|&column| cell(&line.cells[column], width)).join("  ");
            let cells = line.absence.map_or(filled, |row| cell(&[row], room - GAP));
            format!("{}  {}\n", fitted(line.name, name_width), cells.trim_end())
        });
        format!("{STRONG}{}{STRONG:#}\n{}", head.trim_end(), rows.format(""))
    };
    indices.chunks(room / (LEAST_CELL_WIDTH + GAP)).map(table).join("\n")
}

/// A line for each student: on how many problems some attempt passed, and the problems where none did.
fn tally(sheet: &Sheet<'_>) -> String {
    const SCORE_WIDTH: usize = 10;
    let name_width = name_width(sheet);
    let row = |name: &str, score: &str, rest: &str| {
        let rest = fitted(rest, WIDTH - name_width - SCORE_WIDTH - 2 * GAP);
        format!("{}  {}  {rest}", fitted(name, name_width), fitted(score, SCORE_WIDTH))
            .trim_end()
            .to_owned()
    };
    let line = |line: &Line| {
        let judged = line
            .cells
            .iter()
            .map(|rows| rows.iter().filter(|row| row.summary().is_some()).collect_vec());
        let (solved, others): (Vec<_>, Vec<_>) = judged
            .filter(|rows| !rows.is_empty())
            .partition(|rows| rows.iter().any(|row| row.is_accepted()));
        let rest = others
            .iter()
            .map(|rows| format!("{} {}", rows[0].problem_id(), rows[0].code()))
            .join(", ");
        let rest = line.absence.map_or(rest, |row| row.reason().to_string());
        row(line.name, &format!("{} / {}", solved.len(), solved.len() + others.len()), &rest) + "\n"
    };
    let head = row(
        sheet.corner.as_str(),
        phrase!("Solved", "맞은 문제").as_str(),
        phrase!("Not yet", "틀린 문제").as_str(),
    );
    format!("{STRONG}{head}{STRONG:#}\n{}", sheet.lines.iter().map(line).format(""))
}

/// The verdict of each attempt, and the reason of the first that has one.
fn cell(rows: &[&Row], width: usize) -> String {
    let judged = rows.iter().copied().filter(|row| row.summary().is_some()).collect_vec();
    let rows = if judged.is_empty() { rows } else { &judged };
    let code = |row: &&Row| {
        let style = row.summary().map_or(DIM, |summary| verdict_style(summary.verdict));
        format!("{style}{}{style:#} ", row.code())
    };
    let codes: String = rows.iter().take(width / 4).map(code).collect();
    let reason = rows.iter().map(|row| row.reason().to_string()).find(|it| !it.is_empty());
    let reason = reason.unwrap_or_else(|| if rows.is_empty() { "-" } else { "" }.into());
    let room = width - textwrap::core::display_width(&codes);
    padded(codes + &fitted(&reason, room), width)
}

/// `text` on one line, in exactly `width` cells.
fn fitted(text: &str, width: usize) -> String {
    padded(clip(&plain(text).replace('\n', " "), width), width)
}

fn cause(cause: Cause<'_>) -> String {
    let heading = format!("{} {}: {}", cause.problem, cause.verdict.code(), cause.students());
    wrapped(plain(&heading), 2) + &wrapped(plain(cause.description.as_str()), 6)
}
