//! A class in 80 columns.

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::clip;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::causes::Cause;
use super::sheet::{Line, Sheet};
use super::{Class, Row};
use crate::report::verdict_style;
use crate::view::{DIM, STRONG, plain, wrapped};

const WIDTH: usize = 80;
const GAP: usize = 2;
const MOST_NAME_WIDTH: usize = 34;

/// Problems that would get narrower columns than this go in a further table.
const LEAST_CELL_WIDTH: usize = 20;

const MOST_FILES_NAMED: usize = 3;

pub fn terminal(class: &Class) -> String {
    let mistakes =
        class.common_mistakes().into_iter().map(|(id, count)| format!("{id} ({count})")).join(", ");
    let advice = phrase!(
        "Judge a file alone for its full report.",
        "파일 하나만 채점하면 자세한 결과를 볼 수 있습니다.",
    );
    let advice =
        if class.is_accepted() { String::new() } else { format!("{DIM}{advice}{DIM:#}\n") };
    let sections = [
        tables(&Sheet::of(class)),
        section(
            phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)"),
            wrapped(mistakes, 2),
        ),
        section(phrase!("Failures by cause", "원인별 오답"), causes(class)),
        section(phrase!("Not judged", "채점하지 않은 것"), unjudged(class)),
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

fn tables(Sheet { problems, lines }: &Sheet<'_>) -> String {
    let title = phrase!("Student", "이름").to_string();
    let names = lines.iter().map(|line| plain(&line.name).width());
    let name_width = names.fold(title.width(), usize::max).min(MOST_NAME_WIDTH);
    let room = WIDTH - name_width;
    let indices = (0..problems.len()).collect_vec();
    let table = |columns: &[usize]| {
        let width = room / columns.len() - GAP;
        let headings = columns.iter().map(|&column| fitted(problems[column], width)).join("  ");
        let head = format!("{}  {headings}", fitted(&title, name_width));
        // Someone with no solution at all is shown once, in the first table.
        let is_shown = |line: &&Line| {
            columns.iter().any(|&column| line.cells[column].is_some())
                || columns[0] == 0 && line.absence.is_some()
        };
        let rows = lines.iter().filter(is_shown).map(|line| {
            let filled = columns.iter().map(|&column| cell(line.cells[column], width)).join("  ");
            let cells = line.absence.map_or(filled, |row| cell(Some(row), room - GAP));
            format!("{}  {}\n", fitted(&line.name, name_width), cells.trim_end())
        });
        format!("{STRONG}{}{STRONG:#}\n{}", head.trim_end(), rows.format(""))
    };
    indices.chunks(room / (LEAST_CELL_WIDTH + GAP)).map(table).join("\n")
}

fn cell(row: Option<&Row>, width: usize) -> String {
    let Some(row) = row else { return fitted("-", width) };
    let style = row.summary().map_or(DIM, |summary| verdict_style(summary.verdict));
    let code = row.code();
    format!("{style}{code}{style:#} {}", fitted(row.reason().as_str(), width - code.len() - 1))
}

/// `text` on one line, in exactly `width` cells.
fn fitted(text: &str, width: usize) -> String {
    let text = clip(&plain(text).replace('\n', " "), width);
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

fn causes(class: &Class) -> String {
    let cause = |cause: Cause<'_>| {
        let heading = format!("{} {}: {}", cause.problem, cause.verdict.code(), cause.students());
        wrapped(plain(&heading), 2) + &wrapped(plain(cause.description.as_str()), 6)
    };
    class.causes().into_iter().map(cause).collect()
}

fn unjudged(class: &Class) -> String {
    let group = |rows: Vec<&Row>| {
        let mut files = rows.iter().take(MOST_FILES_NAMED).map(|row| row.file()).join(", ");
        if let more @ 1.. = rows.len().saturating_sub(MOST_FILES_NAMED) {
            files = phrase!("{files}, and {more} more", "{files} 외 {more}개").to_string();
        }
        wrapped(plain(&format!("{}: {}", rows[0].student, rows[0].reason())), 2)
            + &wrapped(plain(&files), 6)
    };
    class.unjudged_groups().into_iter().map(group).collect()
}
