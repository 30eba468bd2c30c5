//! A class as Markdown, for a pull request or a chat.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::sheet::Sheet;
use super::{Class, Row};
use crate::view::plain;

pub fn markdown(class: &Class) -> String {
    let mistakes = class
        .common_mistakes()
        .into_iter()
        .map(|(name, count)| format!("{} ({count})", code(name.as_str())));
    let causes = class.causes().into_iter().map(|cause| {
        let (problem, verdict) = (code(cause.problem), cause.verdict.code());
        let students = cause.rows.iter().map(|row| code(&row.student)).unique().join(", ");
        format!("{problem} **{verdict}** {students}: {}", code(cause.description.as_str()))
    });
    let unjudged = class.unjudged_groups().into_iter().map(|group| {
        format!("{}: {}", code(group.reason.as_str()), group.listed(usize::MAX, code))
    });
    let sections = [
        format!("**{}**\n", class.total()),
        table(&Sheet::of(class)),
        list(phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)"), mistakes),
        list(phrase!("Failures by cause", "원인별 오답"), causes),
        list(phrase!("Not judged", "채점하지 않은 것"), unjudged),
    ];
    sections.iter().filter(|section| !section.is_empty()).join("\n")
}

fn table(Sheet { corner, columns, lines }: &Sheet<'_>) -> String {
    // A bar ends a cell even inside a code span.
    let row = |cells: Vec<String>| {
        format!("| {} |\n", cells.iter().map(|it| it.replace('|', r"\|")).join(" | "))
    };
    let attempt = |row: &&Row| {
        format!("**{}** {}", row.code(), code(row.reason().as_str())).trim_end().to_owned()
    };
    let cell = |rows: &Vec<&Row>| {
        if rows.is_empty() { "-".to_owned() } else { rows.iter().map(attempt).join(", ") }
    };
    let headings = [corner.to_string()].into_iter().chain(columns.iter().map(|name| code(name)));
    let body = lines.iter().map(|line| {
        row([code(line.name)].into_iter().chain(line.cells.iter().map(cell)).collect())
    });
    row(headings.collect())
        + &row(vec!["---".to_owned(); columns.len() + 1])
        + &body.collect::<String>()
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
