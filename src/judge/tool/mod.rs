//! Finds a compiler or an interpreter, or says how to install it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;

pub struct Tool {
    /// In order of preference.
    names: &'static [&'static str],
    /// What it is asked, to show that it works.
    probe: Probe,
    /// How to get it on Linux, macOS and Windows.
    install: [&'static str; 3],
}

enum Probe {
    Version(&'static str),
    /// Python tells where it really is. That steps past `py` and pyenv's slow shims, and fails
    /// on the stand-in that Windows ships.
    OwnPath,
}

const COMPILERS: [&str; 3] =
    ["sudo apt install g++", "xcode-select --install", "https://www.msys2.org"];
const JDK: [&str; 3] =
    ["sudo apt install default-jdk", "brew install --cask temurin", "https://adoptium.net"];
const VERSION: Probe = Probe::Version("--version");
const JVM_VERSION: Probe = Probe::Version("-version");

impl Tool {
    pub const C: Self = Self { names: &["gcc", "clang", "cc"], probe: VERSION, install: COMPILERS };
    pub const CPP: Self = Self { names: &["g++", "clang++", "c++"], ..Self::C };
    pub const JAVAC: Self = Self { names: &["javac"], probe: JVM_VERSION, install: JDK };
    pub const JAVA: Self = Self { names: &["java"], ..Self::JAVAC };
    pub const KOTLINC: Self = Self {
        names: &["kotlinc"],
        probe: JVM_VERSION,
        install: ["https://kotlinlang.org", "brew install kotlin", "https://kotlinlang.org"],
    };
    pub const PYTHON: Self = Self {
        names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        probe: Probe::OwnPath,
        install: ["sudo apt install python3", "brew install python", "https://www.python.org"],
    };
    pub const PYPY: Self = Self {
        names: &["pypy3", "pypy"],
        probe: Probe::OwnPath,
        install: ["sudo apt install pypy3", "brew install pypy3", "https://pypy.org"],
    };
    pub const NODE: Self = Self {
        names: &["node", "nodejs"],
        probe: VERSION,
        install: ["sudo apt install nodejs", "brew install node", "https://nodejs.org"],
    };
    pub const RUSTC: Self =
        Self { names: &["rustc"], probe: VERSION, install: ["https://rustup.rs"; 3] };

    pub fn find(&self) -> Result<PathBuf> {
        let mut found = self.names.iter().filter_map(|name| which::which(name).ok());
        let path = match self.probe {
            Probe::Version(_) => found.next(),
            Probe::OwnPath => found.find_map(|path| own_path(&path)),
        };
        path.ok_or_else(|| self.missing())
    }

    /// Fails for a stand-in that only asks to be installed, like the compilers of a new Mac.
    /// It costs a start of the tool, so it is asked only after a build has failed.
    pub fn confirm(&self) -> Result<()> {
        let path = self.find()?;
        match self.probe {
            Probe::Version(flag) if ask(&path, &[flag]).is_none() => Err(self.missing()),
            _ => Ok(()),
        }
    }

    fn missing(&self) -> Error {
        let name = self.names[0];
        let [linux, macos, windows] = self.install;
        let how = match std::env::consts::OS {
            "macos" => macos,
            "windows" => windows,
            _ => linux,
        };
        phrase!(
            "found no working {name} on the PATH; install it ({how})",
            "PATH에 실행 가능한 {name} 명령이 없습니다. 설치한 뒤 다시 실행하세요({how})",
        )
        .into()
    }
}

/// The `java` beside `javac`, because an older one often comes first on the PATH.
pub fn find_java() -> Result<PathBuf> {
    let beside_javac = || {
        let javac = dunce::canonicalize(Tool::JAVAC.find().ok()?).ok()?;
        which::which(javac.with_file_name("java")).ok()
    };
    beside_javac().map_or_else(|| Tool::JAVA.find(), Ok)
}

/// Each Python is asked once, because a shim takes a tenth of a second to start.
fn own_path(python: &Path) -> Option<PathBuf> {
    static ANSWERS: Mutex<BTreeMap<PathBuf, Option<PathBuf>>> = Mutex::new(BTreeMap::new());
    let mut answers = ANSWERS.lock().expect("no holder panics");
    answers.entry(python.to_owned()).or_insert_with(|| ask_own_path(python)).clone()
}

fn ask_own_path(python: &Path) -> Option<PathBuf> {
    let script = "import sys; sys.stdout.buffer.write(sys.executable.encode())";
    let path = PathBuf::from(String::from_utf8(ask(python, &["-S", "-c", script])?.stdout).ok()?);
    path.is_file().then_some(path)
}

fn ask(tool: &Path, arguments: &[&str]) -> Option<Output> {
    let output = Command::new(tool).args(arguments).stdin(Stdio::null()).output();
    output.ok().filter(|output| output.status.success())
}
