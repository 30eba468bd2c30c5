//! `dolligi doctor`: which languages can be judged on this machine.

use clap::ValueEnum;
use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;

use super::help;
use super::names::SandboxFlag;
use crate::view::{BAD, DIM, GOOD, WARNING, padded, plain, print, wrapped};
use dolligi_host::{Health, Machine, examine};
use dolligi_judge::host::{Host, Protection};
use dolligi_judge::language::Language;

/// The lines of a broken tool's message that are shown.
const MOST_LINES: usize = 6;

const COLUMN: usize = 12;

#[derive(clap::Args)]
#[command(about = help::text!(
    "Check which languages can be judged on this machine",
    "이 컴퓨터에서 채점할 수 있는 언어를 확인합니다",
))]
#[command(after_help = help::examples(&["dolligi doctor", "dolligi doctor cpp java"]))]
pub struct Doctor {
    #[arg(value_name = "LANGUAGE")]
    #[arg(help = help::text!("Check only these, such as cpp or python", "확인할 언어(예: cpp, python). 없으면 모두 확인합니다"))]
    languages: Vec<Language>,

    #[command(flatten)]
    sandbox: SandboxFlag,
}

impl Doctor {
    /// Few people have every language, so a missing one is a failure only if it was named.
    pub fn run(self) -> Result<bool> {
        let (are_named, mut is_well) = (!self.languages.is_empty(), true);
        for &language in if are_named { &self.languages } else { Language::value_variants() } {
            let health = examine(language, !self.sandbox.no_sandbox)?;
            print(padded(language.table().title, COLUMN) + &describe(&health))?;
            let is_excused = matches!(health, Health::Missing { .. }) && !are_named;
            is_well &= is_excused || matches!(health, Health::Works { .. });
        }
        if !self.sandbox.no_sandbox {
            let title = phrase!("Sandbox", "샌드박스");
            print(padded(title.as_str(), COLUMN) + &sandbox(Machine.protection()))?;
        }
        Ok(is_well)
    }
}

fn sandbox(protection: Protection) -> String {
    let (style, state) = match protection {
        _ if protection.is_whole() => (GOOD, phrase!("works", "정상")),
        Protection { writing: true, .. } => (WARNING, phrase!("works in part", "일부만 동작")),
        _ => (WARNING, phrase!("missing", "없음")),
    };
    let Protection { writing, reading, network } = protection;
    let rules = [
        (writing, phrase!("change your files", "내 파일 변경")),
        (reading, phrase!("read your files", "내 파일 읽기")),
        (network, phrase!("use the network", "네트워크 사용")),
    ];
    let mut text = format!("{style}{state}{style:#}\n");
    for (holds, deed) in rules {
        let rule = match holds {
            true => phrase!("A program cannot {deed}.", "프로그램의 {deed}: 차단됨"),
            false => phrase!("A program can {deed}.", "프로그램의 {deed}: 막지 못함"),
        };
        text += &wrapped(rule, COLUMN);
    }
    if !protection.is_whole() {
        let care = phrase!(
            "Judge only programs that you trust. No fix is tried for one that can touch a file, a process or the network.",
            "믿을 수 있는 프로그램만 채점하세요. 파일, 프로세스, 네트워크를 건드릴 수 있는 프로그램에는 수정을 시도하지 않습니다.",
        );
        text += &wrapped(care, COLUMN);
    }
    text
}

fn describe(health: &Health) -> String {
    match health {
        Health::Works { tool, version } => {
            let (state, tool) = (phrase!("works", "정상"), plain(&tool.to_string_lossy()));
            format!("{GOOD}{state}{GOOD:#}  {}  {DIM}{tool}{DIM:#}\n", plain(version))
        }
        Health::Missing { advice } => {
            let state = phrase!("missing", "없음");
            format!("{WARNING}{state}{WARNING:#}\n{}", wrapped(advice, COLUMN))
        }
        Health::Broken { tool, message } => {
            let state =
                phrase!("cannot build and run a tiny program", "간단한 프로그램도 실행하지 못함");
            let indented = |line| format!("{:COLUMN$}{}\n", "", plain(line));
            let lines: String = message.lines().take(MOST_LINES).map(indented).collect();
            format!("{BAD}{state}{BAD:#}  {DIM}{}{DIM:#}\n{lines}", plain(&tool.to_string_lossy()))
        }
    }
}
