//! Finds a compiler or an interpreter, or says how to install it.

mod installation;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, OnceLock};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::language::{JAVA, Language, Tool, ToolKind};
pub use installation::{behind_shim, holds_home, installation};
use itertools::Itertools;

/// Homebrew installs GCC only under a numbered name, such as `g++-15`.
const GCC_VERSIONS: std::ops::Range<u8> = 9..25;

pub fn find(tool: &Tool) -> Result<PathBuf> {
    let path = match tool.kind {
        ToolKind::CFamily => find_c_family(tool),
        ToolKind::Python => as_python(tool).map(|python| python.executable),
        _ => on_path(tool).next().map(behind_shim),
    };
    path.ok_or_else(|| missing(tool))
}

/// Fails for a stand-in that only asks to be installed, like the compilers of a new Mac.
/// It costs a start of the tool, so it is asked only after a build has failed.
pub fn confirm(tool: &Tool) -> Result<()> {
    if works(tool, &find(tool)?) { Ok(()) } else { Err(missing(tool)) }
}

/// What it says of itself, if it is a Python.
pub fn as_python(tool: &Tool) -> Option<Python> {
    on_path(tool).filter(|_| tool.kind == ToolKind::Python).find_map(|path| Python::at(&path))
}

/// For a tool that cannot build even a tiny program, and said `message` when it tried.
pub fn broken(tool: &Tool, message: &str, is_confined: bool) -> Result<Error> {
    const QUOTED_LINES: usize = 6;
    let (path, how) = (find(tool)?, install_command(tool));
    let advice = if is_misplaced(&path) {
        phrase!(
            "MinGW is known to fail under a path that is not plain English letters. Remove it, and install it with `{how}`.",
            "MinGW는 경로에 한글이 있으면 실패하는 것으로 알려져 있습니다. 지운 뒤 `{how}` 명령으로 다시 설치하세요.",
        )
    } else if is_confined {
        phrase!(
            "If it works by itself, it needs something outside the sandbox: add --no-sandbox.",
            "직접 실행할 때는 잘 된다면 샌드박스 밖의 무언가가 필요한 것입니다. --no-sandbox를 붙이세요.",
        )
    } else {
        phrase!("Install it again with `{how}`.", "`{how}` 명령으로 다시 설치하세요.")
    };
    let quoted = message.lines().take(QUOTED_LINES).map(|line| format!("\n    {line}")).join("");
    let path = path.display();
    Ok(phrase!(
        "{path} is broken: it cannot build even a tiny program\n  {advice}{quoted}",
        "{path}: 간단한 프로그램도 빌드하지 못합니다\n  {advice}{quoted}",
    )
    .into())
}

fn on_path(tool: &Tool) -> impl Iterator<Item = PathBuf> {
    tool.names.iter().flat_map(which::which_all).flatten()
}

/// GCC is what online judges use. On a Mac its plain name starts Clang.
fn find_c_family(tool: &Tool) -> Option<PathBuf> {
    let gcc = tool.names[0];
    let plain = which::which(gcc).ok().filter(|_| !cfg!(target_os = "macos"));
    let numbered = |version| which::which(format!("{gcc}-{version}")).ok();
    plain
        .or_else(|| GCC_VERSIONS.rev().find_map(numbered))
        .or_else(|| on_path(tool).next())
        .or_else(|| Some(visual_cpp()?.path().into()))
}

fn works(tool: &Tool, path: &Path) -> bool {
    let question = if tool.kind == ToolKind::Jvm { "-version" } else { "--version" };
    is_visual_cpp(path) || ask(path, &[question]).is_some()
}

fn missing(tool: &Tool) -> Error {
    let (name, how) = (tool.names[0], install_command(tool));
    phrase!(
        "found no working {name} on the PATH; install it with `{how}`, and open a new terminal",
        "PATH에 실행 가능한 {name} 명령이 없습니다. `{how}` 명령으로 설치하고 터미널을 새로 여세요",
    )
    .into()
}

