//! The full screen, borrowed from the shell and given back however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use super::line::Line;

static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    colour: bool,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        // A signal would end the process without running `drop`.
        ctrlc::set_handler(|| SIGNALLED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        terminal::enable_raw_mode()?;
        let choice = anstream::AutoStream::choice(&io::stdout());
        let screen = Self { colour: choice != anstream::ColorChoice::Never };
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Whether a signal has asked the process to end.
    pub fn is_signalled(&self) -> bool {
        SIGNALLED.load(Ordering::Relaxed)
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
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing left to restore.
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
