//! Whether a source can touch a file, a process or the network.
//!
//! An edit may wake code that the program itself never runs. Outside a whole sandbox, only a source
//! with no such reach is edited. When in doubt, it has some.

use regex_lite::Regex;

use super::Source;
use crate::syntax;

/// Standard input, or a plain name in the scratch folder.
const HARMLESS: &str = r#"\b(?:open|f(?:re)?open|FileInputStream|FileReader)\s*\(\s*(?:0|["'](?:/dev/stdin|[\w-]+(?:/[\w-]+)*\.\w+)["'])\s*[,)]|\bPrint(?:Writer|Stream)\s*\(\s*(?:System\.|new\s)"#;

impl Source {
    pub fn can_reach_outside(&self) -> bool {
        let Some(language) = self.language else { return true };
        let Some(rules) = language.table().reach else { return true };
        let pattern = |text: &str| Regex::new(text).expect("it is valid");
        let tree = syntax::tree(language, &self.copy);
        let code = syntax::without_comments(&self.copy, &syntax::descendants(tree.root_node()));
        let code = pattern(HARMLESS).replace_all(&code, "");
        let harmless = pattern(&format!(r"^\s*(?:{})(?:\s+as\s+\w+)?\s*$", rules.harmless_import));
        let import = pattern(rules.import);
        let lists = import.captures_iter(&code).filter_map(|it| it.iter().skip(1).flatten().next());
        lists.flat_map(|list| list.as_str().split(',')).any(|name| !harmless.is_match(name))
            || pattern(rules.reaching).is_match(&code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language::{self, Cpp, Java, Python};

    fn reaches((language, text): (Language, &str)) -> bool {
        Source::new("a", Some(language), text.to_owned()).adapted().can_reach_outside()
    }

    #[test]
    fn what_solutions_usually_do_stays_inside() {
        let sources = [
            (
                Python,
                "import sys, numpy as np  # os\nfrom collections import deque\nopen(0).read()",
            ),
            (Python, "import sys\nsys.stdin = open('input.txt', 'r')"),
            (
                Cpp,
                "#include <bits/stdc++.h>\n#include<vector>\nint main() { freopen(\"in.txt\", \"r\", stdin); }",
            ),
            (
                Java,
                "import java.io.*; import java.util.Scanner; class A { Object a = new PrintWriter(System.out); }",
            ),
        ];
        assert_eq!(sources.map(reaches), [false; 4]);
    }

    #[test]
    fn files_processes_and_the_network_are_outside() {
        for source in [
            (Python, "import sys, os"),
            (Python, "if 0: from pathlib import Path"),
            (Python, "if 0: import logging"),
            (Python, "write = open"),
            (Python, "__import__('os')"),
            (Python, "import numpy\nnumpy.savetxt(name, [])"),
            (Cpp, "int main() { if (0) remove(name); }"),
            (Cpp, "int main() { std::filesystem::remove_all(name); }"),
            (Cpp, "#include <unistd.h>"),
            (Cpp, "#define CLEAN system(\"rm x\")"),
            (Java, "class A { void f() { new java.io.File(name).delete(); } }"),
            (Java, "import java.nio.file.*;"),
            (Java, "class A { void f() { new PrintWriter(name); } }"),
        ] {
            assert!(reaches(source), "{}", source.1);
        }
    }
}
