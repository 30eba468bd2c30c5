//! The full-screen player: where it is in the run, and what each key does about that.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use dolligi_engine::problem::scene::Steps;

use super::frame::{Controls, frame};
use super::screen::Screen;
use crate::view::selection::Selection;

const SPEEDS: [f64; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 32.0];
const USUAL_SPEED: usize = 2;
const PAGE: usize = 10;
/// Any number of this many digits is a `u64`.
const MOST_DIGITS: usize = 19;

/// Plays the runs of one or more cases, from the start of `selection`, until the user quits.
pub fn play(runs: &mut [Box<dyn Steps + '_>], selection: Selection) -> io::Result<()> {
    let screen = Screen::open()?;
    let mut player = Player::new(selection, runs.len(), runs[0].last());
    loop {
        let run = &mut runs[player.controls.case];
        let (width, height) = crossterm::terminal::size()?;
        let size = (usize::from(width), usize::from(height));
        player.controls.last = run.last();
        screen.draw(frame(&run.scene(player.controls.step), &mut player.controls, size), size.0)?;

        match next_event(player.due)? {
            Some(Event::Key(key)) if !key.is_release() => {
                if player.press(key).is_break() {
                    return Ok(());
                }
            }
            Some(_) => {}
            None => player.tick(),
        }
    }
}

/// `None` once `due` has come.
fn next_event(due: Option<Instant>) -> io::Result<Option<Event>> {
    match due {
        Some(due) if !event::poll(due.saturating_duration_since(Instant::now()))? => Ok(None),
        _ => event::read().map(Some),
    }
}

struct Player {
    controls: Controls,
    speed: usize,
    /// When to take the next step, while playing.
    due: Option<Instant>,
}

impl Player {
    fn new(selection: Selection, cases: usize, last: u64) -> Self {
        let [top, left] = [selection.rows, selection.columns]
            .map(|side| side.map_or(0, |side| side.first as usize - 1));
        let step = selection.steps(0, last).first;
        let (corner, speed) = ((top, left), SPEEDS[USUAL_SPEED]);
        let controls = Controls { cases, step, last, corner, speed, ..Controls::default() };
        Self { controls, speed: USUAL_SPEED, due: None }
    }

    fn set_playing(&mut self, playing: bool) {
        let speed = SPEEDS[self.speed];
        self.due = playing.then(|| Instant::now() + Duration::from_secs(1).div_f64(speed));
        self.controls.playing = playing;
        self.controls.speed = speed;
    }

    fn go(&mut self, step: u64) {
        self.controls.step = step.min(self.controls.last);
        self.set_playing(false);
    }

    fn tick(&mut self) {
        self.go(self.controls.step + 1);
        self.set_playing(self.controls.step < self.controls.last);
    }

    fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let Controls { step, last, playing, .. } = self.controls;
        let (top, left) = &mut self.controls.corner;
        let typed = &mut self.controls.typed;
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
                    self.go(step);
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

            KeyCode::Left => self.go(step.saturating_sub(1)),
            KeyCode::Right => self.go(step + 1),
            KeyCode::Home => self.go(0),
            KeyCode::End => self.go(last),
            KeyCode::Tab => {
                self.controls.case = (self.controls.case + 1) % self.controls.cases;
                self.go(0);
            }

            KeyCode::Char(' ') => {
                self.go(if step == last { 0 } else { step });
                self.set_playing(!playing);
            }
            KeyCode::Char('+' | '=') => self.set_speed(self.speed + 1),
            KeyCode::Char('-') => self.set_speed(self.speed.saturating_sub(1)),
            _ => {}
        }
        Continue(())
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.set_playing(self.controls.playing);
    }
}
