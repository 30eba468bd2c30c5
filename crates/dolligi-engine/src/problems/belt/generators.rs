//! The tests. All but `max` stop within 5,000 rounds, since only those may decide a time-out.

use super::{Belt, FORMAT};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Belt>> {
    generators! { |_: &Belt, random|
        "tiny", 24 => with_any_k(random.in_turn(&[2, 3, 4, 5]), 1..=3, random),
            "N up to 5, and durabilities up to 3", "N은 5 이하, 내구도는 3 이하";
        "ride", 8 => belt(2, random.in_turn(&[1, 2, 3, 4]), 1..=9, random),
            "N = 2, where no robot walks", "N = 2라서 로봇이 걷지 않음";
        "walk", 8 => belt(random.in_turn(&[3, 4, 5, 6]), 1, 4..=12, random),
            "K = 1, which stops at the first worn cell", "K = 1이라서 한 칸이 닳으면 끝남";
        "blocked", 10 => blocked(random), "a large K, where worn cells block robots", "K가 커서 닳은 칸이 로봇을 막음";
        "medium", 16 => with_any_k(random.between(5..=20), 1..=30, random),
            "N up to 20, and durabilities up to 30", "N은 20 이하, 내구도는 30 이하";
        "limits", 7 => limits(random), "N, K and durabilities at their limits", "N, K, 내구도의 경곗값";
        "random", 2 => with_any_k(random.between(2..=100), 1..=20, random),
            "any N and K, with durabilities up to 20", "N과 K는 무작위, 내구도는 20 이하";
        ..Generator { is_long: true, ..Generator::max(0) }
    }
}

/// A K that is too large becomes 2N.
fn belt(half: i64, most_worn: i64, cells: RangeInclusive<i32>, random: &mut Random) -> Input {
    let case = FORMAT.generate(&[("N", half), ("K", most_worn)], random);
    FORMAT.refilled(&case, |_| random.between(cells.clone()))
}

fn with_any_k(half: i64, durabilities: RangeInclusive<i32>, random: &mut Random) -> Input {
    belt(half, random.between(1..=2 * half), durabilities, random)
}

fn blocked(random: &mut Random) -> Input {
    let half = random.in_turn(&[4, 5, 6, 7, 8]);
    belt(half, 2 * half - random.between(0..=2), 1..=12, random)
}

fn limits(random: &mut Random) -> Input {
    let (half, most_worn, durabilities) = random.in_turn(&[
        (2, 1, 1..=1),
        (2, 4, 1000..=1000),
        (3, 5, 900..=1000),
        (100, 1, 1..=1000),
        (100, 200, 1..=1),
        (100, 200, 1..=20),
        (100, 200, 1000..=1000),
    ]);
    belt(half, most_worn, durabilities, random)
}
