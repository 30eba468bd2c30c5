//! Many programs still read the `input.txt` that they were tried with. They are given it, so that
//! they can be judged at all.

use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use regex_lite::Regex;

use super::build::work_folder;

const MOST_FILES: usize = 8;

/// The places in the scratch folder where a program may look for its input.
#[derive(Default)]
pub struct LocalFiles(Vec<PathBuf>);

impl LocalFiles {
    pub fn named_in(source: &str, scratch: &Path) -> Self {
        let literal = Regex::new(r#"(?i)["'`]([^"'`\n]*(?:\.txt|\.inp?|input\w*))["'`]"#);
        let literal = literal.expect("it is valid");
        let names = literal.captures_iter(source).map(|found| found[1].replace(r"\\", r"\"));
        Self(names.filter_map(|name| place(&name, scratch)).unique().take(MOST_FILES).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn lay(&self, input: &str) {
        self.remove();
        for path in &self.0 {
            // Each is only a guess, and some are no possible name for a file.
            let _ = path.parent().map(fs::create_dir_all);
            let _ = fs::write(path, input);
        }
    }

    pub fn remove(&self) {
        for path in &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}

/// Where `name` leads from the work folder, unless that is out of the scratch.
fn place(name: &str, scratch: &Path) -> Option<PathBuf> {
    let mut path = work_folder(scratch);
    for component in Path::new(name).components() {
        match component {
            Component::Normal(part) => path.push(part),
            Component::ParentDir if path.pop() && path != scratch => {}
            // `/input.txt` is usually joined to the script's own folder.
            Component::CurDir | Component::RootDir => {}
            Component::ParentDir | Component::Prefix(_) => return None,
        }
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_laid_only_inside_the_scratch() {
        let source = r#"open("input/17822.txt"); open('../a.in'); open("/home/me/input.txt");
            open("../../../input.txt"); print("done"); x = input()"#;
        let expected = ["up/up/work/input/17822.txt", "up/up/a.in", "up/up/work/home/me/input.txt"];
        let scratch = Path::new("scratch");
        assert_eq!(LocalFiles::named_in(source, scratch).0, expected.map(|it| scratch.join(it)));
    }
}
