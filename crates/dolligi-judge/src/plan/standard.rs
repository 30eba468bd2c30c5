//! The C++ standards that online judges offer.

/// In the order in which they are tried. Each one's number is its year.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Standard {
    Cpp17 = 17,
    Cpp20 = 20,
    Cpp23 = 23,
    Cpp14 = 14,
}

impl Standard {
    pub const USUAL: Self = Self::Cpp17;

    /// The drafts' names work in more compilers than the final ones.
    pub fn option(self) -> &'static str {
        match self {
            Self::Cpp14 => "-std=gnu++14",
            Self::Cpp17 => "-std=gnu++17",
            Self::Cpp20 => "-std=gnu++2a",
            Self::Cpp23 => "-std=gnu++2b",
        }
    }
}
