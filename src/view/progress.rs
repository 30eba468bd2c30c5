//! A bar for long work, on a terminal only. Short work never draws one.

use std::cell::OnceCell;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::text::{Progress, Stage};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const DELAY: Duration = Duration::from_millis(400);

/// `shares_screen` says that the result goes to the same terminal, where a bar would break it up.
pub fn progress_bar(shares_screen: bool) -> Progress {
    if !stderr().is_terminal() {
        return Progress::hidden();
    }
    let (start, bar) = (Instant::now(), OnceCell::<ProgressBar>::new());
    Progress::watched_by(move |stage, done, total| {
        if stage == Stage::Writing && shares_screen {
            bar.get().inspect(|bar| bar.finish_and_clear());
        } else if start.elapsed() > DELAY {
            let bar = bar.get_or_init(new_bar);
            if !bar.is_finished() {
                bar.set_message(name(stage).to_string());
                bar.set_position(done as u64 * 100 / total.max(1) as u64);
            }
        }
    })
}

fn new_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{msg} {bar:30} {percent}%").expect("the template is valid");
    ProgressBar::new(100).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn name(stage: Stage) -> Phrase {
    match stage {
        Stage::Reading => phrase!("reading", "읽는 중"),
        Stage::Solving => phrase!("solving", "푸는 중"),
        Stage::Writing => phrase!("writing", "쓰는 중"),
    }
}
