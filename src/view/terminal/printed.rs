//! The steps of a run one below another, cut to a size that can be read.

use std::io::{self, IsTerminal};

use dolligi_engine::error::Result;
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::scene::{Scene, Steps};
use itertools::chain;

use super::board::Board;
use super::legend::{figure, inset, legend};
use super::{DIM, heading, styled};
use crate::view::selection::Selection;
use crate::view::{paragraphs, print};

/// Enough for five turns of three phases.
const USUAL_LAST_STEP: u64 = 15;
/// Steps that all make the same move have little more to say.
const USUAL_LAST_REPEATED_STEP: u64 = 3;
const USUAL_ROWS: usize = 12;
const MOST_REGIONS: usize = 6;
const WIDTH_OF_A_FILE: usize = 100;

/// The rows and columns that can be taken in at a glance.
const SMALL: (usize, usize) = (8, 16);

/// Prints the chosen steps and the last, in lines that fit the terminal unless columns were chosen.
pub fn print_steps(steps: &mut dyn Steps, selection: Selection) -> Result<()> {
    let (end, width) = (steps.last(), width());
    let usual = if steps.repeated().is_some() { USUAL_LAST_REPEATED_STEP } else { USUAL_LAST_STEP };
    let chosen = selection.steps(usual, end);
    for step in chosen.and_end(end) {
        let scene = steps.scene(step);
        let window = selection.window(&scene, (USUAL_ROWS, usize::MAX));
        let board = match selection.columns {
            Some(_) => Board::new(&scene, window),
            None => Board::fitting(&scene, window, width),
        };
        let skipped = chosen.notice(end).filter(|_| step == end).map(|it| styled(DIM, it));
        let extent = board.window.notice(&scene).map(|it| styled(DIM, format!("  {it}")));
        let text = paragraphs([
            text(skipped),
            text(heading(&scene, step, end, width)),
            text(chain!(board.lines(false), extent)),
            text(inset(&scene)),
            text(chain!(legend(&board, MOST_REGIONS, width), figure(&scene))),
        ]);
        print(if step > chosen.first { format!("\n{text}") } else { text })?;
    }
    Ok(())
}

fn width() -> usize {
    let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(io::Result::ok);
    size.map(|(width, _)| width.into()).filter(|&width| width > 0).unwrap_or(WIDTH_OF_A_FILE)
}

/// A whole scene under a title, for a page that is mostly words. `None` unless it is small.
pub fn small_board(title: &Phrase, scene: &Scene) -> Option<String> {
    let board = Board::new(scene, Selection::default().window(scene, SMALL));
    let lines = chain!([styled(DIM, title)], board.lines(false), inset(scene), figure(scene));
    board.window.extent(scene).is_none().then(|| text(lines))
}

fn text(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
