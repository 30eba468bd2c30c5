//! From a reply to changes, with no program run.

use itertools::Itertools;

use super::{changes, versions};
use crate::edit::apply;
use crate::language::Language::{self, Cpp, Java, Javascript, Python};

const PYTHON: &str = "\
def total(a):  # 합
\ts=0
\tfor x in a:
\t\tif x>0: s+=x
\treturn s
n=int(input())
a=[int(input()) for _ in range(n)]
b=sorted(a,reverse=True)[:n//2]
print(total(a),total(b),min(a),max(a))
";

/// The learner's text after each single change of the reply's likeliest version.
fn results(language: Language, text: &str, reply: &str) -> Vec<String> {
    let version = versions::in_reply(language, text, reply).remove(0);
    let changes = changes::ways(language, text, &version).remove(0);
    changes.iter().map(|change| apply(text, [change])).collect()
}

#[track_caller]
fn assert_changes(language: Language, text: &str, reply: &str, changes: &[(&str, &str)]) {
    for newline in ["\n", "\r\n"] {
        let expected =
            changes.iter().map(|(old, new)| text.replacen(old, new, 1).replace('\n', newline));
        assert_eq!(results(language, &text.replace('\n', newline), reply), expected.collect_vec());
    }
}

#[test]
fn every_form_of_reply_gives_the_same_change() {
    let whole = PYTHON.replace("x>0", "x >= 0");
    let replies = [
        whole.clone(),
        format!("Before:\n```python\n{PYTHON}```\nAfter:\n```python\n{whole}```\n```sh\npython3 a.py\n```"),
        format!("It's the test.\npython\nCopy code\n{whole}Good luck!"),
        format!("Cut short:\n```\n{whole}"),
        "--- a/a.py\n+++ b/a.py\n@@ -70,2 +70,9 @@\n \tfor x in a:\n-\t\tif x>0: s+=x\n+\t\tif x>=0: s+=x\n".into(),
        "```diff\n- if x>0: s+=x\n+ if x>=0: s+=x\n```".into(),
        "1. Use this:\n   ```py\n   def total(a):\n       s = 0\n       for x in a:\n           if x >= 0:\n               s += x\n       return s\n   ```".into(),
        "```\nif x >= 0: s += x  # the fix\n```".into(),
    ];
    for reply in replies {
        assert_changes(Python, PYTHON, &reply, &[("x>0", "x>=0")]);
    }
}

#[test]
fn prose_and_the_same_program_are_no_version() {
    for reply in ["", "I cannot help with that.", &PYTHON.replace("합", "sum")] {
        assert_eq!(versions::in_reply(Python, PYTHON, reply), [""; 0]);
    }
}

#[test]
fn names_comments_and_indents_are_not_changes() {
    let reply = PYTHON
        .replace('\t', "  ")
        .replace("total", "positive_sum")
        .replace("s=0", "'Sums.'\n  acc = 0")
        .replace("s+=x", "acc += x");
    let reply = reply.replace("return s", "while acc > 9:  # Too big.\n    acc -= 9\n  return acc");
    assert_changes(Python, PYTHON, &reply, &[("\treturn", "\twhile s > 9:\n\t\ts -= 9\n\treturn")]);
}

#[test]
fn braces_are_not_changes_and_each_statement_is_one() {
    let text = "#include <cstdio>\nint main(){\n  int n,s=0;\n  for(n=0;n<9;n++) s+=n;\n  puts(\"?\");\n  if(s) return 1;\n}\n";
    let reply = "#include <cstdio>\n#include <cmath>\nint main()\n{\n    int n, s = 0;\n    for (n = 0; n <= 9; n++)\n    {\n        s += n;\n    }\n    if (s) { return 1; } else { s--; }\n}\n";
    let changes = [
        ("int main", "#include <cmath>\nint main"),
        ("n<9", "n<=9"),
        ("  puts(\"?\");\n", ""),
        ("return 1;", "return 1; else { s--; }"),
    ];
    assert_changes(Cpp, text, reply, &changes);
}

#[test]
fn a_method_takes_the_place_of_its_namesake() {
    let text = "class Main {\n  static int f(int a) {\n    return a;\n  }\n  public static void main(String[] words) {\n    System.out.println(f(1) + f(2) + f(3));\n  }\n}\n";
    assert_changes(
        Java,
        text,
        "```java\nstatic int f(int a) { return -a; }\n```",
        &[("return a", "return -a")],
    );
}

#[test]
fn other_languages_are_compared_by_lines() {
    let text = "let a = 1;\nlet b = 2;\nconsole.log(a + b);\n";
    assert_changes(Javascript, text, &text.replace('2', "3 /* Right. */"), &[("2", "3  ")]);
}

#[test]
fn a_reply_cut_anywhere_gives_changes_that_can_be_made() {
    let reply = PYTHON.replace(
        "\tfor x in a:\n",
        "\tfor x in a:\n\t\tif x: x = '배열'\n\t\telse:\n\t\t\tbreak\n",
    );
    for (end, _) in reply.char_indices() {
        for version in versions::in_reply(Python, PYTHON, &reply[..end]) {
            for changes in changes::ways(Python, PYTHON, &version) {
                assert_ne!(apply(PYTHON, &changes), PYTHON);
                assert!(changes.iter().all(|it| (1..=10).contains(&it.line_in(PYTHON))));
            }
        }
    }
}
