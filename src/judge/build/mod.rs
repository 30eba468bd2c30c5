//! From a source file to a command that runs it, inside a launcher's scratch folder.

mod command;
mod compiler;
mod cpp;
mod dialect;
mod function;
pub mod header;
mod java;
mod library;
mod standard;

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use command::Context;
use compiler::{Compiled, Compiler};
use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
pub use header::finish_headers;
use standard::Standard;

use super::language::Language;
use super::limits::Limits;
use super::process::{Caps, Job, Launcher, MEGABYTE};
use super::source::Change;
pub use super::source::Source;
pub use super::tool::Tool;
use super::tool::{is_visual_cpp, visual_cpp};
use super::warning::Warning;

const COMPILER_CAPS: Caps = Caps {
    cpu: Duration::from_secs(180),
    wall: Duration::from_secs(600),
    memory: 4096 * MEGABYTE,
    stack: 64 * MEGABYTE,
    output: 64 * MEGABYTE,
};

/// What is to be run, and how.
#[derive(Clone)]
pub struct Plan {
    pub program: Program,
    pub language: Option<Language>,
    pub limits: Limits,
    /// The user's templates, in place of the language's.
    pub build: Option<String>,
    pub run: Option<String>,
    pub is_sanitized: bool,
    /// Whether the build goes through the cache. Edited copies stay out of it.
    pub is_cached: bool,
    /// More options for the language's own compiler.
    pub options: Vec<OsString>,
    /// The C++ standard that the first build found, which its copies share.
    pub standard: Arc<OnceLock<Standard>>,
    pub needs_newer_java: Arc<OnceLock<bool>>,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a plan has one, and it is nearly always a source")]
pub enum Program {
    Source(Source),
    Command(Vec<OsString>),
}

/// What the compiler said.
pub struct CompileError(pub String);

impl Plan {
    /// A plain build with the language's own commands.
    pub fn new(program: Program, language: Option<Language>, limits: Limits) -> Self {
        Self {
            program,
            language,
            limits,
            build: None,
            run: None,
            is_sanitized: false,
            is_cached: true,
            options: Vec::new(),
            standard: Arc::default(),
            needs_newer_java: Arc::default(),
        }
    }

    /// The plan for an edited or instrumented copy, which stays out of the build cache.
    pub fn for_copy(&self, source: Source) -> Self {
        Self { program: Program::Source(source), is_cached: false, ..self.clone() }
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.program {
            Program::Source(source) => Some(source),
            Program::Command(_) => None,
        }
    }

    /// Builds the program, and gives the job that runs it.
    pub fn prepare(
        &self,
        launcher: &mut Launcher,
    ) -> Result<std::result::Result<Job, CompileError>> {
        let source = match &self.program {
            Program::Source(source) => source,
            Program::Command(words) => {
                let mut command = words.clone();
                command[0] = command::locate(&words[0])?.into();
                // Its arguments may name files, so it runs where the user is.
                return Ok(Ok(self.job(command, &std::env::current_dir()?)));
            }
        };
        let run = self.run_template(source)?;
        let run = &self.driver().map_or(run.to_owned(), |driver| driver.starting(run));
        let folder = &work_folder(launcher.scratch());
        let context = Context { source, language: self.language, limits: &self.limits, folder };
        let compiled = self.compile(&context, launcher)?;
        if let Some(message) = self.refusal_of_function(&compiled, launcher)? {
            return Ok(Err(CompileError(message)));
        }
        if compiled.has_failed {
            return Ok(Err(CompileError(source.reword(&compiled.message))));
        }
        Ok(Ok(self.job(context.fill(run)?, folder)))
    }

    /// What the compiler says about the source when it is given `options` too.
    pub fn compiler_message(&self, options: &[&str]) -> Result<String> {
        let Some(source) = self.source() else { return Ok(String::new()) };
        let options = options.iter().map(OsString::from).collect();
        let plan = Self { options, is_cached: false, ..self.clone() };
        let mut launcher = Launcher::start()?;
        let folder = &work_folder(launcher.scratch());
        let context = Context { source, language: self.language, limits: &self.limits, folder };
        Ok(plan.compile(&context, &mut launcher)?.message)
    }

