//! Ranks lines by partial fixes: an edit need not mend the program to point at its line.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::sample::{Marks, Sample, ochiai};
use crate::edit::Edit;
use crate::facts::{Clue, Place, Tally};

const WEIGHT_OF_COVERAGE: f64 = 0.3;
const WEIGHT_OF_LEAD: f64 = 0.1;

/// For each edit beyond the first. Two accidents together can fit a few tests.
const DISCOUNT: f64 = 0.8;

/// Below this, a line is not worth a learner's time.
const LEAST_SCORE: f64 = 0.3;

/// The best line is told with confidence if it scores this much, and leads every line that is not
/// beside it by this much.
const CLEAR_SCORE: f64 = 0.7;
const CLEAR_LEAD: f64 = 0.2;

/// For each line, the best that an edit of it did.
#[derive(Default)]
pub struct Ranking(BTreeMap<usize, Entry>);

#[derive(Clone, Copy)]
struct Entry {
    score: f64,
    tally: Tally,
    /// How many other lines were changed with it.
    others: usize,
    /// Where the edit ends in the source.
    offset: usize,
}

impl Ranking {
    /// Takes note of how the program did with these edits, if it was given the whole sample.
    pub fn record(&mut self, edits: &[&Edit], original: &Marks, marks: &Marks) {
        let pairs =
            original.iter().map(|(test, old)| Some((*old == 1.0, *marks.get(test)? == 1.0)));
        let Some(pairs) = pairs.collect::<Option<Vec<_>>>() else { return };
        let count = |wanted| pairs.iter().filter(|&&pair| pair == wanted).count();
        let (mended, broken) = (count((false, true)), count((true, false)));
        let failing = mended + count((false, false));
        let tally = Tally { mended, broken, failing, passing: pairs.len() - failing };
        let merit = ochiai(mended, failing, mended + broken);
        let cost: u32 = edits.iter().map(|edit| edit.cost).sum();
        let score = merit * DISCOUNT.powi(edits.len() as i32 - 1) - 0.005 * f64::from(cost);
        let others = edits.iter().flat_map(|edit| &edit.lines).unique().count() - 1;
        for Edit { lines, splices, .. } in edits {
            let entry = Entry { score, tally, others, offset: splices[0].range.end };
            for &line in lines {
                if score > self.0.get(&line).map_or(0.0, |best| best.score) {
                    self.0.insert(line, entry);
                }
            }
        }
    }

    /// The best first. `leads` are lines that other evidence points at.
    pub fn places(&self, sample: &Sample, leads: &[usize]) -> Vec<Place> {
        let suspicion = sample.suspicion(&sample.original);
        let total = |line: &usize, entry: &Entry| {
            let lead = if leads.contains(line) { WEIGHT_OF_LEAD } else { 0.0 };
            entry.score + WEIGHT_OF_COVERAGE * suspicion(entry.offset) + lead
        };
        let worthy = self.0.iter().filter(|(_, entry)| entry.score >= LEAST_SCORE);
        let ranked = worthy.map(|(line, entry)| (total(line, entry), *line, entry));
        let ranked = ranked.sorted_by(|one, other| other.0.total_cmp(&one.0)).collect_vec();
        let mut places: Vec<Place> = Vec::new();
        for &(score, line, &Entry { score: own, tally, others, .. }) in &ranked {
            let rival = ranked.iter().find(|(_, other, _)| other.abs_diff(line) > 1);
            // One mended test may be luck, and an edit that breaks many may only turn the answers round.
            let is_clear = places.is_empty()
                && own >= CLEAR_SCORE
                && tally.mended > 1
                && 4 * tally.broken <= tally.passing
                && rival.is_none_or(|rival| score - rival.0 >= CLEAR_LEAD);
            // A learner who looks at one line sees the next too.
            if places.iter().all(|place| place.line.abs_diff(line) > 1) {
                places.push(Clue::PartialFix { tally, others, is_clear }.at(line));
            }
        }
        places
    }
}
