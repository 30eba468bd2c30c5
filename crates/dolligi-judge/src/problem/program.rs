//! One of a problem's own programs. It is built when it is first needed, and whatever goes wrong
//! with it is told as the problem's fault.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::Outcome;
use dolligi_engine::problem::custom::{Description, Kind, ProgramName};
use dolligi_engine::text::clip;
use itertools::{Itertools, chain};

use super::companions::{self, Companion};
use crate::cause::denial;
use crate::execution::{Cap, Caps, Finished};
use crate::fingerprint;
use crate::host::{Build, CompileError, Host, Worker};
use crate::language::Language;
use crate::output::stack_trace::{self, StackTrace};
use crate::plan::{Plan, Program, Settings, Solution};
use crate::runner::{LONGEST_SMALL_INPUT, WithFiles};
use crate::units::{megabytes, seconds};

const MOST_OUTPUT: u64 = 64 << 20;

/// The problem's limits are for solutions. Its other programs get at least these.
const LEAST_SECONDS: u64 = 2;
const LEAST_MEGABYTES: u64 = 1024;

/// So many of the last lines of a crash, or of the first of a compiler's message, are quoted.
const QUOTED_LINES: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Reference,
    Generator,
    Validator,
    Drawer,
    Checker,
}

pub struct OwnProgram {
    host: &'static dyn Host,
    role: Role,
    /// Its source, and then its companions.
    pub files: Vec<PathBuf>,
    /// It changes with any of them.
    pub key: u64,
    problem: &'static str,
    plan: Plan,
    is_warm: bool,
    build: OnceLock<Outcome<Box<dyn Build>>>,
    idle: Mutex<Vec<WithFiles>>,
}

impl OwnProgram {
    pub fn find(
        host: &'static dyn Host,
        name: &ProgramName,
        role: Role,
        description: &Description,
        settings: &Settings,
    ) -> Result<Self> {
        let path = &name.path;
        if !path.is_file() {
            let advice = phrase!(
                "give its path from the folder of this file",
                "이 파일이 있는 폴더를 기준으로 경로를 쓰세요"
            );
            return Err(
                name.error(phrase!("there is no such file", "그런 파일이 없습니다"), advice)
            );
        }
        if Language::of_file(path).is_none() {
            return Err(name.error(
                phrase!(
                    "this file's extension tells no known language",
                    "확장자로 언어를 알 수 없는 파일입니다"
                ),
                phrase!(
                    "name a source file, such as reference.py",
                    "reference.py 같은 소스 파일을 지정하세요"
                ),
            ));
        }
        let mut about = description.about.clone();
        about.memory_megabytes = about.memory_megabytes.max(LEAST_MEGABYTES);
        if role != Role::Reference || description.kind == Kind::Published {
            about.time_limit = about.time_limit.max(Duration::from_secs(LEAST_SECONDS));
        }
        // The user's limits and commands are for the learner's program.
        let language = Some(Language::Pypy).filter(|&it| name.wants_pypy && host.is_installed(it));
        let own =
            Settings { language, is_unconfined: settings.is_unconfined, ..Settings::default() };
        let mut plan = Plan::of(&about, &Solution::File(path.clone()), &own)?;
        let Program::Source(source) = &mut plan.program else { unreachable!("it is a file") };
        if role == Role::Checker {
            // It opens the files that it is given, and those paths must stay as they are.
            (source.copy, source.files) = (source.text.clone(), Default::default());
        }
        let mut companions = companions::of(path, &source.text);
        if role == Role::Drawer {
            companions.retain(|it| it.name != "testlib.h");
            let text = include_str!("drawing.h").into();
            companions.push(Companion { name: "testlib.h".into(), path: path.clone(), text });
        }
        source.files.paths.retain(|path| companions.iter().all(|it| it.name != *path));
        let texts = companions.iter().map(|it| &it.text).collect_vec();
        let key = fingerprint((&source.text, texts, about.time_limit));
        let files = chain!([path], companions.iter().map(|it| &it.path)).cloned().collect();
        plan.extras.is_unoptimised = source.text.contains("testlib.h");
        plan.extras.files = companions.into_iter().map(|it| (&*it.name.leak(), it.text)).collect();
        let (problem, is_warm) = (about.id, !settings.is_fresh);
        let (build, idle) = Default::default();
        Ok(Self { host, role, files, key, problem, plan, is_warm, build, idle })
    }

    /// Whether its source looks at its arguments.
    pub fn takes_arguments(&self) -> bool {
        self.plan.source().is_some_and(|it| it.text.contains("argv") || it.text.contains("args"))
    }

    fn caps(&self) -> Caps {
        Caps { output: MOST_OUTPUT, ..self.plan.limits.caps("") }
    }

    /// The output of a run that ended well.
    pub fn checked(&self, input: &str, finished: Finished) -> Outcome<String> {
        // An exception that ends only its own thread leaves the exit code at 0.
        let has_died = finished.output.trim().is_empty() && stack_trace::is_in(&finished.errors);
        match finished.termination.is_clean() && !has_died {
            true => Ok(finished.output),
            false => Err(self.failure(input, &finished)),
        }
    }

    /// Whether a validator or a checker ended by an exit code, an assertion or an error that it raised itself.
    pub fn means_to_refuse(&self, Finished { termination, errors, .. }: &Finished) -> bool {
        let StackTrace { message, frames } = StackTrace::read(errors, self.plan.source());
        // The condition on the same line may be what failed.
        let raises = |code: &str| ["raise ", "throw ", "panic!"].iter().any(|it| code.contains(it));
        let names_error = |code: &str| {
            let error = message.split(':').next().and_then(|name| name.rsplit('.').next());
            code.contains("panic!") || error.is_some_and(|error| code.contains(error))
        };
        termination.exit.crash().is_none() && !stack_trace::is_in(errors)
            || message.to_lowercase().contains("assert")
            || frames.first().is_some_and(|frame| raises(&frame.code) && names_error(&frame.code))
    }

