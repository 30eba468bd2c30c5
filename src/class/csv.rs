//! A class as a spreadsheet, with a row for each file.

use dolligi_engine::locale::phrase;
use itertools::Itertools;

use super::Class;
use crate::view::plain;

/// Without it, Excel reads the file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn csv(class: &Class) -> Vec<u8> {
    let headings = [
        phrase!("Student", "이름"),
        phrase!("Problem", "문제"),
        phrase!("Result", "결과"),
        phrase!("Reason", "이유"),
        phrase!("Mistakes", "실수"),
        phrase!("Lines", "살펴볼 줄"),
        phrase!("Warnings", "경고"),
        phrase!("Time (ms)", "시간 (ms)"),
        phrase!("Memory (KB)", "메모리 (KB)"),
        phrase!("File", "파일"),
    ];
    let rows = class.rows.iter().sorted_by_key(|row| (&row.student, row.problem_id())).map(|row| {
        let measured = row.summary().map(|it| {
            let lists = [
                it.mistakes.iter().map(|(id, _)| id).join(" "),
                it.lines.iter().join(" "),
                it.warnings.join(" "),
            ];
            (lists, [it.milliseconds, it.kilobytes].map(|number| number.to_string()))
        });
        let ([mistakes, lines, warnings], [time, memory]) = measured.unwrap_or_default();
        let result = match row.summary() {
            Some(summary) => summary.verdict.code().to_owned(),
            None => phrase!("not judged", "채점 안 함").to_string(),
        };
        let [student, problem, reason, file] =
            [&row.student, row.problem_id(), row.reason().as_str(), &row.file()].map(as_text);
        [student, problem, result, reason, mistakes, lines, warnings, time, memory, file]
    });
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for record in std::iter::once(headings.map(|heading| heading.to_string())).chain(rows) {
        writer.write_record(record).expect("memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

/// A spreadsheet works out a cell that starts with one of these signs. An apostrophe prevents that.
fn as_text(text: &str) -> String {
    let text = plain(text).replace('\n', " ");
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}
