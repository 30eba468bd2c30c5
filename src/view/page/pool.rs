//! The bulky parts of a page's frames, each kept once however many frames use it.

use std::collections::HashMap;

use itertools::Itertools;
use serde::{Serialize, Serializer};

/// Fewer numbers than this take no more room written one by one.
const SHORTEST_RUN: usize = 4;

#[derive(Serialize)]
#[serde(untagged)]
enum Run {
    One(i32),
    Several(i32, usize, i32),
}

/// JSON texts by number. The page parses each only when it first needs it.
#[derive(Default)]
pub struct Pool {
    numbers: HashMap<String, usize>,
    pub bytes: usize,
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

    /// Adds a list of cells or regions. Most of such a list is runs of even stride, and each is
    /// written as `[first, count, stride]`.
    pub fn add_indices(&mut self, indices: &[i32]) -> usize {
        let (mut runs, mut rest) = (Vec::new(), indices);
        while let [first, others @ ..] = rest {
            let stride = others.first().map_or(0, |second| second - first);
            let count = 1 + rest.windows(2).take_while(|pair| pair[1] - pair[0] == stride).count();
            let is_run = count >= SHORTEST_RUN;
            runs.push(if is_run { Run::Several(*first, count, stride) } else { Run::One(*first) });
            rest = if is_run { &rest[count..] } else { others };
        }
        self.add(&HashMap::from([("runs", runs)]))
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sorted = self.numbers.iter().sorted_by_key(|&(_, number)| number);
        serializer.collect_seq(sorted.map(|(text, _)| text))
    }
}
