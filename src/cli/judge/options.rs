//! The flags that say how to build, run and test, and how to give them again.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use dolligi_judge::language::Language;
use dolligi_judge::plan::{Overrides, Settings};

use crate::cli::help;
use crate::cli::names::{ProblemFlags, number};

const MEGABYTES: RangeInclusive<u64> = 1..=65536;

/// Which tests to judge with.
#[derive(Clone, clap::Args)]
pub struct Options {
    #[arg(long, value_name = "FILE", help = help::text!(
        "Try the cases in this file first; may be repeated",
        "이 파일의 입력을 먼저 채점합니다. 여러 번 지정할 수 있습니다",
    ))]
    input: Vec<PathBuf>,

    #[arg(long, value_name = "DIR", help = help::text!(
        "Try this folder's saved tests first, such as 1.in with 1.out",
        "1.in과 1.out처럼 이 폴더에 저장된 테스트를 먼저 채점합니다",
    ))]
    tests: Vec<PathBuf>,

    #[arg(long, value_name = "DURATION", value_parser = duration, help = help::text!(
        "Once the usual tests pass, go on with fresh ones for this long, such as 30s or 5m",
        "기본 테스트를 통과하면 이 시간 동안 새 테스트로 반례를 더 찾습니다(예: 30s, 5m)",
    ))]
    stress: Option<Duration>,

    #[arg(long, value_name = "N", default_value = "0", value_parser = number(0..=u64::MAX), help = help::text!(
        "Another seed gives other tests",
        "시드를 바꾸면 다른 테스트를 만듭니다",
    ))]
    seed: u64,

    #[arg(long, help = help::text!(
        "Do not build C and C++ again with the sanitizers",
        "C와 C++를 새니타이저로 다시 컴파일하지 않습니다",
    ))]
    no_sanitizers: bool,

    #[arg(long, value_name = "N", value_parser = number(1..=64_usize), help = help::text!(
        "Run this many small tests side by side [default: one for each core, up to 4]",
        "작은 테스트를 이 개수만큼 동시에 실행합니다 [기본값: 코어 수, 최대 4]",
    ))]
    jobs: Option<usize>,

    #[arg(long, help = help::text!(
        "Start a new Python or JVM for every test, which is slower",
        "테스트마다 Python이나 JVM을 새로 시작합니다. 더 느립니다",
    ))]
    fresh: bool,

    #[command(flatten)]
    program: ProgramOptions,
}

/// How to build and run a program, and under which limits.
#[derive(Clone, clap::Args)]
pub struct ProgramOptions {
    #[arg(long, value_name = "NAME", ignore_case = true, help = help::text!(
        "c, cpp, java, kotlin, python, pypy, javascript or rust [default: by extension]",
        "c, cpp, java, kotlin, python, pypy, javascript, rust 중 하나 [기본값: 확장자로 판단]",
    ))]
    language: Option<Language>,

    #[arg(long, value_name = "DURATION", value_parser = duration, help = help::text!(
        "CPU time for a test; a warning past it, and a rejection past twice it",
        "테스트당 CPU 시간. 넘으면 경고하고, 두 배를 넘으면 시간 초과입니다",
    ))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "DURATION", value_parser = duration, help = help::text!(
        "Time on the clock for a test",
        "테스트당 실제 경과 시간",
    ))]
    wall_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = number(MEGABYTES), help = help::text!(
        "Memory for a test",
        "테스트당 메모리",
    ))]
    memory_limit: Option<u64>,

    #[arg(long, value_name = "MB", value_parser = number(MEGABYTES), help = help::text!(
        "The size of the stack",
        "스택 크기",
    ))]
    stack_limit: Option<u64>,

    #[arg(long, value_name = "MB", value_parser = number(MEGABYTES), help = help::text!(
        "Output for a test",
        "테스트당 출력 크기",
    ))]
    output_limit: Option<u64>,

    #[arg(long, value_name = "COMMAND", conflicts_with = "command", help = help::text!(
        "Build with this, such as 'g++ -std=c++20 {{source}} -o {{program}}'",
        "컴파일 명령(예: 'g++ -std=c++20 {{source}} -o {{program}}')",
    ))]
    build: Option<String>,

    #[arg(long, value_name = "COMMAND", conflicts_with = "command", help = help::text!(
        "Run with this, such as 'ruby {{source}}'",
        "실행 명령(예: 'ruby {{source}}')",
    ))]
    run: Option<String>,

    #[command(flatten)]
    problem: ProblemFlags,
}

