//! What a program said of each text, so that it runs once for a whole class.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::sync::{Arc, Mutex, OnceLock};

use crate::problem::Outcome;

pub struct Memo<T> {
    /// With more entries it starts over, so that a long stress test does not fill the memory.
    capacity: usize,
    known: Mutex<HashMap<u64, Arc<OnceLock<Outcome<T>>>>>,
}

impl<T: Clone> Memo<T> {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, known: Mutex::default() }
    }

    /// While `find` runs, only the threads that ask about the same `text` wait.
    pub fn get(&self, text: &str, find: impl FnOnce() -> Outcome<T>) -> Outcome<T> {
        let mut known = self.known.lock().expect("no holder panics");
        let key = known.hasher().hash_one(text);
        if known.len() >= self.capacity && !known.contains_key(&key) {
            known.clear();
        }
        let entry = known.entry(key).or_default().clone();
        drop(known);
        entry.get_or_init(find).clone()
    }
}
