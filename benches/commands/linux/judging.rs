//! `dolligi judge`: how fast it starts programs, how many runs it spends, and how long it takes.

use std::fs;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use super::race::{Runner, print_header, race};
use super::workshop::{DOLLIGI, Workshop, text};

pub fn all(workshop: &Workshop) {
    print_header(&["Judge", "Figure"]);
    small_tests(workshop);
    runs_spent(workshop);
    waits(workshop);
}

/// The judge's own tests, large ones included, run too and count against it.
fn small_tests(workshop: &Workshop) {
    let program = workshop.build("tests/solutions/17822/right/offsets_and_queue.cpp");
    let cases = workshop.made_by(
        "cases",
        "for seed in $(seq 2000); do $0 gen 17822 --style small --seed $seed; done",
    );
    let case = workshop.made_by("case", "$0 gen 17822 --style small");
    let words = [DOLLIGI, "judge", "17822", "--json", "--input", &text(&cases), "--", &program];
    let runs = reports(workshop, &words[2..])[0]["runs"].as_f64().unwrap();
    let shell_loop = format!("for ((run = 0; run < {runs}; run++)); do $0 < $1 > /dev/null; done");
    let shell = Runner::new(&["/bin/bash", "-c", &shell_loop, &program, &text(&case)], &case);
    let [ours, shell] = race(workshop, [Runner::new(&words, &case), shell]);
    println!(
        "| Small tests a second, and a bare shell loop's | {:.0} and {:.0}: {:.2}× |",
        runs / ours.seconds,
        runs / shell.seconds,
        shell.times(&ours),
    );
}

fn runs_spent(workshop: &Workshop) {
    let folders = ["16927", "17822"].map(|problem| format!("tests/solutions/{problem}/wrong"));
    let reports = reports(workshop, &["--json", "--no-sanitizers", &folders[0], &folders[1]]);
    for (name, keys) in [
        ("Runs to shrink", &["shrink_runs"][..]),
        ("Runs to name", &["naming_runs"]),
        ("Both", &["shrink_runs", "naming_runs"]),
    ] {
        let spent = |report: &Value| keys.iter().map(|&key| report[key].as_u64().unwrap()).sum();
        let mut runs: Vec<u64> = reports.iter().map(spent).collect();
        runs.sort_unstable();
        let (count, median, most) = (runs.len(), runs[runs.len() / 2], runs[runs.len() - 1]);
        println!("| {name}, over {count} wrong programs | median {median}, most {most} |");
    }
}

fn waits(workshop: &Workshop) {
    let solutions = [
        "16927/right/deque_rotate.py",
        "16927/right/collections_rotate.java",
        "17822/right/deque_and_set.py",
        "17822/right/breadth_first.java",
    ];
    for solution in solutions {
        let start = Instant::now();
        let report = &reports(workshop, &["--json", &format!("tests/solutions/{solution}")])[0];
        assert_eq!(report["verdict"], "AC");
        println!(
            "| Accepting {solution}, {} runs | {:.1} s |",
            report["runs"],
            start.elapsed().as_secs_f64()
        );
    }
}

fn reports(workshop: &Workshop, arguments: &[&str]) -> Vec<Value> {
    let cache = workshop.path("cache");
    fs::create_dir_all(&cache).unwrap();
    let mut judge = Command::new(DOLLIGI);
    let output = judge
        .arg("judge")
        .args(arguments)
        .env("DOLLIGI_CACHE", cache)
        .env_remove("LD_LIBRARY_PATH")
        .output()
        .unwrap();
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}
