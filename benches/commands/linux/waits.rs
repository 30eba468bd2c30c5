//! How long a learner waits: with an empty cache, and when the same command is given again.

use std::process::Command;
use std::time::Instant;

use tempfile::TempDir;

use super::race::print_header;
use super::workshop::{DOLLIGI, Workshop, succeed, text};

pub fn all(workshop: &Workshop) {
    let programs = workshop.path("programs");
    succeed(Command::new("tools/write-solutions").arg(&programs));
    succeed(dolligi(workshop).args(["add", "examples"]).stdout(std::process::Stdio::null()));
    let path = |name: &str| text(&programs.join(name));
    print_header(&["Work", "First", "Again"]);
    for (language, right, wrong) in [
        ("Python", "deque_and_set.py", "no_wrap.py"),
        ("Java", "breadth_first.java", "no_wrap.java"),
        ("C++", "offsets_and_queue.cpp", "tie_goes_up.cpp"),
        ("C", "mark_then_erase.c", "always_adjust.c"),
    ] {
        let [right, wrong] = [("right", right), ("wrong", wrong)]
            .map(|(kind, name)| path(&format!("17822/{kind}/{name}")));
        time(workshop, &format!("Accept {language} for 17822"), &[&right], 0);
        time(workshop, &format!("Reject, shrink and name {language}"), &[&wrong, "--no-locate"], 1);
        time(workshop, &format!("The same with its places, {language}"), &[&wrong], 1);
    }
    time(
        workshop,
        "Accept Python for a collection's problem",
        &["sandbags", "examples/sandbags/reference.py"],
        0,
    );
    time(workshop, "A class: the programs for 14499", &[&path("14499")], 1);
}

fn dolligi(workshop: &Workshop) -> Command {
    let mut command = Command::new(DOLLIGI);
    // Cargo's library path would slow every start.
    command.env_remove("LD_LIBRARY_PATH").env("DOLLIGI_DATA", workshop.path("data"));
    command
}

fn time(workshop: &Workshop, work: &str, arguments: &[&str], exit_code: i32) {
    let cache = TempDir::new().unwrap();
    let [first, again] = [(); 2].map(|()| {
        let started = Instant::now();
        let output = dolligi(workshop)
            .arg("judge")
            .args(arguments)
            .env("DOLLIGI_CACHE", cache.path())
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(exit_code), "{output:?}");
        started.elapsed().as_secs_f64()
    });
    println!("| {work} | {first:.2} s | {again:.2} s |");
}
