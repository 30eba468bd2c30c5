//! `dolligi judge` on a folder, or on several files.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::facts::Report;
use dolligi_judge::plan::Settings;

use super::locating::print_patch;
use super::{Judge, print};
use crate::class::{self, Class, Row, State};
use crate::cli::report_file::{Kind, ReportFile};
use crate::report::{self, Status};
use crate::view::{plain, print_notice};

impl Judge {
    pub(super) fn judge_class(
        &self,
        mut class: Class,
        settings: &Settings,
        files: Vec<ReportFile>,
    ) -> Result<bool> {
        class::name_students(&mut class, self.student.as_ref());
        let locate = |report: &Report| {
            let located = self.locating.shown(self.locating.locate(report, false));
            if !self.json && self.locating.show_fix && !report.is_accepted() {
                // If printing fails, it fails again for the table, where the error is reported.
                let _ = print(format!("{}\n", plain(&report.solution)));
                let _ = match &located.patch {
                    Some(patch) => print_patch(patch, &report.solution),
                    None => print(format!("{}\n", report::no_fix(&located))).map(drop),
                };
                let _ = print("\n".into());
            }
            located
        };
        let (is_table, is_locating) = (!self.json && !self.brief, self.locating.is_asked_for());
        let (status, mut printed) = ((is_table && !is_locating).then(Status::new), Ok(true));
        // It owns the status line, which is cleared when the judging ends.
        let watch = move |activity| status.iter().for_each(|status| status.show(activity));
        class::judge_all(&mut class, settings, is_locating.then_some(locate), watch, |row| {
            if !is_table && matches!(printed, Ok(true)) {
                printed = print_row(row, self.json);
            }
        })?;
        printed?;
        if is_table {
            print(class::terminal(&class, self.verbose))?;
        }
        for file in files {
            let text = match file.kind {
                Kind::Page => class::page(&class)?,
                Kind::Spreadsheet => class::csv(&class),
                Kind::Markdown => class::markdown(&class),
            };
            file.write_and_tell(text)?;
        }

        let failures =
            class.rows.iter().filter(|row| matches!(row.state, State::Failed(_))).count();
        match failures + class.judged().count() {
            0 => Err(nothing_judged(&class).into()),
            _ if failures == 0 => Ok(class.is_accepted()),
            total => Err(phrase!(
                "{failures} of {total} could not be judged; see the reasons above",
                "{total}개 중 {failures}개를 채점하지 못했습니다. 위에 나온 이유를 확인하세요",
            )
            .into()),
        }
    }
}

/// Each line on standard output is a report, so what was not judged is told on standard error.
fn print_row(row: &Row, is_json: bool) -> Result<bool> {
    let Some(summary) = row.summary() else {
        print_notice(plain(&format!("{}: {}\n", row.path.display(), row.reason())));
        return Ok(true);
    };
    print(if is_json { &summary.json } else { &summary.brief }.clone())
}

fn nothing_judged(class: &Class) -> Phrase {
    // A file with a number in its path is probably meant for another problem.
    let has_number = |row: &Row| {
        row.path.to_string_lossy().split(|it: char| !it.is_ascii_digit()).any(|it| it.len() >= 4)
    };
    if !class.rows.iter().any(|row| row.path.is_file()) {
        phrase!(
            "nothing was judged; what you named holds no source file",
            "채점한 것이 없습니다. 지정한 폴더에 소스 파일이 없습니다",
        )
    } else if class.rows.iter().any(has_number) {
        phrase!(
            "nothing was judged; `dolligi list` names the known problems, and `dolligi add` brings more",
            "채점한 것이 없습니다. 지원하는 문제는 `dolligi list`로 보고, 다른 문제는 `dolligi add`로 추가하세요",
        )
    } else {
        phrase!(
            "nothing was judged; if these all solve one problem, put the problem's number or problem.toml first",
            "채점한 것이 없습니다. 모두 같은 문제의 풀이라면 맨 앞에 문제 번호나 problem.toml 경로를 적으세요",
        )
    }
}
