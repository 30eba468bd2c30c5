//! `export` as a teacher meets it. `.ci/steps/export` gives its files to other judges' own tools.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use snapbox::cmd::{Command, OutputAssert, cargo_bin};

fn export(within: &Path, arguments: &[&str]) -> OutputAssert {
    let command = Command::new(cargo_bin!("dolligi")).current_dir(within);
    command.args(["--locale", "en", "export", "17406"]).args(arguments).assert()
}

fn contents(folder: &Path) -> BTreeMap<String, String> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let read = |entry: walkdir::DirEntry| {
        let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap().replace('\\', "/");
        (name, fs::read_to_string(entry.path()).unwrap())
    };
    entries.filter(|entry| entry.file_type().is_file()).map(read).collect()
}

#[test]
fn the_same_seed_gives_the_same_files_and_another_seed_others() {
    let root = tempfile::tempdir().unwrap();
    let [first, again, other] =
        [("a", "5"), ("새 폴더/b", "5"), ("c", "6")].map(|(folder, seed)| {
            export(root.path(), &[folder, "--seed", seed]).success();
            contents(&root.path().join(folder))
        });
    assert!(first == again && first != other);
    assert_eq!(first["000-example.out"], "13\n");
    assert!(first.keys().any(|name| name.ends_with("-grid-not-restored.in")));
}

#[test]
fn a_package_can_fill_the_current_folder() {
    let root = tempfile::tempdir().unwrap();
    export(root.path(), &[".", "--format", "icpc"]).success();
    let files = contents(root.path());
    assert_eq!(files["data/sample/000-example.ans"], "13\n");
    assert!(files["submissions/accepted/next_permutation.cpp"].starts_with("// Sorts"));
    assert!(files.contains_key("submissions/wrong_answer/sorted_operations_missed.cpp"));
    assert!(files["problem_statement/problem.ko.tex"].contains("\\problemname{배열 돌리기 4}"));
    assert_eq!(fs::read_dir(root.path()).unwrap().count(), 6, "no draft is left");
}

#[test]
fn a_folder_with_anything_in_it_or_a_file_is_refused_and_left_alone() {
    let root = tempfile::tempdir().unwrap();
    fs::write(root.path().join(".notes"), "mine").unwrap();
    export(root.path(), &["."]).code(2).stderr_eq("error: . is not empty; [..]\n");
    export(root.path(), &[".notes"]).code(2).stderr_eq("error: a file is in the way [..]\n");
    assert_eq!(contents(root.path()), [(".notes".into(), "mine".into())].into());
}
