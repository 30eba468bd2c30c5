//! `dolligi new`.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Locale, phrase};

use super::help;
use crate::export::{self, File};
use crate::report::{self, NextStep};
use crate::shell::quoted;
use crate::view;

#[derive(clap::Args)]
#[command(about = help::text!(
    "Start a problem of your own, from a small example",
    "예제를 바탕으로 내 문제를 새로 만듭니다",
))]
#[command(after_help = help::examples(&["dolligi new week3"]))]
pub struct New {
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    #[arg(help = help::text!("A new or empty folder", "새 폴더 또는 빈 폴더"))]
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<()> {
        let description = match Locale::current() {
            Locale::English => include_str!("new/problem.en.toml"),
            Locale::Korean => include_str!("new/problem.ko.toml"),
        };
        let files = [
            File::new("problem.toml", description),
            File::new("reference.py", include_str!("new/reference.py")),
            File::new("samples/1.in", "2 3\n1 5 2\n4 3 9\n"),
            File::new("samples/1.out", "3\n"),
        ];
        export::check_empty(&self.folder)?;
        export::write(&self.folder, &files, &AtomicBool::new(false))?;

        let [problem, reference] = ["problem.toml", "reference.py"]
            .map(|name| quoted(&self.folder.join(name).to_string_lossy()));
        let steps = [
            NextStep {
                purpose: phrase!("See how it is understood", "어떻게 읽혔는지 보려면"),
                command: format!("dolligi explain {problem}"),
            },
            NextStep {
                purpose: phrase!(
                    "Judge a program, or a folder of them",
                    "풀이나 풀이 폴더를 채점하려면"
                ),
                command: format!("dolligi judge {problem} {reference}"),
            },
        ];
        let folder = view::plain(&self.folder.to_string_lossy());
        view::print(phrase!(
            "Wrote problem.toml, reference.py and a sample to {folder}. Change them to fit your problem.\n",
            "problem.toml, reference.py, 예제 하나를 만들었습니다: {folder}. 내 문제에 맞게 고치세요.\n",
        ))?;
        view::print(report::next_steps(&steps))
    }
}
