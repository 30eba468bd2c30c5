//! The languages. Each is one [`Table`] in a file of its own, and one line in each list below.

mod c;
mod cpp;
mod java;
mod javascript;
mod kotlin;
mod pypy;
mod python;
mod rust;
mod table;

use std::path::Path;

use clap::ValueEnum;
pub use java::JAVA;
pub use table::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    C,
    #[value(alias = "c++")]
    Cpp,
    Java,
    Kotlin,
    Python,
    Pypy,
    #[value(alias = "js", alias = "node")]
    Javascript,
    Rust,
}

impl Language {
    pub fn table(self) -> &'static Table {
        match self {
            Self::C => &c::TABLE,
            Self::Cpp => &cpp::TABLE,
            Self::Java => &java::TABLE,
            Self::Kotlin => &kotlin::TABLE,
            Self::Python => &python::TABLE,
            Self::Pypy => &pypy::TABLE,
            Self::Javascript => &javascript::TABLE,
            Self::Rust => &rust::TABLE,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::all().find(|language| language.table().extensions.contains(&extension.as_str()))
    }

    pub fn is_script(self) -> bool {
        matches!(self.table().tool.kind, ToolKind::Python | ToolKind::OtherInterpreter)
    }

    pub fn is_on_jvm(self) -> bool {
        self.table().tool.kind == ToolKind::Jvm
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::Pypy)
    }
}
