//! A built program in a scratch folder. It is run there, or copied to make another worker.

mod warm;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::thread;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::execution::{Caps, Exit, Finished};
use dolligi_judge::host::{Build, Compiled, Needs, Worker};
use dolligi_judge::plan::Plan;
use walkdir::WalkDir;
use warm::Runtime;

use crate::process::{Job, Launcher};
use crate::{build, files, tool};

pub struct Built {
    /// The files are in its scratch folder.
    launcher: Launcher,
    /// It runs the program there in a fresh process, as an online judge does.
    job: Job,
    needs: Needs,
    runtime: Option<Runtime>,
    /// A warm worker runs the program in this, until the first time that it cannot.
    server: Option<Job>,
}

impl Built {
    pub fn of(plan: &Plan, is_warm: bool) -> Compiled<Self> {
        let mut launcher = Launcher::start()?;
        let (prepared, runtime) = thread::scope(|scope| {
            let runtime = scope.spawn(|| is_warm.then(|| warm::runtime(plan)).flatten());
            (build::prepare(plan, &mut launcher), runtime.join().expect("it does not panic"))
        });
        Ok(prepared?.map(|(job, needs)| Self { launcher, job, needs, runtime, server: None }))
    }
}

impl Build for Built {
    fn needs(&self) -> Needs {
        self.needs
    }

    fn has_warm_workers(&self) -> bool {
        self.runtime.is_some()
    }

    fn worker(&self, is_warm: bool) -> Result<Box<dyn Worker>> {
        let (launcher, mut job) = (Launcher::start()?, self.job.clone());
        let (from, to) = (self.launcher.scratch(), launcher.scratch());
        // A command of the user's runs in the user's own folder, and has nothing to copy.
        if Path::new(&job.folder).starts_with(from) {
            files::copy(WalkDir::new(&job.folder), from, to)?;
        }
        for word in job.command.iter_mut().chain([&mut job.folder]) {
            if let Ok(inner) = Path::new(word).strip_prefix(from) {
                *word = to.join(inner).into();
            }
        }
        let runtime = self.runtime.clone().filter(|_| is_warm);
        let server = runtime.as_ref().and_then(|runtime| runtime(job.clone(), to));
        Ok(Box::new(Self { launcher, job, needs: self.needs, runtime, server }))
    }

    fn into_worker(self: Box<Self>) -> Box<dyn Worker> {
        self
    }
}

impl Worker for Built {
    fn execute(&mut self, input: &str, caps: Caps) -> Result<Finished> {
        if let Some(server) = &self.server
            && let Ok(finished) = self.launcher.try_run(server, caps, input)?
        {
            return Ok(finished);
        }
        self.server = None;
        self.execute_with(&[], input, caps)
    }

    fn execute_with(&mut self, arguments: &[&str], input: &str, caps: Caps) -> Result<Finished> {
        let mut job = self.job.clone();
        job.command.extend(arguments.iter().map(OsString::from));
        let finished = self.launcher.run(&job, caps, input)?;
        let Some(complaint) = missing_library(&finished) else { return Ok(finished) };
        Err(phrase!(
            "the program was built, but a library of its compiler is not where the system looks. Add that library's folder to LD_LIBRARY_PATH\n    {complaint}",
            "프로그램은 빌드되었지만 시스템이 컴파일러의 라이브러리를 찾지 못합니다. 그 라이브러리의 폴더를 LD_LIBRARY_PATH에 추가하세요\n    {complaint}",
        )
        .into())
    }

    fn put_file(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        let path = Path::new(&self.job.folder).join(name);
        // The name may be invalid. That is not our error, and the program will meet it too.
        let _ = fs::remove_file(&path);
        let _ = path.parent().map(fs::create_dir_all);
        match text.map(|text| fs::write(&path, text)) {
            Some(Err(cause)) if cause.kind() == io::ErrorKind::StorageFull => {
                Err(Error::writing(&path, &cause))
            }
            _ => Ok(()),
        }
    }

    fn read_file(&self, name: &str, most: u64) -> Option<Vec<u8>> {
        let (mut bytes, path) = (Vec::new(), Path::new(&self.job.folder).join(name));
        File::open(path).ok()?.take(most).read_to_end(&mut bytes).ok()?;
        Some(bytes)
    }

    #[cfg(target_os = "linux")]
    fn sees_refusal(&mut self, input: &str, caps: Caps) -> Result<bool> {
        crate::process::refusals::is_seen(&mut self.launcher, self.job.clone(), caps, input)
    }

    fn ask_tool(&mut self, words: &[&str]) -> Option<String> {
        let path = tool::locate(words[0].as_ref()).ok()?;
        let mut job =
            Job { command: words.iter().map(OsString::from).collect(), ..self.job.clone() };
        job.allow_reading(tool::installation(&path));
        job.command[0] = path.into();
        Some(self.launcher.run(&job, Caps::OF_TOOLS, "").ok()?.output)
    }
}

/// What Linux's loader said, if it could not start the program. That is no fault of the source.
fn missing_library(finished: &Finished) -> Option<&str> {
    let line = finished.errors.lines().next()?;
    let is_missing = line.contains(": error while loading shared libraries: ")
        && line.contains(": cannot open shared object file");
    let is_too_old = line.contains(": version `") && line.contains("' not found (required by ");
    let has_failed = finished.termination.exit != Exit::Code(0);
    (has_failed && (is_missing || is_too_old)).then(|| line.split_once(": "))?.map(|(_, it)| it)
}
