//! Runs commands in turn, file to file, and takes each one's median.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use super::workshop::{DOLLIGI, Workshop, succeed};

/// Rounds go on until both of these are reached.
const FEWEST_ROUNDS: usize = 3;
const SHORTEST: Duration = Duration::from_secs(2);

pub struct Runner {
    words: Vec<String>,
    input: PathBuf,
}

pub struct Score {
    pub seconds: f64,
    pub peak_mebibytes: f64,
    output: PathBuf,
}

impl Runner {
    /// It gets `input` as its standard input.
    pub fn new(words: &[&str], input: &Path) -> Self {
        Self { words: words.iter().map(|&word| word.to_owned()).collect(), input: input.to_owned() }
    }

    pub fn copy(input: &Path) -> Self {
        Self::new(&["/bin/dd", "bs=256k", "status=none"], input)
    }

    pub fn solve(problem: &str, input: &Path) -> Self {
        Self::new(&[DOLLIGI, "solve", problem], input)
    }

    /// The same command, reading from a pipe.
    pub fn piped(self) -> Self {
        let shell = ["/bin/sh", "-c", "cat | \"$@\"", "sh"].map(String::from);
        Self { words: shell.into_iter().chain(self.words).collect(), ..self }
    }

    #[expect(clippy::zombie_processes, reason = "wait4 reaps the child, and tells its memory too")]
    fn run(&self, output: &Path) -> Score {
        let _ = fs::remove_file(output);
        let mut command = Command::new(&self.words[0]);
        // Cargo's library path would slow every start by the folders that the loader must search.
        command.args(&self.words[1..]).env_remove("PYTHONUNBUFFERED").env_remove("LD_LIBRARY_PATH");
        command.stdin(File::open(&self.input).unwrap()).stdout(File::create(output).unwrap());
        let start = Instant::now();
        let child = command.spawn().unwrap();
        // SAFETY: zeros are a valid `rusage`.
        let (mut status, mut usage) = (0, unsafe { std::mem::zeroed() });
        // SAFETY: both pointers are to live values of the right types.
        unsafe { libc::wait4(child.id() as i32, &mut status, 0, &mut usage) };
        let seconds = start.elapsed().as_secs_f64();
        assert_eq!(status, 0, "{command:?} failed");
        Score {
            seconds,
            peak_mebibytes: usage.ru_maxrss as f64 / 1024.0,
            output: output.to_owned(),
        }
    }
}

pub fn race<const N: usize>(workshop: &Workshop, runners: [Runner; N]) -> [Score; N] {
    let (start, mut scores) = (Instant::now(), [(); N].map(|()| Vec::new()));
    while scores[0].len() < FEWEST_ROUNDS || start.elapsed() < SHORTEST {
        for (lane, runner) in runners.iter().enumerate() {
            scores[lane].push(runner.run(&workshop.path(&format!("output{lane}"))));
        }
    }
    scores.map(|mut scores| {
        scores.sort_by(|first, second| first.seconds.total_cmp(&second.seconds));
        scores.swap_remove(scores.len() / 2)
    })
}

/// Spaces at the ends of lines do not count.
pub fn assert_same_output(scores: &[Score]) {
    for other in &scores[1..] {
        succeed(Command::new("diff").arg("-qZ").arg(&scores[0].output).arg(&other.output));
    }
}

impl Score {
    pub fn time(&self) -> String {
        match self.seconds * 1000.0 {
            milliseconds @ ..10.0 => format!("{milliseconds:.2} ms"),
            milliseconds @ ..1000.0 => format!("{milliseconds:.0} ms"),
            _ => format!("{:.2} s", self.seconds),
        }
    }

    pub fn times(&self, other: &Self) -> f64 {
        self.seconds / other.seconds
    }
}

pub fn print_header(names: &[&str]) {
    println!("| {} |\n|{}", names.join(" | "), "---|".repeat(names.len()));
}
