//! What a problem asks of its own programs, and what they have said before.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, OnceLock};
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::custom::{Description, Kind, ProgramName};
use dolligi_engine::problem::{Comparison, Objection, Outcome, Programs};
use itertools::{Itertools, chain};

use super::program::{OwnProgram, Role};
use crate::execution::{Exit, Finished};
use crate::fingerprint;
use crate::host::{Host, Shelf};
use crate::output::compare;
use crate::plan::Settings;

/// The exit codes of the ICPC package format's validators.
const ICPC_ACCEPTS: i32 = 42;
const ICPC_REFUSES: i32 = 43;
/// An ICPC output validator writes here, and needs the folder to exist.
const FEEDBACK: &str = "feedback/judgemessage.txt";
/// The exit code with which a testlib checker says that the answer itself is at fault.
const TESTLIB_FAILS: i32 = 3;

/// A long stress test would fill the memory with what they say.
const MOST_BYTES_ADDED: usize = 128 << 20;

pub struct OwnPrograms {
    host: &'static dyn Host,
    references: Vec<OwnProgram>,
    generators: Vec<OwnProgram>,
    validators: Vec<OwnProgram>,
    checker: Option<OwnProgram>,
    /// The validator again, built against a header whose reads draw their values.
    drawer: Option<OwnProgram>,
    comparison: Comparison,
    kind: Kind,
    /// Under which their words are kept between commands, if they may be.
    key: Option<u64>,
    memory: OnceLock<Mutex<Memory>>,
}

/// What each run gave, and its CPU time.
#[derive(Default)]
struct Memory {
    runs: HashMap<u64, (Outcome<String>, Duration)>,
    /// Since they were last kept.
    has_grown: bool,
    bytes_added: usize,
    work: Duration,
}

impl OwnPrograms {
    /// It reads each program that `description` names.
    pub fn find(
        host: &'static dyn Host,
        description: &Description,
        settings: &Settings,
    ) -> Result<Self> {
        let find = |names: &[ProgramName], role| -> Result<Vec<_>> {
            names.iter().map(|it| OwnProgram::find(host, it, role, description, settings)).collect()
        };
        let Description { references, generators, fixed_generators, validators, checker, .. } =
            description;
        let mut programs = Self {
            host,
            references: find(&references[..references.len().min(2)], Role::Reference)?,
            generators: find(&[&generators[..], fixed_generators].concat(), Role::Generator)?,
            validators: find(validators, Role::Validator)?,
            checker: find(checker.as_slice(), Role::Checker)?.pop(),
            drawer: find(&validators[..validators.len().min(1)], Role::Drawer)?.pop(),
            comparison: description.comparison.clone(),
            kind: description.kind,
            key: None,
            memory: OnceLock::new(),
        };
        // Outside the sandbox, a program may read any file.
        let key =
            fingerprint((programs.all().map(|it| it.key).collect_vec(), env!("CARGO_PKG_VERSION")));
        programs.key = Some(key).filter(|_| !settings.is_fresh && !settings.is_unconfined);
        Ok(programs)
    }

    fn all(&self) -> impl Iterator<Item = &OwnProgram> {
        chain!(&self.references, &self.generators, &self.validators, &self.checker)
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        let memory = self.memory.get_or_init(|| {
            let json = self.key.and_then(|key| self.host.recall(Shelf::Tests, key));
            let runs = serde_json::from_slice(&json.unwrap_or_default()).unwrap_or_default();
            Mutex::new(Memory { runs, ..Memory::default() })
        });
        memory.lock().expect("no holder panics")
    }

    /// What `read` makes of a `run` of `program`, unless that is known for this `question`.
    fn ask(
        &self,
        program: &OwnProgram,
        question: impl std::hash::Hash,
        run: impl FnOnce() -> Result<Finished>,
        read: impl FnOnce(Finished) -> Outcome<String>,
    ) -> Outcome<String> {
        let key = fingerprint((program.key, question));
        let known = self.memory().runs.get(&key).cloned();
        let (said, cpu) = match known {
            Some(known) => known,
            None => {
                let finished = run().map_err(|error| error.brief())?;
                let cpu = finished.termination.usage.cpu;
                (read(finished), cpu)
            }
        };
        let mut memory = self.memory();
        memory.work += cpu;
        if memory.bytes_added < MOST_BYTES_ADDED && !memory.runs.contains_key(&key) {
            memory.bytes_added += said.as_ref().map_or(0, String::len) + size_of::<Memory>();
            memory.runs.insert(key, (said.clone(), cpu));
            memory.has_grown = true;
        }
        said
    }

