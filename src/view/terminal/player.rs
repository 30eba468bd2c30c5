//! The full-screen player: where it is in the run, and what each key does about that.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use dolligi_engine::problem::scene::Position;

use crate::view::selection::Selection;

/// In steps a second.
pub const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
const USUAL_SPEED: usize = 2;
const PAGE: usize = 10;
/// Any number of this many digits is a `u64`.
const MOST_DIGITS: usize = 19;

#[derive(Default)]
pub struct Player {
    pub case: usize,
    pub cases: usize,
    pub step: u64,
    pub last: u64,
    /// An index of [`SPEEDS`].
    pub speed: usize,
    /// When to take the next step, while playing.
    pub due: Option<Instant>,
    /// The top left place in view.
    pub corner: Position,
    /// The digits so far of a step to jump to.
    pub typed: String,
}

impl Player {
    pub fn new(selection: Selection, cases: usize, last: u64) -> Self {
        let [top, left] = [selection.rows, selection.columns]
            .map(|side| side.map_or(0, |side| side.first as usize - 1));
        let step = selection.steps(0, last).first;
        Self { cases, step, last, corner: (top, left), speed: USUAL_SPEED, ..Self::default() }
    }

    fn go(&mut self, step: u64, is_playing: bool) {
        let wait = Duration::from_secs(1).div_f64(SPEEDS[self.speed]);
        self.step = step.min(self.last);
        self.due = is_playing.then(|| Instant::now() + wait);
    }

    pub fn tick(&mut self) {
        self.go(self.step + 1, self.step + 1 < self.last);
    }

    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let Self { step, last, due, corner: (ref mut top, ref mut left), ref mut typed, .. } =
            *self;
        let shifted = key.modifiers.contains(KeyModifiers::SHIFT);
        // Each letter has the Hangul that shares its key.
        match key.code {
            KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => return Break(()),
            KeyCode::Esc if !typed.is_empty() => typed.clear(),
            KeyCode::Char('q' | 'ㅂ') | KeyCode::Esc => return Break(()),

            KeyCode::Char(digit @ '0'..='9') if typed.len() < MOST_DIGITS => typed.push(digit),
            KeyCode::Backspace => drop(typed.pop()),
            KeyCode::Enter => {
                if let Ok(step) = std::mem::take(typed).parse() {
                    self.go(step, false);
                }
            }

            KeyCode::Up | KeyCode::Char('k' | 'ㅏ') => *top = top.saturating_sub(1),
            KeyCode::Down | KeyCode::Char('j' | 'ㅓ') => *top += 1,
            KeyCode::PageUp => *top = top.saturating_sub(PAGE),
            KeyCode::PageDown => *top += PAGE,
            KeyCode::Char('h' | 'ㅗ') => *left = left.saturating_sub(1),
            KeyCode::Char('l' | 'ㅣ') => *left += 1,
            KeyCode::Left if shifted => *left = left.saturating_sub(1),
            KeyCode::Right if shifted => *left += 1,

            KeyCode::Left => self.go(step.saturating_sub(1), false),
            KeyCode::Right => self.go(step + 1, false),
            KeyCode::Home => self.go(0, false),
            KeyCode::End => self.go(last, false),
            KeyCode::Tab => {
                self.case = (self.case + 1) % self.cases;
                self.go(0, false);
            }

            KeyCode::Char(' ') => self.go(if step == last { 0 } else { step }, due.is_none()),
            KeyCode::Char('+' | '=') => self.set_speed(self.speed + 1),
            KeyCode::Char('-') => self.set_speed(self.speed.saturating_sub(1)),
            _ => {}
        }
        Continue(())
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.go(self.step, self.due.is_some());
    }
}
