//! `show --play` in a pseudo-terminal, watched through a terminal emulator.

use std::io::{Read, Seek, Write};
use std::num::NonZero;
use std::process::Child;
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pts, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use snapbox::cmd::cargo_bin;

use super::{DISCS, RINGS, numbered};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";
const PAGE_DOWN: &str = "\x1b[6~";
const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    pty: Pty,
    /// Kept open, so that its modes can be read after the player has gone.
    device: Pts,
    emulator: vt100::Parser,
    player: Child,
}

impl Terminal {
    /// The input comes on standard input, so the keys have to come from the terminal itself.
    fn open(words: &str, input: &str, no_colour: &str) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
        let command =
            Command::new(cargo_bin!("dolligi")).args(["show", "--play"]).args(words.split(' '));
        Self::start(command.env("NO_COLOR", no_colour).stdin(file))
    }

    fn start(command: Command) -> Self {
        let (pty, device) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let mut command = command.env("TERM", "xterm");
        let player = command.spawn_borrowed(&device).unwrap();
        let [rows, columns] = [24, 80].map(|side| NonZero::new(side).unwrap());
        let mut terminal =
            Self { pty, device, emulator: vt100::Parser::new(rows, columns, 0), player };
        terminal.press("", "Space");
        terminal
    }

    fn wait_until(&mut self, wanted: &str, is_so: impl Fn(&vt100::Screen) -> bool) {
        let (start, mut bytes) = (Instant::now(), [0; 4096]);
        while !is_so(self.emulator.screen()) {
            assert!(
                start.elapsed() < PATIENCE,
                "no {wanted} in\n{}",
                self.emulator.screen().contents()
            );
            let second = Timespec { tv_sec: 1, tv_nsec: 0 };
            if poll(&mut [PollFd::new(&self.pty, PollFlags::IN)], Some(&second)) == Ok(1) {
                let count = self.pty.read(&mut bytes).unwrap();
                self.emulator.process(&bytes[..count]);
            }
        }
    }

    /// Types `keys`, and waits for `text` to be on the screen.
    fn press(&mut self, keys: &str, text: &str) {
        self.pty.write_all(keys.as_bytes()).unwrap();
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    fn resize(&mut self, rows: u16, columns: u16) {
        self.emulator.set_size(NonZero::new(rows).unwrap(), NonZero::new(columns).unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.device)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
    }

    fn assert_restored(&mut self, code: i32) {
        self.wait_until("shell", |screen| !screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(self.player.wait().unwrap().code(), Some(code));
        assert!(!self.is_raw());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.player.kill().and_then(|()| self.player.wait());
    }
}

#[test]
fn it_steps_jumps_and_plays_to_the_end() {
    let mut terminal = Terminal::open("rings --locale en", RINGS, "");
    terminal.press(RIGHT, "2 ←  3 ←  4 ←  5 ← 10");
    terminal.press(LEFT, "Step 0 of 16");
    terminal.press(END, "3 ←  4 ←  5 ← 10 ← 15");
    terminal.press(HOME, "Step 0 of 16");
    terminal.press("19\x7f2", "Go to step 12_");
    terminal.press("\r", "Step 12 of 16");
    terminal.press("--", "Paused  0.25×");
    terminal.press(" ", "Playing 0.25×");
    terminal.press(" ", "Paused  0.25×");
    terminal.press(&format!("{HOME}+++++++ "), "Step 16 of 16");
    terminal.press("", "Paused  32×");
}

#[test]
fn it_scrolls_no_further_than_the_grid_and_follows_a_resize() {
    let input = numbered(30, 40, 1_000_000_000);
    let mut terminal = Terminal::open("rings --locale en --steps 999999999", &input, "");
    terminal.press("", "Step 999999999 of 1000000000");
    terminal.press("jjkl", "Rows 2..7 of 30, columns 2..");
    terminal.press(&(PAGE_DOWN.repeat(5) + &"l".repeat(50)), "Rows 25..30 of 30, columns 31..40");
    terminal.press("kh", "Rows 24..29 of 30, columns 30..39");
    terminal.resize(1, 4);
    terminal.press(RIGHT, "");
    terminal.resize(42, 120);
    terminal.press("", "Rows 19..30 of 30");
}

#[test]
fn tab_moves_between_cases_in_korean() {
    let mut terminal = Terminal::open("discs --locale ko", &format!("{DISCS}1 2 0\n4 5\n"), "");
    terminal.press(END, "답: 35");
    terminal.press("\t", "케이스 2 / 2");
    terminal.press("", "답: 9");
}

#[test]
fn a_line_is_cut_at_the_edge_of_the_screen_and_hangul_never_in_half() {
    let mut terminal = Terminal::open("discs --locale ko --steps 2", DISCS, "");
    terminal.resize(24, 8);
    terminal.press(RIGHT, "3 / 6단\n");
    let screen = terminal.emulator.screen();
    assert!(!(0..24).any(|row| screen.row_wrapped(row)), "{}", screen.contents());
}

#[test]
fn no_color_takes_the_colours_and_leaves_the_marks() {
    for (no_colour, is_coloured) in [("", true), ("1", false)] {
        let mut terminal = Terminal::open("discs --locale en --steps 2", DISCS, no_colour);
        terminal.press("", "═[5]  1   7  [5]═");
        let five = terminal.emulator.screen().cell(5, 6).unwrap();
        assert_eq!((five.contents(), five.fgcolor() != vt100::Color::Default), ("5", is_coloured));
    }
}

#[test]
fn every_way_out_restores_the_terminal() {
    for key in ["q", "\x1b", "\x03"] {
        let mut terminal = Terminal::open("rings --locale en", RINGS, "");
        assert!(terminal.is_raw() && terminal.emulator.screen().alternate_screen());
        terminal.press(key, "");
        terminal.assert_restored(0);
    }
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let mut terminal = Terminal::open("rings --locale en", RINGS, "");
        kill_process(Pid::from_child(&terminal.player), signal).unwrap();
        terminal.assert_restored(130);
    }
}

#[test]
fn it_ends_when_its_terminal_closes() {
    let mut terminal = Terminal::open("rings --locale en", RINGS, "");
    (terminal.pty, terminal.device) = pty_process::blocking::open().unwrap();
    let start = Instant::now();
    while terminal.player.try_wait().unwrap().is_none() {
        assert!(start.elapsed() < PATIENCE, "the player is still running");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn with_no_input_it_plays_the_example_and_a_hangul_key_quits() {
    let words = ["show", "rings", "--locale", "en"];
    let mut terminal = Terminal::start(Command::new(cargo_bin!("dolligi")).args(words));
    terminal.press("", "Step 0 of 16");
    terminal.press("ㅂ", "this is the example");
    terminal.assert_restored(0);
}
