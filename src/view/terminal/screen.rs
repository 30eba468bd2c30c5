//! The full screen, borrowed from the shell and given back however the program ends.

use std::io::{self, Write};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::line::Line;
use crate::view::console::drawable;

pub struct Screen {
    colour: bool,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        ctrlc::set_handler(end_on_signal).map_err(io::Error::other)?;
        terminal::enable_raw_mode()?;
        let choice = anstream::AutoStream::choice(&io::stdout());
        let screen = Self { colour: choice != anstream::ColorChoice::Never };
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Replaces what is shown, in one write so that it does not flicker.
    pub fn draw(&self, lines: Vec<Line>, width: usize) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, terminal::BeginSynchronizedUpdate)?;
        for (row, mut line) in (0..).zip(lines) {
            line.clip(width);
            queue!(bytes, cursor::MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            match self.colour {
                true => write!(bytes, "{line}")?,
                false => write!(bytes, "{}", anstream::adapter::strip_str(&line.to_string()))?,
            }
        }
        queue!(bytes, terminal::EndSynchronizedUpdate)?;
        io::stdout().write_all(drawable(&String::from_utf8_lossy(&bytes)).as_bytes())?;
        io::stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// The player cannot be asked to stop: once its terminal has closed, it never returns from reading.
fn end_on_signal() {
    let _no_more_drawing = io::stdout().lock();
    restore();
    std::process::exit(130);
}

fn restore() {
    // If the terminal has gone, there is nothing left to restore.
    let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}
