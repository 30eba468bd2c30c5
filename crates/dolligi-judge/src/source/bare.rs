//! A source as a stranger may see it: without comments, and without the folders of its paths.

use std::borrow::Cow;
use std::sync::LazyLock;

use itertools::Itertools;
use regex_lite::Regex;
use tree_sitter::Node;

use crate::language::Language;
use crate::syntax;

/// The code of `text`, with no blank lines. An editor's header often has its author's name.
pub fn bare(language: Option<Language>, text: &str) -> String {
    let mut code = text.to_owned();
    let tree = language.and_then(|language| syntax::try_tree(language, text));
    let nodes = tree.iter().flat_map(|tree| syntax::descendants(tree.root_node()));
    let is_outermost = |node: &Node| is_remark(*node) && !syntax::ancestors(*node).any(is_remark);
    for remark in nodes.filter(is_outermost).collect_vec().into_iter().rev() {
        let line_end = if text[remark.byte_range()].ends_with('\n') { "\n" } else { " " };
        code.replace_range(remark.byte_range(), line_end);
    }
    let lines = code.lines().map(str::trim_end).filter(|line| !line.is_empty());
    lines.map(|line| format!("{}\n", without_folders(line))).collect()
}

/// Whether it is a comment, or a Python string that stands in for one.
pub fn is_remark(node: Node) -> bool {
    let is_lone_string = node.kind() == "expression_statement"
        && node.child_count() == 1
        && node.child(0).is_some_and(|it| it.kind() == "string")
        && node.parent().is_some_and(|it| it.named_child_count() > 1);
    node.kind().ends_with("comment") || is_lone_string
}

/// `text` with only the file's name left of each quoted path that starts at a root or a home.
pub fn without_folders(text: &str) -> Cow<'_, str> {
    static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
        let pattern =
            r#"(["'‘`])(?:[A-Za-z]:[\\/]|~/|/(?:[^/"'\s]+/){2}|(?:\.\./)+)(?:[^"'\n]*[\\/])?"#;
        Regex::new(pattern).expect("it is valid")
    });
    FOLDERS.replace_all(text, "$1")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_and_folders_are_left_out() {
        let python = "'By Kim'\n\nf = open('/Users/kim/in.txt')  # Kim's\nopen('/dev/stdin')\n";
        assert_eq!(
            bare(Some(Language::Python), python),
            "f = open('in.txt')\nopen('/dev/stdin')\n"
        );
        let c = "/* Kim\n */ int/**/a; // Kim\r\nchar *b = \"C:\\\\Users\\\\Kim Mina\\\\in.txt\", *c = \"a/b/c/\";";
        assert_eq!(
            bare(Some(Language::C), c),
            "  int a;\nchar *b = \"in.txt\", *c = \"a/b/c/\";\n"
        );
    }
}
