//! The flags that bring in someone else's fix. Only `--ask` starts anything that may use the network.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_engine::text::encoding::decode_file;
use dolligi_host::Machine;
use dolligi_judge::execution::{Cap, Caps, Finished};
use dolligi_judge::facts::{Failure, Reply, Report};
use dolligi_judge::host::Host;
use dolligi_judge::locate::Located;
use dolligi_judge::plan::{Plan, Settings, Solution};

use super::locating::LocateOptions;
use super::options::duration;
use crate::cli::{files, help};
use crate::report::{self, Status};

/// A wrong reply is sent back so many times.
const MOST_RETURNS: usize = 3;

const MOST_KILOBYTES: u64 = 512;

#[derive(clap::Args)]
pub struct AskOptions {
    #[arg(long, conflicts_with_all = ["command", "watch", "json", "html", "ask"], help = help::text!(
        "Print a question to paste into a chatbot, in place of the report",
        "채점 결과 대신 챗봇에 붙여 넣을 질문을 출력합니다",
    ))]
    pub prompt: bool,

    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "watch", "ask"], help = help::text!(
        "Prove the fix in a chatbot's reply, and tell its lines. Give - for standard input",
        "챗봇 답변의 수정을 검증하고 그 줄을 알려 줍니다. -는 표준 입력입니다",
    ))]
    reply: Option<PathBuf>,

    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["command", "watch"], help = help::text!(
        "Send the question to this command, such as `llm`, and prove its reply",
        "`llm` 같은 명령에 질문을 보내고 그 답변을 검증합니다",
    ))]
    ask: Option<String>,

    #[arg(long, value_name = "DURATION", value_parser = duration, default_value = "5m", requires = "ask", help = help::text!(
        "The most time to wait for each reply",
        "답변 하나를 기다리는 최대 시간",
    ))]
    ask_time: Duration,
}

impl AskOptions {
    /// A student's file could carry instructions to the command, so a folder is never sent.
    pub fn refuse_unless(&self, is_one_source: bool) -> Result<()> {
        if is_one_source || !(self.prompt || self.reply.is_some() || self.ask.is_some()) {
            return Ok(());
        }
        Err(phrase!(
            "--prompt, --reply and --ask take one source file in a known language, and no folder",
            "--prompt, --reply, --ask에는 폴더가 아닌, 지원하는 언어의 소스 파일 하나를 지정하세요",
        )
        .into())
    }

    /// The text that `--reply` names.
    pub fn read_reply(&self) -> Result<Option<String>> {
        self.reply.as_deref().map(read).transpose()
    }

    /// What came of the last reply, and a file that holds it. `None` unless there is a failure to
    /// mend, and a `reply` or a command to ask.
    pub fn answer(
        &self,
        report: &Report,
        reply: Option<String>,
        locating: &LocateOptions,
    ) -> Result<Option<(Located, Option<PathBuf>)>> {
        let Some(failure) = &report.failure else { return Ok(None) };
        let (located, reply) = match (reply, &self.ask) {
            (Some(reply), _) => (locating.prove(report, &reply)?, reply),
            (None, Some(command)) => self.converse(command, report, failure, locating)?,
            (None, None) => return Ok(None),
        };
        let file = files::named(self.reply.as_deref()).map(Path::to_owned);
        Ok(Some((located, file.or_else(|| Machine.save_input("reply", &reply).ok()))))
    }

    fn converse(
        &self,
        command: &str,
        report: &Report,
        failure: &Failure,
        locating: &LocateOptions,
    ) -> Result<(Located, String)> {
        let (mut earlier, mut round, most) = (None, 1, MOST_RETURNS + 1);
        loop {
            let status = Status::new();
            status.say(phrase!(
                "waiting for reply {round} of at most {most}",
                "답변을 기다리는 중({round}번째, 최대 {most}번)"
            ));
            let prompt = report::prompt(report, failure, earlier.as_ref());
            let reply = self.run(command, report, &prompt)?;
            drop(status);
            let located = locating.prove(report, &reply)?;
            if round == most || !located.reply.as_ref().is_some_and(Reply::is_wrong) {
                return Ok((located, reply));
            }
            (earlier, round) = (located.reply, round + 1);
        }
    }

    /// It runs as a command after `--` does: outside the sandbox, and with no process left behind.
    fn run(&self, command: &str, report: &Report, prompt: &str) -> Result<String> {
        let shell = if cfg!(windows) { ["cmd", "/C", command] } else { ["sh", "-c", command] };
        let solution = Solution::Command(shell.map(Into::into).into());
        let plan = Plan::of(&report.problem.about(), &solution, &Settings::default())?;
        let build = Machine.build(&plan, false)?.ok().expect("a command is not compiled");
        // A model on this machine takes every core and much memory.
        let (wall, memory, output) = (self.ask_time, 1 << 42, MOST_KILOBYTES << 10);
        let caps = Caps { cpu: wall * 1024, wall, memory, output, ..Caps::OF_TOOLS };
        let Finished { termination, output, errors } = build.into_worker().execute(prompt, caps)?;
        let seconds = wall.as_secs_f64();
        let trouble = match termination.exceeded {
            Some(Cap::Wall | Cap::Cpu) => phrase!(
                "gave no reply in {seconds} s; to wait longer, give --ask-time",
                "{seconds}초 안에 답하지 않았습니다. 더 기다리려면 --ask-time을 지정하세요",
            ),
            Some(Cap::Output) => phrase!(
                "printed over {MOST_KILOBYTES} KB",
                "출력이 {MOST_KILOBYTES} KB를 넘었습니다"
            ),
            _ if !termination.is_clean() => phrase!("failed", "실패했습니다"),
            _ if output.trim().is_empty() => {
                phrase!("printed nothing", "아무것도 출력하지 않았습니다")
            }
            _ => return Ok(output),
        };
        let last = errors.lines().rfind(|line| !line.trim().is_empty());
        let last = last.map(|line| format!("\n  {}", report::clip(line, 200))).unwrap_or_default();
        Err(phrase!("the command of --ask {trouble}{last}", "--ask의 명령: {trouble}{last}").into())
    }
}

fn read(path: &Path) -> Result<String> {
    let opened: io::Result<Box<dyn Read>> = match files::named(Some(path)) {
        Some(path) => File::open(path).map(|file| Box::new(file) as _),
        None => Ok(Box::new(io::stdin())),
    };
    let (most, mut bytes) = (MOST_KILOBYTES << 10, Vec::new());
    let length = opened.and_then(|input| input.take(most + 1).read_to_end(&mut bytes));
    if length.map_err(|cause| Error::reading(path, &cause))? as u64 > most {
        return Err(phrase!(
            "the reply is over {MOST_KILOBYTES} KB; keep only its code",
            "답변이 {MOST_KILOBYTES} KB를 넘습니다. 코드만 남기세요",
        )
        .into());
    }
    Ok(decode_file(&bytes).0)
}
