//! `dolligi judge`.

mod locating;
pub mod next_steps;
pub mod options;
pub mod targets;
pub mod watch;

use std::ffi::OsString;
use std::path::PathBuf;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use locating::{Attempt, LocateOptions};
use next_steps::NextSteps;
use options::Options;
use targets::Target;

use super::locale::LocaleName;
use super::page_file::PageFile;
use super::{Outcome, files, help};
use crate::judge::{self, Located, Report, Settings, Solution};
use crate::{report, view};

#[derive(clap::Args)]
#[command(about = help::text!(
    "Test a program, and find a small failing input and the faulty line",
    "프로그램을 채점하고 작은 반례와 잘못된 줄을 찾습니다",
))]
#[command(override_usage = "dolligi judge [OPTIONS] [PROBLEM] SOURCE...
       dolligi judge [OPTIONS] PROBLEM -- COMMAND...")]
#[command(after_help = help::examples(&[
    "dolligi judge 17822 Main.java",
    "dolligi judge boj_17822.py --watch",
    "dolligi judge boj_16927.py --language pypy --stress 1m",
    "dolligi judge solutions/",
    "dolligi judge week3/problem.toml class/",
    "dolligi judge 16926 -- ./a.out",
]))]
pub struct Judge {
    #[arg(value_name = "SOURCE", required = true, value_hint = clap::ValueHint::AnyPath)]
    #[arg(help = help::text!(
        "A problem, unless the paths tell it; then source files or folders",
        "문제 번호(경로에 있으면 생략 가능)와 소스 파일 또는 폴더",
    ))]
    words: Vec<PathBuf>,

    #[arg(last = true, help = help::text!(
        "A command to judge in place of a source file",
        "소스 파일 대신 채점할 명령",
    ))]
    command: Vec<OsString>,

    #[arg(long, help = help::text!(
        "Print one line of JSON for each solution",
        "풀이마다 JSON 한 줄을 출력합니다",
    ))]
    json: bool,

    #[arg(long, value_name = "FILE", help = help::text!(
        "Also write the report as a page, with a replay of the failing input",
        "반례를 재생해 볼 수 있는 웹 페이지도 만듭니다",
    ))]
    html: Option<PathBuf>,

    #[arg(long, help = help::text!(
        "Judge again each time the source is saved",
        "소스를 저장할 때마다 다시 채점합니다",
    ))]
    watch: bool,

    #[command(flatten)]
    locating: LocateOptions,

    #[command(flatten)]
    options: Options,

    #[arg(from_global)]
    locale: Option<LocaleName>,
}

/// Takes each result once it is printed.
type Keep<'a> = &'a mut dyn FnMut(Report, Located);

impl Judge {
    pub fn run(self) -> Result<Outcome> {
        let settings = Settings::from(self.options.clone());
        let watched = self.watch.then(watch::join_as_round).flatten();
        let targets = targets::find(
            &self.words,
            self.command.clone(),
            &settings,
            watched.and_then(|it| it.problem),
        )?;
        if self.html.is_some() && files::named(self.html.as_deref()).is_none() {
            return Err(phrase!(
                "the report goes to standard output; give --html a name such as report.html",
                "표준 출력에는 채점 결과가 나옵니다. --html에는 report.html 같은 파일 이름을 지정하세요",
            )
            .into());
        }
        if self.watch && watched.is_none() {
            return watch::watch(&targets, &settings.inputs, !self.json);
        }
        if let Some(first) = targets.first() {
            judge::custom::vet(first.problem, settings.seed)?;
        }
        let page_file = self.html.as_deref().map(PageFile::create).transpose()?;
        let mut results = Vec::new();
        let mut keep = |report, located| {
            if page_file.is_some() {
                results.push((report, located));
            }
        };
        let outcome = match &targets[..] {
            [target] => self.judge_one(target, &settings, &mut keep),
            _ => self.judge_many(&targets, &settings, &mut keep),
        };
        if let Some(file) = page_file.filter(|_| !results.is_empty()) {
            file.write(&report::page(&results)?)?;
        }
        outcome
    }

