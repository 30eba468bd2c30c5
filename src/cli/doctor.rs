//! `dolligi doctor`: which languages can be judged on this machine.

use clap::ValueEnum;
use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;

use super::{Outcome, help};
use crate::judge::{Health, Language, examine};
use crate::view::{BAD, DIM, GOOD, WARNING, padded, plain, print, wrapped};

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
    #[arg(value_name = "LANGUAGE", hide_possible_values = true)]
    #[arg(help = help::text!("Check only these, such as cpp or python", "확인할 언어(예: cpp, python). 없으면 모두 확인합니다"))]
    languages: Vec<Language>,
}

impl Doctor {
    /// Few people have every language, so a missing one is a failure only if it was named.
    pub fn run(self) -> Result<Outcome> {
        let are_named = !self.languages.is_empty();
        let mut outcome = Outcome::Success;
        for &language in if are_named { &self.languages } else { Language::value_variants() } {
            let health = examine(language)?;
            print(padded(language.recipe().title, COLUMN) + &describe(&health))?;
            match health {
                Health::Works { .. } => {}
                Health::Missing(_) if !are_named => {}
                _ => outcome = Outcome::Rejection,
            }
        }
        Ok(outcome)
    }
}

fn describe(health: &Health) -> String {
    match health {
        Health::Works { tool, version } => {
            let (state, tool) = (phrase!("works", "정상"), plain(&tool.to_string_lossy()));
            format!("{GOOD}{state}{GOOD:#}  {}  {DIM}{tool}{DIM:#}\n", plain(version))
        }
        Health::Missing(advice) => {
            let state = phrase!("missing", "없음");
            format!("{WARNING}{state}{WARNING:#}\n{}", wrapped(plain(advice.as_str()), COLUMN))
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
