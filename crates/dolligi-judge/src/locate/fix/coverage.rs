//! Which parts of the program each test runs. A fault is likelier where failing tests go and
//! passing ones do not.

use std::collections::{BTreeMap, BTreeSet};

use crate::edit::Edit;
use crate::screen::Record;

/// A site is the offset in the source of a line or an expression whose running is recorded.
#[derive(Default)]
pub struct Coverage {
    tests_by_site: BTreeMap<usize, BTreeSet<usize>>,
}

impl Coverage {
    pub fn of(record: &Record) -> Self {
        let mut coverage = Self::default();
        for attempt in record {
            for &(site, _) in &attempt.sites {
                coverage.tests_by_site.entry(site).or_default().insert(attempt.test);
            }
        }
        coverage
    }

    /// How suspect each edit's place is, from 0 to 1, when just these tests fail. It is Ochiai's
    /// measure, as a share of the highest.
    pub fn suspicion(&self, edits: &[Edit], failures: &[usize], passes: &[usize]) -> Vec<f64> {
        let ochiai = |tests: &BTreeSet<usize>| {
            let count =
                |among: &[usize]| among.iter().filter(|it| tests.contains(it)).count() as f64;
            count(failures) / (count(failures) + count(passes)).max(1.0).sqrt()
        };
        let scores: BTreeMap<usize, f64> =
            self.tests_by_site.iter().map(|(site, tests)| (*site, ochiai(tests))).collect();
        let highest = scores.values().copied().fold(0.0, f64::max);
        let at = |offset: usize| match scores.range(..=offset).next_back() {
            Some((_, score)) if highest > 0.0 => score / highest,
            _ => 1.0,
        };
        let of_edit =
            |edit: &Edit| edit.splices.iter().map(|it| at(it.range.end)).fold(0.0, f64::max);
        edits.iter().map(of_edit).collect()
    }
}
