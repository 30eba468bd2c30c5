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

use dolligi_engine::error::{Error, Result};
use dolligi_host::Machine;
use dolligi_judge::facts::Reply;
use dolligi_judge::language::Language;
use dolligi_judge::plan::{Settings, Solution};
use dolligi_judge::problem::custom;
use dolligi_judge::{Activity, session};

use self::asking::AskOptions;
use self::locating::{LocateOptions, print_patch};
use self::next_steps::NextSteps;
use self::options::Options;
use self::targets::{Target, Targets};
use super::help;
use super::report_file::{Kind, ReportFile};
use crate::class::NamePattern;
use crate::report::{self, Card, Status, Terminal};
use crate::view;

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
}

impl Judge {
    /// Whether every solution was accepted.
    pub fn run(self) -> Result<bool> {
        let settings = Settings::from(self.options.clone());
        let watched = self.watch.then(watch::join_as_round).flatten();
        let is_class = self.csv.is_some() || self.markdown.is_some();
        let targets =
            targets::find(&self.words, &self.command, &settings, watched.as_deref(), is_class)?;
        let only = if let Targets::One(target) = &targets { Some(target) } else { None };
        let source = only.and_then(|target| self.named_file(target));
        let language = source.and_then(|path| settings.language.or(Language::of_file(path)));
        self.asking.refuse_unless(language.is_some())?;

        let paths = [
            (Kind::Page, &self.html),
            (Kind::Spreadsheet, &self.csv),
            (Kind::Markdown, &self.markdown),
        ];
        let paths = paths.into_iter().filter_map(|(kind, path)| Some((kind, path.as_deref()?)));
        paths.clone().try_for_each(|(kind, path)| kind.refuse_standard_output(path))?;
        if self.watch && watched.is_none() {
            return watch::watch(only, &settings.inputs, !self.json);
        }
        let (mut files, mut taken) = (Vec::new(), None);
        for (kind, path) in paths {
            let taken = taken.get_or_insert_with(|| targets.files(&settings));
            files.push(ReportFile::create(path, kind, taken)?);
            taken.push(path.to_owned());
        }
        match targets {
            Targets::One(target) => self.judge_one(&target, &settings, files.pop()),
            Targets::Many(class) => self.judge_class(class, &settings, files),
        }
    }

    /// The verdict is printed at once, and the places when they have been found.
    fn judge_one(
        &self,
        target: &Target,
        settings: &Settings,
        page_file: Option<ReportFile>,
    ) -> Result<bool> {
        let (reply, status) = (self.asking.read_reply()?, Status::new());
        status.show(Activity::Preparing);
        custom::vet(&Machine, target.problem, settings.seed)?;
        let watcher = |activity| status.show(activity);
        let report =
            session::judge(&Machine, target.problem, &target.solution, settings, &watcher)?;
        drop(status);
        let answer = || self.asking.answer(&report, reply, &self.locating);
        if let Some(failure) = report.failure.as_ref().filter(|_| self.asking.prompt) {
            let earlier = answer()?.and_then(|(located, _)| located.reply).filter(Reply::is_wrong);
            print(report::prompt(&report, failure, earlier.as_ref()))?;
            return Ok(report.is_accepted());
        }

        let mut terminal = Terminal::new(&report, self.verbose);
        let (is_text, is_one_file) = (!self.json && !self.brief, self.named_file(target).is_some());
        let will_locate = self.locating.will_locate(&report, is_one_file);
        if is_text && !print(terminal.top(will_locate))? && page_file.is_none() {
            return Ok(report.is_accepted());
        }
        let search = || (self.locating.locate(&report, is_one_file), None);
        let (located, reply_file) = answer()?.unwrap_or_else(search);
        let mut more_flags = self.locating.flags();
        more_flags.extend(reply_file.map(|file| ("--reply", Some(file.display().to_string()))));
        let (next, show_fix) = (NextSteps { target, settings, more_flags }, self.locating.show_fix);
        let steps = match self.watch {
            true => Vec::new(),
            false => next.after_judging(&report, &located, show_fix, page_file.is_some()),
        };

        let located = self.locating.shown(located);
        if is_text {
            let [places, steps] = terminal.end(&located, show_fix, &steps);
            print(places)?;
            located.patch.iter().try_for_each(|patch| print_patch(patch, &report.solution))?;
            print(steps)?;
        } else {
            print(if self.json { report::json } else { report::brief }(&report, &located))?;
        }
        if let Some(file) = page_file {
            let card = Card::new(&report, located, steps.first());
            file.write_and_tell(report::page(None, &[(target.problem, &card)])?)?;
        }
        Ok(report.is_accepted())
    }

    /// The source, if the user named it. `None` if it was found in a folder.
    fn named_file<'a>(&self, target: &'a Target) -> Option<&'a Path> {
        match &target.solution {
            Solution::File(path) if self.words.contains(path) => Some(path),
            _ => None,
        }
    }
}

/// Whether anyone is still reading. A closed pipe must not turn a rejection into a success.
pub fn print(text: String) -> Result<bool> {
    match view::print(text) {
        Err(Error::ClosedPipe) => Ok(false),
        printed => printed.map(|()| true),
    }
}
