//! Many programs still read the `input.txt` that they were tried with, and some write an
//! `output.txt`. They are given those files, so that they can be judged at all.

use std::iter::zip;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use dolligi_engine::text::encoding::decode_output;

use super::Runner;
use crate::execution::{Cap, Caps, Finished};
use crate::host::Worker;
use crate::output::compare::first_difference;
use crate::plan::Plan;
use crate::source::Files;

const MOST_FILES: usize = 16;

/// A worker that puts each input in the files that its program names.
pub struct WithFiles {
    pub bare: Box<dyn Worker>,
    files: Files,
}

impl Worker for WithFiles {
    /// What the run wrote to a file is its output, if it printed nothing.
    fn execute(&mut self, input: &str, caps: Caps) -> Result<Finished> {
        Ok(self.observe(input, true, caps)?.0)
    }

    fn sees_refusal(&mut self, input: &str, caps: Caps) -> Result<bool> {
        self.fill(Some(input))?;
        self.bare.sees_refusal(input, caps)
    }
}

impl WithFiles {
    pub fn new(bare: Box<dyn Worker>, plan: &Plan) -> Self {
        let mut files = plan.source().map(|source| source.files.clone()).unwrap_or_default();
        files.paths.truncate(MOST_FILES);
        Self { bare, files }
    }

    /// A run, and whether its output came from a file.
    fn observe(&mut self, input: &str, has_files: bool, caps: Caps) -> Result<(Finished, bool)> {
        let content = has_files.then_some(input);
        self.fill(content)?;
        let mut finished = self.bare.execute(input, caps)?;
        let is_silent = finished.output.trim().is_empty();
        let written = is_silent.then(|| self.written(content.unwrap_or_default(), caps.output));
        let Some(written) = written.flatten() else { return Ok((finished, false)) };
        if written.len() as u64 > caps.output {
            finished.termination.exceeded = Some(Cap::Output);
        }
        finished.output = decode_output(&written);
        Ok((finished, true))
    }

    fn fill(&mut self, content: Option<&str>) -> Result<()> {
        self.files.paths.iter().try_for_each(|name| self.bare.put_file(name, content))
    }

    /// The most that the program wrote to one file, up to just past `most` bytes. Each file held
    /// `before`, which is still at its start if the program appended.
    fn written(&self, before: &str, most: u64) -> Option<Vec<u8>> {
        let new_bytes = |name: &String| {
            let bytes = self.bare.read_file(name, before.len() as u64 + most + 1)?;
            Some(bytes.strip_prefix(before.as_bytes()).unwrap_or(&bytes).to_vec())
        };
        let longest = self.files.paths.iter().filter_map(new_bytes).max_by_key(Vec::len);
        longest.filter(|bytes| !bytes.is_empty())
    }
}

impl Runner {
    /// Tries `case` with the files that the program names and without them. Tells whether it needs
    /// to read one, and whether its output is only in one.
    pub fn file_use(&mut self, case: &Case) -> Result<(bool, bool)> {
        let (input, expected) = (case.input(), case.answer()?.to_string());
        let Files { ref paths, replaces_input } = self.alone.files;
        if paths.is_empty() {
            return Ok((false, false));
        }
        let mut observe = |has_files| {
            self.runs += 1;
            self.alone.observe(&input, has_files, self.plan.limits.caps(&expected))
        };
        if replaces_input {
            return Ok((true, observe(true)?.1));
        }
        let (without, writes) = observe(false)?;
        if first_difference(&expected, &without.output).is_none() {
            return Ok((false, writes));
        }
        let (with, also_writes) = observe(true)?;
        let changed = differences(&without, &with);
        if !changed.contains(&true) {
            return Ok((false, writes));
        }
        // What changes from run to run anyway says nothing about the files.
        let unstable = differences(&without, &observe(false)?.0);
        let reads = zip(changed, unstable).any(|(changed, unstable)| changed && !unstable);
        Ok((reads, if reads { also_writes } else { writes }))
    }
}

/// For each aspect of two runs, whether they differ in it.
fn differences(one: &Finished, other: &Finished) -> [bool; 4] {
    // How far a program had come when it was stopped is a matter of chance.
    if one.termination.exceeded.is_some() && other.termination.exceeded.is_some() {
        return [false; 4];
    }
    // This stays the same when a program prints times or addresses.
    let words = |run: &Finished| run.output.split_whitespace().count();
    [
        one.termination.exit != other.termination.exit,
        one.output != other.output,
        words(one) != words(other),
        one.errors != other.errors,
    ]
}
