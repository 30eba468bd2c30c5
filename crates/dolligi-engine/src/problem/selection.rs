//! Chooses a few of many inputs, so that whatever any of them shows is shown by one that is chosen.

use std::collections::{BinaryHeap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::scene::Steps;

/// Something that is true of an input, or of a run on it.
pub type Feature = u64;

pub fn feature(description: impl Hash) -> Feature {
    let mut hasher = DefaultHasher::new();
    description.hash(&mut hasher);
    hasher.finish()
}

/// Each of `features` alone, and with each other: some faults need two things to meet.
pub fn with_pairs(features: &[Feature]) -> Vec<Feature> {
    let pairs = features.iter().array_combinations().map(|[one, other]| one ^ other);
    features.iter().copied().chain(pairs).collect()
}

/// The indices of `candidates`, each next one adding the most to those before it and to the inputs
/// `taken` already, until every feature is shown so many `times`. A rare feature counts for more.
///
/// A candidate that is not `admitted` is passed over. Few are asked about, since that may take a run.
pub fn cover(
    taken: &[Vec<Feature>],
    candidates: &[Vec<Feature>],
    times: usize,
    mut is_admitted: impl FnMut(usize) -> bool,
) -> impl Iterator<Item = usize> {
    const WHOLE: usize = 1 << 20;
    let frequency = candidates.iter().flatten().copied().counts();
    let mut shown = taken.iter().flatten().copied().counts();
    let gain = move |index: usize, shown: &HashMap<Feature, usize>| -> usize {
        let worth =
            |it| times.saturating_sub(shown.get(it).copied().unwrap_or(0)) * WHOLE / frequency[it];
        candidates[index].iter().map(worth).sum()
    };
    // Gains only fall, so one is worked out again only when it comes to the top.
    let mut waiting: BinaryHeap<_> =
        (0..candidates.len()).map(|index| (usize::MAX, index)).collect();
    std::iter::from_fn(move || {
        loop {
            let (earlier, index) = waiting.pop().filter(|(gain, _)| *gain > 0)?;
            let now = gain(index, &shown);
            if now < earlier {
                waiting.push((now, index));
            } else if is_admitted(index) {
                candidates[index].iter().for_each(|&it| *shown.entry(it).or_default() += 1);
                return Some(index);
            }
        }
    })
}

/// What happens to the board in a short run.
pub(super) fn of_run(steps: &mut dyn Steps) -> Vec<Feature> {
    const MOST_STEPS: u64 = 40;
    let (last, mut features) = (steps.last(), Vec::new());
    let mut boards = Vec::new();
    for step in (0..=last).step_by(last.div_ceil(MOST_STEPS).max(1) as usize) {
        let scene = steps.scene(step);
        let cells = (0..scene.rows).cartesian_product(0..scene.columns).map(&scene.cell);
        let (values, marks): (Vec<_>, Vec<_>) = cells.map(|cell| (cell.value, cell.mark)).unzip();
        features.extend(
            marks.into_iter().flatten().map(|mark| mark as u8).sorted().dedup().map(feature),
        );
        boards.push(values);
    }
    let is_empty = |board: &Vec<Option<i32>>| board.iter().flatten().all(|&value| value <= 0);
    let (first, end) = (&boards[0], &boards[boards.len() - 1]);
    let early = &boards[boards.len() * 2 / 3];
    let holds = [
        (boards.iter().all_equal(), "nothing changes"),
        (first == end && !boards.iter().all_equal(), "comes back"),
        (first != end && early == end, "settles early"),
        (!is_empty(first) && is_empty(early), "empties early"),
        (!is_empty(early) && is_empty(end), "empties at last"),
    ];
    features.extend(holds.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| feature(name)));
    features.into_iter().sorted().dedup().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rarest_come_first_and_nothing_is_shown_twice() {
        let candidates = [vec![1, 2], vec![1, 2, 3], vec![1, 4, 5], vec![6], vec![9]];
        let chosen =
            |refused| cover(&[vec![9]], &candidates, 1, move |it| it != refused).collect_vec();
        assert_eq!(chosen(4), [2, 1, 3]);
        assert_eq!(chosen(1), [2, 3, 0]);
    }

    #[test]
    fn two_features_that_meet_are_a_third() {
        let [one, other] = [feature("large"), feature("empty")];
        let apart = [with_pairs(&[one]), with_pairs(&[other])];
        assert_eq!(cover(&apart, &[with_pairs(&[other, one])], 1, |_| true).count(), 1);
    }
}
