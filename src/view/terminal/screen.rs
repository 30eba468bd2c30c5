//! The full screen, borrowed from the shell and given back however the player ends.

use std::io::{self, Write};
use std::time::Instant;

use crossterm::event::{self, Event};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use dolligi_engine::problem::scene::Steps;

use super::frame::frame;
use super::player::Player;
use crate::view::console::drawable;
use crate::view::selection::Selection;

/// Plays the runs of one or more cases, from the start of `selection`, until the user quits.
pub fn play(runs: &mut [Box<dyn Steps + '_>], selection: Selection) -> io::Result<()> {
    ctrlc::set_handler(end_on_signal).map_err(io::Error::other)?;
    terminal::enable_raw_mode()?;
    let _screen = Screen;
    execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
    let mut player = Player::new(selection, runs.len(), runs[0].last());
    loop {
        let run = &mut runs[player.case];
        let (width, height) = terminal::size()?;
        player.last = run.last();
        let lines = frame(&run.scene(player.step), &mut player, width.into(), height.into());
        draw(lines, width.into())?;

        if let Some(due) = player.due
            && !event::poll(due.saturating_duration_since(Instant::now()))?
        {
            player.tick();
        } else if let Event::Key(key) = event::read()?
            && !key.is_release()
            && player.press(key).is_break()
        {
            return Ok(());
        }
    }
}

/// Replaces what is shown, in one write so that it does not flicker.
fn draw(lines: Vec<String>, width: usize) -> io::Result<()> {
    let has_colour = anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let mut bytes = Vec::new();
    queue!(bytes, terminal::BeginSynchronizedUpdate)?;
    for (row, line) in (0..).zip(lines) {
        let line = if has_colour { line } else { console::strip_ansi_codes(&line).into() };
        queue!(bytes, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
        bytes.extend(drawable(&console::truncate_str(&line, width, "")).as_bytes());
    }
    queue!(bytes, terminal::EndSynchronizedUpdate)?;
    io::stdout().write_all(&bytes)?;
    io::stdout().flush()
}

/// Gives the screen back when it is dropped.
struct Screen;

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing left to restore.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

/// The player cannot be asked to stop: once its terminal has closed, it never returns from reading.
fn end_on_signal() {
    let _no_more_drawing = io::stdout().lock();
    drop(Screen);
    std::process::exit(130);
}
