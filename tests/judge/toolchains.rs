//! Toolchains as people have them: new, old, and installed outside the system's folders.
//! `.ci/steps/judge` installs those from conda-forge in the folder that `DOLLIGI_TOOLS` names.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::desk::{Desk, RIGHT_C, assert_verdict, edited, report_of, texts_of};

const PYTHON: &str = include_str!("../solutions/16927/right/deque_rotate.py");
const CPP: &str = include_str!("../solutions/16927/right/three_reversals.cpp");

fn conda(name: &str) -> PathBuf {
    Path::new(&std::env::var("DOLLIGI_TOOLS").unwrap()).join(name).join("bin")
}

fn path_with(folder: &Path) -> String {
    format!("{}:{}", folder.display(), std::env::var("PATH").unwrap())
}

fn report_with(folder: &Path, desk: &Desk, arguments: &[&str]) -> Value {
    let mut command = desk.judge(&[&["16927", "--json", "--no-sanitizers"], arguments].concat());
    report_of(command.env("PATH", path_with(folder)))
}

fn script(desk: &Desk, name: &str, line: &str) {
    desk.write(name, format!("#!/bin/sh\n{line}\n"));
    fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

#[test]
#[ignore = "needs new compilers from conda-forge"]
fn compilers_from_conda_take_what_baekjoons_does() {
    let old_c = "static count; int *place(void) { long it = 0; return &it; }
                 int nothing(void) { int address = &count; return; }\n";
    let old_c = old_c.to_owned() + &edited(RIGHT_C, "#include <stdio.h>", "");
    let loose = "#include <iostream>\nuint8_t small; int first(long big) { register int all[] = {big}; return all[0]; }\n";
    let desk = Desk::with("a.c", old_c);
    desk.write("a.cpp", loose.to_owned() + CPP);
    fs::create_dir(desk.path("clang")).unwrap();
    for (name, clang) in [("gcc", "clang"), ("g++", "clang++")] {
        // Clang goes by the name that it is started under.
        script(
            &desk,
            &format!("clang/{name}"),
            &format!(r#"exec {:?} "$@""#, conda("new-clang").join(clang)),
        );
    }
    for file in ["a.c", "a.cpp"] {
        assert_verdict(&report_with(&conda("new-gcc"), &desk, &[file]), "AC", &[]);
        let mut command = desk.judge(&["16927", file, "--json", "--no-sandbox", "--no-sanitizers"]);
        command.env("LD_LIBRARY_PATH", conda("new-clang").join("../lib"));
        assert_verdict(&report_of(command.env("PATH", path_with(&desk.path("clang")))), "AC", &[]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_library_that_the_loader_misses_gives_no_verdict_on_linux() {
    let build = "sh -c 'cc -shared -o libgone.so -x c /dev/null && \
        cc $0 -o $1 -Wl,--no-as-needed -L. -lgone && rm libgone.so' {source} {program}";
    let (code, _, errors) = Desk::with("a.c", RIGHT_C).texts(&["16927", "a.c", "--build", build]);
    assert_eq!(code, 2, "{errors}");
    assert!(errors.contains("LD_LIBRARY_PATH") && errors.contains("libgone.so"), "{errors}");
}

#[test]
#[ignore = "needs Python 3.8 from conda-forge"]
fn an_old_python_from_conda_gets_every_kind_of_evidence() {
    // An edit this costly is tried only by the screen.
    let slips = include_str!("../fixtures/slips/17822_visited_kept.py");
    let desk = Desk::with("a.py", format!("{slips}import sys; assert sys.version_info < (3, 9)\n"));
    let mut command = desk.judge(&["17822", "a.py", "--json", "--show-fix", "--locate-time=600"]);
    let report = report_of(command.env("PATH", path_with(&conda("python-3.8"))));
    assert!(report["patch"].is_string(), "{report:#}");

    desk.write("b.py", edited(PYTHON, "ring.popleft()", "ring.popleft() + 77 * r"));
    let report = report_with(&conda("python-3.8"), &desk, &["b.py", "--locate-time=60"]);
    assert_eq!(report["first_wrong_step"]["variable"], "grid", "{report:#}");
}

#[test]
#[ignore = "needs a virtual environment with NumPy, and Python from conda-forge"]
fn numpy_works_in_a_virtual_environment_and_packages_beside_a_python_from_conda() {
    let desk =
        Desk::with("a.py", format!("import numpy\nassert numpy.eye(2).sum() == 2\n{PYTHON}"));
    assert_verdict(&report_with(&conda("numpy"), &desk, &["a.py"]), "AC", &[]);

    desk.write("home/.local/lib/python3.8/site-packages/mine.py", "");
    desk.write("b.py", format!("import mine\n{PYTHON}"));
    let mut command = desk.judge(&["16927", "b.py", "--json"]);
    command.env("HOME", desk.path("home")).env("PATH", path_with(&conda("python-3.8")));
    assert_verdict(&report_of(&mut command), "AC", &[]);
}

#[test]
fn a_toolchain_behind_a_link_or_a_shim_is_found_and_its_neighbours_stay_private() {
    let desk = Desk::with("a.c", format!("#include <own.h>\n{RIGHT_C}"));
    let installed = desk.path("home/.sdk/candidates/14");
    desk.write("home/.sdk/candidates/14/lib/own.h", "");
    let gcc = format!(r#"exec /usr/bin/cc -I{:?} "$@""#, installed.join("lib"));
    script(&desk, "home/.sdk/candidates/14/bin/gcc", &gcc);
    symlink(&installed, desk.path("home/.sdk/current")).unwrap();
    assert_verdict(&report_with(&desk.path("home/.sdk/current/bin"), &desk, &["a.c"]), "AC", &[]);

    script(&desk, "home/.manager/shims/mine", "exit 1");
    script(&desk, "home/.manager/shims/manager", &format!("echo {:?}", installed.join("bin/gcc")));
    let build = ["a.c", "--build=mine {source} -o {program}"];
    assert_verdict(&report_with(&desk.path("home/.manager/shims"), &desk, &build), "AC", &[]);

    script(&desk, "home/.local/bin/gcc", r#"exec /usr/bin/cc "$@""#);
    desk.write("home/.local/lib/other", "");
    desk.write("home/.local/share/token", "hunter2");
    desk.write("b.c", format!("#include {:?}", desk.path("home/.local/share/token")));
    let report = report_with(&desk.path("home/.local/bin"), &desk, &["b.c"]);
    assert!(report["verdict"] == "CE" && !report.to_string().contains("hunter2"), "{report:#}");
}

#[test]
fn a_build_reads_the_folders_that_it_names() {
    let desk = Desk::with("a.c", format!("#include <own.h>\n{RIGHT_C}"));
    desk.write("library/own.h", "");
    let build =
        format!("--build=cc -I{} {{source}} -o {{program}}", desk.path("library").display());
    assert_verdict(&desk.report(&["a.c", "--no-sanitizers", &build]), "AC", &[]);
}

#[test]
fn a_broken_linker_is_no_compile_error() {
    let desk = Desk::with("a.c", RIGHT_C);
    script(
        &desk,
        "tools/gcc",
        r#"[ "$1" = --version ] || { echo 'ld: cannot find crt2.o'; exit 1; }"#,
    );
    let mut command = desk.judge(&["16927", "a.c"]);
    let (code, _, errors) = texts_of(command.env("PATH", path_with(&desk.path("tools"))));
    assert!(code == 2 && errors.contains("is broken") && errors.contains("crt2.o"), "{errors}");

    desk.write("a.c", "int missing(void); int start(void) { return missing(); }");
    assert_verdict(&desk.report(&["a.c"]), "CE", &[]);
}