    /// The verdict is printed at once, and the places when they have been found.
    fn judge_one(&self, target: &Target, settings: &Settings, keep: Keep) -> Result<Outcome> {
        let report = judge(target, settings)?;
        let outcome = outcome(report.is_accepted());
        if !self.json && !print(report::terminal(&report))? && self.html.is_none() {
            return Ok(outcome);
        }
        // A folder may hold only one solution.
        let is_named =
            matches!(&target.solution, Solution::File(path) if self.words.contains(path));
        let attempt = self.locating.locate(&report, is_named);
        if self.json {
            print(report::json(&report, &attempt.located))?;
        } else {
            print(report::places(&report, &attempt.located.places))?;
            self.locating.print_fix(&report, &attempt)?;
            print(self.ending(target, settings, &report, &attempt))?;
        }
        keep(report, attempt.located);
        Ok(outcome)
    }

    fn ending(
        &self,
        target: &Target,
        settings: &Settings,
        report: &Report,
        attempt: &Attempt,
    ) -> String {
        if !self.watch {
            let steps = NextSteps {
                target,
                settings,
                more_flags: self.locating.flags(),
                locale: self.locale,
            };
            let mut list = steps.after_judging(report);
            if report.failure.is_some() && self.html.is_none() {
                list.push(steps.page());
            }
            if attempt.has_hidden_fix {
                list.push(steps.fix());
            }
            report::next_steps(&list)
        } else if report.is_accepted() {
            String::new()
        } else {
            report::recap(report, &attempt.located.places)
        }
    }

    /// A solution that cannot be judged is reported, and does not stop the others.
    fn judge_many(&self, targets: &[Target], settings: &Settings, keep: Keep) -> Result<Outcome> {
        let table = report::Table::new(targets.iter().map(|target| target.solution.to_string()));
        let mut accepted = 0;
        let mut unjudged = 0;
        if !self.json {
            print(table.header())?;
        }
        for (done, target) in (1..).zip(targets) {
            let report = match judge(target, settings) {
                Ok(report) => report,
                Err(error) => {
                    view::print_error(&about(target, error));
                    unjudged += 1;
                    continue;
                }
            };
            accepted += usize::from(report.is_accepted());
            let attempt = self.locating.locate(&report, false);
            let line = match self.json {
                true => report::json(&report, &attempt.located),
                false => table.row(&report, &attempt.located.places),
            };
            let is_read = print(line)?;
            if !self.json && self.locating.show_fix && !report.is_accepted() {
                self.locating.print_fix(&report, &attempt)?;
                print("\n".to_owned())?;
            }
            keep(report, attempt.located);
            if !is_read {
                return Ok(outcome(accepted == done));
            }
        }
        let total = targets.len();
        if !self.json {
            print(report::Table::footer(accepted, total))?;
        }
        match unjudged {
            0 => Ok(outcome(accepted == total)),
            _ => Err(phrase!(
                "{unjudged} of {total} could not be judged; see the errors above",
                "{total}개 중 {unjudged}개를 채점하지 못했습니다. 위의 오류를 확인하세요",
            )
            .into()),
        }
    }
}

fn judge(target: &Target, settings: &Settings) -> Result<Report> {
    let status = report::Status::new();
    judge::judge(target.problem, &target.solution, settings, &|activity| status.show(activity))
}

fn about(target: &Target, error: Error) -> Error {
    let solution = target.solution.to_string();
    match error {
        Error::Message(message) if !message.as_str().contains(&solution) => {
            phrase!("{solution}: {message}", "{solution}: {message}").into()
        }
        error => error,
    }
}

/// Whether anyone is still reading. A closed pipe must not turn a rejection into a success.
pub fn print(text: String) -> Result<bool> {
    match view::print(text) {
        Err(Error::ClosedPipe) => Ok(false),
        printed => printed.map(|()| true),
    }
}

pub fn outcome(is_accepted: bool) -> Outcome {
    if is_accepted { Outcome::Success } else { Outcome::Rejection }
}
