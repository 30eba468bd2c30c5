//! Any bytes, read as a `problem.toml`. It must not panic, and a file that is taken must give a
//! test that keeps its own format and reads back.

#![no_main]

use std::io::Cursor;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::custom::{Custom, Description};
use dolligi_engine::problem::{AnyProblem, Objection, Outcome, Programs};
use dolligi_engine::text::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(problem) = open(bytes) else { return };
    if !problem.abilities().tests || !problem.description.generators.is_empty() {
        return;
    }
    let example = problem.example();
    let input = example.input();
    assert!(example.is_within_limits(), "{input}");
    let again = problem.read(&mut Reader::of_text(&input)).expect("it reads its own test");
    assert_eq!(again.input(), input);
    assert!(!problem.validator().is_empty());
    example.smaller().for_each(drop);
});

fn open(bytes: &[u8]) -> Result<&'static Custom> {
    let mut reader = Reader::new(Cursor::new(bytes.to_vec()), "problem.toml");
    let description = Description::read("problem.toml", "problem.toml".as_ref(), &mut reader)?;
    let problem = Custom::new(description, Box::new(Obliging))?;
    problem.settle(Vec::new()).map(|()| problem)
}

/// Stands in for the programs that the file names.
struct Obliging;

impl Programs for Obliging {
    fn files(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    fn prepare(&self) {}

    fn keep(&self) {}

    fn work(&self) -> Duration {
        Duration::ZERO
    }

    fn confirm(&self, _: &str, _: &str, _: usize) -> Outcome<()> {
        Ok(())
    }

    fn objection(&self, _: &str, _: &str, _: &str) -> Outcome<Option<Objection>> {
        Ok(None)
    }

    fn is_seconded(&self, _: &str, _: &str, _: &str) -> Outcome<bool> {
        Ok(false)
    }

    fn answer(&self, _: &str) -> Outcome<String> {
        Ok("0".to_owned())
    }

    fn generate(&self, _: usize, _: u64, size: u64, _: usize) -> Outcome<String> {
        Ok(format!("{size}\n"))
    }

    fn draw(&self, _: Range<u64>) -> Outcome<Vec<String>> {
        Ok(Vec::new())
    }

    fn accepts(&self, _: &str) -> Outcome<bool> {
        Ok(true)
    }
}
