//! Drops the changes that a program passes without. Each try is a real build and a few quick tests.

use std::collections::HashMap;

use dolligi_engine::error::Result;
use itertools::Itertools;

use crate::edit::{Splice, apply};
use crate::locate::Suspect;
use crate::locate::verify::{Check, Verifier};

/// The share of the remaining budget that cutting takes. The rest is for every test.
const CUTTING: f64 = 0.6;

/// Of more changes than this, there are too many pairs to try.
const MOST_PAIRED: usize = 5;

pub struct Trial<'a, 'b> {
    pub suspect: &'a Suspect<'a>,
    pub verifier: &'b mut Verifier<'a>,
    pub changes: &'b [Splice],
    /// How each set of changes did on the quick tests.
    pub known: HashMap<Vec<usize>, Check>,
}

impl Trial<'_, '_> {
    pub fn text_of(&self, kept: &[usize]) -> String {
        apply(&self.suspect.source.text, kept.iter().map(|&change| &self.changes[change]))
    }

    pub fn check(&mut self, kept: &[usize]) -> Result<Check> {
        if !self.known.contains_key(kept) {
            let check = self.verifier.check(self.text_of(kept), false)?;
            self.known.insert(kept.to_vec(), check);
        }
        Ok(self.known[kept].clone())
    }

    /// Runs every test. One that fails becomes a quick one, so earlier passes no longer stand.
    pub fn verify(&mut self, kept: &[usize]) -> Result<Check> {
        let check = self.verifier.check(self.text_of(kept), true)?;
        if let Check::Failed(..) = check {
            self.known.retain(|_, check| !matches!(check, Check::Passed));
            self.known.insert(kept.to_vec(), check.clone());
        }
        Ok(check)
    }

    /// Delta debugging: drops halves of the changes, then quarters, and so on down to single ones.
    pub fn cut(&mut self) -> Result<Vec<usize>> {
        let budget = self.suspect.checking.share(CUTTING);
        let mut kept = (0..self.changes.len()).collect_vec();
        let mut size = kept.len() / 2;
        'smaller: while size > 0 {
            for part in parts(&kept, size) {
                if !budget.is_spent() && matches!(self.check(&part)?, Check::Passed) {
                    (size, kept) = (size.min(part.len() / 2), part);
                    continue 'smaller;
                }
            }
            size /= 2;
        }
        Ok(kept)
    }
}

/// `kept` without each run of `size` changes. The last go first, so a use goes before its declaration.
fn parts(kept: &[usize], size: usize) -> Vec<Vec<usize>> {
    let without = |gone: &[usize]| kept.iter().copied().filter(|it| !gone.contains(it)).collect();
    let mut parts = kept.rchunks(size).map(without).collect_vec();
    if size == 1 && kept.len() > 2 {
        // Changes that do nothing may still need each other, as a moved statement's two do.
        parts.extend(kept.iter().map(|&alone| vec![alone]));
        let pairs = kept.iter().copied().combinations(2).filter(|_| kept.len() <= MOST_PAIRED);
        parts.extend(pairs.map(|pair| without(&pair)));
    }
    parts
}
