//! Commands are written for GCC on x86-64 Linux, as on an online judge. This fits them to the
//! compiler and the system at hand.

use std::env::consts::{ARCH, OS};
use std::ffi::OsString;
use std::path::Path;

use dolligi_judge::execution::stack_on_macos;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Limits;

use crate::tool::{ask, is_visual_cpp};

/// The options that a native compiler takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Gnu,
    /// Clang or rustc, with Visual Studio's linker and libraries.
    MicrosoftLinker,
    VisualCpp,
}

/// A native compiler on a system.
#[derive(Clone, Copy)]
pub struct Toolchain {
    pub dialect: Dialect,
    system: &'static str,
    processor: &'static str,
}

/// Arm gives 0 for a division by zero, where an online judge's x86 crashes.
const TRAP_DIVISION: [&str; 2] =
    ["-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"];

/// These make Visual C++ read a program as GCC does, `and` and `char *text = ""` included.
const LIKE_GCC: [&str; 5] = ["/nologo", "/utf-8", "/EHsc", "/permissive-", "/Zc:strictStrings-"];

/// Online judges' GCC only warns of these. GCC 14 and Clang 16 refuse them, even with `-w`.
const OLD_C: [&str; 6] = [
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-type",
    "-Wno-return-mismatch",
];

/// And Clang refuses these in C++.
const LOOSE_CPP: [&str; 3] =
    ["-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal"];

impl Toolchain {
    pub fn of(compiler: &Path, language: Language) -> Self {
        let question: &[_] = if language == Language::Rust { &["-vV"] } else { &["-dumpmachine"] };
        let targets_msvc = || ask(compiler, question).is_some_and(|it| it.contains("-msvc"));
        let is_native = language.is_c_family() || language == Language::Rust;
        let dialect = match cfg!(windows) && is_native {
            true if is_visual_cpp(compiler) => Dialect::VisualCpp,
            true if targets_msvc() => Dialect::MicrosoftLinker,
            _ => Dialect::Gnu,
        };
        Self { dialect, system: OS, processor: ARCH }
    }

    /// What C and C++ need in order to fail as they would on an online judge.
    pub fn checks(self) -> &'static [&'static str] {
        let is_needed = self.processor == "aarch64" && self.dialect != Dialect::VisualCpp;
        if is_needed { &TRAP_DIVISION } else { &[] }
    }

    /// What makes a compiler take all that an online judge's does.
    pub fn leniency(self, language: Language) -> &'static [&'static str] {
        match language {
            _ if self.dialect == Dialect::VisualCpp => &[],
            Language::C => &OLD_C,
            _ => &LOOSE_CPP,
        }
    }

    /// Outside Linux, the size of a native program's stack is fixed when it is linked.
    pub fn stack_option(self, language: Language, limits: &Limits) -> Option<OsString> {
        let Limits { stack, memory, .. } = *limits;
        let option = match (self.system, self.dialect) {
            ("macos", _) => format!("-Wl,-stack_size,{:#x}", stack_on_macos(stack, memory)),
            ("windows", Dialect::Gnu) => format!("-Wl,--stack,{stack}"),
            (_, Dialect::MicrosoftLinker) if language.is_c_family() => {
                format!("-Wl,/STACK:{stack}")
            }
            // rustc starts that linker itself.
            (_, Dialect::MicrosoftLinker) => format!("/STACK:{stack}"),
            (_, Dialect::VisualCpp) => format!("/F{stack}"),
            _ => return None,
        };
        match language {
            Language::C | Language::Cpp => Some(option.into()),
            Language::Rust => Some(format!("-Clink-arg={option}").into()),
            _ => None,
        }
    }

    /// `command` builds C or C++, with no sanitizers.
    pub fn translate(self, mut command: Vec<OsString>) -> Vec<OsString> {
        match self.dialect {
            // Another program's `libstdc++-6.dll` on the PATH would crash a right solution.
            Dialect::Gnu if self.system == "windows" => command.push("-static".into()),
            Dialect::Gnu => {}
            Dialect::MicrosoftLinker => command.retain(|word| word != "-lm"),
            Dialect::VisualCpp => {
                let words = command.split_off(1);
                command.extend(LIKE_GCC.map(OsString::from));
                command.extend(words.into_iter().filter_map(for_visual_cpp));
            }
        }
        command
    }
}

fn for_visual_cpp(word: OsString) -> Option<OsString> {
    Some(match word.to_str().unwrap_or_default() {
        "-lm" => return None,
        "-o" => "/Fe:".into(),
        "-idirafter" => "/I".into(),
        "-include" => "/FI".into(),
        "-std=gnu11" => "/std:c11".into(),
        "-std=gnu++14" => "/std:c++14".into(),
        "-std=gnu++17" => "/std:c++17".into(),
        "-std=gnu++2a" => "/std:c++20".into(),
        "-std=gnu++2b" => "/std:c++latest".into(),
        // It takes `-O2`, `-w` and `-D` as they are.
        _ => word,
    })
}

#[cfg(test)]
mod tests {
    use dolligi_engine::problem::About;
    use itertools::Itertools;

    use super::*;
    use dolligi_judge::plan::Overrides;

    fn on(system: &'static str, dialect: Dialect) -> Toolchain {
        Toolchain { dialect, system, processor: "x86_64" }
    }

    #[test]
    fn each_compiler_gets_options_that_it_knows() {
        let translated = |toolchain: Toolchain| {
            let command = "cc -O2 -std=gnu11 a.c -o a.exe -lm".split(' ').map(OsString::from);
            toolchain.translate(command.collect()).iter().map(|it| it.display()).join(" ")
        };
        assert!(translated(on("linux", Dialect::Gnu)).ends_with(" -lm"));
        assert!(translated(on("windows", Dialect::Gnu)).ends_with(" -lm -static"));
        assert!(translated(on("windows", Dialect::MicrosoftLinker)).ends_with(" -o a.exe"));
        assert!(
            translated(on("windows", Dialect::VisualCpp)).ends_with(" -O2 /std:c11 a.c /Fe: a.exe")
        );
    }

    #[test]
    fn each_linker_is_told_the_size_of_the_stack() {
        let limits =
            Limits::new(&About::new("1", Default::default(), 1), None, Overrides::default());
        for (system, dialect, language, option) in [
            ("linux", Dialect::Gnu, Language::C, ""),
            ("macos", Dialect::Gnu, Language::C, "-Wl,-stack_size,0x1c000000"),
            ("macos", Dialect::Gnu, Language::Java, ""),
            ("windows", Dialect::Gnu, Language::Rust, "-Clink-arg=-Wl,--stack,536870912"),
            ("windows", Dialect::MicrosoftLinker, Language::Rust, "-Clink-arg=/STACK:536870912"),
            ("windows", Dialect::MicrosoftLinker, Language::Cpp, "-Wl,/STACK:536870912"),
            ("windows", Dialect::VisualCpp, Language::Cpp, "/F536870912"),
        ] {
            assert_eq!(
                on(system, dialect).stack_option(language, &limits).unwrap_or_default(),
                option
            );
        }
    }

    #[test]
    fn only_arm_needs_a_trap_for_division() {
        let intel = on("macos", Dialect::Gnu);
        assert!(intel.checks().is_empty());
        assert_eq!(Toolchain { processor: "aarch64", ..intel }.checks(), TRAP_DIVISION);
    }
}
