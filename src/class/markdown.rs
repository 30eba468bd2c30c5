//! A class as Markdown, for a pull request or a chat.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::sheet::Sheet;
use super::{Class, Row};
use crate::view::{paragraphs, plain};

pub fn markdown(class: &Class) -> String {
    let mistakes = class.common_mistakes().into_iter();
    let mistakes = mistakes.map(|(name, count)| format!("{} ({count})", code(name.as_str())));
    let causes = class.causes().into_iter().map(|group| {
        let (problem, verdict) = (code(group.rows[0].problem_id()), group.rows[0].code());
        let (students, cause) = (group.students(code), code(group.description.as_str()));
        format!("{problem} **{verdict}** {students}: {cause}")
    });
    let unjudged = class.unjudged().into_iter().map(|group| {
        format!("{}: {}", code(group.description.as_str()), group.files(usize::MAX, code))
    });
    paragraphs([
        format!("**{}**\n", class.total()),
        table(&Sheet::narrow(class)),
        list(phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)"), mistakes),
        list(phrase!("Failures by cause", "원인별 오답"), causes),
        list(phrase!("Not judged", "채점하지 않은 것"), unjudged),
    ])
}

fn table(sheet @ Sheet { corner, lines, columns, .. }: &Sheet<'_>) -> String {
    let row = |first: String, cell: &dyn Fn(&str) -> String| {
        let cells = [first].into_iter().chain(columns.iter().map(|column| cell(column)));
        // A bar ends a cell even inside a code span.
        format!("| {} |\n", cells.map(|cell| cell.replace('|', r"\|")).join(" | "))
    };
    let head = row(corner.to_string(), &code) + &row("---".into(), &|_| "---".into());
    let line = |name: &&str| row(code(name), &|column| attempts(sheet.cell(name, column)));
    head + &lines.iter().map(line).join("")
}

fn attempts(rows: &[&Row]) -> String {
    let attempt = |row: &&Row| format!("**{}** {}", row.code(), code(row.reason().as_str()));
    if rows.is_empty() { "-".into() } else { rows.iter().map(attempt).join(", ").trim_end().into() }
}

fn list(heading: Phrase, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| format!("- {item}\n")).collect();
    if items.is_empty() { items } else { format!("### {heading}\n\n{items}") }
}

/// Only inside a code span is a name or an output never a link, a mention or markup.
fn code(text: &str) -> String {
    let text = plain(text).replace('\n', " ").replace('`', "'");
    if text.is_empty() { text } else { format!("`{text}`") }
}