/// The one for this machine.
fn install_command(Tool { install, .. }: &Tool) -> &'static str {
    let has = |manager: &str| Path::new("/usr/bin").join(manager).exists();
    match std::env::consts::OS {
        "macos" => install.macos,
        "windows" => install.windows,
        _ if has("dnf") => install.dnf,
        _ if has("pacman") => install.pacman,
        _ => install.apt,
    }
}

/// The full path of a command that the user named.
pub fn locate(name: &OsStr) -> Result<PathBuf> {
    let path = which::which(name).map_err(|_| {
        let name = name.display();
        phrase!(
            "cannot find the command {name}; check its name, and that it may be executed",
            "{name} 명령을 찾을 수 없습니다. 이름과 실행 권한을 확인하세요",
        )
    })?;
    Ok(std::path::absolute(path)?)
}

/// What runs the classes of `language`: the `java` beside `javac`, because an older one often comes
/// first on the PATH.
pub fn find_java(language: Option<Language>) -> Result<PathBuf> {
    let javac = find(&Language::Java.table().tool).ok().and_then(|it| dunce::canonicalize(it).ok());
    let beside = javac.and_then(|javac| which::which(javac.with_file_name("java")).ok());
    // Every Mac has a `java` that only asks to be installed. A build with javac would have told.
    let is_real = |java: &PathBuf| language != Some(Language::Kotlin) || works(&JAVA, java);
    let found = beside.into_iter().chain(on_path(&JAVA)).find(is_real);
    found.map(behind_shim).ok_or_else(|| missing(&JAVA))
}

/// Visual Studio's compiler, which is on no PATH, and the variables that it needs.
pub fn visual_cpp() -> Option<&'static find_msvc_tools::Tool> {
    static FOUND: OnceLock<Option<find_msvc_tools::Tool>> = OnceLock::new();
    let find = || find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe");
    if cfg!(windows) { FOUND.get_or_init(find).as_ref() } else { None }
}

pub fn is_visual_cpp(compiler: &Path) -> bool {
    compiler.file_name().is_some_and(|name| name.eq_ignore_ascii_case("cl.exe"))
}

/// MinGW's linker cannot find its own files from under a Korean user name.
pub fn is_misplaced(compiler: &Path) -> bool {
    let is_gcc = compiler.file_stem().is_some_and(|name| name == "gcc" || name == "g++");
    cfg!(windows) && is_gcc && !compiler.as_os_str().is_ascii()
}

pub struct Python {
    executable: PathBuf,
    /// Where `pip install --user` puts packages, and the folder that this is worked out from.
    pub user_packages: PathBuf,
    pub user_base: PathBuf,
    /// The installation that a virtual environment was made from.
    pub base: PathBuf,
}

impl Python {
    fn at(path: &Path) -> Option<Self> {
        const SCRIPT: &str = "import site, sys; sys.stdout.buffer.write('\\n'.join([\
            sys.executable, site.getusersitepackages(), site.getuserbase(), sys.base_prefix]).encode())";
        // Without `-I` it would import from the current folder, which may be a class's.
        let answer = ask(path, &["-I", "-S", "-c", SCRIPT])?;
        let [executable, user_packages, user_base, base] =
            answer.lines().map(PathBuf::from).collect_array()?;
        executable.is_file().then_some(Self { executable, user_packages, user_base, base })
    }
}

/// What the tool prints, if it succeeds. Each question is asked once, since a start can be slow.
pub fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    type Question = (PathBuf, String);
    static ANSWERS: Mutex<BTreeMap<Question, Option<String>>> = Mutex::new(BTreeMap::new());
    let run = || {
        let output = Command::new(tool).args(arguments).stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    };
    let mut answers = ANSWERS.lock().expect("no holder panics");
    answers.entry((tool.to_owned(), arguments.join(" "))).or_insert_with(run).clone()
}
