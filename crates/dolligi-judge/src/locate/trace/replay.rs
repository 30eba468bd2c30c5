//! The program's own boards, as the page replays them.

use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::Case;
use itertools::Itertools;

use super::alignment::{Alignment, Attempt};
use super::model::MOST_STEPS;

/// Of more, only the last ones are kept.
const MOST_BOARDS: usize = 300;

type Rows = Vec<Vec<Option<i32>>>;

/// The boards that the program held on one small case.
pub struct Trace {
    /// It may be an easier case to read than the failure's.
    pub case: Case,
    /// The program's name for its board.
    pub variable: String,
    /// In the order in which the program held them.
    pub boards: Vec<TracedBoard>,
}

pub struct TracedBoard {
    /// The line that left the board like this.
    pub line: usize,
    /// The step of the case's right run that the program has reached, or is on its way to.
    /// It may lie past the last.
    pub step: u64,
    /// Without the program's padding. `None` is a gap.
    pub rows: Rows,
    /// Whether this is the board in which the program was found to have gone wrong.
    pub is_wrong: bool,
}

impl Trace {
    /// The input as it was read, then each change to the variable that the run ends on.
    pub(super) fn of(run: &Alignment) -> Option<Self> {
        let Alignment { model, boards, reached, .. } = run;
        let Attempt { parts_after, goal, end } = run.attempt?;
        let changes = run.history(end).filter(|time| *time > reached[0]).tail(MOST_BOARDS);
        let traced = |time: usize| {
            let state = reached.iter().position(|&it| it >= time).unwrap_or(goal).min(goal);
            // A program that changes the final board is in steps that should change nothing.
            let is_beyond = reached.get(model.last()).is_some_and(|&it| it < time);
            TracedBoard {
                line: boards[time].line,
                step: if is_beyond { u64::MAX } else { model.states[state].step },
                rows: rows(run, time, state),
                is_wrong: time == end && parts_after.is_some(),
            }
        };
        let traced = [reached[0]].into_iter().chain(changes).map(traced).collect();
        Some(Self { case: model.case.clone(), variable: boards[end].name(), boards: traced })
    }
}

/// The first step that changes the right board, and after which the program's board is another.
pub struct WrongStep {
    pub case: Case,
    pub step: u64,
    pub title: Phrase,
    /// The title of the step after which the board was still right.
    pub last_right: Phrase,
    /// The program's name for its board.
    pub variable: String,
    pub expected: Rows,
    pub actual: Rows,
}

impl WrongStep {
    /// `None` if the attempt spans several changes, any of which may be the first wrong one.
    pub(super) fn of(run: &Alignment) -> Option<Self> {
        let Attempt { parts_after, goal, end } = run.attempt?;
        let (from, state) = (parts_after?, &run.model.states[goal]);
        (goal == from + 1 && state.step <= MOST_STEPS).then(|| Self {
            case: run.model.case.clone(),
            step: state.step,
            title: state.title.clone(),
            last_right: run.model.states[from].title.clone(),
            variable: run.boards[end].name(),
            expected: state.rows.clone(),
            actual: rows(run, end, goal),
        })
    }
}

/// The board of `time`, in the shape of the model's `state`.
fn rows(Alignment { model, boards, .. }: &Alignment, time: usize, state: usize) -> Rows {
    let cell = |row, column| {
        let held = boards[time].at((row, column));
        held.filter(|_| !(model.has_gaps && model.is_gap(held))).and_then(|it| it.try_into().ok())
    };
    let rows = model.states[state].rows.iter().enumerate();
    rows.map(|(row, cells)| (0..cells.len()).map(|column| cell(row, column)).collect()).collect()
}
