//! Finds out whether a language works here, by building and running a tiny program in it.

use std::path::PathBuf;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::Phrase;
use dolligi_judge::host::CompileError;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;

use super::build::prepare;
use super::process::Launcher;
use super::tool::{self, ask};

pub enum Health {
    Works { tool: PathBuf, version: String },
    Missing { advice: Phrase },
    Broken { tool: PathBuf, message: String },
}

/// Each sample prints this, and then the version of what built or runs it, if it can tell.
const SIGN_OF_LIFE: &str = "works:";

pub fn examine(language: Language, is_confined: bool) -> Result<Health> {
    let (plan, mut launcher) = (Plan::of_sample(language, is_confined), Launcher::start()?);
    let prepared = match prepare(&plan, &mut launcher) {
        Err(Error::Message(advice)) => return Ok(Health::Missing { advice }),
        prepared => prepared?,
    };
    let tool = tool::find(&language.table().tool)?;
    let run = match prepared {
        Ok((job, _)) => launcher.run(&job, plan.limits.caps(""), "")?,
        Err(CompileError(message)) => return Ok(Health::Broken { tool, message }),
    };
    let version = match run.output.strip_prefix(SIGN_OF_LIFE).filter(|_| run.termination.is_clean())
    {
        None => return Ok(Health::Broken { tool, message: run.errors }),
        Some("") => {
            ask(&tool, &["--version"]).and_then(|it| Some(it.split(' ').nth(1)?.to_owned()))
        }
        Some(version) => Some(version.trim().to_owned()),
    };
    Ok(Health::Works { tool, version: version.unwrap_or_default() })
}
