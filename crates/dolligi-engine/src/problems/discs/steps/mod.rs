//! Step 0 is the input, and each turn is three steps: the discs turn, neighbours are compared,
//! and the board changes.
//!
//! The fast solver runs up to the turn in view, and the plain model plays that one turn slowly.

mod captions;
mod shown;

use dolligi_core::{Discs, Turn};
use shown::{Phase, Shown};

use super::model::{Board, clockwise_shift, sum};
use super::{Fault, solver, turns};
use crate::problems::prelude::*;

const PHASES: [Phase; 3] = [Phase::Turn, Phase::Compare, Phase::Change];

/// The fast solver, and how many places clockwise of its start each disc stands.
type Solver = Replay<(Discs, Vec<usize>)>;

pub fn walkthrough<'a>(case: &'a Input, faults: &[Fault]) -> Walkthrough<'a> {
    let (grid, turns, is_mistaken) = (case.grid(), turns(case).collect_vec(), !faults.is_empty());
    let mut solver = Solver::new((solver(grid), vec![0; grid.rows]), turns.len(), grid.cells.len());

    // A crash is shown where it would come, by a run that is mistaken in every other way.
    let crashes = |fault: &Fault| matches!(fault, Fault::EmptyMean | Fault::EmptyMeanAtOnce);
    let fatal_turn = faults.iter().any(crashes).then(|| {
        let mut board = Board::new(case, faults);
        turns.iter().position(|&turn| board.play(turn).is_none())
    });
    let crash = fatal_turn.flatten().map_or(u64::MAX, |index| 3 * (index as u64 + 1));
    let faults = faults.iter().copied().filter(|fault| !crashes(fault)).collect_vec();

    let last = 3 * turns.len() as u64;
    let draw = move |step: u64| {
        let Some(since_input) = step.min(crash).checked_sub(1) else {
            return input(case, is_mistaken);
        };
        let (index, phase) = (since_input as usize / 3, PHASES[since_input as usize % 3]);
        let shown = play(case, &turns[..=index], &faults, &mut solver);
        let crashed = step >= crash;
        let caption = match (crashed, is_mistaken) {
            (true, _) => captions::crash(),
            (_, true) => captions::mistaken(&shown, phase),
            (_, false) => captions::right(&shown, phase, turns[index]),
        };
        let total = if step == last { shown.board.answer() } else { sum(shown.cells(phase)) };
        let title = Some(captions::title(case.list(), index, phase));
        let figure = (!crashed).then(|| figure(total, step == last));
        Scene { title, figure, crashed, ..shown.scene(phase, caption) }
    };
    Walkthrough { last, repeated: None, draw: Box::new(draw) }
}

/// What the last of `turns` does, after the others.
fn play(case: &Input, turns: &[Turn], faults: &[Fault], solver: &mut Solver) -> Shown {
    let (&turn, earlier) = turns.split_last().expect("there is a turn to show");
    let mut board = Board::new(case, faults);
    if faults.is_empty() {
        let (discs, offsets) = solver.after(earlier.len(), |(discs, offsets), index| {
            let turn = turns[index];
            discs.turn(turn).expect("x is at least 1");
            let shift = clockwise_shift(turn, board.places);
            let moved = offsets.iter_mut().skip(turn.multiples_of - 1).step_by(turn.multiples_of);
            moved.for_each(|offset| *offset = (*offset + shift) % board.places);
        });
        (board.cells, board.offsets) = (discs.cells().collect(), offsets.clone());
    } else {
        earlier.iter().for_each(|&turn| _ = board.play(turn));
    }
    Shown::new(turn, board)
}

fn input(case: &Input, is_mistaken: bool) -> Scene<'_> {
    let grid = case.grid();
    let cell = |place @ (disc, _)| Cell { region: Some(disc), ..Cell::holding(grid[place], place) };
    let total = grid.cells.iter().map(|&value| i64::from(value)).sum();
    Scene {
        title: Some(phrase!("The input", "입력")),
        layout: Layout::Discs,
        figure: Some(figure(total, case.list().count() == 0)),
        ..Scene::grid((grid.rows, grid.columns), captions::input(is_mistaken), cell)
    }
}

fn figure(value: i64, is_last: bool) -> Figure {
    Figure { label: if is_last { phrase!("Answer", "답") } else { phrase!("Sum", "합") }, value }
}