    pub fn build(&self) -> Outcome<&dyn Build> {
        let build = self.build.get_or_init(|| {
            let compiled = self.host.build(&self.plan, self.is_warm).map_err(|it| it.brief())?;
            compiled.map_err(|CompileError(message)| {
                let event = phrase!("does not compile", "컴파일되지 않습니다");
                self.fault(event, message.lines().take(QUOTED_LINES))
            })
        });
        build.as_deref().map_err(Phrase::clone)
    }

    /// A small input may run warm. A crash or a time-out is always that of a fresh process.
    pub fn execute(&self, input: &str) -> Result<Finished> {
        if input.len() <= LONGEST_SMALL_INPUT {
            let finished = self.with_idle_worker(|worker| worker.execute(input, self.caps()))?;
            let Finished { termination, errors, .. } = &finished;
            let is_quiet_exit = termination.exceeded.is_none() && errors.is_empty();
            if termination.is_clean() || is_quiet_exit || !self.build()?.has_warm_workers() {
                return Ok(finished);
            }
        }
        self.execute_afresh(input)
    }

    pub fn execute_afresh(&self, input: &str) -> Result<Finished> {
        self.worker(false)?.execute(input, self.caps())
    }

    /// A run with these `files` beside it and these `arguments`.
    pub fn call(
        &self,
        files: &[(&str, &str)],
        arguments: &[&str],
        input: &str,
    ) -> Result<Finished> {
        self.with_idle_worker(|WithFiles { bare, .. }| {
            files.iter().try_for_each(|(name, text)| bare.put_file(name, Some(text)))?;
            bare.execute_with(arguments, input, self.caps())
        })
    }

    fn with_idle_worker<T>(&self, work: impl FnOnce(&mut WithFiles) -> Result<T>) -> Result<T> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let mut worker = idle.map_or_else(|| self.worker(true), Ok)?;
        let result = work(&mut worker)?;
        self.idle.lock().expect("no holder panics").push(worker);
        Ok(result)
    }

    fn worker(&self, is_warm: bool) -> Result<WithFiles> {
        Ok(WithFiles::new(self.build()?.worker(is_warm)?, &self.plan))
    }

    pub fn failure(&self, input: &str, finished: &Finished) -> Phrase {
        let Caps { cpu, wall, memory, output, files, .. } = self.caps();
        let ([cpu, wall], [memory, output, files]) =
            ([cpu, wall].map(seconds), [memory, output, files].map(megabytes));
        let event = match finished.termination.exceeded {
            Some(Cap::Cpu) => phrase!(
                "is too slow: it had not ended after {cpu}",
                "너무 느립니다. {cpu} 안에 끝나지 않았습니다"
            ),
            Some(Cap::Wall) => {
                phrase!("had not ended after {wall}", "{wall} 안에 끝나지 않았습니다")
            }
            Some(Cap::Memory) => {
                phrase!("used more than {memory}", "메모리를 {memory} 넘게 썼습니다")
            }
            Some(Cap::Output) => {
                phrase!("printed more than {output}", "{output} 넘게 출력했습니다")
            }
            Some(Cap::Files) => {
                phrase!("met the limit of {files} on files", "파일 한도 {files}에 닿았습니다")
            }
            None if self.was_denied(&finished.errors) => phrase!(
                "was denied access outside its sandbox (--no-sandbox allows it)",
                "샌드박스 밖에 대한 접근이 거부되었습니다(--no-sandbox로 허용할 수 있습니다)",
            ),
            None => phrase!("ended with an error", "비정상 종료했습니다"),
        };
        self.fault_on(input, event, &finished.errors)
    }

    fn was_denied(&self, errors: &str) -> bool {
        self.plan.is_confined && self.plan.source().is_some_and(|it| denial::is_told_in(errors, it))
    }

    pub fn fault_on(&self, input: &str, event: Phrase, errors: &str) -> Phrase {
        let one_line = input.trim_end().replace('\n', " / ");
        let input = match self.host.save_input(self.problem, input) {
            Ok(path) if clip(&one_line, 60) != one_line => path.display().to_string(),
            _ => format!("`{}`", clip(&one_line, 60)),
        };
        let event = phrase!("{event} on the input {input}", "{event}(입력: {input})");
        if !stack_trace::is_in(errors) {
            return self.fault(event, errors.lines().tail(QUOTED_LINES));
        }
        let StackTrace { message, frames } = StackTrace::read(errors, self.plan.source());
        let frames = frames.iter().map(|it| format!("{}:{}  {}", it.file, it.line, it.code));
        self.fault(event, [message].into_iter().chain(frames))
    }

    fn fault(&self, event: Phrase, quoted: impl Iterator<Item: AsRef<str>>) -> Phrase {
        let role = match self.role {
            Role::Reference => phrase!("reference", "기준 풀이"),
            Role::Generator => phrase!("generator", "생성기"),
            Role::Validator | Role::Drawer => phrase!("validator", "검증기"),
            Role::Checker => phrase!("checker", "채점기"),
        };
        let path = self.files[0].display();
        let quoted = quoted.map(|line| format!("\n    {}", clip(line.as_ref(), 200))).join("");
        phrase!(
            "the {role} {path} {event}\n  That is the problem's fault, not a learner's.{quoted}",
            "{role} {path}: {event}\n  학습자의 풀이가 아니라 문제 쪽의 잘못입니다.{quoted}",
        )
    }
}
