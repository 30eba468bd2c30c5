//! The steps of a run one below another, cut to a size that can be read.

use std::io::{self, IsTerminal, Write};

use dolligi_engine::problem::scene::{Scene, Steps};

use super::board::Board;
use super::inset::inset;
use super::legend::legend;
use super::line::Line;
use super::{DIM, figure, heading, window};
use crate::view::console::drawable;
use crate::view::selection::Selection;

/// Enough for five turns of three phases.
const USUAL_LAST_STEP: u64 = 15;
/// Steps that all make the same move have little more to say.
const USUAL_LAST_REPEATED_STEP: u64 = 3;
const USUAL_ROWS: usize = 12;
const MOST_REGIONS: usize = 6;
const WIDTH_OF_A_FILE: usize = 100;

/// Writes the chosen steps and the last, in lines that fit the terminal unless columns were chosen.
pub fn print_steps(
    steps: &mut dyn Steps,
    selection: Selection,
    output: &mut dyn Write,
) -> io::Result<()> {
    let (end, width) = (steps.last(), width());
    let usual = if steps.repeated().is_some() { USUAL_LAST_REPEATED_STEP } else { USUAL_LAST_STEP };
    let chosen = selection.steps(usual, end);
    for step in chosen.and_end(end) {
        if step > chosen.first {
            writeln!(output)?;
        }
        if let Some(skipped) = chosen.notice(end).filter(|_| step == end) {
            writeln!(output, "{}\n", Line::of(DIM, skipped))?;
        }
        let scene = steps.scene(step);
        for line in [heading(&scene, step, end, width), body(&scene, selection, width)].concat() {
            writeln!(output, "{}", drawable(&line.to_string()))?;
        }
    }
    Ok(())
}

fn width() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
    size.map(|(width, _)| width.into()).filter(|&width| width > 0).unwrap_or(WIDTH_OF_A_FILE)
}

fn body(scene: &Scene, selection: Selection, width: usize) -> Vec<Line> {
    let window = window(scene, selection, USUAL_ROWS, width);
    let mut board = Board::new(scene, &window).lines(false);
    board.extend(window.notice(scene).map(|notice| Line::of(DIM, format_args!("  {notice}"))));
    let mut notes = legend(scene, &window, MOST_REGIONS, width);
    notes.extend(figure(scene));

    let parts = [board, inset(scene), notes].into_iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| [vec![Line::default()], part].concat()).collect()
}
