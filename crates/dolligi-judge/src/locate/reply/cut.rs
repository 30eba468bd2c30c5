//! Drops the changes that a program passes without. Each try is a real build and a few quick tests.

use dolligi_engine::error::Result;
use itertools::Itertools;

use crate::edit::Splice;
use crate::locate::verify::{Check, Verifier};

/// The share of the remaining budget that cutting takes. The rest is for every test.
const CUTTING: f64 = 0.6;

/// Of more changes than this, there are too many pairs to try.
const MOST_PAIRED: usize = 5;

/// Delta debugging: drops halves of the changes, then quarters, and so on down to single ones.
pub fn cut(verifier: &mut Verifier, changes: &[Splice]) -> Result<Vec<Splice>> {
    let budget = verifier.budget.share(CUTTING);
    let (mut kept, mut size) = (changes.to_vec(), changes.len() / 2);
    'smaller: while size > 0 {
        for part in parts(kept.len(), size) {
            let part = part.into_iter().map(|change| kept[change].clone()).collect_vec();
            if !budget.is_spent() && matches!(verifier.check(&part, false)?, Check::Passed) {
                (size, kept) = (size.min(part.len() / 2), part);
                continue 'smaller;
            }
        }
        size /= 2;
    }
    Ok(kept)
}

/// So many changes without each run of `size`. The last go first, so a use goes before its declaration.
fn parts(count: usize, size: usize) -> Vec<Vec<usize>> {
    let without = |gone: &[usize]| (0..count).filter(|it| !gone.contains(it)).collect();
    let mut parts = (0..count).collect_vec().rchunks(size).map(without).collect_vec();
    if size == 1 && count > 2 {
        // Changes that do nothing may still need each other, as a moved statement's two do.
        parts.extend((0..count).map(|alone| vec![alone]));
        let pairs = (0..count).combinations(2).filter(|_| count <= MOST_PAIRED);
        parts.extend(pairs.map(|pair| without(&pair)));
    }
    parts
}
