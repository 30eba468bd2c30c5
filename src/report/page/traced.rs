//! The program's own boards as a run, and the right run paced to stand beside it.
//!
//! Both have one step for each board that the program held.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Cell, Mark, Position, Scene, Steps, Walkthrough};
use serde_json::{Value, json};

use super::remark::LINE_WIDTH;
use crate::report::text::clip;
use crate::view::{Pool, Replay, Selection};
use dolligi_judge::locate::{Trace, TracedBoard};

/// The right run, at the step that each of the program's boards lines up with.
struct RightRun<'a> {
    steps: Box<dyn Steps + 'a>,
    boards: &'a [TracedBoard],
}

/// The right run and the program's, beside its source. The trace must hold a board.
pub fn replay(trace: &Trace, source: &str, shares: usize, pool: &mut Pool) -> Result<Replay> {
    let right = RightRun { steps: trace.case.steps(&[])?, boards: &trace.boards };
    let draw = Box::new(|step| program_scene(trace, step as usize));
    let program = Walkthrough { last: right.last(), repeated: None, draw };
    let mut runs: [Box<dyn Steps>; 2] = [Box::new(right), Box::new(program)];
    let replay = Replay::new(&mut runs, Selection::default(), shares, pool, &|_| {})?;
    // A board that is halfway through a step differs from the right one, and is not wrong.
    let parting = trace.boards.iter().position(|board| board.is_wrong).map(|it| it.to_string());
    let lines = source.lines().map(|line| clip(&line.replace('\t', "    "), LINE_WIDTH));
    let line_of_step: Value = trace.boards.iter().map(|board| board.line).collect();
    let listing = Some(json!({ "lines": Value::from_iter(lines), "lineOfStep": line_of_step }));
    Ok(Replay { parting, listing, ..replay })
}

impl Steps for RightRun<'_> {
    fn last(&self) -> u64 {
        self.boards.len() as u64 - 1
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        let last = self.steps.last();
        let own_step = self.boards[step as usize].step.min(last);
        let scene = self.steps.scene(own_step);
        // The page's counter counts the program's boards, so the title must give this run's step.
        let number = || phrase!("Step {own_step} of {last}", "{own_step} / {last}단계");
        Scene { title: Some(scene.title.clone().unwrap_or_else(number)), ..scene }
    }
}

fn program_scene(Trace { variable, boards, .. }: &Trace, step: usize) -> Scene<'_> {
    let (board, before) = (&boards[step], &boards[step.saturating_sub(1)]);
    let cell = move |position| {
        let value = value_at(board, position);
        let mark = if value.is_some() { Mark::Picked } else { Mark::Erased };
        let mark = (value_at(before, position) != value).then_some(mark);
        Cell { value, origin: Some(position), mark, ..Cell::default() }
    };
    let size = (board.rows.len(), board.rows.iter().map(Vec::len).max().unwrap_or(0));
    let (line, variable) = (board.line, clip(variable, LINE_WIDTH));
    let caption =
        phrase!("`{variable}` after line {line}.", "{line}번째 줄을 실행한 뒤의 `{variable}`.");
    Scene { title: Some(Phrase::default()), ..Scene::grid(size, caption, cell) }
}

fn value_at(board: &TracedBoard, (row, column): Position) -> Option<i32> {
    *board.rows.get(row)?.get(column)?
}
