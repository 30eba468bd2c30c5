//! A fix as a unified diff, which `patch` can apply to the file as it was saved.

use diffy::{DiffOptions, PatchFormatter};
use encoding_rs::{Encoding, UTF_8};

use crate::source::Source;

const CONTEXT_LINES: usize = 3;

pub struct Patch {
    hunks: String,
    encoding: &'static Encoding,
}

impl Patch {
    /// The change from the learner's text to `fixed`, which has the same line ends.
    pub fn new(source: &Source, fixed: &str) -> Self {
        let mark = if source.has_byte_order_mark { "\u{feff}" } else { "" };
        let [old, new] = [source.text.as_str(), fixed].map(|text| format!("{mark}{text}"));
        let with_context = |lines| -> String {
            let diff = DiffOptions::new().set_context_len(lines).create_patch(&old, &new);
            let text =
                PatchFormatter::new().suppress_blank_empty(false).fmt_patch(&diff).to_string();
            // Its two lines of file names go, since the path is not known yet.
            text.split_inclusive('\n').skip(2).collect()
        };
        // JSON and terminals carry UTF-8. With less context, a patch for a file in another
        // encoding may be ASCII, which applies however it travels.
        let mut forms = (0..=CONTEXT_LINES).rev().map(with_context);
        let portable = forms.find(|hunks| source.encoding == UTF_8 || hunks.is_ascii());
        let hunks = portable.unwrap_or_else(|| with_context(CONTEXT_LINES));
        Self { hunks, encoding: source.encoding }
    }

    /// The diff for the file at `path`.
    pub fn text(&self, path: &str) -> String {
        header(path) + &self.hunks
    }

    /// The same, with the file's lines in the file's own encoding.
    pub fn bytes(&self, path: &str) -> Vec<u8> {
        [header(path).as_bytes(), &self.encoding.encode(&self.hunks).0].concat()
    }

    /// `patch` takes a UTF-16 file for binary data.
    pub fn can_be_applied(&self) -> bool {
        self.encoding.is_ascii_compatible()
    }
}

fn header(path: &str) -> String {
    let path = path.replace(char::is_control, "?");
    // A tab tells `patch` where a name with spaces ends.
    let end = if path.contains(' ') { "\t" } else { "" };
    format!("--- {path}{end}\n+++ {path}{end}\n")
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::process::Command;

    use super::*;

    /// Saves `file(0)`, patches it with the diff in the given `form`, and expects `file(1)`.
    fn assert_applies(file: impl Fn(u8) -> Vec<u8>, form: impl Fn(&Patch, &str) -> Vec<u8>) {
        let folder = tempfile::tempdir().unwrap();
        let name = "내 풀이.py";
        let path = folder.path().join(name);
        fs::write(&path, file(0)).unwrap();
        let source = Source::read(&path, None).unwrap();
        let patch = Patch::new(&source, &source.text.replace('0', "1"));
        fs::write(folder.path().join("diff"), form(&patch, name)).unwrap();
        let mut command = Command::new("patch");
        let result = command.args(["-p0", "-F0", "-i", "diff"]).current_dir(&folder).output();
        assert!(result.unwrap().status.success(), "{}", patch.text(name));
        assert_eq!(fs::read(&path).unwrap(), file(1));
    }

    fn in_cp949(text: String) -> Vec<u8> {
        encoding_rs::EUC_KR.encode(&text).0.into_owned()
    }

    #[test]
    fn patch_applies_it_however_the_file_was_saved() {
        assert_applies(|it| format!("a\r\nb = {it}\r\nc\r\n").into(), Patch::bytes);
        assert_applies(|it| format!("\u{feff}a = {it}\n\tb").into(), Patch::bytes);
        assert_applies(|it| format!("\u{feff}# 배열\nb = {it}").into(), Patch::bytes);
        assert_applies(|it| in_cp949(format!("a\r\nb = {it} # 배열을 돌린다\r\n")), Patch::bytes);
    }

    #[test]
    fn the_text_applies_to_a_cp949_file_if_the_changed_lines_are_ascii() {
        let file = |it| in_cp949(format!("# 배열을 돌린다\nb = {it}\n# 결과를 출력한다\n"));
        assert_applies(file, |patch, name| patch.text(name).into());
    }
}
