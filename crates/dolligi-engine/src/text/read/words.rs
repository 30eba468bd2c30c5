//! Lines whose entries may be words, such as `3 L`.

use super::Reader;
use super::lines::Entry;
use crate::error::Result;

impl Reader {
    /// The entries of the next line, which should have `expected`. The end of the input has none.
    pub fn words(&mut self, expected: usize) -> Result<Vec<String>> {
        let mut words = Vec::new();
        self.lines.next_line(expected, |entry| {
            match entry {
                Entry::Numbers(numbers) => words.extend(numbers.iter().map(i32::to_string)),
                Entry::Word(word) => words.push(String::from_utf8_lossy(word).into_owned()),
            }
            None
        })?;
        self.lines.check_line()?;
        // A row such as `0010` would lose its zeros as a number.
        if let [only] = &mut words[..] {
            *only = String::from_utf8_lossy(&self.lines.first_entry).into_owned();
        }
        Ok(words)
    }
}
