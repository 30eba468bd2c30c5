//! The tests. A turn shows in the answer only where there are gaps, so most fields have some.

use super::{FORMAT, Ice};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Ice>> {
    generators! { |_: &Ice, random|
        "tiny", 24 => tiny(random), "up to 3 storms on a 4×4 field", "4×4 격자에 파이어스톰 3번 이하";
        "corners", 4 => case(field(random.in_turn(&[4, 8]), 100, 2..=9, random), &[0], random),
            "L = 0 with no gaps, so only the corners melt", "L = 0, 빈칸이 없어 모서리만 녹음";
        "groups", 8 => case(field(random.in_turn(&[4, 8]), 60, 2..=9, random), &[0], random),
            "L = 0 with gaps, and no cell melts away", "L = 0, 빈칸이 있고 다 녹는 칸은 없음";
        "split", 2 => split(random), "L = 0, with an empty diagonal between two groups", "L = 0, 빈 대각선이 두 덩어리를 가름";
        "melt", 8 => case(field(random.in_turn(&[4, 8]), 90, 1..=3, random), &[0, 0], random),
            "L = 0, and cells melt away", "L = 0, 다 녹는 칸이 있음";
        "pairs", 6 => case(field(random.in_turn(&[4, 8]), 65, 2..=9, random), &[1], random),
            "one turn with L = 1", "L = 1로 한 번 회전";
        "turns", 8 => turns(random), "one turn with a larger L", "더 큰 L로 한 번 회전";
        "thin", 8 => thin(random), "so little ice that all of it melts at once", "얼음이 적어 모든 얼음이 한꺼번에 녹음";
        "sweep", 10 => sweep(random), "every level, at each N", "N마다 모든 L";
        "limits", 5 => limits(random), "N, Q and the ice at their limits", "N, Q, 얼음의 경곗값";
        ..Generator::random(2), Generator::max(1)
    }
}

/// A field in which about `percent` of the cells hold ice.
fn field(side: usize, percent: u32, ice: RangeInclusive<i32>, random: &mut Random) -> Grid {
    let side = random.side(side);
    let mut cell = || if random.chance(percent) { random.between(ice.clone()) } else { 0 };
    Grid::from_fn(side, side, |_, _| cell())
}

/// A level that is too high for the field becomes N.
fn case(field: Grid, levels: &[i32], random: &Random) -> Input {
    let highest = field.rows.ilog2() as i32;
    let levels = random.repeated(levels).into_iter().map(|level| level.min(highest));
    FORMAT.case(field, List::Row(levels.collect()))
}

fn tiny(random: &mut Random) -> Input {
    let count = random.in_turn(&[1, 2, 3]);
    FORMAT.generate_operations(field(4, 70, 1..=4, random), count, random)
}

fn split(random: &mut Random) -> Input {
    let mut field = field(random.in_turn(&[4, 8]), 100, 2..=9, random);
    for index in 0..field.rows {
        field[(index, index)] = 0;
    }
    case(field, &[0], random)
}

fn turns(random: &mut Random) -> Input {
    let (side, level) = random.in_turn(&[(4, 2), (8, 2), (8, 3), (16, 3)]);
    case(field(side, 65, 2..=9, random), &[level], random)
}

fn thin(random: &mut Random) -> Input {
    let mut field = field(4, 0, 0..=0, random);
    let row = random.between(0..=field.rows - 1);
    field.row_mut(row).fill_with(|| random.between(3..=9));
    case(field, &[random.in_turn(&[0, 2])], random)
}

fn sweep(random: &mut Random) -> Input {
    let power = random.in_turn(&[2, 3, 4, 5, 6]);
    let mut levels: Vec<i32> = (0..=power).chain(0..=power).collect();
    random.shuffle(&mut levels);
    case(field(1 << power, 80, 5..=40, random), &levels, random)
}

fn limits(random: &mut Random) -> Input {
    let (power, count, ice) = random.in_turn(&[
        (2, 1, 0..=0),
        (2, 1000, 0..=100),
        (6, 1, 100..=100),
        (6, 1, 0..=100),
        (6, 120, 1..=100),
    ]);
    let case = FORMAT.generate(&[("N", power), ("Q", count)], random);
    FORMAT.refilled(&case, |_| random.between(ice.clone()))
}
