//! Builds C++: finds the standard that it is written in, and uses the precompiled header.

use std::ffi::OsString;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Site;
use dolligi_judge::language::Language;
use dolligi_judge::plan::Standard;
use dolligi_judge::source::function::includes_library_first;
use dolligi_judge::syntax;
use strum::IntoEnumIterator;

use super::{Compilation, Compiler};
use crate::build::dialect::Dialect;
use crate::build::header;

impl Compiler<'_> {
    /// Builds C++ in the first standard that takes it.
    pub(super) fn try_standards(&mut self) -> Result<Compilation> {
        if self.plan.site == Site::Swea && !self.compile_cpp(Standard::Cpp14)?.has_failed {
            return Ok(Compilation::default());
        }
        for standard in Standard::iter() {
            self.needs.standard = Some(standard);
            if self.entry(&self.command(Language::Cpp)?).is_some_and(|it| it.restore(&self.folder))
            {
                return Ok(Compilation::default());
            }
        }
        let usual = self.compile_cpp(Standard::USUAL)?;
        if !usual.has_failed || self.fails_in_any_standard(&usual.message) {
            return Ok(usual);
        }
        // Visual Studio starts at C++14, where a global may be called `size`, `data` or `byte`.
        let is_ambiguous =
            ["is ambiguous", "error C2872"].iter().any(|it| usual.message.contains(it));
        if is_ambiguous && !self.compile_cpp(Standard::Cpp14)?.has_failed {
            return Ok(Compilation::default());
        }
        // The latest goes first, so that a real error costs only one more build.
        let latest = self.compile_cpp(Standard::Cpp23)?;
        if latest.has_failed {
            // A typing mistake in C++20 code is clearer without the errors that C++17 adds.
            let errors = |compiled: &Compilation| self.errors_in_source(&compiled.message).count();
            let is_clearer = (1..errors(&usual)).contains(&errors(&latest));
            return Ok(if is_clearer { latest } else { usual });
        }
        let later = self.compile_cpp(Standard::Cpp20)?;
        // A failed build may have removed the program.
        if later.has_failed { self.compile_cpp(Standard::Cpp23) } else { Ok(later) }
    }

    /// Whether the error is plainly one of syntax, or a forgotten `#include`.
    fn fails_in_any_standard(&self, message: &str) -> bool {
        let Some(first) = self.errors_in_source(message).next() else { return true };
        let tree = syntax::tree(Language::Cpp, &self.source.copy);
        first.contains("expected") && tree.root_node().has_error()
            || message.contains("did you forget to") && !message.contains("C++2")
    }

    fn errors_in_source<'m>(&self, message: &'m str) -> impl Iterator<Item = &'m str> {
        let name = &self.source.copy_name;
        // An error in a template is reported in the library, as "required from here".
        let is_error = |line: &&str| line.contains("error") || line.contains("required from here");
        message.lines().filter(move |line| line.starts_with(name)).filter(is_error)
    }

    pub(super) fn compile_cpp(&mut self, standard: Standard) -> Result<Compilation> {
        self.needs.standard = Some(standard);
        self.compile_cached(self.command(Language::Cpp)?)
    }

    /// `None` unless a precompiled header gives the result that a plain build would.
    pub(super) fn run_with_header(&mut self, command: &[OsString]) -> Result<Option<Compilation>> {
        let Self { plan, source, .. } = *self;
        let Some(standard) = self.needs.standard else { return Ok(None) };
        let toolchain = self.toolchain(Language::Cpp)?;
        let is_supplied = source.driver.as_ref().is_some_and(|it| it.includes_whole_library);
        if toolchain.dialect != Dialect::Gnu
            || plan.extras.is_unoptimised
            || !is_supplied && !includes_library_first(&source.copy)
        {
            return Ok(None);
        }
        // The compiler, with only the options that a precompiled header depends on.
        let before_files = Language::Cpp.table().build.split("{source}").next().unwrap_or_default();
        let mut compiler = self.fill(before_files)?;
        compiler
            .extend([standard.option()].iter().chain(self.checks(toolchain)).map(OsString::from));
        // A standard that is only being tried is not worth a header.
        let first = if plan.site == Site::Swea { Standard::Cpp14 } else { Standard::USUAL };
        let is_wanted = standard == first || plan.standard.is_some();
        let Some(entry) = header::entry(plan, compiler, is_wanted) else { return Ok(None) };
        let Some(folder) = entry.files() else { return Ok(None) };
        let compiled = self.run([command, &["-I".into(), folder.into()]].concat())?;
        let message = &compiled.message;
        let is_damaged = message.contains("PCH") || message.contains("internal compiler error");
        if compiled.has_failed && is_damaged {
            entry.remove();
        }
        let is_own_error = !plan.is_sanitized
            && self.errors_in_source(message).next().is_some()
            && !is_damaged
            && !message.contains(header::SEED);
        Ok((!compiled.has_failed || is_own_error).then_some(compiled))
    }
}
