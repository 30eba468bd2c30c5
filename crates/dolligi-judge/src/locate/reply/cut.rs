//! Drops the changes that a program passes without. Each try is a real build and a few quick tests.

use std::collections::HashMap;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::changes::Change;
use crate::edit::apply;
use crate::locate::Suspect;
use crate::locate::cases::{beyond_guess, is_fit};
use crate::locate::verify::{Check, try_on, verify};

const QUICK_TESTS: usize = 24;

/// The share of the remaining budget that cutting takes. The rest is for every test.
const CUTTING: f64 = 0.6;

/// Of more changes than this, there are too many pairs to try.
const MOST_PAIRED: usize = 5;

pub struct Trial<'a> {
    suspect: &'a Suspect<'a>,
    changes: &'a [Change],
    quick: Vec<Case>,
    beyond_guess: Vec<Case>,
    /// How each set of changes did on the quick tests.
    known: HashMap<Vec<usize>, Check>,
}

impl<'a> Trial<'a> {
    pub fn new(suspect: &'a Suspect<'a>, changes: &'a [Change]) -> Result<Self> {
        let tests = suspect.problem.tests(suspect.report.seed).into_iter().map(|test| test.case);
        let small = tests
            .filter(|case| {
                is_fit(suspect, case) && (case.is_quick() || suspect.problem.guessed().is_some())
            })
            .collect_vec();
        let spread = small.iter().step_by(small.len().div_ceil(QUICK_TESTS).max(1)).cloned();
        let quick = suspect.failed_cases().into_iter().chain(spread).collect();
        let beyond_guess = beyond_guess(suspect, &small)?;
        Ok(Self { suspect, changes, quick, beyond_guess, known: HashMap::new() })
    }

    pub fn text_of(&self, kept: &[usize]) -> String {
        apply(&self.suspect.source.text, kept.iter().map(|&change| &self.changes[change]))
    }

    pub fn check(&mut self, kept: &[usize]) -> Result<Check> {
        if !self.known.contains_key(kept) {
            let check = try_on(self.suspect, self.text_of(kept), &self.quick)?;
            self.known.insert(kept.to_vec(), check);
        }
        Ok(self.known[kept].clone())
    }

    /// Runs every test. One that fails becomes a quick one.
    pub fn verify(&mut self, kept: &[usize]) -> Result<Check> {
        let check = verify(self.suspect, self.text_of(kept), &self.beyond_guess)?;
        if let Check::Failed(case, _) = &check {
            self.quick.push(case.clone());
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
        while kept.len() > 1 {
            let mut passing = None;
            for part in parts(&kept, size) {
                if !budget.is_spent() && matches!(self.check(&part)?, Check::Passed) {
                    passing = Some(part);
                    break;
                }
            }
            match passing {
                Some(part) => kept = part,
                None if size == 1 => break,
                None => size /= 2,
            }
            size = size.min(kept.len() / 2);
        }
        Ok(kept)
    }
}

/// `kept` without each run of `size` changes. The last go first, so a use goes before its declaration.
fn parts(kept: &[usize], size: usize) -> Vec<Vec<usize>> {
    let without =
        |dropped: &[usize]| kept.iter().copied().filter(|it| !dropped.contains(it)).collect_vec();
    let mut parts = kept.rchunks(size).map(without).collect_vec();
    if size == 1 && kept.len() > 2 {
        // Changes that do nothing may still need each other, as a moved statement's two do.
        parts.extend(kept.iter().map(|&alone| vec![alone]));
        let pairs = kept.iter().copied().combinations(2).filter(|_| kept.len() <= MOST_PAIRED);
        parts.extend(pairs.map(|pair| without(&pair)));
    }
    parts
}