    /// What to change for an online judge. It is complete once the program has been built.
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        let mut changes = self.source().map(|source| source.changes.clone()).unwrap_or_default();
        let unusual = self.standard.get().filter(|standard| match standard {
            // A name may be ambiguous in another library than the judge's.
            Standard::Cpp14 => library::is_gcc(),
            _ => **standard != Standard::USUAL,
        });
        changes.extend(unusual.map(|standard| Change::ChooseStandard { year: standard.year() }));
        let changes = (!changes.is_empty()).then_some(Warning::ChangeBeforeSubmitting { changes });
        let java = (self.needs_newer_java.get() == Some(&true)).then_some(Warning::NewerJava);
        changes.into_iter().chain(java)
    }

    fn compile(&self, context: &Context, launcher: &mut Launcher) -> Result<Compiled> {
        let Context { source, folder, .. } = context;
        let copy = folder.join(&source.copy_name);
        let written =
            fs::create_dir_all(folder).and_then(|()| fs::write(&copy, source.copy_bytes()));
        written.map_err(|cause| Error::writing(&copy, &cause))?;
        if let Some(driver) = &source.driver {
            let path = folder.join(driver.file_name());
            fs::write(&path, driver.text()).map_err(|cause| Error::writing(&path, &cause))?;
        }
        Compiler { plan: self, context, launcher }.compile()
    }

    fn run_template(&self, source: &Source) -> Result<&str> {
        let usual = self.language.map(|language| language.recipe().run);
        let own_build = self.build.as_ref().map(|_| "{program}");
        self.run.as_deref().or(usual).or(own_build).ok_or_else(|| {
            let name = &source.name;
            phrase!(
                "cannot tell the language of {name}; give --language or --run, or put a command after --",
                "{name}: 언어를 알 수 없습니다. --language나 --run을 지정하거나 -- 뒤에 실행할 명령을 적으세요",
            )
            .into()
        })
    }

    fn job(&self, command: Vec<OsString>, folder: &Path) -> Job {
        // The first makes Python print three or four times slower.
        let removed = ["PYTHONUNBUFFERED", "PYTHONINSPECT", "FORCE_COLOR"];
        let mut set = vec![("PYTHONUTF8", "1"), ("RUST_BACKTRACE", "1")];
        if self.language.is_some_and(Language::is_on_jvm) && cfg!(unix) {
            // The JVM reads and writes the names of class files in the locale's encoding.
            set.push(("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }));
        }
        if self.is_sanitized {
            set.push(("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"));
            set.push(("UBSAN_OPTIONS", "print_stacktrace=1"));
        }
        let removed = removed.into_iter().map(|name| (name.to_owned(), None));
        let set = set.into_iter().map(|(name, value)| (name.to_owned(), Some(value.into())));
        Job { command, folder: folder.into(), environment: removed.chain(set).collect() }
    }
}

/// A compiler that is interrupted leaves its temporary files, so they go to the scratch folder.
fn compiler_environment(compiler: &OsStr, scratch: &Path) -> Vec<(String, Option<OsString>)> {
    let mut set = vec![("TMPDIR".into(), scratch.into())];
    if cfg!(windows) {
        // The parts of some MinGW builds disagree on how to spell a Korean user's folder.
        let windows = std::env::var_os("SystemRoot").filter(|_| !scratch.as_os_str().is_ascii());
        let folder = windows.map_or(scratch.into(), |windows| Path::new(&windows).join("Temp"));
        set.push(("TMP".into(), folder.into_os_string()));
    }
    if is_visual_cpp(compiler.as_ref()) {
        set.extend(visual_cpp().into_iter().flat_map(|found| found.environment.clone()));
    }
    let named = |(name, value): (OsString, _)| (name.to_string_lossy().into_owned(), Some(value));
    set.into_iter().map(named).collect()
}

/// Where a program is built and run: deep enough for `../../input.txt` to stay in the scratch.
pub fn work_folder(scratch: &Path) -> PathBuf {
    scratch.join("up").join("up").join("work")
}
