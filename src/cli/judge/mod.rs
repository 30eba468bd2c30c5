//! `dolligi judge`.

mod asking;
mod class;
mod locating;
pub mod next_steps;
pub mod options;
pub mod targets;
pub mod watch;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use self::asking::{Answered, AskOptions};
use self::class::Files;
use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use itertools::chain;
use locating::{Attempt, LocateOptions, print_patch};
use next_steps::NextSteps;
use options::Options;
use targets::{Target, Targets};

use super::locale::LocaleName;
use super::report_file::{Kind, ReportFile};
use super::{Outcome, files, help};
use crate::class::NamePattern;
use crate::report::{Card, NextStep, ReportPage, Terminal};
use crate::{report, view};
use dolligi_host::Machine;
use dolligi_judge::Activity;
use dolligi_judge::facts::{Reply, Report};
use dolligi_judge::language::Language;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::problem::custom;
use dolligi_judge::session;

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
    "dolligi judge class/ --html class.html --csv class.csv",
    "dolligi judge week3 class/",
    "dolligi judge 17822 Main.java --reply reply.md",
    "dolligi judge mine.py --reference right.cpp --tests samples",
    "dolligi judge 16926 -- ./a.out",
]))]
pub struct Judge {
    #[arg(value_name = "SOURCE", required = true, value_hint = clap::ValueHint::AnyPath)]
    #[arg(help = help::text!(
        "The problem, then source files or folders. Leave the problem out if its number is in their paths",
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

    #[arg(long, short, conflicts_with = "json", help = help::text!(
    "Print the whole report, and not only what fits one screen",
    "한 화면에 맞추지 않고 결과를 모두 출력합니다",
))]
    verbose: bool,

    #[arg(long, conflicts_with_all = ["json", "verbose", "show_fix"], help = help::text!(
    "Print `file:line: error: message` lines, for an editor",
    "편집기가 읽는 `파일:줄: error: 내용` 형식으로 출력합니다",
))]
    brief: bool,

    #[arg(long, value_name = "PATTERN", value_parser = NamePattern::new, help = help::text!(
    "Where a path has the student's name, such as 'BOJ/{{name}}' or '*_{{name}}.*' [default: a guess]",
    "경로에서 이름이 있는 곳(예: 'BOJ/{{name}}', '*_{{name}}.*') [기본값: 추측]",
))]
    student: Option<NamePattern>,

    #[arg(long, value_name = "FILE", help = help::text!(
        "Also write the report as a page, with a replay of the failing input",
        "반례를 재생해 볼 수 있는 웹 페이지도 만듭니다",
    ))]
    html: Option<PathBuf>,

    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "watch"], help = help::text!(
        "Also write a spreadsheet, with a row for each file",
        "파일마다 한 행인 스프레드시트도 만듭니다",
    ))]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "watch"], help = help::text!(
        "Also write the results as Markdown, for a pull request or a chat",
        "풀 리퀘스트나 채팅에 붙일 Markdown 파일도 만듭니다",
    ))]
    markdown: Option<PathBuf>,

    #[arg(long, help = help::text!(
        "Judge again each time the source is saved",
        "소스를 저장할 때마다 다시 채점합니다",
    ))]
    watch: bool,

    #[command(flatten)]
    locating: LocateOptions,

    #[command(flatten)]
    asking: AskOptions,

    #[command(flatten)]
    options: Options,

    #[arg(from_global)]
    locale: Option<LocaleName>,
}

impl Judge {
    pub fn run(self) -> Result<Outcome> {
        let settings = Settings::from(self.options.clone());
        let watched = self.watch.then(watch::join_as_round).flatten();
        let (known, is_class) = (watched.as_deref(), self.csv.is_some() || self.markdown.is_some());
        let status = report::Status::new();
        if self.words.iter().any(|word| word.is_dir()) {
            status.say(phrase!("reading the folder", "폴더를 읽는 중"));
        }
        let targets = targets::find(&self.words, self.command.clone(), &settings, known, is_class)?;
        drop(status);
        let source = match &targets {
            Targets::One(target) => self.named_file(target),
            Targets::Many(_) => None,
        };
        self.asking.refuse_unless(
            source.is_some_and(|path| settings.language.or(Language::of_file(path)).is_some()),
        )?;
        let files = [
            (&self.html, Kind::Page),
            (&self.csv, Kind::Spreadsheet),
            (&self.markdown, Kind::Markdown),
        ];
        files.iter().try_for_each(|(path, kind)| refuse_standard_output(path.as_deref(), *kind))?;
        if self.watch && watched.is_none() {
            let target = if let Targets::One(target) = &targets { Some(target) } else { None };
            return watch::watch(target, &settings.inputs, !self.json);
        }
        let mut taken = Vec::new();
        if files.iter().any(|(path, _)| path.is_some()) {
            taken = targets.files(&settings);
        }
        let [page, csv, markdown] = files.map(|(path, kind)| {
            let file = path.as_deref().map(|path| ReportFile::create(path, kind, &taken));
            taken.extend(path.clone());
            file.transpose()
        });
        let files = Files { page: page?, csv: csv?, markdown: markdown? };
        match targets {
            Targets::One(target) => self.judge_one(&target, &settings, files.page),
            Targets::Many(class) => {
                self.judge_class(class.named(self.student.as_ref()), &settings, files)
            }
        }
    }

