//! All that the judge and the host need to know of a language.

use tree_sitter_language::LanguageFn;

pub struct Table {
    pub title: &'static str,
    /// The first is the one that the scratch copy gets.
    pub extensions: &'static [&'static str],
    pub tool: Tool,
    /// A template, with the placeholders of `--build`. For a script, it only checks the syntax.
    pub build: &'static str,
    pub run: &'static str,
    pub allowance: Allowance,
    /// A tiny program that prints `works:`, and the version of what built or runs it.
    pub sample: &'static str,
    pub errors: Errors,

    /// Without one, a source is built just as it was saved.
    pub grammar: Option<LanguageFn>,
    /// From a call's name, what is written before that, and the whole source.
    pub path_use: fn(name: &str, qualifier: &str, source: &str) -> Option<PathUse>,
    /// Only a language that has this gets lints, a trace and edits.
    pub reach: Option<Reach>,
}

/// A compiler or an interpreter.
#[derive(Clone, Copy)]
pub struct Tool {
    /// In order of preference.
    pub names: &'static [&'static str],
    pub kind: ToolKind,
    pub install: Install,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ToolKind {
    /// GCC, or else Clang or Visual C++.
    CFamily,
    /// It tells where it really is. That steps past `py` and pyenv's slow shims, and fails on the
    /// stand-in that Windows ships.
    Python,
    Jvm,
    OtherCompiler,
    OtherInterpreter,
}

/// The command that installs a tool, for each package manager.
#[derive(Clone, Copy)]
pub struct Install {
    pub apt: &'static str,
    pub dnf: &'static str,
    pub pacman: &'static str,
    pub macos: &'static str,
    pub windows: &'static str,
}

/// A problem's limit is multiplied by the first number, and the second is added.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub seconds: (u32, u64),
    pub megabytes: (u64, u64),
}

pub const NO_ALLOWANCE: Allowance = Allowance { seconds: (1, 0), megabytes: (1, 0) };

/// How a runtime words a fatal error. Each pattern has one group, and is matched line by line.
#[derive(Clone, Copy)]
pub struct Errors {
    /// The group is what went wrong, as the learner is to be told.
    pub headlines: &'static [&'static str],
    /// The group ends with the name of the error that ended the program.
    pub endings: &'static [&'static str],
    /// The same, for one that ended only its own thread and left the exit code at 0.
    pub thread_endings: &'static [&'static str],
    /// The names of two such errors.
    pub stack_overflow: &'static str,
    pub out_of_memory: &'static str,
}

/// What a call does with the path that is its first argument.
#[derive(Clone, Copy, PartialEq)]
pub enum PathUse {
    Open,
    /// It opens a path, but is more often given a stream.
    OpenOrWrap,
    /// The path is all of its arguments, joined.
    Join,
    /// A method of a Python `Path`.
    OpenReceiver,
    OpenResource,
    AskIfExists,
    EnterFolder,
    MakeFolder,
}

/// Patterns that tell whether a source can touch a file, a process or the network.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Its first group that matches holds the names of modules or headers, between commas.
    pub import: &'static str,
    pub harmless_import: &'static str,
    /// Names that reach outside with no import.
    pub reaching: &'static str,
}
