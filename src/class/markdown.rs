//! A class as Markdown, for a pull request or a chat.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::sheet::Sheet;
use super::{Class, Row};
use crate::view::plain;

pub fn markdown(class: &Class) -> String {
    let mistakes =
        class.common_mistakes().into_iter().map(|(id, count)| format!("{} ({count})", code(id)));
    let causes = class.causes().into_iter().map(|cause| {
        let (problem, verdict) = (code(cause.problem), cause.verdict.code());
        let students = cause.rows.iter().map(|row| code(&row.student)).unique().join(", ");
        format!("{problem} **{verdict}** {students}: {}", code(cause.description.as_str()))
    });
    let unjudged = class.unjudged_groups().into_iter().map(|rows| {
        let files = rows.iter().map(|row| code(&row.file())).join(", ");
        format!("{}: {} ({files})", code(&rows[0].student), code(rows[0].reason().as_str()))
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

fn table(Sheet { problems, lines }: &Sheet<'_>) -> String {
    // A bar ends a cell even inside a code span.
    let row = |cells: Vec<String>| {
        format!("| {} |\n", cells.iter().map(|it| it.replace('|', r"\|")).join(" | "))
    };
    let cell = |row: &Option<&Row>| {
        row.map_or("-".to_owned(), |row| {
            format!("**{}** {}", row.code(), code(row.reason().as_str())).trim_end().to_owned()
        })
    };
    let headings = [phrase!("Student", "이름").to_string()]
        .into_iter()
        .chain(problems.iter().map(|id| code(id)));
    let body = lines.iter().map(|line| {
        row([code(&line.name)].into_iter().chain(line.cells.iter().map(cell)).collect())
    });
    row(headings.collect())
        + &row(vec!["---".to_owned(); problems.len() + 1])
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