    /// What the checker says against `output`, which is empty if it accepts it.
    fn check(&self, checker: &OwnProgram, [input, answer, output]: [&str; 3]) -> Outcome<String> {
        let is_icpc = self.comparison != Comparison::Testlib;
        // Judges ignore spaces at the end of a line, but a strict testlib checker would not.
        let tidy = |text: &str| match is_icpc {
            true => text.to_owned(),
            false => text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect(),
        };
        let (answer, output) = (&*tidy(answer), &*tidy(output));
        let files = [("input", input), ("output", output), ("answer", answer), (FEEDBACK, "")];
        let run = || match &self.comparison {
            Comparison::Icpc(flags) => {
                let arguments =
                    chain!(["input", "answer", "feedback/"], flags.iter().map(String::as_str));
                checker.call(&files, &arguments.collect_vec(), output)
            }
            _ => checker.call(&files, &["input", "output", "answer"], ""),
        };
        self.ask(checker, (input, answer, output), run, |finished| {
            let is_refusal = match finished.termination.exit {
                _ if finished.termination.exceeded.is_some() => false,
                Exit::Code(code) if code == if is_icpc { ICPC_ACCEPTS } else { 0 } => {
                    return Ok(String::new());
                }
                exit if is_icpc => exit == Exit::Code(ICPC_REFUSES),
                exit => exit != Exit::Code(TESTLIB_FAILS) && checker.means_to_refuse(&finished),
            };
            let said = finished.errors.lines().chain(finished.output.lines()).last();
            // The line break tells a refusal without words from an acceptance.
            is_refusal
                .then(|| format!("{}\n", said.unwrap_or_default()))
                .ok_or_else(|| checker.failure(input, &finished))
        })
    }
}

impl Programs for OwnPrograms {
    fn files(&self) -> Vec<PathBuf> {
        self.all().flat_map(|program| program.files.clone()).collect()
    }

    fn prepare(&self) {
        if self.memory().runs.is_empty() {
            let needed = chain!(&self.generators, &self.validators, self.references.first());
            self.host.share(needed, |program| program.build().is_ok());
        }
    }

    fn keep(&self) {
        let mut memory = self.memory();
        if let Some(key) = self.key.filter(|_| std::mem::take(&mut memory.has_grown)) {
            let json = serde_json::to_string(&memory.runs).expect("it is plain data");
            self.host.keep(Shelf::Tests, key, &json);
        }
    }

    fn work(&self) -> Duration {
        self.memory().work
    }

    fn answer(&self, input: &str) -> Outcome<String> {
        let reference = &self.references[0];
        self.ask(reference, input, || reference.execute(input), |it| reference.checked(input, it))
    }

    fn confirm(&self, input: &str, answer: &str, times: usize) -> Outcome<()> {
        let Some(reference) = self.references.first() else { return Ok(()) };
        let run = || reference.execute_afresh(input);
        for time in 0..times {
            let again =
                self.ask(reference, (input, time), run, |it| reference.checked(input, it))?;
            if self.objection(input, answer, &again)?.is_some() {
                let [first, second] = compare::differing_lines(answer, &again);
                let event = phrase!(
                    "gave two different answers, `{first}` and `{second}`,",
                    "실행할 때마다 답이 `{first}`, `{second}`처럼 달라집니다"
                );
                return Err(reference.fault_on(input, event, ""));
            }
        }
        Ok(())
    }

    fn generate(&self, generator: usize, seed: u64, size: u64, time: usize) -> Outcome<String> {
        let (generator, line) = (&self.generators[generator], format!("{seed} {size}\n"));
        // A script that reads by `fileinput` would take an argument for a file's name.
        let run = || match self.kind != Kind::Published && !generator.takes_arguments() {
            true => generator.execute(&line),
            false => generator.call(&[], &[&seed.to_string()], &line),
        };
        self.ask(generator, (&line, time), run, |finished| generator.checked(&line, finished))
    }

    fn draw(&self, seeds: Range<u64>) -> Outcome<Vec<String>> {
        let drawer = self.drawer.as_ref().expect("the problem has a validator");
        let line = format!("{} {}\n", seeds.start, seeds.end);
        let texts =
            self.ask(drawer, &line, || drawer.execute(&line), |finished| Ok(finished.output))?;
        Ok(texts.split_terminator('\u{1e}').map(String::from).collect())
    }

    fn accepts(&self, input: &str) -> Outcome<bool> {
        for validator in &self.validators {
            let refusal = |finished: Finished| match finished.termination.exit {
                _ if finished.termination.exceeded.is_some() => {
                    Err(validator.failure(input, &finished))
                }
                Exit::Code(0 | ICPC_ACCEPTS) => Ok(String::new()),
                _ if validator.means_to_refuse(&finished) => Ok("refused".into()),
                _ => Err(validator.failure(input, &finished)),
            };
            if !self.ask(validator, input, || validator.execute(input), refusal)?.is_empty() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn objection(&self, input: &str, answer: &str, output: &str) -> Outcome<Option<Objection>> {
        match (compare::objection(&self.comparison, answer, output), &self.checker) {
            (Some(_), Some(checker)) => {
                let said = self.check(checker, [input, answer, output])?;
                Ok((!said.is_empty()).then(|| Objection::Checker(said.trim().to_owned())))
            }
            (objection, _) => Ok(objection),
        }
    }

    fn is_seconded(&self, input: &str, answer: &str, output: &str) -> Outcome<bool> {
        let Some(second) = self.references.get(1) else { return Ok(false) };
        // One that cannot be built here, or is too slow, has no say.
        let Ok(Ok(other)) = second.execute(input).map(|it| second.checked(input, it)) else {
            return Ok(false);
        };
        if self.objection(input, answer, &other)?.is_none() {
            return Ok(false);
        }
        if self.objection(input, &other, output)?.is_none() {
            return Ok(true);
        }
        let first = self.references[0].files[0].file_name().unwrap_or_default().display();
        let [its, firsts] = compare::differing_lines(&other, answer);
        let event = phrase!(
            "disagrees with {first}, `{its}` against `{firsts}`,",
            "답이 `{its}`인데 {first}의 답은 `{firsts}`입니다"
        );
        Err(second.fault_on(input, event, ""))
    }
}
