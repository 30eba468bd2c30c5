//! The warnings of a C or C++ compiler, of the kinds that can change a result.

use dolligi_engine::error::Result;
use regex_lite::Regex;

use super::Suspect;
use crate::facts::{Clue, Place};
use crate::plan::Extras;

const OPTIONS: [&str; 3] = ["-Wall", "-Wno-maybe-uninitialized", "-c"];

const KINDS: &str = "uninitialized|array-bounds|aggressive-loop-optimizations|div-by-zero|\
    division-by-zero|sequence-point|unsequenced|address|bool-compare|tautological-compare|\
    overflow|constant-conversion|integer-overflow|infinite-recursion";

pub fn places(suspect: &Suspect) -> Result<Vec<Place>> {
    if suspect.plan.build.is_some() || !suspect.language.is_c_family() {
        return Ok(Vec::new());
    }
    let extras = Extras { options: OPTIONS.into(), ..Extras::default() };
    let message = suspect.host.compiler_message(&suspect.plan.with(extras))?;
    let warning = format!(r"^:(\d+):\d+: warning: (.*) \[-W(?:{KINDS})[=\d]*\]");
    let warning = Regex::new(&warning).expect("it is valid");
    let place = |text: &str| {
        let found = warning.captures(text.strip_prefix(&suspect.source.copy_name)?)?;
        Some(Clue::Compiler { warning: found[2].to_owned() }.at(found[1].parse().ok()?))
    };
    Ok(message.lines().filter_map(place).collect())
}
