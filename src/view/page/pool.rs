//! The bulky parts of a page's frames, each kept once however many frames use it.

use std::collections::HashMap;

use serde::{Serialize, Serializer};

/// JSON texts by number. The page parses each only when it first needs it.
#[derive(Default)]
pub struct Pool {
    numbers: HashMap<String, usize>,
    bytes: usize,
}

impl Pool {
    pub fn add(&mut self, part: &impl Serialize) -> usize {
        let text = serde_json::to_string(part).expect("frames hold only lists, numbers and text");
        let next = self.numbers.len();
        *self.numbers.entry(text).or_insert_with_key(|text| {
            self.bytes += text.len();
            next
        })
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut texts = vec![""; self.numbers.len()];
        for (text, &number) in &self.numbers {
            texts[number] = text;
        }
        texts.serialize(serializer)
    }
}
