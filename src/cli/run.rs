//! `dolligi run`.

use std::ffi::OsString;
use std::path::PathBuf;

use dolligi_engine::error::Result;
use dolligi_host::Machine;
use dolligi_judge::plan::Settings;
use dolligi_judge::problem::custom;
use dolligi_judge::session;

use super::judge::next_steps::NextSteps;
use super::judge::options::ProgramOptions;
use super::judge::targets::{self, Target};
use super::judge::{print, watch};
use super::{help, last_failure};
use crate::report;

#[derive(clap::Args)]
#[command(about = help::text!(
    "Run a program once on its failing input, and see all that it prints",
    "프로그램을 반례로 한 번 실행해 출력을 모두 보여 줍니다",
))]
#[command(override_usage = "dolligi run [OPTIONS] [PROBLEM] SOURCE
       dolligi run [OPTIONS] PROBLEM -- COMMAND...")]
#[command(after_help = help::examples(&[
    "dolligi run Main.java",
    "dolligi run 17822 Main.java --input input.txt",
    "dolligi run boj_16927.py --watch",
]))]
pub struct Run {
    #[arg(value_name = "SOURCE", required = true, value_hint = clap::ValueHint::FilePath)]
    #[arg(help = help::text!(
        "A problem, unless the path or the last failure tells it; then a source file",
        "문제 번호(경로나 지난 채점으로 알 수 있으면 생략 가능)와 소스 파일",
    ))]
    words: Vec<PathBuf>,

    #[arg(last = true, help = help::text!(
        "A command to run in place of a source file",
        "소스 파일 대신 실행할 명령",
    ))]
    command: Vec<OsString>,

    #[arg(long, value_name = "FILE", help = help::text!(
        "The input [default: the one on which `judge` last rejected it]",
        "입력 파일 [기본값: `judge`에서 마지막으로 틀린 입력]",
    ))]
    input: Option<PathBuf>,

    #[arg(long, help = help::text!(
        "Run again each time the source or the input is saved",
        "소스나 입력을 저장할 때마다 다시 실행합니다",
    ))]
    watch: bool,

    #[command(flatten)]
    options: ProgramOptions,
}

impl Run {
    pub fn run(self) -> Result<bool> {
        let settings =
            &Settings { inputs: self.input.into_iter().collect(), ..self.options.into() };
        let watched = self.watch.then(watch::join_as_round).flatten();
        let target = &targets::find_one(&self.words, &self.command, settings, watched.as_deref())?;
        let Target { problem, ref solution } = *target;
        let cases = match settings.inputs.is_empty() {
            true => vec![last_failure::case(problem, Some(solution), "--input FILE")?],
            false => session::own_cases(problem, settings)?,
        };
        if self.watch && watched.is_none() {
            return watch::watch(Some(target), &settings.inputs, true);
        }

        custom::check_samples(problem)?;
        let status = report::Status::new();
        let watcher = |activity| status.show(activity);
        let transcript =
            session::run_once(&Machine, problem, solution, &cases, settings, &watcher)?;
        drop(status);
        print(report::transcript(&transcript))?;
        let step =
            NextSteps { target, settings, more_flags: Vec::new() }.after_running(&transcript);
        print(report::next_steps(step.filter(|_| !self.watch).as_slice()))?;
        Ok(transcript.is_accepted())
    }
}
