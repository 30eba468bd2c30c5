use super::*;
use crate::language::Language::{C, Cpp, Java, Javascript, Kotlin, Python, Rust};

/// Also checks that no line moves.
fn source(language: Language, text: &str) -> Source {
    let source = Source::new("a", Some(language), text.to_owned()).adapted();
    assert_eq!(source.copy.matches('\n').count(), text.matches('\n').count(), "{}", source.copy);
    source
}

/// The copy, with `FILE` for each made-up name.
fn confined(language: Language, text: &str) -> String {
    let source = source(language, text);
    let made_up = source.files.paths.iter().filter(|path| path.starts_with("file-"));
    made_up.fold(source.copy.clone(), |copy, path| copy.replace(path, "FILE"))
}

#[track_caller]
fn assert_untouched(language: Language, text: &str) {
    let source = source(language, text);
    assert_eq!(source.copy, text);
    assert_eq!(source.changes, []);
    assert_eq!(source.files.paths, [""; 0]);
}

#[test]
fn only_the_code_between_fences_is_kept() {
    let chat = "Here's “it”:\n```python\nprint(1)\nprint(2)\n```\nRun:\n```\npy a\n```\n";
    let pasted = source(Python, chat);
    assert_eq!(pasted.copy.trim(), "print(1)\nprint(2)");
    assert_eq!(pasted.changes, [Change::Fence { line: 2 }]);
    assert_eq!(source(Javascript, "```js\r\nf()\r\n```").copy, "\nf()\r\n");
    assert_eq!(source(C, "int main() {}\n```\n").copy.trim(), "int main() {}");
    assert_untouched(Python, "'''\n```\n1 2\n```\n'''\nprint(1)\n");
    assert_untouched(Java, "/*\n```\n1 2\n```\n*/\n");
}

#[test]
fn characters_that_come_with_pasting_become_plain() {
    let spaces = source(C, "\nint\u{a0}main() {\u{200b} puts(\"1\u{a0}2\"); }");
    assert_eq!(spaces.copy, "\nint main() { puts(\"1 2\"); }");
    assert_eq!(spaces.changes, [Change::InvisibleCharacter { line: 2, character: '\u{a0}' }]);
    assert_eq!(
        source(Python, "print（“ ”.join(a), 1 – 2) # “a”").copy,
        "print(\" \".join(a), 1 - 2) # “a”"
    );
    assert_untouched(Cpp, "// a\u{a0}–\n#define A 1 // ’\nauto s = \"“\u{3000}”\";");
    assert_untouched(Python, "print('–', f'{a}’') # \u{200b}");
    assert_untouched(Javascript, "let\u{a0}a = `’`;");
}

