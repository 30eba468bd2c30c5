//! `dolligi export`.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use dolligi_engine::error::Result;
use dolligi_host::Machine;
use dolligi_judge::problem::custom;
use dolligi_judge::strength;

use super::abandon::{INTERRUPTED, abandon, catch_interrupt};
use super::{help, names};
use crate::export::{self, Format};
use crate::view::{plain, print};

#[derive(clap::Args)]
#[command(about = help::text!("Write a problem's tests for another judge", "다른 채점기에서 쓸 수 있게 테스트를 파일로 내보냅니다"))]
#[command(after_help = help::examples(&["dolligi export 17822 test", "dolligi export 16927 rings --format icpc"]))]
pub struct Export {
    #[arg(help = help::problem())]
    problem: String,

    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    #[arg(help = help::text!("A new or empty folder", "새 폴더나 빈 폴더"))]
    folder: PathBuf,

    #[arg(long, value_name = "flat|icpc", default_value = "flat")]
    #[arg(help = help::text!(
        "flat: NAME.in and NAME.out; icpc: a package for Kattis or DOMjudge",
        "flat은 이름.in과 이름.out, icpc는 Kattis와 DOMjudge용 패키지",
    ))]
    format: Format,

    #[arg(long, value_name = "N", default_value_t = 0, value_parser = names::number(0..=u64::MAX))]
    #[arg(help = help::text!("The same seed gives the same files", "시드가 같으면 파일도 같습니다"))]
    seed: u64,

    #[command(flatten)]
    flags: names::ProblemFlags,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let problem = self.flags.problem(&self.problem)?;
        export::check_empty(&self.folder)?;
        custom::vet(&Machine, problem, self.seed)?;
        let is_confined = !self.flags.settings().is_unconfined;
        let generated = strength::all_tests(&Machine, problem, self.seed, is_confined)?;
        let (tests, files) = export::export(problem, self.format, &generated)?;

        // Until here, Ctrl-C has had nothing to clear away.
        let is_interrupted = catch_interrupt();
        match export::write(&self.folder, &files, is_interrupted) {
            Err(_) if is_interrupted.load(Ordering::Relaxed) => abandon(INTERRUPTED),
            written => written?,
        }
        let (id, folder) = (problem.about().called(), self.folder.display());
        print(plain(&help::text!(
            "Wrote {tests} tests for {id} to {folder}\n",
            "{id} 테스트 {tests}개를 저장했습니다: {folder}\n",
        )))
    }
}
