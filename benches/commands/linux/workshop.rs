//! A scratch folder, and the inputs and baselines that are made in it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

pub const DOLLIGI: &str = env!("CARGO_BIN_EXE_dolligi");

pub struct Workshop(TempDir);

impl Workshop {
    pub fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The file `name`, holding what a shell command prints. `$0` is dolligi.
    pub fn made_by(&self, name: &str, script: &str) -> PathBuf {
        let file = File::create(self.path(name)).unwrap();
        let mut shell = Command::new("bash");
        succeed(
            shell
                .args(["-eo", "pipefail", "-c", script, DOLLIGI])
                .stdout(file.try_clone().unwrap()),
        );
        // Its write-back would otherwise run beside the first measurements.
        file.sync_all().unwrap();
        self.path(name)
    }

    /// Compiles a C++ or Rust file of the repository, optimised as a judge would.
    pub fn build(&self, source: &str) -> String {
        let program = self.path(&source.replace(['/', '.'], "_"));
        let (compiler, flags) = match source.ends_with(".rs") {
            true => ("rustc", &["-O", "--edition=2024"][..]),
            false => ("g++", &["-O2"][..]),
        };
        succeed(Command::new(compiler).args(flags).arg(source).arg("-o").arg(&program));
        text(&program)
    }
}

/// The interpreter itself: a version manager's shim would add its own start-up.
pub fn python() -> String {
    let output = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    String::from_utf8(output.unwrap().stdout).unwrap().trim_end().to_owned()
}

pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

pub fn text(path: &Path) -> String {
    path.to_str().unwrap().to_owned()
}
