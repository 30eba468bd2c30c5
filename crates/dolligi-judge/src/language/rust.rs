use super::table::*;

pub const TABLE: Table = Table {
    title: "Rust",
    extensions: &["rs"],
    tool: Tool {
        names: &["rustc"],
        kind: ToolKind::OtherCompiler,
        install: Install {
            apt: "sudo apt install rustc",
            dnf: "sudo dnf install rust",
            pacman: "sudo pacman -S rust",
            macos: "brew install rust",
            windows: "winget install -e Rustlang.Rust.GNU",
        },
    },
    build: "{tool} -O --edition 2021 -A warnings -C debuginfo=1 {source} -o {program}",
    run: "{program}",
    allowance: NO_ALLOWANCE,
    // A Rust program cannot tell its version, so rustc is asked.
    sample: r#"fn main() { print!("works:") }"#,
    errors: Errors {
        headlines: &[r"panicked at .*\n(.*)"],
        endings: &[
            r"^thread '.*'.* has (overflowed its stack)$",
            r"(memory allocation) of \d+ bytes failed$",
        ],
        thread_endings: &[],
        stack_overflow: "overflowed its stack",
        out_of_memory: "memory allocation",
    },
    grammar: Some(tree_sitter_rust::LANGUAGE),
    path_use: |name, qualifier, _| {
        let is_of_files = qualifier.ends_with("File::") || qualifier.ends_with("fs::");
        let opens = match name {
            "open" => is_of_files || qualifier.to_lowercase().contains("options"),
            "create" | "read" | "read_to_string" | "write" => is_of_files,
            _ => false,
        };
        opens.then_some(PathUse::Open)
    },
    reach: None,
};
