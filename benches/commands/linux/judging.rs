//! `dolligi judge`: how fast it starts programs, and how fast it tries edits.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;

use super::race::{Runner, print_header, race};
use super::workshop::{DOLLIGI, Workshop, succeed, text};

pub fn all(workshop: &Workshop) {
    print_header(&["Judge", "Figure"]);
    small_tests(workshop);
    screen(workshop);
}

/// The search for a fix, on the first wrong programs for 17822 in each language.
fn screen(workshop: &Workshop) {
    succeed(Command::new("tools/write-solutions").arg(workshop.path("programs")));
    let entries = fs::read_dir(workshop.path("programs/17822/wrong")).unwrap();
    let files = entries.map(|entry| text(&entry.unwrap().path())).sorted().collect_vec();
    for (language, extension) in
        [("Python", ".py"), ("Java", ".java"), ("C++", ".cpp"), ("C", ".c")]
    {
        let own = files.iter().filter(|file| file.ends_with(extension)).take(2);
        let search =
            |file: &String| reports(workshop, &["--json", "--locate-time=12", "17822", file]);
        let reports = own.flat_map(search).collect_vec();
        let [runs, time] = ["screen_runs", "screen_ms"]
            .map(|key| reports.iter().map(|it| it[key].as_f64().unwrap()).sum::<f64>());
        println!("| Runs a second in the screen, {language} | {:.0} |", 1000.0 * runs / time);
    }
}

/// Both run the same cases. The judge always adds its own tests, so its time without the cases
/// is taken off.
fn small_tests(workshop: &Workshop) {
    let program = workshop.build("tests/solutions/17822/right/offsets_and_queue.cpp");
    let folder = text(&workshop.path("cases"));
    fs::create_dir(&folder).unwrap();
    let generate = "$0 gen 17822 --style small --seed $seed";
    let script = format!("for seed in $(seq 1000); do {generate} > '{folder}'/$seed.in; done");
    let nothing = workshop.made_by("nothing", &script);

    let with = [DOLLIGI, "judge", "17822", "--json", "--tests", &folder, "--", &program];
    let without = [DOLLIGI, "judge", "17822", "--json", "--", &program];
    let shell_loop = r#"for case in "$1"/*.in; do "$0" < "$case" > /dev/null; done"#;
    let shell = ["/bin/bash", "-c", shell_loop, &program, &folder];
    let runs = |words: &[&str]| reports(workshop, &words[2..])[0]["runs"].as_f64().unwrap();
    let small_runs = runs(&with) - runs(&without);
    let runners = [&with[..], &without, &shell].map(|words| Runner::new(words, &nothing));
    let [with, without, shell] = race(workshop, runners);
    let (ours, shell) = (small_runs / (with.seconds - without.seconds), 1000.0 / shell.seconds);
    println!(
        "| Small tests a second, and a bare shell loop's | {ours:.0} and {shell:.0}: {:.2}× |",
        ours / shell
    );
}

fn reports(workshop: &Workshop, arguments: &[&str]) -> Vec<Value> {
    let cache = workshop.path("cache");
    fs::create_dir_all(&cache).unwrap();
    let mut judge = Command::new(DOLLIGI);
    let output = judge
        .args(["judge", "--no-locate"])
        .args(arguments)
        .env("DOLLIGI_CACHE", cache)
        .env_remove("LD_LIBRARY_PATH")
        .output()
        .unwrap();
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}
