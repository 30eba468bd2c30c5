//! What a time-out tells: which loop ran on, whether it slept, and whether PyPy would do.

use serde_json::Value;

use crate::desk::{BODY_LINE, Desk, assert_says, assert_verdict, c_program, edited, judge_c};

#[track_caller]
fn assert_blames_loop(report: &Value, line: u64) {
    assert_eq!(report["verdict"], "TLE", "{report:#}");
    assert_eq!(report["places"][0]["line"], line, "{report:#}");
    assert_eq!(report["places"][0]["evidence"], "loop", "{report:#}");
}

#[test]
#[cfg(unix)]
fn c_is_told_its_long_loop_and_not_the_short_one_inside() {
    let body = "for (volatile int i = 0; i < 9; i *= 1)\n for (int j = 0; j < 3; j++) i = i * j;";
    let desk = Desk::with("a.c", c_program(body));
    assert_blames_loop(&desk.report(&["a.c", "--time-limit=0.1", "--locate-time=10"]), BODY_LINE);
}

#[test]
#[ignore = "needs Python"]
fn python_is_told_its_long_loop() {
    let source =
        "def spin():\n    n = 0\n    while n < 1:\n        for k in (1, 2): n *= k\nspin()\n";
    assert_blames_loop(
        &Desk::with("a.py", source).report(&["a.py", "--time-limit=0.3", "--locate-time=10"]),
        3,
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_told_its_long_loop() {
    let source = "class Main { public static void main(String[] args) {
                      long n = args.length;
                      while (n < 1) n *= 2;
                  } }";
    let report = Desk::with("Main.java", source).report(&[
        "Main.java",
        "--time-limit=0.4",
        "--locate-time=10",
    ]);
    assert_blames_loop(&report, 3);
}

#[test]
fn only_a_program_that_slept_is_told_so() {
    let flags = ["--wall-limit=300ms"];
    assert_says(&judge_c("sleep(600);", &flags)["cause"], "asleep");
    let busy = judge_c("for (volatile int i = 0;;) i = 1;", &flags);
    assert_says(&busy["cause"], "Still running after 0.3 s");
    assert!(!busy["cause"].as_str().unwrap().contains("asleep"), "{busy:#}");
}

#[test]
#[cfg(target_os = "linux")]
fn time_spent_waiting_for_a_core_does_not_count() {
    use std::process::Command;

    // On one test the program gives way to a busy loop on its core, for over twice the wall limit.
    let body = r#"int sched_yield(void); char mark[999]; sprintf(mark, "%s/waited", getenv("DESK"));
                  if (!fopen(mark, "r") && fopen(mark, "w"))
                      for (time_t start = time(0); time(0) < start + 2;) sched_yield();
                  solve();"#;
    let desk = Desk::with("a.c", c_program(body));
    let core = rustix::thread::sched_getcpu().to_string();
    let busy_loop = ["-c", &core, "timeout", "20", "sh", "-c", "while :; do :; done"];
    let mut load = Command::new("taskset").args(busy_loop).spawn().unwrap();
    let run = format!("--run=taskset -c {core} nice -n 19 {{program}}");
    let report =
        desk.report(&["a.c", &run, "--wall-limit=400ms", "--no-sandbox", "--no-sanitizers"]);
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&load),
        rustix::process::Signal::TERM,
    )
    .unwrap();
    load.wait().unwrap();
    assert_verdict(&report, "AC", &[]);
}

#[test]
#[ignore = "needs Python and PyPy"]
fn pypy_is_recommended_only_inside_the_limit() {
    let right = include_str!("../solutions/16927/right/deque_rotate.py");
    let row = "7 ".repeat(20) + "\n";
    for (pypy_seconds, warnings) in [("0.0", &["passes-in-pypy"][..]), ("1.2", &[])] {
        // It is slow on one input alone, which is too large to be taken for an endless loop.
        let slow = "import io, sys, time
text = sys.stdin.read()
sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
if text.startswith('20 20 77\\n'):
    while time.process_time() < (SECONDS if 'PyPy' in sys.version else 99): pass
";
        let desk = Desk::with("a.py", edited(slow, "SECONDS", pypy_seconds) + right);
        desk.write("slow.txt", "20 20 77\n".to_owned() + &row.repeat(20));
        let report = desk.report(&["a.py", "--input=slow.txt", "--time-limit=1"]);
        assert_verdict(&report, "TLE", warnings);
    }
}
