//! `bits/stdc++.h`, which the C++ driver and a precompiled header bring in ahead of the source.

use crate::language::Language;
use crate::syntax;

/// The parts of it that most programs use.
pub const COMMON_HEADERS: &str = include_str!("drivers/common_headers.h");

/// Whether the source includes `bits/stdc++.h` before anything that could change its meaning.
pub fn includes_library_first(source: &str) -> bool {
    let tree = syntax::tree(Language::Cpp, source);
    let root = tree.root_node();
    for node in root.named_children(&mut root.walk()) {
        let text: String = source[node.byte_range()].split_whitespace().collect();
        let is_for_visual_cpp =
            text.starts_with("#define_CRT_") || text.starts_with("#pragmawarning");
        if node.kind() != "comment" && !is_for_visual_cpp {
            let path = node.child_by_field_name("path").map(|path| &source[path.byte_range()]);
            return matches!(path, Some("<bits/stdc++.h>" | "\"bits/stdc++.h\""));
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::includes_library_first;

    #[test]
    fn the_header_must_come_first() {
        let after = |line| includes_library_first(&format!("{line}\n#include<bits/stdc++.h>\n"));
        assert!(after("// 원판\n#define _CRT_SECURE_NO_WARNINGS"));
        assert!(!after("#define _GLIBCXX_DEBUG") && !after("#pragma GCC optimize(\"O3\")"));
        assert!(!includes_library_first("// #include <bits/stdc++.h>\n#include <iostream>\n"));
    }
}
