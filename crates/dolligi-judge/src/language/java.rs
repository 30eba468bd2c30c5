use super::table::*;

/// What runs the classes.
pub const JAVA: Tool = Tool {
    names: &["java"],
    kind: ToolKind::Jvm,
    install: Install {
        apt: "sudo apt install default-jdk",
        dnf: "sudo dnf install java-devel",
        pacman: "sudo pacman -S jdk-openjdk",
        macos: "brew install --cask temurin",
        windows: "winget install -e EclipseAdoptium.Temurin.21.JDK",
    },
};

pub const TABLE: Table = Table {
    title: "Java",
    extensions: &["java"],
    tool: Tool { names: &["javac"], ..JAVA },
    build: "{tool} -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData \
            -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 \
            -proc:none -nowarn -cp . -d . {source}",
    run: "{java} -cp . {class}",
    allowance: Allowance { seconds: (2, 1), megabytes: (2, 16) },
    sample: r#"public class Main { public static void main(String[] words) {
        System.out.print("works: " + System.getProperty("java.version")); } }"#,
    errors: Errors {
        headlines: &[
            r#"^(?:Exception in thread ".*" )?([\w.$]*(?:Error|Exception)\b(?::.*)?)\r?$"#,
        ],
        endings: &[
            r#"Exception in thread ".*" ([\w.]+)"#,
            r"Exception: ([\w.]+) thrown from the UncaughtExceptionHandler",
        ],
        thread_endings: &[r#"Exception in thread ".*" ([\w.]+)"#],
        stack_overflow: "java.lang.StackOverflowError",
        out_of_memory: "java.lang.OutOfMemoryError",
    },
    grammar: Some(tree_sitter_java::LANGUAGE),
    path_use: |name, qualifier, _| match name {
        "FileInputStream" | "FileReader" | "RandomAccessFile" => Some(PathUse::Open),
        "FileOutputStream" | "FileWriter" => Some(PathUse::Open),
        "PrintWriter" | "PrintStream" => Some(PathUse::OpenOrWrap),
        "File" => Some(PathUse::Join),
        "get" if qualifier.ends_with("Paths.") => Some(PathUse::Join),
        "of" if qualifier.ends_with("Path.") => Some(PathUse::Join),
        "getResourceAsStream" => Some(PathUse::OpenResource),
        _ => None,
    },
    reach: Some(Reach {
        import: r"\bimport\s+(?:static\s+)?([^;]+)",
        harmless_import: r"java\.(?:io|lang|math|text|util|util\.(?:function|regex|stream))\.(?:[A-Z*][\w.*]*)|java\.awt\.Point",
        reaching: r"\\u|\b(?:File\w*|RandomAccessFile|Print(?:Writer|Stream)\s*\(|Formatter|Runtime|Process\w*|ClassLoader|forName|getClass|load|loadLibrary)|\.class\b|\b(?:javax|sun|jdk)\.|\bjava\.(?:net|nio|sql|rmi|awt\.[^P]|util\.(?:logging|prefs|zip|jar)|lang\.[a-z])",
    }),
};
