//! `--watch`: does a command again at each save.
//!
//! Each round is a child process with the same arguments, so a save can cancel it at any point.
//! A round leaves when its standard input closes, whether we close it or are killed, and its
//! launchers then end the program.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::Ordering;
use std::time::{Duration, SystemTime};
use std::{env, thread};

use crossterm::cursor::{MoveTo, MoveToColumn};
use crossterm::terminal::{Clear, ClearType};
use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::plan::Solution;

use super::targets::Target;
use crate::cli::abandon::{INTERRUPTED, abandon, catch_interrupt};
use crate::view::{DIM, print_notice, wrapped};

/// Set for a round. It holds the problem's id, for which the user may have had to be asked.
const ROUND_VARIABLE: &str = "DOLLIGI_WATCHED_PROBLEM";

/// The files are polled by path. That sees an editor that saves by renaming a new file over the
/// old, and also works where the system sends no events, as on a Windows drive under WSL.
const TICK: Duration = Duration::from_millis(100);

/// If this process is a round of a watch, it leaves when it is cancelled. It gives the problem's id.
pub fn join_as_round() -> Option<String> {
    let problem = env::var(ROUND_VARIABLE).ok()?;
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        abandon(INTERRUPTED)
    });
    Some(problem)
}

/// Starts a round now, and another whenever the source or one of `inputs` is saved, until Ctrl-C.
pub fn watch(target: Option<&Target>, inputs: &[PathBuf], may_clear: bool) -> Result<bool> {
    let Some(Target { problem, solution: Solution::File(source) }) = target else {
        return Err(phrase!(
            "--watch follows one source file; name the file that you are editing",
            "--watch는 소스 파일 하나만 지켜봅니다. 편집 중인 파일을 지정하세요",
        )
        .into());
    };
    let name = source.file_name().unwrap_or_default().display();
    let waiting = phrase!(
        "Waiting for {name} to be saved. Press Ctrl-C to stop.",
        "{name} 파일이 저장되기를 기다립니다. 끝내려면 Ctrl-C를 누르세요.",
    );
    let mut command = Command::new(env::current_exe()?);
    command.args(env::args_os().skip(1)).env(ROUND_VARIABLE, problem.about().id);
    let is_interrupted = catch_interrupt();
    let files = inputs.iter().chain([source]).map(|file| Ok((file, saved_at(file)?)));
    let mut files = files.collect::<Result<Vec<_>>>()?;

    while !is_interrupted.load(Ordering::Relaxed) {
        if may_clear && io::stdout().is_terminal() {
            crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
        }
        let mut round = command.stdin(Stdio::piped()).spawn()?;
        let (mut has_ended, mut has_told) = (false, false);
        while !is_interrupted.load(Ordering::Relaxed) && !is_any_saved(&mut files) {
            // The notice waits a tick, so that it is not printed after Ctrl-C.
            if has_ended && !has_told {
                print_notice(format!("\n{DIM}{}{DIM:#}", wrapped(&waiting, 0)));
                has_told = true;
            }
            has_ended = round.try_wait()?.is_some();
            thread::sleep(TICK);
        }
        // Waiting closes the round's input, which cancels it if it is still at work.
        round.wait()?;
        if io::stderr().is_terminal() {
            // Ctrl-C, or a round cut short, leaves half a line.
            crossterm::execute!(io::stderr(), Clear(ClearType::CurrentLine), MoveToColumn(0))?;
        }
    }
    abandon(INTERRUPTED)
}

fn saved_at(file: &Path) -> Result<SystemTime> {
    file.metadata().and_then(|it| it.modified()).map_err(|cause| Error::reading(file, &cause))
}

/// Whether a file has changed since its time was noted. It notes the new times.
fn is_any_saved(files: &mut [(&PathBuf, SystemTime)]) -> bool {
    let before = files.to_vec();
    for (file, time) in &mut *files {
        // Some editors move the old file away before they write the new one.
        *time = saved_at(file).unwrap_or(*time);
    }
    before != files
}
