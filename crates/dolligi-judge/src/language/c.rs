use super::table::*;

pub const TABLE: Table = Table {
    title: "C",
    extensions: &["c"],
    tool: Tool {
        names: &["gcc", "clang", "cc"],
        kind: ToolKind::CFamily,
        install: Install {
            apt: "sudo apt install g++",
            dnf: "sudo dnf install gcc-c++",
            pacman: "sudo pacman -S gcc",
            macos: "xcode-select --install",
            // By itself winget puts it under the user's name, where its linker may not work.
            windows: r"winget install -e BrechtSanders.WinLibs.POSIX.UCRT --location C:\WinLibs",
        },
    },
    build: "{tool} -O2 -std=gnu11 -w -DONLINE_JUDGE -DBOJ {source} -o {program} -lm",
    run: "{program}",
    allowance: NO_ALLOWANCE,
    sample: SAMPLE,
    // Those of `assert`, the two C++ libraries, and the sanitizers.
    errors: Errors {
        headlines: &[
            r"(Assertion .*failed.*)",
            r"^terminate called after throwing .*\n\s*what\(\):\s*(.*)",
            r"runtime error: (.*)",
            r"ERROR: (AddressSanitizer: \S+)",
        ],
        endings: &[
            r"terminate called after throwing an instance of '(.*)'",
            r"terminating .*uncaught exception of type (std::\w+)",
            r"==ERROR: AddressSanitizer: (\S+)",
        ],
        thread_endings: &[],
        stack_overflow: "stack-overflow",
        out_of_memory: "std::bad_alloc",
    },
    grammar: Some(tree_sitter_c::LANGUAGE),
    path_use: |name, qualifier, source| match name {
        "fopen" | "freopen" | "ifstream" | "ofstream" | "fstream" => Some(PathUse::Open),
        "open" if qualifier.is_empty() || source.contains("fstream") => Some(PathUse::Open),
        "access" => Some(PathUse::AskIfExists),
        _ => None,
    },
    reach: Some(Reach {
        import: r#"#\s*include\s*[<"]?([^>"\n]+)"#,
        harmless_import: r"\w+|(?:assert|ctype|float|inttypes|limits|malloc|math|memory|stdbool|stddef|stdint|stdio|stdlib|string|time|bits/stdc\+\+)\.h",
        reaching: r"##|\b_*w?(?:system|\w*open\w*|v?fork|exec[lv]\w*|\w*spawn\w*|clone|kill\w*|remove|rename\w*|unlink\w*|(?:sym)?link\w*|(?:rm|mk|ch)dir\w*|f?ch(?:mod|own)\w*|creat|f?truncate|tmpfile|mkstemp|[io]?fstream|filebuf|filesystem|socket|syscall|dlsym|asm\w*|extern)\b",
    }),
};

const SAMPLE: &str = r#"
#ifdef __cplusplus
#include <iostream>
#endif
#include <stdio.h>
int main() {
#if defined __clang__
    printf("works: Clang %d.%d", __clang_major__, __clang_minor__);
#elif defined _MSC_VER
    printf("works: Visual C++ %d.%d", _MSC_VER / 100, _MSC_VER % 100);
#else
    printf("works: GCC %d.%d", __GNUC__, __GNUC_MINOR__);
#endif
    return 0;
}
"#;
