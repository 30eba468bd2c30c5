//! The program's own boards, as the page replays them.

use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::Case;

use super::alignment::{Alignment, Attempt, Course};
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
    pub(super) fn of(case: &Case, run: &Alignment) -> Option<Self> {
        let Alignment { model, boards, reached, .. } = run;
        let (end, goal) = match run.course {
            Course::Followed(time) => (time, model.last()),
            Course::Parted(attempt) => (attempt.end, attempt.to),
            Course::Unclear => return None,
        };
        let shown = &boards.0[end];
        let is_shown = |&time: &usize| boards.0[time].is_same_variable(shown);
        let changes: Vec<usize> = (reached[0] + 1..=end).filter(is_shown).collect();
        let changes = &changes[changes.len().saturating_sub(MOST_BOARDS)..];

        let traced = |&time: &usize| {
            let next = reached.iter().position(|&reached| reached >= time).unwrap_or(goal);
            let (state, board) = (next.min(goal), &boards.0[time]);
            TracedBoard {
                line: board.line,
                // A program that changes the final board is in steps that should change nothing.
                step: if reached.get(model.last()).is_some_and(|&it| it < time) {
                    u64::MAX
                } else {
                    model.states[state].step
                },
                rows: rows(run, time, state),
                is_wrong: time == end && matches!(run.course, Course::Parted(_)),
            }
        };
        let boards = reached[..1].iter().chain(changes).map(traced).collect();
        Some(Self { case: case.clone(), variable: shown.name().to_owned(), boards })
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
    pub(super) fn of(
        case: &Case,
        run: &Alignment,
        Attempt { from, to, end, .. }: Attempt,
    ) -> Option<Self> {
        let state = &run.model.states[to];
        let is_one_step = to == from + 1 && state.step <= MOST_STEPS;
        is_one_step.then(|| Self {
            case: case.clone(),
            step: state.step,
            title: state.title.clone(),
            last_right: run.model.states[from].title.clone(),
            variable: run.boards.0[end].name().to_owned(),
            expected: state.rows.clone(),
            actual: rows(run, end, to),
        })
    }
}

/// The board of `time`, in the shape of the model's `state`.
fn rows(Alignment { model, boards, .. }: &Alignment, time: usize, state: usize) -> Rows {
    let cell = |row, column| {
        let held = boards.0[time].at((row, column));
        held.filter(|_| !(model.has_gaps() && model.is_gap(held))).and_then(|it| it.try_into().ok())
    };
    let rows = model.states[state].rows.iter().enumerate();
    rows.map(|(row, cells)| (0..cells.len()).map(|column| cell(row, column)).collect()).collect()
}
