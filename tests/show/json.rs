//! `show --json`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use snapbox::cmd::cargo_bin;

use super::{DISCS, dolligi, numbered, printed};

fn parsed(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_step_holds_values_origins_marks_and_links() {
    let steps = parsed(&printed("show discs --json", DISCS));
    assert_eq!(steps.len(), 7);
    assert_eq!(steps[1]["origins"][1], json!([[2, 4], [2, 1], [2, 2], [2, 3]]));
    assert_eq!(steps[2]["links"], json!([[[1, 4], [1, 1]], [[2, 3], [3, 3]]]));
    assert_eq!(steps[3]["values"][0], json!([null, 1, 7, null]));
    assert_eq!(steps[5]["marks"][0], json!([null, "up", "down", null]));
    assert_eq!(steps[6]["figure"]["value"], json!(35));
}

#[test]
fn a_long_run_skips_to_its_end_and_says_so() {
    let (code, output, errors) = dolligi("show rings --json", &numbered(2, 2, i64::MAX));
    let steps = parsed(&output);
    assert_eq!((code, steps.len()), (0, 1002));
    assert_eq!(steps[1001]["step"], json!(i64::MAX));
    assert_eq!(steps[1001]["values"], json!([[3, 1], [4, 2]]));
    assert!(errors.starts_with("Steps 1001..9223372036854775806 are left out"), "{errors}");
}

#[test]
fn an_endless_run_is_streamed_and_a_closed_pipe_ends_it_quietly() {
    for form in [&["--json"][..], &[]] {
        let mut command = Command::new(cargo_bin!("dolligi"));
        command.args(["show", "rings", "--steps", ".."]).args(form);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(numbered(2, 2, i64::MAX).as_bytes()).unwrap();
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(5000).count(), 5000);
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), ended.stderr), (Some(0), Vec::new()));
    }
}
