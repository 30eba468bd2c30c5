//! A built program, and the workers that run it.

mod fresh;
mod warm;

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io, thread};

use dolligi_engine::error::{Error, Result};
use dolligi_judge::host::{Build, Compiled, Needs, Worker};

use dolligi_judge::plan::Plan;
use fresh::Fresh;
use walkdir::WalkDir;
use warm::{Runtime, Warm};

use crate::build;
use crate::process::{Job, Launcher};

pub struct Built {
    /// The files are in its scratch folder.
    launcher: Launcher,
    /// The command that runs the program there.
    job: Job,
    needs: Needs,

    runtime: Option<Arc<Runtime>>,
}

impl Built {
    pub fn of(plan: &Plan, is_warm: bool) -> Compiled<Self> {
        let mut launcher = Launcher::start()?;
        let (prepared, runtime) = thread::scope(|scope| {
            let runtime = scope.spawn(|| is_warm.then(|| Runtime::prepare(plan)).flatten());
            (build::prepare(plan, &mut launcher), runtime.join().expect("it does not panic"))
        });
        let runtime = runtime.map(Arc::new);
        Ok(prepared?.map(|(job, needs)| Self { launcher, job, needs, runtime }))
    }

    /// Copies the program, before it has run, to another scratch folder. Gives the job that runs
    /// it there.
    fn copy_to(&self, scratch: &Path) -> io::Result<Job> {
        let moved = |path: &OsString| match Path::new(path).strip_prefix(self.launcher.scratch()) {
            Ok(inner) => scratch.join(inner).into(),
            Err(_) => path.clone(),
        };
        let folder = moved(&self.job.folder);
        // A command of the user's runs in the user's own folder, and has nothing to copy.
        if folder != self.job.folder {
            for entry in WalkDir::new(&self.job.folder) {
                let entry = entry?;
                let target = moved(&entry.path().into());
                if entry.file_type().is_dir() {
                    fs::create_dir_all(target)?;
                } else {
                    fs::copy(entry.path(), target)?;
                }
            }
        }
        let command = self.job.command.iter().map(moved).collect();
        Ok(Job { command, folder, ..self.job.clone() })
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
        let launcher = Launcher::start()?;
        let scratch = launcher.scratch();
        let job = self.copy_to(scratch).map_err(|cause| Error::writing(scratch, &cause))?;
        let fresh = Fresh { launcher, job };
        Ok(match self.runtime.clone().filter(|_| is_warm) {
            Some(runtime) => Box::new(Warm::new(fresh, runtime)),
            None => Box::new(fresh),
        })
    }

    fn into_worker(self: Box<Self>) -> Box<dyn Worker> {
        Box::new(Fresh { launcher: self.launcher, job: self.job })
    }
}
