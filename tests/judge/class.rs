//! Many solutions at once.

use std::fs;

use serde_json::Value;
use snapbox::{assert_data_eq, str};

use crate::desk::{Desk, RIGHT_C, c_program, texts_of, wrong_c};

fn class() -> Desk {
    let desk = Desk::with("class/김민아/16926.c", RIGHT_C);
    desk.write("class/=1+1/배열 돌리기 2.c", wrong_c());
    desk.write("class/lee/16927.c", wrong_c());
    desk.write("class/lee/1000.c", "");
    desk.write("class/gopher/16927.go", "");
    desk.write("class/absent/notes.txt", "");
    desk.write("class/README.md", "");
    desk
}

#[test]
fn everyone_is_in_the_table_the_spreadsheet_and_the_markdown() {
    let desk = class();
    let (code, table, errors) =
        desk.texts(&["class", "--no-sanitizers", "--csv=a.csv", "--markdown=a.md"]);
    assert_eq!((code, &*errors), (1, "Wrote a.csv\nWrote a.md\n"));
    assert_data_eq!(
        table,
        str![[r#"
Student  16926                               16927
=1+1     -                                   WA clockwise
absent   - no source file
gopher   -                                   - unknown language (.go)
lee      -                                   WA clockwise
김민아   AC                                  -

Commonest mistakes (students)
  clockwise (2)

Failures by cause
  16927 WA: =1+1, lee
      clockwise. The program turns the rings clockwise.

Not judged
  no source file: class/absent
  the path names no known problem: class/lee/1000.c
  unknown language (.go): class/gopher/16927.go

1 of 3 accepted. Not judged: 3.
Judge a file alone for its full report.

"#]]
    );
    assert_data_eq!(
        fs::read_to_string(desk.path("a.md")).unwrap(),
        str![[r#"
**1 of 3 accepted. Not judged: 3.**

| Student | `16926` | `16927` |
| --- | --- | --- |
| `=1+1` | - | **WA** `clockwise` |
| `absent` | - | - |
| `gopher` | - | **-** `unknown language (.go)` |
| `lee` | - | **WA** `clockwise` |
| `김민아` | **AC** | - |

### Commonest mistakes (students)

- `clockwise` (2)

### Failures by cause

- `16927` **WA** `=1+1`, `lee`: `clockwise. The program turns the rings clockwise.`

### Not judged

- `no source file`: `class/absent`
- `the path names no known problem`: `class/lee/1000.c`
- `unknown language (.go)`: `class/gopher/16927.go`

"#]]
    );

    let sheet = fs::read_to_string(desk.path("a.csv")).unwrap();
    let rows = sheet.strip_prefix('\u{feff}').unwrap().split_terminator("\r\n").skip(1);
    let starts: Vec<_> =
        rows.map(|row| row.splitn(4, ',').take(3).collect::<Vec<_>>().join(",")).collect();
    let others = ["absent,,not judged", "gopher,16927,not judged", "lee,,not judged"];
    assert_eq!(
        starts,
        [&["'=1+1,16927,WA"][..], &others, &["lee,16927,WA", "김민아,16926,AC"]].concat()
    );
}

#[test]
#[cfg(unix)]
fn a_comma_or_a_quote_stays_in_its_cell() {
    let desk = Desk::with("class/a,b/1000.c", "");
    desk.write("class/c\"d/1000.c", "");
    desk.texts(&["class", "--csv=a.csv", "--student=class/{name}"]);
    let sheet = fs::read_to_string(desk.path("a.csv")).unwrap();
    assert!(sheet.contains("\r\n\"a,b\",,") && sheet.contains("\r\n\"c\"\"d\",,"), "{sheet}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_draft_of_any_report() {
    use rustix::process::{Pid, Signal, kill_process};

    let desk = Desk::with("16927.c", c_program("sleep(60);"));
    fs::create_dir(desk.path("out")).unwrap();
    let drafts = || fs::read_dir(desk.path("out")).unwrap().count();
    let flags = ["16927.c", "--wall-limit=1m", "--html=out/a.html", "--csv=out/a.csv"];
    let mut judge = desk.judge(&flags).spawn().unwrap();
    // The cache is made once the reports have been opened.
    while !desk.path("cache").exists() || drafts() < 2 {
        assert!(judge.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!((judge.wait().unwrap().code(), drafts()), (Some(130), 0));
}

#[test]
fn json_has_a_line_for_each_report_in_order_and_nothing_else() {
    let (code, lines, errors) = class().texts(&["class", "--no-sanitizers", "--json"]);
    let verdict = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone();
    assert_eq!(lines.lines().map(verdict).collect::<Vec<_>>(), ["WA", "WA", "AC"]);
    assert!(code == 1 && errors.contains("16927.go: unknown language"), "{errors}");
}

#[test]
fn an_unclear_name_a_missing_file_or_a_missing_compiler_stops_nobody_else() {
    let desk = Desk::with("kim/16927.c", RIGHT_C);
    desk.write("lee/배열 돌리기.c", RIGHT_C);
    desk.write("README.md", "");
    let (code, table, _) = desk.texts(&["README.md", "lee", "gone.c", "kim", "--no-sanitizers"]);
    for part in ["1 of 1 accepted. Not judged: 3.", "could mean any of 16926", "cannot read gone.c"]
    {
        assert!(code == 2 && table.contains(part), "{table}");
    }
    assert_eq!(desk.texts(&["README.md", "kim", "--no-sanitizers"]).0, 0);

    desk.write("park/16927.c", RIGHT_C);
    let (code, table, _) = texts_of(desk.judge(&["kim", "park"]).env("PATH", ""));
    assert!(
        code == 2 && table.contains("park/16927.c") && table.contains("Not judged: 2."),
        "{table}"
    );
}

#[test]
fn leftovers_are_ignored_and_what_may_be_a_solution_is_listed() {
    let desk = Desk::with("class/ari/16927.c", RIGHT_C);
    for name in
        ["ari/tempCodeRunnerFile.c", "__MACOSX/ari/16927.c", "bom/16927.c.txt", "dan/16927.zip"]
    {
        desk.write(&format!("class/{name}"), "");
    }
    (90001..90031).for_each(|number| desk.write(&format!("class/ari/{number}.c"), ""));
    let (code, table, _) = desk.texts(&["class", "--no-sanitizers"]);
    for part in [
        "1 of 1 accepted. Not judged: 32.",
        "no known problem: 30 files\n",
        "16927.c.txt",
        "16927.zip",
    ] {
        assert!(code == 0 && table.contains(part), "{part}: {table}");
    }
}

#[test]
fn a_pattern_says_where_the_name_is_and_attempts_share_a_cell() {
    let desk = Desk::with("class/x/16927_ari.c", wrong_c());
    desk.write("class/y/16927_ari.c", RIGHT_C);
    let table = desk.texts(&["class", "--no-sanitizers", "--student=*_{name}.*"]).1;
    assert!(table.starts_with("Student  16927\nari      WA AC clockwise\n"), "{table}");
}

#[test]
fn many_problems_are_summed_up_for_each_student() {
    let desk = Desk::with("class/ari/16927.c", RIGHT_C);
    for problem in [14499, 14891, 16935, 17144, 17822, 20055] {
        desk.write(&format!("class/bom/{problem}.c"), "no C");
    }
    let table = desk.texts(&["class", "--no-sanitizers"]).1;
    assert!(
        table.contains("\nari      1 / 1\nbom      0 / 6       14499 CE, 14891 CE,"),
        "{table}"
    );
    assert!(table.lines().count() < 24, "{table}");
}

#[test]
fn a_problem_is_never_urged_on_files_that_name_another() {
    let advice = |name| Desk::with(name, "").texts(&["class"]).2;
    assert!(advice("class/main.c").contains("put the problem's number"));
    assert!(advice("class/1000.c").contains("`dolligi list` names the known problems"));
}

#[test]
fn a_solution_is_judged_again_only_when_it_or_the_tests_change() {
    let telltale =
        r#"char path[999]; sprintf(path, "%s/ran", getenv("DESK")); fclose(fopen(path, "w"));"#;
    let source = format!("#include <stdlib.h>\n{}", c_program(telltale));
    let desk = Desk::with("class/kim/16927.c", &source);
    desk.write("class/lee/16927.c", wrong_c());
    let runs = |flags: &[&str]| {
        let table = desk.texts(&[&["class", "--no-sanitizers", "--no-sandbox"], flags].concat()).1;
        assert!(table.contains("0 of 2 accepted."), "{table}");
        fs::remove_file(desk.path("ran")).is_ok()
    };
    assert!(runs(&[]) && !runs(&[]) && !runs(&["--html", "a.html"]));
    desk.write("class/kim/16927.c", source + "\n");
    assert!(runs(&[]) && runs(&["--seed", "1"]));
    for input in ["2 2 1\n1 2\n3 4\n", "2 2 2\n1 2\n3 4\n"] {
        desk.write("tests/1.in", input);
        assert!(runs(&["--tests", "tests"]));
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "the recipe is for a Linux runner")]
fn the_recipe_judges_the_files_that_a_pull_request_changes_on_linux() {
    let manual = include_str!("../../docs/class.md");
    let recipe = manual.split("```sh\n").find(|block| block.contains("git diff")).unwrap();
    let recipe = recipe.split("```").next().unwrap();
    let desk = Desk::with("kim/16927.c", wrong_c());
    let shell = |script: &str| {
        let folder = std::path::Path::new(env!("CARGO_BIN_EXE_dolligi")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut command = desk.command("sh");
        texts_of(
            command.args(["-ec", script]).env("PATH", path).env("GITHUB_STEP_SUMMARY", "summary"),
        )
    };
    let commit = "git add kim lee; git -c user.name=a -c user.email=a@a commit -qm a";
    desk.write("lee/README.md", "");
    assert_eq!(shell(&format!("git init -q; {commit}")).0, 0);
    assert_ne!(shell(recipe).0, 0, "without the main branch, it must fail");
    assert_eq!(shell("git branch origin/main").0, 0);
    desk.write("lee/원판 16927.c", RIGHT_C);
    desk.write("lee/README.md", "Done.");
    let (code, _, errors) = shell(&format!("{commit}; {recipe}"));
    let summary = fs::read_to_string(desk.path("summary")).unwrap();
    assert!(
        code == 0 && summary.contains("| `lee` | **AC** |") && !summary.contains("kim"),
        "{summary}{errors}"
    );
}
