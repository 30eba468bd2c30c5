//! Seeking in a run whose states can only be worked out forward.

use std::collections::BTreeMap;

/// Saved states may hold this many cells in all.
const MOST_SAVED_CELLS: usize = 1 << 24;
const MOST_SAVES: usize = 1024;

/// The state after any number of moves. It saves a state now and then on its way forward, and
/// goes back by starting again from the nearest.
pub struct Replay<State> {
    /// By their moves: multiples of `stride`, and the latest landing.
    saved: BTreeMap<usize, State>,
    stride: usize,
    state: State,
    done: usize,
}

impl<State: Clone> Replay<State> {
    /// A run of `moves` moves from `start`, which holds about `cells` numbers.
    pub fn new(start: State, moves: usize, cells: usize) -> Self {
        let saves = (MOST_SAVED_CELLS / cells.max(1)).clamp(1, MOST_SAVES);
        Self {
            saved: [(0, start.clone())].into(),
            stride: moves / saves + 1,
            state: start,
            done: 0,
        }
    }

    /// How many moves [`Self::after`] would make.
    pub fn moves_to(&self, count: usize) -> usize {
        let (&nearest, _) = self.saved.range(..=count).next_back().expect("the start is saved");
        count - if (nearest..=count).contains(&self.done) { self.done } else { nearest }
    }

    /// Takes the state after `count` moves from elsewhere.
    pub fn land(&mut self, count: usize, state: State) {
        self.saved.retain(|moves, _| moves % self.stride == 0);
        self.saved.insert(count, state);
    }

    /// The state after `count` moves. `advance` makes the move with the given index.
    pub fn after(&mut self, count: usize, mut advance: impl FnMut(&mut State, usize)) -> &State {
        let start = count - self.moves_to(count);
        if start != self.done {
            self.state.clone_from(&self.saved[&start]);
            self.done = start;
        }
        while self.done < count {
            advance(&mut self.state, self.done);
            self.done += 1;
            if self.done.is_multiple_of(self.stride) {
                self.saved.entry(self.done).or_insert_with(|| self.state.clone());
            }
        }
        &self.state
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_order_of_seeks_gives_the_same_states() {
        let mut sums = Replay::new(0, 5000, 1);
        for count in [0, 3, 2, 5000, 4999, 17, 2500, 2500, 0, 4321] {
            assert_eq!(*sums.after(count, |sum, index| *sum += index), (0..count).sum::<usize>());
        }
    }

    #[test]
    fn a_step_back_repeats_only_a_few_moves() {
        let mut replay = Replay::new((), 2_000_000, 1);
        replay.after(2_000_000, |(), _| {});
        let mut moves = 0;
        replay.after(1_999_999, |(), _| moves += 1);
        assert!(moves <= 2_000_000 / MOST_SAVES, "{moves}");
    }
}