impl From<Options> for Settings {
    fn from(options: Options) -> Self {
        Self {
            seed: options.seed,
            stress: options.stress,
            inputs: options.input,
            test_folders: options.tests,
            use_sanitizers: !options.no_sanitizers,
            jobs: options.jobs,
            is_fresh: options.fresh,
            ..options.program.into()
        }
    }
}

impl From<ProgramOptions> for Settings {
    fn from(options: ProgramOptions) -> Self {
        Self {
            language: options.language,
            build: options.build,
            run: options.run,
            limits: Overrides {
                time: options.time_limit,
                wall: options.wall_limit,
                memory: options.memory_limit,
                stack: options.stack_limit,
                output: options.output_limit,
            },
            use_sanitizers: true,
            ..options.problem.settings()
        }
    }
}

/// A flag's name, and its value if it takes one.
pub type Flag = (&'static str, Option<String>);

/// The flags that build and run a program as `settings` does.
pub fn program_flags(settings: &Settings) -> Vec<Flag> {
    let Overrides { time, wall, memory, stack, output } = settings.limits;
    let language = settings.language.and_then(|language| language.to_possible_value());
    let flags = [
        ("--language", language.map(|value| value.get_name().to_owned())),
        ("--build", settings.build.clone()),
        ("--run", settings.run.clone()),
        ("--time-limit", time.map(seconds)),
        ("--wall-limit", wall.map(seconds)),
        ("--memory-limit", memory.map(|size| size.to_string())),
        ("--stack-limit", stack.map(|size| size.to_string())),
        ("--output-limit", output.map(|size| size.to_string())),
    ];
    let given = flags.into_iter().filter(|(_, value)| value.is_some());
    given.chain(settings.is_unconfined.then_some(("--no-sandbox", None))).collect()
}

/// The flags that choose the same tests as `settings`.
pub fn test_flags(settings: &Settings) -> Vec<Flag> {
    let mut flags = Vec::new();
    for (name, paths) in [("--input", &settings.inputs), ("--tests", &settings.test_folders)] {
        flags.extend(paths.iter().map(|path| (name, Some(path.display().to_string()))));
    }
    flags.extend((settings.seed != 0).then(|| ("--seed", Some(settings.seed.to_string()))));
    flags.extend(settings.stress.map(|time| ("--stress", Some(seconds(time)))));
    flags.extend((!settings.use_sanitizers).then_some(("--no-sanitizers", None)));
    flags
}

pub fn seconds(time: Duration) -> String {
    time.as_secs_f64().to_string()
}

pub fn duration(text: &str) -> Result<Duration, String> {
    const WEEK: f64 = 7.0 * 24.0 * 3600.0;
    let units = [("ms", 0.001), ("s", 1.0), ("m", 60.0), ("h", 3600.0), ("", 1.0)];
    let read = |(unit, size)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * size);
    let seconds = units.into_iter().find_map(read).filter(|it| (0.001..=WEEK).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or(help::text!(
        "Give a time from 1ms to 168h, such as 2, 1.5s, 500ms or 5m.",
        "1ms부터 168h까지의 시간을 2, 1.5s, 500ms, 5m처럼 쓰세요.",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_take_a_unit_or_are_seconds() {
        let milliseconds = |text| duration(text).ok().map(|time| time.as_millis());
        let read = ["2", "1.5s", "500ms", "5m", "1h"].map(milliseconds);
        assert_eq!(read, [2000, 1500, 500, 300_000, 3_600_000].map(Some));
        assert_eq!(["0", "-1", "inf", "NaN", "1e30", "s", "1d"].map(milliseconds), [None; 7]);
    }
}
