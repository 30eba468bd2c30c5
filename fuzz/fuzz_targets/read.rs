//! Any bytes, read as the input of the problem that the last one picks. The reader must not panic,
//! and must come to the same cases or complaint however the bytes arrive and whatever scans them.

#![no_main]

use std::io::{self, Cursor, Read};

use dolligi_engine::error::Error;
use dolligi_engine::problem::AnyProblem;
use dolligi_engine::problems::ALL;
use dolligi_engine::text::Reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_last() else { return };
    let problem = ALL[usize::from(choice) % ALL.len()];
    let whole = outcome(problem, bytes, usize::MAX);
    assert_eq!(whole, outcome(problem, bytes, 1 + bytes.len() % 7), "in small reads");

    // Vector code leaves no-break spaces, and commas beside them, to the lexer.
    if let Ok(text) = str::from_utf8(bytes) {
        let pasted = text.replace(' ', "\u{a0}").replace(',', ",\u{a0}");
        assert_eq!(whole, outcome(problem, pasted.as_bytes(), usize::MAX), "by the lexer");
    }
    for case in whole.into_iter().flatten() {
        assert_eq!(outcome(problem, case.as_bytes(), usize::MAX), Ok(vec![case]), "read back");
    }
});

/// The cases in clean form, or the complaint and its line.
fn outcome(
    problem: &'static dyn AnyProblem,
    bytes: &[u8],
    most: usize,
) -> Result<Vec<String>, String> {
    let source = Trickle { bytes: Cursor::new(bytes.to_vec()), most };
    match problem.read_all(&mut Reader::new(source, "input")) {
        Ok(cases) => Ok(cases.iter().map(|case| case.input()).collect()),
        Err(Error::Input(error)) => {
            assert!(error.excerpt.get(error.span.clone()).is_some(), "{error:?}");
            assert!(!error.excerpt.contains(char::is_control), "{error:?}");
            assert!(!error.cause.english.contains(char::is_control), "{error:?}");
            Err(format!("line {}: {}", error.line, error.cause))
        }
        Err(other) => Err(format!("{other:?}")),
    }
}

/// Hands over at most `most` bytes in a read, as a pipe may.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
    most: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.most.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}
