//! No source hangs or crashes the judge.

use crate::desk::{Desk, assert_verdict, report_of};

fn desk(name: &str, source: String) -> Desk {
    let desk = Desk::with(name, source);
    desk.write("t/1.in", "1\n");
    desk.write("t/1.out", "1\n");
    desk
}

#[test]
fn a_source_past_the_limit_is_refused() {
    let (code, _, errors) = desk("a.c", " ".repeat(513 << 10)).texts(&["t", "a.c"]);
    assert!(code == 2 && errors.contains("over 512 KB"), "{errors}");
}

#[test]
fn a_long_or_deep_expression_gets_its_verdict() {
    let deep = format!("{}x + 1{}", "(".repeat(2000), ")".repeat(2000));
    for expression in [["x"; 4000].join("+"), ["x"; 14000].join("+"), deep] {
        let source = format!(r#"int main() {{ int x = 1; printf("%d", {expression}); }}"#);
        let flags = ["t", "a.c", "--json", "--no-sanitizers", "--locate-time=600"];
        let report = report_of(&mut desk("a.c", source).judge(&flags));
        assert_verdict(&report, "WA", &["only-saved-tests"]);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_long_run_of_comments_is_accepted() {
    let source = format!("print(input())\n{}", "# a long note\n".repeat(35_000));
    let report = report_of(&mut desk("a.py", source).judge(&["t", "a.py", "--json"]));
    assert_verdict(&report, "AC", &["only-saved-tests"]);
}

#[test]
#[cfg(unix)]
fn the_search_ends_in_time_though_a_step_of_it_cannot() {
    // The search asks for more tests than the verdict does, and the generator hangs on all of those.
    let desk = Desk::with("a.c", r#"int main(void) { puts("0"); }"#);
    let problem =
        "version = 1\ntitle = 'T'\nseconds = 60\nreference = 'one.c'\ngenerator = 'make.c'";
    desk.write("problem.toml", problem);
    desk.write("one.c", r#"int main(void) { puts("1"); }"#);
    let make = r#"#include <string.h>
    int main(void) { char seed[30]; scanf("%s", seed); if (strlen(seed) > 2 && !KNOWN) sleep(600); puts(seed); }"#;
    desk.write("make.c", make.replace("KNOWN", "1"));
    assert!(desk.dolligi(&["export", "problem.toml", "usual"]).output().unwrap().status.success());
    let files = std::fs::read_dir(desk.path("usual")).unwrap();
    let seeds: String =
        files.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    desk.write("make.c", make.replace("KNOWN", &format!("strstr({seeds:?}, seed)")));

    let started = std::time::Instant::now();
    let (code, output, _) = desk.texts(&["problem.toml", "a.c", "--show-fix", "--locate-time=1"]);
    assert!(code == 1 && output.contains("No fix was found in time"), "{output}");
    // The generator alone would be given 305 s.
    assert!(started.elapsed().as_secs() < 300);
}