#[test]
fn visual_cpp_becomes_portable() {
    let text = r#"#include "stdafx.h"
        void main() { __int64 a; scanf_s("%1d %s %c", &a, s, sizeof(s), &c, 1); scanf_s("%s", s);
        FILE *f; freopen_s(&f, "in.txt", "r", stdin); if (a) return; }"#;
    let copy = r#"#include <stdio.h>
        int main() { long long a; scanf("%1d %s %c", &a, s, &c); scanf("%s", s);
        FILE *f; (!(*(&f) = freopen("in.txt", "r", stdin))); if (a) return 0; }"#;
    let adapted = source(Cpp, text);
    assert_eq!(adapted.copy, copy);
    assert_eq!(adapted.changes.len(), 5, "{:?}", adapted.changes);
    assert!(adapted.files.replaces_input);
    let odd_file = source(Cpp, r#"int main() { freopen_s(new FILE*, "a.txt", "r", stdin); }"#);
    assert!(odd_file.copy.contains(r#"*(new FILE*) = freopen("a.txt", "r", stdin)"#));
    assert!(odd_file.files.replaces_input);
    assert_eq!(source(Cpp, "#include <stdc++.h>\n").copy, "#include <bits/stdc++.h>\n");
    let in_macro = source(C, "#define READ(x) scanf_s(\"%d\", &x)\nint main() {}");
    assert_eq!(in_macro.copy, "#define READ(x) scanf(\"%d\", &x)\nint main() {}");
}

#[test]
fn what_a_judge_would_take_needs_no_change() {
    assert_untouched(C, "#define scanf_s scanf\nint main() { scanf_s(\"%d\", &a); }");
    assert_untouched(C, "typedef long long __int64;\n__int64 a; // scanf_s(\"%d\", &a)");
    assert_untouched(C, "#include \"mine.h\"\nvoid main() {}");
    assert_eq!(source(C, "#ifdef _MSC_VER\n#include <conio.h>\n#endif\n").changes, []);
    assert_untouched(Java, "class Main { public static void main(String[] a) {} }");
}

#[test]
fn java_is_told_which_names_to_change() {
    let main = "{ public static void main(String[] a) {} }";
    let renamed =
        source(Java, &format!("package a.b;\n/* public class B */ public final class 원판 {main}"));
    assert_eq!(renamed.copy_name, "원판.java");
    assert_eq!(
        renamed.changes,
        [
            Change::Replace { line: 1, old: "package a.b;".into(), new: String::new() },
            Change::RenameClass { name: "원판".into(), wanted: "Main" }
        ]
    );
    let beside =
        source(Java, &format!("public class Disc {{ public class In {{}} }} class Main {main}"));
    assert_eq!(beside.changes, [Change::RemovePublic { name: "Disc".into() }]);
    assert_eq!(source(Java, &format!("class Solution {main}")).copy_name, "Main.java");
}

#[test]
fn a_declared_encoding_becomes_the_copys_own() {
    assert_eq!(
        source(Python, "#!py\n# -*- coding: cp949 -*-\n").copy,
        "#!py\n# -*- coding: utf-8 -*-\n"
    );
    assert_untouched(Python, "import sys\n\n# coding: cp949\n");
}

#[test]
fn every_path_leads_into_the_scratch_folder() {
    let cases = [
        (Python, r#"open(r"C:\Users\me\in.txt")"#, r#"open("FILE")"#),
        (Python, "open('../../../out', 'w')", r#"open("FILE", 'w')"#),
        (Python, "open(f'{home}/a')", r#"open("FILE")"#),
        (Python, "p = join(a, 'b')\nopen(p)", "p = join(a, 'b')\nopen(\"FILE\")"),
        (Python, "open(0 if a else '/a/b')", r#"open(0 if a else "FILE")"#),
        (Python, "os.chdir('/home/me')", r#"os.chdir(".")"#),
        (Python, "numpy.loadtxt('/a/in.txt')", r#"numpy.loadtxt("FILE")"#),
        (
            Python,
            "import pathlib\n(a / 'b').write_text(c)",
            "import pathlib\n__import__('pathlib').Path('FILE').write_text(c)",
        ),
        (
            C,
            "#define IO freopen(\"/a\", \"w\", stdout)\nint a;",
            "#define IO freopen(\"FILE\", \"w\", stdout)\nint a;",
        ),
        (
            Cpp,
            r#"std::ofstream out("/a"); ifstream in(path);"#,
            r#"std::ofstream out("FILE"); ifstream in("FILE");"#,
        ),
        (
            Java,
            r#"var a = new FileReader(new File(b, "c"));"#,
            r#"var a = new FileReader("FILE");"#,
        ),
        (Java, r#"var a = new PrintWriter("/b" + c);"#, r#"var a = new PrintWriter("FILE");"#),
        (Kotlin, r#"val a = File("/b").readText()"#, r#"val a = File("FILE").readText()"#),
        (Rust, r#"fn f() { File::create("/b"); }"#, r#"fn f() { File::create("FILE"); }"#),
        (Javascript, "fs.readFileSync(__dirname +\n'/a.txt')", "fs.readFileSync(\"FILE\"\n)"),
    ];
    for (language, text, copy) in cases {
        assert_eq!(confined(language, text), copy);
    }
    assert_eq!(source(Python, "open('input/1.txt')").files.paths, ["input/1.txt"]);
}

#[test]
fn streams_comments_and_optional_files_are_not_given_tests() {
    assert_untouched(Python, "# open('/a/in.txt')\nopen(0)\nopen(sys.stdin.fileno())");
    assert_untouched(Python, "def open(a): pass\nopen(b)");
    assert_untouched(Python, "if os.path.exists('in.txt'): sys.stdin = open('in.txt')");
    assert_untouched(C, "int main() { /* freopen(\"in.txt\", \"r\", stdin); */ }");
    assert_untouched(
        Java,
        "var a = new PrintWriter(System.out); var b = new FileReader(FileDescriptor.in);",
    );
    assert_untouched(Javascript, "const fd = 0; fs.readFileSync(fd)");
}

#[test]
#[cfg(unix)]
fn every_spelling_of_the_input_device_works() {
    for path in ["'dev/stdin'", "`./dev/stdin`"] {
        let text = format!("const read = (p) => fs.readFileSync(p); read({path})");
        assert_eq!(source(Javascript, &text).copy, text.replace(path, "\"/dev/stdin\""));
    }
}

#[test]
fn an_edit_keeps_the_learners_files_and_reaches_no_other() {
    let original = source(Python, "open('/a/in.txt')\n");
    let moved = original.edited("\nopen('/a/in.txt')\n".to_owned());
    assert_eq!(moved.files.paths, original.files.paths);
    let turned = source(Python, "input()\n").edited("open('/b/in.txt')\n".to_owned());
    assert!(turned.files.paths.is_empty() && !turned.copy.contains("/b/"));
}

#[test]
fn visual_cpps_main_and_types_are_renamed_in_macros_too() {
    let text = "#define BIG __int64\nint _tmain(int n, _TCHAR *words[]) { BIG a = _abs64(n); }";
    let copy = "#define BIG long long\nint main(int n, char *words[]) { BIG a = llabs(n); }";
    assert_eq!(source(Cpp, text).copy, copy);
}

#[test]
fn what_stands_inside_a_rewritten_call_is_rewritten_too() {
    let nested = source(C, "int f() { return __max(a,\n__min((__int64) b, c)); }");
    let inner = "(((long long) b) < (c) ? ((long long) b) : (c))";
    assert_eq!(nested.copy, format!("int f() {{ return ((a) > ({inner}) ? (a) : ({inner}))\n; }}"));
    assert_eq!(nested.changes.len(), 3, "{:?}", nested.changes);
    let deep = format!("int a = {}1{};", "__max(1, ".repeat(60), ")".repeat(60));
    assert!(source(C, &deep).copy.len() < 1 << 20);
}
