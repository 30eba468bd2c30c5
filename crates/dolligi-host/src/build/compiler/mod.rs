//! Runs the compiler, or takes its work from the cache.

mod cpp;

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::execution::{Caps, Finished, MEGABYTE};
use dolligi_judge::host::Needs;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Plan;
use dolligi_judge::source::Source;
use walkdir::WalkDir;

use super::dialect::{Dialect, Toolchain};
use super::job::compiler_job;
use super::{command, java, library};
use crate::cache::{Entry, Section};
use crate::process::Launcher;
use crate::{files, tool};

const SANITIZER_OPTIONS: [&str; 5] = [
    "-O1",
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// What systems say when a write finds no room.
const NO_ROOM: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];

pub struct Compiler<'a> {
    pub plan: &'a Plan,
    pub source: &'a Source,
    pub launcher: &'a mut Launcher,
    /// Where the program is built and run.
    pub folder: PathBuf,
    /// What the last build was made with.
    pub needs: Needs,
}

#[derive(Default)]
pub struct Compilation {
    pub has_failed: bool,
    /// All that the compiler printed. It is empty for a build from the cache.
    pub message: String,
}

impl<'a> Compiler<'a> {
    pub fn new(plan: &'a Plan, source: &'a Source, launcher: &'a mut Launcher) -> Self {
        // It is deep enough for `../../input.txt` to stay in the scratch folder.
        let folder = launcher.scratch().join("up").join("up").join("work");
        Self { plan, source, launcher, folder, needs: Needs::default() }
    }

    pub fn fill(&self, template: &str) -> Result<Vec<OsString>> {
        command::fill(template, self.plan, self.source, &self.folder)
    }

