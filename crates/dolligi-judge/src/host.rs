//! All that the judge asks of the machine. It starts no process or thread, and reads no clock.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use dolligi_engine::error::Result;
use serde::{Deserialize, Serialize};

use crate::execution::{Caps, Finished};
use crate::language::Language;
use crate::plan::{Plan, Standard};

pub trait Host: Sync {
    /// With `is_warm`, it also makes ready what warm workers need.
    fn build(&self, plan: &Plan, is_warm: bool) -> Compiled<Box<dyn Build>>;

    /// All that the compiler says, whether or not it fails.
    fn compiler_message(&self, plan: &Plan) -> Result<String>;

    fn is_installed(&self, language: Language) -> bool;

    fn protection(&self) -> Protection;

    /// How many things are to run side by side, unless the user says.
    fn usual_jobs(&self) -> usize;

    /// Does `here` on the calling thread, and the `others` beside it.
    fn side_by_side(&self, others: Vec<Task>, here: &mut dyn FnMut());

    fn now(&self) -> Instant;

    /// The CPU time that every build and run so far has used.
    fn work(&self) -> Duration;

    /// Keeps a failing input of the problem with this id, and gives its path.
    fn save_input(&self, problem: &str, input: &str) -> Result<PathBuf>;

    /// What was last kept under `key`, unless it has been lost.
    fn recall(&self, shelf: Shelf, key: u64) -> Option<Vec<u8>>;
    fn keep(&self, shelf: Shelf, key: u64, json: &str);
}

/// What is kept between commands. Each kind has room of its own.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// A source's earlier failures.
    History,
    /// What a problem's programs have said.
    Tests,
    /// The further tests that were chosen for a problem.
    Choices,
    /// A class's verdicts.
    Results,
}

pub type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// The outer error is the machine's, and the inner one the source's.
pub type Compiled<T> = Result<std::result::Result<T, CompileError>>;

/// What the compiler said.
pub struct CompileError(pub String);

/// A program that has been built, and has not run.
pub trait Build: Send + Sync {
    fn needs(&self) -> Needs;

    fn has_warm_workers(&self) -> bool;

    /// A worker with a copy of its own. A warm one may reuse an interpreter or a JVM.
    fn worker(&self, is_warm: bool) -> Result<Box<dyn Worker>>;

    /// The last worker needs no copy.
    fn into_worker(self: Box<Self>) -> Box<dyn Worker>;
}

/// What a source turned out to need of its compiler.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub standard: Option<Standard>,
    /// Whether an online judge's compiler would need that standard too.
    pub is_standard_certain: bool,
    /// The site's Java, if the source needs a later one.
    pub java_beyond: Option<u16>,
}

/// Runs a program on one input at a time, in a scratch folder of its own.
pub trait Worker: Send {
    fn execute(&mut self, input: &str, caps: Caps) -> Result<Finished>;

    /// As [`Self::execute`], in a new process that is given these `arguments`.
    fn execute_with(&mut self, _arguments: &[&str], input: &str, caps: Caps) -> Result<Finished> {
        self.execute(input, caps)
    }

    /// Writes a file where the program runs, or with `None` removes it.
    fn put_file(&mut self, _name: &str, _text: Option<&str>) -> Result<()> {
        Ok(())
    }

    /// Up to `most` bytes of a file there.
    fn read_file(&self, _name: &str, _most: u64) -> Option<Vec<u8>> {
        None
    }

    /// Runs a native program again, to see whether the sandbox refuses one of its calls. Only
    /// Linux tells.
    fn sees_refusal(&mut self, _input: &str, _caps: Caps) -> Result<bool> {
        Ok(false)
    }

    /// What a tool prints when it is run in the program's place.
    fn ask_tool(&mut self, _command: &[&str]) -> Option<String> {
        None
    }
}

/// What a program in the sandbox is kept from.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Protection {
    pub writing: bool,
    pub reading: bool,
    pub network: bool,
}

impl Protection {
    pub fn is_whole(self) -> bool {
        self.writing && self.reading && self.network
    }
}

impl dyn Host + '_ {
    pub fn is_past(&self, deadline: Option<Instant>) -> bool {
        deadline.is_some_and(|deadline| self.now() >= deadline)
    }

    /// Does `other` beside `here`, and gives what each returns.
    pub fn both<A: Send, B>(
        &self,
        other: impl FnOnce() -> A + Send,
        here: impl FnOnce() -> B,
    ) -> (A, B) {
        let (mut first, mut second, mut here) = (None, None, Some(here));
        let other: Task = Box::new(|| first = Some(other()));
        self.side_by_side(vec![other], &mut || second = here.take().map(|here| here()));
        first.zip(second).expect("the host does both")
    }

    /// Shares `items` among the usual jobs. A job stops at the first for which `work` is false.
    pub fn share<T>(&self, items: impl Iterator<Item = T> + Send, work: impl Fn(T) -> bool + Sync) {
        let items = Mutex::new(items);
        let next = || items.lock().expect("no holder panics").next();
        self.each(0..self.usual_jobs(), |_| std::iter::from_fn(next).all(&work));
    }

    /// Does `work` on each item at once, and gives the results in order.
    pub fn each<T: Send, R: Send>(
        &self,
        items: impl Iterator<Item = T>,
        work: impl Fn(T) -> R + Sync,
    ) -> Vec<R> {
        let mut slots: Vec<_> = items.map(|item| (Some(item), None)).collect();
        let work = &work;
        let tasks = slots
            .iter_mut()
            .map(|(item, result)| -> Task { Box::new(move || *result = item.take().map(work)) });
        self.side_by_side(tasks.collect(), &mut || {});
        slots.into_iter().filter_map(|(_, result)| result).collect()
    }
}
