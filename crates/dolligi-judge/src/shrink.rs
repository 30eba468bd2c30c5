//! Makes a failing case as small as it will go, one cut at a time.

use std::time::Duration;

use dolligi_engine::error::Result;
use dolligi_engine::problem::Case;

use crate::host::Host;

/// A fault that needs a large case offers cuts without end. These bound the wait.
const MOST_RUNS: usize = 600;
const MOST_TRIES: usize = 6000;
const MOST_TIME: Duration = Duration::from_secs(45);

/// The lightest case reached from `case` by cuts that each keep `holds` true.
///
/// After a cut that works, the search goes on from the same place in the new list of cuts. The
/// bolder ones before it have just failed, so they are tried again only when the rest are spent.
pub fn shrink(
    host: &dyn Host,
    mut case: Case,
    mut holds: impl FnMut(&Case) -> Result<bool>,
) -> Case {
    let started = host.now();
    let (mut place, mut tries, mut runs) = (0, 0, 0);
    'lighter: loop {
        let cuts: Vec<Case> = case.smaller().collect();
        let resume = if place < cuts.len() { place } else { 0 };
        for index in (resume..cuts.len()).chain(0..resume) {
            tries += 1;
            if tries > MOST_TRIES || runs >= MOST_RUNS || host.now() - started > MOST_TIME {
                break;
            }
            // A problem's validator is a program too, so it sees only the cuts that are tried.
            if !cuts[index].is_within_limits() {
                continue;
            }
            runs += 1;
            // Its reference or its checker may fail on a cut that no real test is like.
            if holds(&cuts[index]).unwrap_or(false) {
                (case, place) = (cuts[index].clone(), index);
                continue 'lighter;
            }
        }
        return case;
    }
}
