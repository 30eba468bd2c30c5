//! The loop that does a slow program's needless work. It is seldom the one where the program
//! happens to be: that is the innermost, which may be short but is entered again and again.

use dolligi_engine::error::Result;
use itertools::Itertools;
use tree_sitter::Node;

use super::sample::Sample;
use crate::facts::{Clue, Place};
use crate::locate::Suspect;
use crate::{Verdict, syntax, tree};

/// A loop stands out if it goes round this often in a row, and so many times as often as any other.
const FEWEST_ROUNDS: u32 = 50;
const CLEAR_FACTOR: u32 = 4;

pub fn place(suspect: &Suspect, sample: &mut Sample) -> Result<Option<Place>> {
    if suspect.report.verdict != Verdict::TimeLimit {
        return Ok(None);
    }
    let test = sample.add(&suspect.case)?;
    let run = sample.run_unedited(&[test], true)?.into_iter();
    let (text, sites) = (&suspect.source.text, run.flat_map(|it| it.sites).sorted().collect_vec());
    let tree = syntax::tree(suspect.language, text);
    let loops = tree::descendants(tree.root_node()).into_iter().filter(|it| tree::is_loop(*it));
    let rounds = loops.filter_map(|it| Some((rounds(it, text, &sites)?, syntax::line_of(it))));
    let mut longest = rounds.k_largest(2);
    let (first, next) = (longest.next(), longest.next().map_or(1, |(rounds, _)| rounds));
    let fewest = FEWEST_ROUNDS.max(next.saturating_mul(CLEAR_FACTOR));
    let clear = first.filter(|&(rounds, _)| rounds >= fewest);
    Ok(clear.map(|(rounds, line)| Clue::LongLoop { rounds }.at(line)))
}

/// How often the loop goes round each time that it is entered, on average. Its first site counts the
/// entries, and those up to the first in its body count the rounds.
fn rounds(repeated: Node, text: &str, sites: &[(usize, u32)]) -> Option<u32> {
    let before = text[..repeated.start_byte()].trim_end_matches([' ', '\t']);
    // Python's sites are at the start of a line, before its indent.
    let starts_line = before.ends_with('\n') || before.is_empty();
    let start = if starts_line { before.len() } else { repeated.start_byte() };
    let own = sites.iter().filter(|(site, _)| (start..repeated.end_byte()).contains(site));
    let body = tree::body_of(repeated)?.start_byte();
    let counts = own.take_while_inclusive(|(site, _)| *site < body).map(|it| it.1).collect_vec();
    Some(counts.iter().max()? / counts.first()?)
}
