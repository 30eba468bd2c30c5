//! The `dolligi` command. `docs/architecture.md` is the map of these modules.

mod error;
mod locale;

fn main() {}
