//! What is to be run, how it is built, and under which limits.

mod limits;
mod settings;
mod standard;

use std::ffi::OsString;

use dolligi_engine::error::Result;
use dolligi_engine::problem::{About, Site};
pub use limits::{Limits, Overrides};
pub use settings::{Settings, Solution};
pub use standard::Standard;

use crate::execution::MEGABYTE;
use crate::language::Language;
use crate::source::Source;
use crate::source::function::Driver;

#[derive(Clone)]
pub struct Plan {
    pub program: Program,
    pub language: Option<Language>,
    pub limits: Limits,
    /// The user's templates, in place of the language's.
    pub build: Option<String>,
    pub run: Option<String>,
    /// Whose compilers it must suit.
    pub site: Site,
    pub is_confined: bool,
    pub is_sanitized: bool,
    /// Whether the build goes through the cache. Edited copies stay out of it.
    pub is_cached: bool,
    /// The C++ standard, once a build has found it.
    pub standard: Option<Standard>,
    pub extras: Extras,
}

/// What the judge adds to a program for its own ends.
#[derive(Clone, Default)]
pub struct Extras {
    /// For the language's own compiler.
    pub options: Vec<&'static str>,
    /// The name and the text of each file that goes beside the source.
    pub files: Vec<(&'static str, String)>,
    pub variables: Vec<(&'static str, &'static str)>,
    /// Optimising testlib takes longer than any run of it would save.
    pub is_unoptimised: bool,
}

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a plan has one, and it is nearly always a source")]
pub enum Program {
    Source(Source),
    Command(Vec<OsString>),
}

impl Plan {
    pub fn of(problem: &About, solution: &Solution, settings: &Settings) -> Result<Self> {
        let program = match solution {
            Solution::File(path) => {
                let language = settings.language.or(Language::of_file(path));
                Program::Source(Source::read(path, language)?.solving(problem)?)
            }
            Solution::Command(words) => Program::Command(words.clone()),
        };
        Ok(Self::new(problem, program, settings))
    }

    /// Builds the language's sample in place of a program.
    pub fn of_sample(language: Language, is_confined: bool) -> Self {
        let table = language.table();
        let name = format!("Main.{}", table.extensions[0]);
        let sample = Program::Source(Source::new(&name, Some(language), table.sample.to_owned()));
        let plan = Self::new(&About::new("", Default::default(), 10), sample, &Settings::default());
        // A build from the cache would say nothing of the compiler.
        Self { is_cached: false, is_confined, ..plan }
    }

    fn new(problem: &About, program: Program, settings: &Settings) -> Self {
        let (language, is_confined) = match &program {
            Program::Source(source) => (source.language, !settings.is_unconfined),
            // A command is the user's own, and may name any file.
            Program::Command(_) => (settings.language, false),
        };
        Self {
            program,
            language,
            limits: Limits::new(problem, language, settings.limits),
            build: settings.build.clone(),
            run: settings.run.clone(),
            site: problem.site,
            is_confined,
            is_sanitized: false,
            is_cached: true,
            standard: None,
            extras: Extras::default(),
        }
    }

    /// The plan for an edited or instrumented copy, which stays out of the build cache.
    pub fn for_copy(&self, source: Source) -> Self {
        Self { program: Program::Source(source), is_cached: false, ..self.clone() }
    }

    pub fn with(&self, extras: Extras) -> Self {
        Self { extras, is_cached: false, ..self.clone() }
    }

    /// The same program under the sanitizers, which take far more memory.
    pub fn sanitized(&self) -> Self {
        // The sanitizers' own frames must not fill a small stack.
        let stack = self.limits.stack.max(8 * MEGABYTE);
        let limits = Limits { memory: self.limits.memory * 4, stack, ..self.limits };
        Self { is_sanitized: true, limits, ..self.clone() }
    }

    /// Whether the compiler gets only its usual options.
    pub fn is_plain(&self) -> bool {
        !self.is_sanitized && self.extras.options.is_empty()
    }

    pub fn source(&self) -> Option<&Source> {
        match &self.program {
            Program::Source(source) => Some(source),
            Program::Command(_) => None,
        }
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.source()?.driver.as_ref()
    }

    /// An input in plain form, as the learner's code is given it.
    pub fn shown_input(&self, plain: &str) -> String {
        self.driver().map_or_else(|| plain.to_owned(), |driver| driver.function.arguments(plain))
    }
}
