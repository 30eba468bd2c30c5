//! Scenes as lines of styled text: printed one after another, or played on the full screen.

mod board;
mod frame;
mod gears;
mod legend;
mod player;
mod printed;
mod screen;

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::scene::{Cell, Mark, Scene};
pub use printed::{print_steps, small_board};
pub use screen::play;

use super::{BAD, DIM, STRONG};

/// Spaces at the end are left bare, so that a line can be trimmed.
fn styled(style: Style, text: impl Display) -> String {
    let text = text.to_string();
    match text.split_at(text.trim_end().len()) {
        ("", _) => text,
        (words, spaces) => format!("{style}{words}{style:#}{spaces}"),
    }
}

/// The terminal's own colours, which its theme keeps readable. Red is left for links.
fn colour(region: Option<usize>) -> Style {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Yellow};
    let colours = [Cyan, Yellow, Magenta, Green, Blue];
    region.map_or(Style::new(), |region| colours[region % colours.len()].on_default())
}

/// A cell's value between its marks, which say in shape all that its colour says.
fn marked(cell: Cell, digits: usize) -> String {
    let (own, width) = (colour(cell.region), digits + 1);
    let (style, text, after) = match (cell.value.map(|value| value.to_string()), cell.mark) {
        (None, Some(Mark::Erased)) => (BAD, "×".into(), ' '),
        (None, _) => (DIM, "·".into(), ' '),
        (Some(value), None | Some(Mark::Erased)) => (own, value, ' '),
        (Some(value), Some(Mark::Picked)) => (own.bold(), format!("[{value}"), ']'),
        (Some(value), Some(Mark::Up)) => (own, value, '▲'),
        (Some(value), Some(Mark::Down)) => (own, value, '▼'),
        (Some(value), Some(Mark::Stays)) => (own, value, '='),
        (Some(value), Some(Mark::Robot)) => (own.bold(), value, '●'),
        (Some(value), Some(Mark::Die)) => (own.bold(), value, '■'),
    };
    styled(style, format!("{text:>width$}{after}"))
}

/// The step's number and title, and its caption below them.
fn heading(scene: &Scene, step: u64, last: u64, width: usize) -> Vec<String> {
    let mut title = styled(STRONG, phrase!("Step {step} of {last}", "{step} / {last}단계"));
    title.extend(scene.title.as_ref().map(|words| format!(" · {words}")));
    let caption = textwrap::wrap(scene.caption.as_str(), width).into_iter().map(String::from);
    [title].into_iter().chain(caption).collect()
}
