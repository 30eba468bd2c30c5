//! `dolligi judge` on a folder, or on several files.

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;

use super::locating::print_patch;
use super::{Judge, outcome, print};
use crate::class::{self, Class, Row, State};
use crate::cli::Outcome;
use crate::cli::report_file::ReportFile;
use crate::report::{self, Status};
use crate::view::{plain, print_notice};

use dolligi_judge::facts::Report;
use dolligi_judge::plan::Settings;

pub struct Files {
    pub page: Option<ReportFile>,
    pub csv: Option<ReportFile>,
    pub markdown: Option<ReportFile>,
}

impl Judge {
    pub(super) fn judge_class(
        &self,
        mut class: Class,
        settings: &Settings,
        files: Files,
    ) -> Result<Outcome> {
        let locate = |report: &Report| {
            let attempt = self.locating.locate(report, false);
            if !self.json && self.locating.show_fix && !report.is_accepted() {
                // Whatever stops this will also stop the table, and be told there.
                let _ = print(format!("{}\n", plain(&report.solution)));
                let _ = match &attempt.located.patch {
                    Some(patch) => print_patch(patch, &report.solution),
                    None => print(format!("{}\n", report::no_fix(&attempt.located))).map(drop),
                };
                let _ = print("\n".into());
            }
            attempt.located
        };
        let is_table = !self.json && !self.brief;
        let (status, mut printed) = (Status::new(), Ok(true));
        class::judge_all(
            &mut class,
            settings,
            self.locating.is_asked_for().then_some(&locate),
            |activity| {
                if is_table && !self.locating.is_asked_for() {
                    status.show(activity);
                }
            },
            |row| {
                if !is_table && matches!(printed, Ok(true)) {
                    printed = print_row(row, self.json);
                }
            },
        )?;
        drop(status);
        printed?;
        if is_table {
            print(class::terminal(&class, self.verbose))?;
        }

        files.page.map_or(Ok(()), |file| file.write_and_tell(class::page(&class)?.to_string()))?;
        files.csv.map_or(Ok(()), |file| file.write_and_tell(class::csv(&class)))?;
        files.markdown.map_or(Ok(()), |file| file.write_and_tell(class::markdown(&class)))?;
        match (class.failures(), class.judged().count()) {
            (0, 0) => Err(nothing_judged(&class)),
            (0, _) => Ok(outcome(class.is_accepted())),
            (failures, judged) => {
                let total = failures + judged;
                Err(phrase!(
                    "{failures} of {total} could not be judged; see the reasons above",
                    "{total}개 중 {failures}개를 채점하지 못했습니다. 위에 나온 이유를 확인하세요",
                )
                .into())
            }
        }
    }
}

/// Each line on standard output is a report, so what was not judged is told on standard error.
fn print_row(row: &Row, is_json: bool) -> Result<bool> {
    match &row.state {
        State::Judged(summary) => {
            return print(if is_json { &summary.json } else { &summary.brief }.clone());
        }
        State::LeftOut(reason) | State::Failed(reason) => {
            print_notice(plain(&format!("{}: {reason}\n", row.path.display())));
        }
        State::Waiting => {}
    }
    Ok(true)
}

fn nothing_judged(class: &Class) -> Error {
    if !class.rows.iter().any(|row| row.path.is_file()) {
        return phrase!(
            "nothing was judged; what you named holds no source file",
            "채점한 것이 없습니다. 지정한 폴더에 소스 파일이 없습니다",
        )
        .into();
    }
    // A file with a number in its path is probably meant for another problem.
    let has_number = |row: &Row| {
        row.path.to_string_lossy().split(|it: char| !it.is_ascii_digit()).any(|it| it.len() >= 4)
    };
    match !class.rows.iter().any(has_number) {
        true => phrase!(
            "nothing was judged; if these all solve one problem, put the problem's number or problem.toml first",
            "채점한 것이 없습니다. 모두 같은 문제의 풀이라면 맨 앞에 문제 번호나 problem.toml 경로를 적으세요",
        ),
        false => phrase!(
            "nothing was judged; `dolligi list` names the known problems, and `dolligi add` brings more",
            "채점한 것이 없습니다. 지원하는 문제는 `dolligi list`로 보고, 다른 문제는 `dolligi add`로 추가하세요",
        ),
    }
    .into()
}
