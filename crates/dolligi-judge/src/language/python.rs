use super::table::*;

pub const TABLE: Table = Table {
    title: "Python",
    extensions: &["py"],
    tool: Tool {
        names: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
        kind: ToolKind::Python,
        install: Install {
            apt: "sudo apt install python3",
            dnf: "sudo dnf install python3",
            pacman: "sudo pacman -S python",
            macos: "brew install python",
            windows: "winget install -e Python.Python.3.13",
        },
    },
    build: "{tool} -W ignore -m py_compile {source}",
    run: "{tool} -W ignore {source}",
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 32) },
    sample: "import sys; print('works:', sys.version.split()[0])",
    errors: Errors {
        headlines: &[r"^([\w.]*(?:Error|Exception)\b(?::.*)?)\r?$"],
        endings: &[r"Traceback \(most recent call last\):\n(?: .*\n)+([\w.]+)"],
        thread_endings: &[r"Exception in thread .*:\nTraceback .*\n(?: .*\n)+(\w+)"],
        stack_overflow: "RecursionError",
        out_of_memory: "MemoryError",
    },
    grammar: Some(tree_sitter_python::LANGUAGE),
    path_use: |name, qualifier, source| match name {
        "open" | "FileIO" if ["", "io.", "os.", "codecs."].contains(&qualifier) => {
            Some(PathUse::Open)
        }
        "open" | "read_text" | "read_bytes" | "write_text" | "write_bytes" => {
            source.contains("pathlib").then_some(PathUse::OpenReceiver)
        }
        "exists" | "isfile" => Some(PathUse::AskIfExists),
        _ => None,
    },
    reach: Some(Reach {
        import: r"\bfrom\s+(\S+)\s+import\b.*|\bimport\s+([^;\n]+)",
        harmless_import: "sys|array|bisect|collections|copy|dataclasses|decimal|enum|fractions|functools|heapq|itertools|math|numpy|pprint|queue|random|re|string|threading|time|typing|__future__",
        reaching: r"\b(?:open|exec|eval|compile|breakpoint|help|getattr|globals|vars|modules|_?os|save\w*|load\w*|dump|tofile|fromfile|genfromtxt|memmap|ctypeslib|f2py|DataSource|__(?:import|builtins|globals|subclasses|loader|spec|dict)__)\b",
    }),
};
