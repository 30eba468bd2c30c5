//! Several solutions, a row each. Rows are printed as they are judged.

use dolligi_engine::locale::phrase;
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::places::line_list;
use super::{DIM, STRONG, on_one_line, plain, verdict_style};
use crate::judge::{Place, Report, megabytes, seconds};

/// A longer name pushes the rest of its own row along, and no other.
const MOST_NAME_WIDTH: usize = 60;

pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn new(names: impl Iterator<Item = String>) -> Self {
        let widest = names.map(|name| plain(&name).width()).max().unwrap_or(0);
        Self { name_width: widest.clamp(8, MOST_NAME_WIDTH) }
    }

    pub fn header(&self) -> String {
        let titles = [
            phrase!("Result", "결과"),
            phrase!("Problem", "문제"),
            phrase!("Time", "시간"),
            phrase!("Memory", "메모리"),
            phrase!("Solution", "풀이"),
        ];
        let cells = self.align(titles.map(|title| title.to_string())).join("  ");
        format!("{STRONG}{cells}  {}{STRONG:#}\n", phrase!("Details", "내용"))
    }

    pub fn row(&self, report: &Report, places: &[Place]) -> String {
        let [verdict, rest @ ..] = self.align([
            report.verdict.code().to_owned(),
            plain(report.problem.about().id),
            seconds(report.peak.cpu).to_string(),
            megabytes(report.peak.memory),
            plain(&report.solution),
        ]);
        let (style, rest) = (verdict_style(report.verdict), rest.join("  "));
        format!("{style}{verdict}{style:#}  {rest}  {}", details(report, places))
            .trim_end()
            .to_owned()
            + "\n"
    }

    pub fn footer(accepted: usize, total: usize) -> String {
        let count =
            phrase!("{accepted} of {total} accepted.", "{total}개 중 {accepted}개가 맞았습니다.");
        let advice = phrase!(
            "Judge a file alone for its full report.",
            "파일 하나만 채점하면 자세한 결과를 볼 수 있습니다.",
        );
        let advice =
            if accepted < total { format!(" {DIM}{advice}{DIM:#}") } else { String::new() };
        format!("\n{count}{advice}\n")
    }

    fn align(&self, cells: [String; 5]) -> [String; 5] {
        let widths = [6, 7, 8, 7, self.name_width];
        std::array::from_fn(|index| {
            let cell = &cells[index];
            let padding = " ".repeat(widths[index].saturating_sub(cell.width()));
            if matches!(index, 2 | 3) {
                format!("{padding}{cell}")
            } else {
                format!("{cell}{padding}")
            }
        })
    }
}

/// The mistakes' ids, or failing those the start of the failing input; then places and warnings.
fn details(report: &Report, places: &[Place]) -> String {
    let mistakes = report.findings.iter().map(|finding| finding.mistake.id.to_owned());
    let failure = report.failure.as_ref().filter(|_| report.findings.is_empty());
    let input = failure.map(|failure| on_one_line(&failure.example.input, 40));
    let lines = line_list(places).map(|lines| format!("({lines})"));
    let warnings = report.warnings.iter().map(|warning| format!("[{}]", warning.id()));
    mistakes.chain(input).chain(lines).chain(warnings).join(" ")
}
