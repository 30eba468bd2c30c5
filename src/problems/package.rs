//! What another judge needs of a problem, besides its statement and its tests.

pub struct Package {
    /// Accepts exactly the inputs that keep the limits and are in clean form. It is written in
    /// [Checktestdata](https://github.com/DOMjudge/checktestdata), up to the closing `EOF`.
    pub validator: String,
    /// At least one that is right and one that is wrong.
    pub submissions: &'static [Submission],
}

/// A program from `tests/solutions`, whose first line names the verdict that it earns.
pub struct Submission {
    pub path: &'static str,
    pub source: &'static str,
}

macro_rules! submissions {
    ($($path:literal),+ $(,)?) => {
        &[$($crate::problems::Submission {
            path: $path,
            source: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions/", $path)),
        }),+]
    };
}
pub(crate) use submissions;

/// The validator's lines for a grid. The sides are its variables or expressions.
pub fn valid_grid(rows: &str, columns: &str, lowest: i32, highest: i32) -> String {
    format!("REP({rows}) REP({columns}, SPACE) INT({lowest}, {highest}) END NEWLINE END")
}
