//! A class in 80 columns.

use dolligi_engine::locale::phrase;
use itertools::Itertools;
use textwrap::core::display_width;

use super::groups::Group;
use super::sheet::Sheet;
use super::{Class, Row};
use crate::report::{clip, verdict_style};
use crate::view::{DIM, WIDTH, headed, padded, paragraphs, plain, wrapped};

const GAP: usize = 2;
const MOST_NAME_WIDTH: usize = 34;
const SCORE_WIDTH: usize = 10;

/// Problems that would get narrower columns than this go in a further table.
const LEAST_CELL_WIDTH: usize = 20;

/// Without `--verbose`, more problems than this are summed up, and more causes or files are counted.
const MOST_PROBLEMS: usize = 6;
const MOST_LISTED: usize = 5;

pub fn terminal(class: &Class, is_verbose: bool) -> String {
    let sheet = Sheet::by_student(class);
    let is_whole = is_verbose || sheet.columns.len() <= MOST_PROBLEMS;
    let most = if is_verbose { usize::MAX } else { MOST_LISTED };
    let mistakes = class.common_mistakes().into_iter();
    let mistakes = wrapped(mistakes.map(|(name, count)| format!("{name} ({count})")).join(", "), 2);
    let causes = listed(&class.causes(), most, |group| {
        let heading = format!("{}: {}", result(&group.rows), group.students(plain));
        wrapped(heading, 2) + &wrapped(&group.description, 6)
    });
    let unjudged = listed(&class.unjudged(), most, |group| {
        wrapped(format!("{}: {}", group.description, group.files(most, plain)), 2)
    });
    let advice = phrase!(
        "{DIM}Judge a file alone for its full report.{DIM:#}\n",
        "{DIM}파일 하나만 채점하면 자세한 결과를 볼 수 있습니다.{DIM:#}\n"
    );
    paragraphs([
        if is_whole { tables(&sheet) } else { tally(&sheet) },
        headed(phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)"), mistakes),
        headed(phrase!("Failures by cause", "원인별 오답"), causes),
        headed(phrase!("Not judged", "채점하지 않은 것"), unjudged),
        format!("{}\n{}", class.total(), if class.is_accepted() { "" } else { advice.as_str() }),
    ])
}

fn listed(groups: &[Group], most: usize, written: impl Fn(&Group) -> String) -> String {
    let more = groups.len().saturating_sub(most);
    let rest = phrase!(
        "  {DIM}... and {more} more; --verbose lists all{DIM:#}\n",
        "  {DIM}... 외 {more}가지. 모두 보려면 --verbose{DIM:#}\n"
    );
    groups.iter().take(most).map(written).chain((more > 0).then(|| rest.to_string())).collect()
}

/// The width that the names leave for the rest of a line.
fn room(Sheet { corner, lines, .. }: &Sheet<'_>) -> usize {
    let names = lines.iter().map(|name| display_width(&plain(name)));
    WIDTH - names.fold(display_width(corner.as_str()), usize::max).min(MOST_NAME_WIDTH)
}

/// `cells` gives what follows each student's name, if they have a line.
fn table<'a>(sheet: &Sheet<'a>, head: &str, cells: impl Fn(&'a str) -> Option<String>) -> String {
    let width = WIDTH - room(sheet);
    let line = |name, rest: &str| format!("{}  {rest}", fitted(name, width)).trim_end().to_owned();
    let lines = sheet.lines.iter().filter_map(|name| Some(line(name, &cells(name)?) + "\n"));
    headed(line(sheet.corner.as_str(), head), lines.collect())
}

fn tables(sheet: &Sheet<'_>) -> String {
    let room = room(sheet);
    let tables = sheet.columns.chunks(room / (LEAST_CELL_WIDTH + GAP)).map(|problems| {
        let width = room / problems.len() - GAP;
        table(sheet, &problems.iter().map(|id| fitted(id, width)).join("  "), |name| {
            // Someone with no solution at all is shown once, in the first table.
            if let Some(row) = sheet.absence(name) {
                return (problems[0] == sheet.columns[0]).then(|| cell(&[row], room - GAP));
            }
            let cells = problems.iter().map(|id| sheet.cell(name, id));
            let is_filled = cells.clone().any(|rows| !rows.is_empty());
            is_filled.then(|| cells.map(|rows| cell(rows, width)).join("  "))
        })
    });
    paragraphs(tables)
}

/// A line for each student: on how many problems some attempt passed, and the problems where none did.
fn tally(sheet: &Sheet<'_>) -> String {
    let width = room(sheet) - SCORE_WIDTH - 2 * GAP;
    let cells = |score: &str, rest: &str| fitted(score, SCORE_WIDTH + GAP) + &fitted(rest, width);
    let [solved, not_yet] = [phrase!("Solved", "맞은 문제"), phrase!("Not yet", "틀린 문제")];
    table(sheet, &cells(solved.as_str(), not_yet.as_str()), |name| {
        let tried = sheet.columns.iter().map(|id| judged(sheet.cell(name, id)));
        let (solved, others): (Vec<_>, Vec<_>) = tried
            .filter(|rows| !rows.is_empty())
            .partition(|rows| rows.iter().any(|row| row.is_accepted()));
        let score = format!("{} / {}", solved.len(), solved.len() + others.len());
        let others = others.iter().map(|rows| result(rows)).join(", ");
        let rest = sheet.absence(name).map_or(others, |row| row.reason().to_string());
        Some(cells(&score, &rest))
    })
}

/// The problem and the verdict of the first of `rows`.
fn result(rows: &[&Row]) -> String {
    format!("{} {}", rows[0].problem_id(), rows[0].code())
}

fn judged<'a>(rows: &[&'a Row]) -> Vec<&'a Row> {
    rows.iter().copied().filter(|row| row.summary().is_some()).collect()
}

/// The verdict of each attempt, and the reason of the first that has one.
fn cell(rows: &[&Row], width: usize) -> String {
    let judged = judged(rows);
    let rows = if judged.is_empty() { rows } else { &judged };
    let code = |row: &&Row| {
        let style = row.summary().map_or(DIM, |summary| verdict_style(summary.verdict));
        format!("{style}{}{style:#} ", row.code())
    };
    let codes: String = rows.iter().take(width / 4).map(code).collect();
    let reason = rows.iter().map(|row| row.reason().to_string()).find(|it| !it.is_empty());
    let reason = reason.unwrap_or_else(|| if rows.is_empty() { "-" } else { "" }.into());
    format!("{codes}{}", fitted(&reason, width - display_width(&codes)))
}

/// `text` on one line, in exactly `width` cells.
fn fitted(text: &str, width: usize) -> String {
    padded(clip(text, width), width)
}
