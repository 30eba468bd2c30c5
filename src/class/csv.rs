//! A class as a spreadsheet, with a row for each file.

use dolligi_engine::locale::{Phrase, phrase};
use itertools::Itertools;

use super::{Class, Row};
use crate::view::plain;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A column's heading, and its cell for a row. Some cells need a row that was judged.
type Column = (Phrase, fn(&Row) -> Option<String>);

pub fn csv(class: &Class) -> String {
    let columns: [Column; _] = [
        (phrase!("Student", "이름"), |row| Some(row.student.clone())),
        (phrase!("Problem", "문제"), |row| Some(row.problem_id().to_owned())),
        (phrase!("Result", "결과"), |row| Some(result(row))),
        (phrase!("Reason", "이유"), |row| Some(row.reason().to_string())),
        (phrase!("Mistakes", "실수"), |row| {
            Some(row.summary()?.mistakes.iter().map(|(id, _)| id).join(" "))
        }),
        (phrase!("Lines", "살펴볼 줄"), |row| Some(row.summary()?.lines.iter().join(" "))),
        (phrase!("Warnings", "경고"), |row| Some(row.summary()?.warnings.join(" "))),
        (phrase!("Time (ms)", "시간 (ms)"), |row| Some(row.summary()?.milliseconds.to_string())),
        (phrase!("Memory (KB)", "메모리 (KB)"), |row| {
            Some(row.summary()?.kilobytes.to_string())
        }),
        (phrase!("File", "파일"), |row| Some(row.path.display().to_string())),
    ];
    let headings = columns.each_ref().map(|(heading, _)| heading.to_string());
    let rows = class.rows.iter().sorted_by_key(|row| (&row.student, row.problem_id()));
    let rows = rows.map(|row| columns.each_ref().map(|(_, cell)| cell(row).unwrap_or_default()));
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for cells in [headings].into_iter().chain(rows) {
        writer.write_record(cells.map(|cell| as_text(&cell))).expect("memory takes any write");
    }
    let bytes = writer.into_inner().expect("memory takes any write");
    format!("{BYTE_ORDER_MARK}{}", String::from_utf8_lossy(&bytes))
}

fn result(row: &Row) -> String {
    let not_judged = phrase!("not judged", "채점 안 함");
    row.summary().map_or(not_judged.as_str(), |summary| summary.verdict.code()).to_owned()
}

/// A spreadsheet works out a cell that starts with one of these signs. An apostrophe prevents that.
fn as_text(text: &str) -> String {
    let text = plain(text).replace('\n', " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
