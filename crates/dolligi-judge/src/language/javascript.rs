use super::table::*;

pub const TABLE: Table = Table {
    title: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    tool: Tool {
        names: &["node", "nodejs"],
        kind: ToolKind::OtherInterpreter,
        install: Install {
            apt: "sudo apt install nodejs",
            dnf: "sudo dnf install nodejs",
            pacman: "sudo pacman -S nodejs",
            macos: "brew install node",
            windows: "winget install -e OpenJS.NodeJS.LTS",
        },
    },
    build: "{tool} --check {source}",
    run: "{tool} --stack-size={node-stack} {source}",
    allowance: Allowance { seconds: (3, 2), megabytes: (2, 0) },
    sample: "console.log('works:', process.versions.node)",
    errors: Errors {
        headlines: &[r"^(\w*Error\b(?::.*)?)\r?$"],
        endings: &[r"^(\w*Error: .*)\n +at ", r"^FATAL ERROR: .*(heap out of memory)"],
        thread_endings: &[],
        stack_overflow: "Maximum call stack size exceeded",
        out_of_memory: "heap out of memory",
    },
    grammar: Some(tree_sitter_javascript::LANGUAGE),
    path_use: |name, _, _| match name {
        "readFileSync" | "readFile" | "createReadStream" | "openSync" => Some(PathUse::Open),
        "writeFileSync" | "writeFile" | "createWriteStream" => Some(PathUse::Open),
        "appendFileSync" | "appendFile" => Some(PathUse::Open),
        "existsSync" => Some(PathUse::AskIfExists),
        _ => None,
    },
    reach: None,
};
