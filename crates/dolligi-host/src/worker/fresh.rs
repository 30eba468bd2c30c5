//! Starts a new process for each input, as an online judge does.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_judge::execution::Exit;
use dolligi_judge::host::Worker;

use crate::process::{Caps, Finished, Job, Launcher};
use crate::tool;

pub struct Fresh {
    pub launcher: Launcher,
    /// It runs the program in this launcher's scratch folder.
    pub job: Job,
}

impl Worker for Fresh {
    fn execute(&mut self, input: &str, caps: Caps) -> Result<Finished> {
        let finished = self.launcher.run(&self.job, caps, input)?;
        let Some(complaint) = missing_library(&finished) else { return Ok(finished) };
        Err(phrase!(
            "the program was built, but a library of its compiler is not where the system looks. Add that library's folder to LD_LIBRARY_PATH\n    {complaint}",
            "프로그램은 빌드되었지만 시스템이 컴파일러의 라이브러리를 찾지 못합니다. 그 라이브러리의 폴더를 LD_LIBRARY_PATH에 추가하세요\n    {complaint}",
        )
        .into())
    }

    fn execute_with(&mut self, arguments: &[&str], input: &str, caps: Caps) -> Result<Finished> {
        let length = self.job.command.len();
        self.job.command.extend(arguments.iter().map(OsString::from));
        let finished = self.execute(input, caps);
        self.job.command.truncate(length);
        finished
    }

    fn put_file(&mut self, name: &str, text: Option<&str>) -> Result<()> {
        let path = Path::new(&self.job.folder).join(name);
        // Some are no possible name for a file, and the program will find that out itself.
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

    fn sees_refusal(&mut self, input: &str, caps: Caps) -> Result<bool> {
        self.launcher.sees_refusal(&self.job, caps, input)
    }

    fn ask_tool(&mut self, words: &[&str]) -> Option<String> {
        let mut command: Vec<OsString> = words.iter().map(OsString::from).collect();
        let path = tool::locate(&command[0]).ok()?;
        let mut sandbox = self.job.sandbox.clone();
        if let Some(sandbox) = &mut sandbox {
            sandbox.readable.extend(tool::installation(&path).into_iter().map(OsString::from));
        }
        command[0] = path.into();
        let job = Job { command, sandbox, ..self.job.clone() };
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
