//! What each set of a few faults predicts for each case. A prediction is made once, on demand.

use std::collections::HashMap;
use std::ops::Range;

use dolligi_engine::problem::{Answer, AnyProblem, Case, FaultId, Mistake};
use itertools::Itertools;

use super::probes;

/// Real programs have one, two or three.
pub const MOST_FAULTS: usize = 3;

/// Probes within this many bytes of each other cost the model about the same.
const LENGTH_STEP: usize = 120;

/// An index into the sets of faults, which go from small to large.
pub type SetId = usize;

/// The empty set, which predicts the right answer.
pub const NO_FAULTS: SetId = 0;

/// An index into the cases, of which the probes come first.
pub type CaseId = usize;

/// An index into the distinct predictions for one case.
pub type PredictionId = usize;

pub struct Predictions {
    pub mistakes: Vec<Mistake>,
    pub sets: Vec<Vec<FaultId>>,
    rows: Vec<Row>,
    by_input: HashMap<String, CaseId>,
    probe_count: usize,
}

struct Row {
    case: Case,
    /// Of its input, in bytes.
    length: usize,
    /// `None` is a crash.
    distinct: Vec<Option<Answer>>,
    of_set: Vec<Option<u16>>,
}

impl Predictions {
    pub fn new(problem: &'static dyn AnyProblem) -> Self {
        let mistakes = problem.faults();
        let sets = possible_sets(&mistakes);
        let (rows, by_input) = Default::default();
        let mut predictions = Self { mistakes, sets, rows, by_input, probe_count: 0 };
        for probe in probes::generate(problem) {
            predictions.add(&probe);
        }
        predictions.probe_count = predictions.rows.len();
        predictions
    }

    pub fn add(&mut self, case: &Case) -> CaseId {
        *self.by_input.entry(case.input()).or_insert_with_key(|input| {
            let (case, length) = (case.clone(), input.len());
            self.rows.push(Row { case, length, distinct: Vec::new(), of_set: Vec::new() });
            self.rows.len() - 1
        })
    }

    /// In an order that mixes their styles.
    pub fn probes(&self) -> Range<CaseId> {
        0..self.probe_count
    }

    /// The probes in the order that is cheapest to search: the model's time grows with the input.
    pub fn short_first(&self) -> Vec<CaseId> {
        self.probes().sorted_by_key(|&probe| self.rows[probe].length / LENGTH_STEP).collect()
    }

    pub fn case(&self, case: CaseId) -> &Case {
        &self.rows[case].case
    }

    pub fn sets_of_size(&self, size: usize) -> Range<SetId> {
        let first = self.sets.partition_point(|set| set.len() < size);
        first..self.sets.partition_point(|set| set.len() <= size)
    }

    /// For each fault of `set`, the set without it.
    pub fn with_one_less(&self, set: SetId) -> Vec<SetId> {
        let without = |index: usize| {
            let mut rest = self.sets[set].clone();
            rest.remove(index);
            self.sets.partition_point(|other| (other.len(), other) < (rest.len(), &rest))
        };
        (0..self.sets[set].len()).map(without).collect()
    }

    pub fn predict(&mut self, case: CaseId, set: SetId) -> PredictionId {
        let row = &mut self.rows[case];
        if row.of_set.len() <= set {
            row.of_set.resize(set + 1, None);
        }
        if let Some(known) = row.of_set[set] {
            return known.into();
        }
        let answer = row.case.model(&self.sets[set]);
        let prediction = row.distinct.iter().position(|other| *other == answer);
        let prediction = prediction.unwrap_or_else(|| {
            row.distinct.push(answer);
            row.distinct.len() - 1
        });
        row.of_set[set] = prediction.try_into().ok();
        prediction
    }

    /// `None` is a crash.
    pub fn answer(&self, case: CaseId, prediction: PredictionId) -> Option<&Answer> {
        self.rows[case].distinct[prediction].as_ref()
    }

    pub fn differ(&mut self, case: CaseId, [first, second]: [SetId; 2]) -> bool {
        self.predict(case, first) != self.predict(case, second)
    }

    /// Acts as if the catalogue had every mistake but this one.
    #[cfg(test)]
    pub fn hide(&mut self, id: &str) {
        self.sets = possible_sets(&self.mistakes);
        self.sets.retain(|set| set.iter().all(|&fault| self.mistakes[fault].id != id));
        self.rows.iter_mut().for_each(|row| row.of_set.clear());
    }
}

/// Two forms of one mistake never go together.
fn possible_sets(mistakes: &[Mistake]) -> Vec<Vec<FaultId>> {
    let sets = (0..=MOST_FAULTS).flat_map(|size| (0..mistakes.len()).combinations(size));
    sets.filter(|set| set.iter().map(|&fault| mistakes[fault].id).all_unique()).collect()
}