    pub fn compile(&mut self) -> Result<Compilation> {
        let plan = self.plan;
        for (name, bytes) in self.files() {
            let path = self.folder.join(name);
            let folder = path.parent().expect("it is in a folder");
            let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, bytes));
            written.map_err(|cause| Error::writing(&path, &cause))?;
        }
        if let Some(template) = &plan.build {
            let checks = SANITIZER_OPTIONS.iter().filter(|_| plan.is_sanitized).map(OsString::from);
            // Never cached: it may read files that we know nothing of.
            return self.run([self.fill(template)?, checks.collect()].concat());
        }
        // Another interpreter may know syntax that the usual one does not.
        let checked = plan.language.filter(|it| !it.is_script() || plan.run.is_none());
        let Some(language) = checked else { return Ok(Compilation::default()) };
        // Sanitizers and further options are given in GCC's words.
        if !plan.is_plain() && self.toolchain(language)?.dialect == Dialect::VisualCpp {
            return Ok(Compilation { has_failed: true, message: String::new() });
        }
        match (language, plan.standard) {
            (Language::Cpp, Some(standard)) => self.compile_cpp(standard),
            (Language::Cpp, None) => self.try_standards(),
            (Language::Java, _) if plan.is_cached => self.compile_java(),
            _ => self.compile_cached(self.command(language)?),
        }
    }

    /// The copy, and all that goes beside it.
    fn files(&self) -> Vec<(&'a str, Vec<u8>)> {
        let Self { plan, source, .. } = *self;
        let driver = source.driver.as_ref().map(|driver| (driver.file_name(), driver.text()));
        let others = driver.into_iter().chain(library::header_for(source));
        let others =
            others.chain(plan.extras.files.clone()).map(|(name, text)| (name, text.into()));
        [(&*source.copy_name, source.copy_bytes().to_vec())].into_iter().chain(others).collect()
    }

    /// Builds as the Java that the site has, or else as the one that is installed.
    fn compile_java(&mut self) -> Result<Compilation> {
        let installed = self.command(Language::Java)?;
        let Some(release) = java::release_of(self.plan.site) else {
            return self.compile_cached(installed);
        };
        let as_release = ["--release".into(), release.to_string().into()];
        let mut compiled = self.compile_cached([&installed[..], &as_release].concat())?;
        if compiled.has_failed {
            compiled = self.compile_cached(installed)?;
        }
        self.needs.java_beyond = java::is_newer_than(release, &self.folder).then_some(release);
        Ok(compiled)
    }

    fn command(&self, language: Language) -> Result<Vec<OsString>> {
        let Plan { limits, extras, is_sanitized, .. } = self.plan;
        let toolchain = self.toolchain(language)?;
        let mut command = self.fill(language.table().build)?;
        command.extend(self.needs.standard.map(|standard| standard.option().into()));
        command.extend(toolchain.stack_option(language, limits));
        if language.is_c_family() {
            let (library, checks) = (library::option(self.source), self.checks(toolchain));
            let options = [library, checks, toolchain.leniency(language)].concat();
            command.extend(options.iter().map(OsString::from));
            command.retain(|word| word != "-O2" || !extras.is_unoptimised);
            if !is_sanitized {
                command = toolchain.translate(command);
            } else if cfg!(target_os = "macos") {
                // Homebrew's GCC has no sanitizers on Apple silicon.
                let clang = if language == Language::C { "clang" } else { "clang++" };
                command[0] = Path::new("/usr/bin").join(clang).into();
            }
        }
        // These would silence any warnings that further options ask for.
        command.retain(|word| extras.options.is_empty() || word != "-w" && word != "-nowarn");
        command.extend(extras.options.iter().map(OsString::from));
        Ok(command)
    }

    fn toolchain(&self, language: Language) -> Result<Toolchain> {
        Ok(Toolchain::of(&tool::find(&language.table().tool)?, language))
    }

    fn checks(&self, toolchain: Toolchain) -> &'static [&'static str] {
        if self.plan.is_sanitized { &SANITIZER_OPTIONS } else { toolchain.checks() }
    }

    fn entry(&self, command: &[OsString]) -> Option<Entry> {
        let is_cached = self.plan.is_cached && !self.plan.language?.is_script();
        is_cached.then(|| Entry::of(Section::BUILDS, command, self.files()))?
    }

    fn compile_cached(&mut self, command: Vec<OsString>) -> Result<Compilation> {
        let entry = self.entry(&command);
        if entry.as_ref().is_some_and(|entry| entry.restore(&self.folder)) {
            return Ok(Compilation::default());
        }
        let compiled = self.run_with_header(&command)?.map_or_else(|| self.run(command), Ok)?;
        if let Some(entry) = entry.filter(|_| !compiled.has_failed) {
            // A cache that cannot be written only costs time.
            let _ = entry.make(|kept| files::copy(WalkDir::new(&self.folder), &self.folder, kept));
        }
        Ok(compiled)
    }

    fn run(&mut self, command: Vec<OsString>) -> Result<Compilation> {
        let job = compiler_job(self.plan, command, &self.folder, self.launcher.scratch());
        let mut caps = Caps { deadline: self.plan.limits.deadline, ..Caps::OF_TOOLS };
        if self.plan.language == Some(Language::Kotlin) {
            (caps.cpu, caps.wall) = (caps.cpu * 3, caps.wall * 3);
        }
        let Finished { termination, output, errors } = self.launcher.run(&job, caps, "")?;
        // GCC remarks on each option for leniency that it does not know.
        let is_on_option = |line: &&str| line.starts_with("cc1") && line.contains("-Wno-");
        let errors: String = errors.split_inclusive('\n').filter(|it| !is_on_option(it)).collect();
        let mut message = errors + &output;
        if termination.exceeded.is_some() {
            let stopped = phrase!(
                "The compiler took too much time, memory or disk space, and was stopped.",
                "컴파일러가 시간, 메모리 또는 디스크 공간을 너무 많이 써서 중단했습니다.",
            );
            message = format!("{stopped}\n{message}");
        }
        let has_failed = !termination.is_clean();
        // Under a path that is not ASCII, MinGW's linker wrongly says that the disk is full.
        let is_misplaced = tool::is_misplaced(job.command[0].as_ref());
        if has_failed && !is_misplaced && self.found_no_room(&message) {
            let folder = self.launcher.scratch().parent().unwrap_or(&self.folder).display();
            return Err(phrase!(
                "the disk filled up while the program was built in {folder}; free some space, or set TMPDIR (TMP on Windows) to another disk",
                "{folder}에서 프로그램을 빌드하다가 디스크가 가득 찼습니다. 공간을 비우거나 TMPDIR(Windows에서는 TMP)에 다른 디스크의 폴더를 지정하세요",
            )
            .into());
        }
        Ok(Compilation { has_failed, message })
    }

    fn found_no_room(&self, message: &str) -> bool {
        let source = self.source;
        let says_so = |sign: &&str| message.contains(sign) && !source.copy.contains(sign);
        // On a full disk the message itself may be lost.
        NO_ROOM.iter().any(says_so)
            || !message.contains(&source.copy_name) && is_full(self.launcher.scratch())
    }
}

fn is_full(folder: &Path) -> bool {
    let bytes = vec![1; 8 * MEGABYTE as usize];
    let written = tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&bytes));
    written.is_err_and(|cause| {
        matches!(cause.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    })
}