    /// The verdict is printed at once, and the places when they have been found.
    fn judge_one(
        &self,
        target: &Target,
        settings: &Settings,
        page_file: Option<ReportFile>,
    ) -> Result<Outcome> {
        let reply = self.asking.read_reply()?;
        let report = judge(target, settings)?;
        let outcome = outcome(report.is_accepted());
        if self.asking.prompt
            && let Some(failure) = &report.failure
        {
            let earlier =
                self.asking.answer(&report, reply, &self.locating)?.and_then(|it| it.located.reply);
            print(report::prompt(&report, failure, earlier.as_ref().filter(|it| it.is_wrong())))?;
            return Ok(outcome);
        }
        let (mut terminal, is_text) =
            (Terminal::new(&report, self.verbose), !self.json && !self.brief);
        let is_one_file = self.named_file(target).is_some();
        let will_locate = self.locating.will_locate(&report, is_one_file);
        if is_text && !print(terminal.top(will_locate))? && self.html.is_none() {
            return Ok(outcome);
        }
        let (attempt, reply_file) = match self.asking.answer(&report, reply, &self.locating)? {
            Some(Answered { located, file }) => (self.locating.attempt(located), file),
            None => (self.locating.locate(&report, is_one_file), None),
        };
        let mut steps = self.next_steps(target, settings, &report, &attempt, reply_file);
        if is_text {
            let [places, steps] = terminal.end(&attempt.located, self.locating.show_fix, &steps);
            print(places)?;
            attempt
                .located
                .patch
                .iter()
                .try_for_each(|patch| print_patch(patch, &report.solution))?;
            print(steps)?;
        } else {
            print(if self.json { report::json } else { report::brief }(&report, &attempt.located))?;
        }
        if let Some(file) = page_file {
            steps.truncate(1);
            let mut page = ReportPage::new(1);
            page.add(target.problem, &Card { steps, ..Card::new(&report, attempt.located) })?;
            file.write_and_tell(page.into_page().to_string())?;
        }
        Ok(outcome)
    }

    /// A folder may hold only one solution, which the user has then not named.
    fn named_file<'a>(&self, target: &'a Target) -> Option<&'a Path> {
        match &target.solution {
            Solution::File(path) if self.words.contains(path) => Some(path),
            _ => None,
        }
    }

    /// The best first.
    fn next_steps(
        &self,
        target: &Target,
        settings: &Settings,
        report: &Report,
        attempt: &Attempt,
        reply_file: Option<PathBuf>,
    ) -> Vec<NextStep> {
        if self.watch {
            return Vec::new();
        }
        let reply_flag = reply_file.map(|it| ("--reply", Some(it.display().to_string())));
        let more_flags = self.locating.flags().into_iter().chain(reply_flag).collect();
        let steps = NextSteps { target, settings, more_flags, locale: self.locale };
        let Attempt { located, has_hidden_fix } = attempt;
        let is_unmended = located.reply.as_ref().map_or(
            located.was_searched && !has_hidden_fix && located.patch.is_none(),
            Reply::is_wrong,
        );
        let fix = has_hidden_fix.then(|| steps.fix());
        let prompt = is_unmended.then(|| steps.prompt(located.reply.is_some()));
        let page = (report.failure.is_some() && self.html.is_none()).then(|| steps.page());
        chain!(fix, prompt, steps.after_judging(report), page).collect()
    }
}

fn refuse_standard_output(path: Option<&Path>, kind: Kind) -> Result<()> {
    if path.is_none() || files::named(path).is_some() {
        return Ok(());
    }
    let (flag, extension) = (kind.flag(), kind.extensions()[0]);
    Err(phrase!(
        "the report goes to standard output; give {flag} a name such as report.{extension}",
        "표준 출력에는 채점 결과가 나옵니다. {flag}에는 report.{extension} 같은 파일 이름을 지정하세요",
    )
    .into())
}

fn judge(target: &Target, settings: &Settings) -> Result<Report> {
    let status = report::Status::new();
    status.show(Activity::Preparing);
    custom::vet(&Machine, target.problem, settings.seed)?;
    session::judge(&Machine, target.problem, &target.solution, settings, &|activity| {
        status.show(activity)
    })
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
