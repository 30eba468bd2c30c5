//! The tests. A number reaches the top two rolls after it is picked up, so even small ones roll
//! several times.

use super::model::{Table, Way};
use super::{Die, FORMAT};
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Die>> {
    generators! { |_: &Die, random|
        "tiny", 24 => tiny(random), "up to 3 a side, and 12 commands", "한 변 3 이하, 명령 12개 이하";
        "east-west", 6 => on_the_map([2, 2], &[Way::East, Way::West], random),
            "rolls east and west only", "동서로만 굴림";
        "north-south", 6 => on_the_map([2, 2], &[Way::North, Way::South], random),
            "rolls north and south only", "남북으로만 굴림";
        "turns", 8 => on_the_map([2, 2], &Way::ALL, random),
            "rolls in all four ways", "네 방향으로 굴림";
        "edges", 8 => edges(random), "commands that would leave the map", "지도 바깥으로 향하는 명령";
        "start", 8 => on_the_map(random.in_turn(&[[0, 4], [4, 0], [1, 2], [3, 1]]), &Way::ALL, random),
            "x and y differ", "x와 y가 다름";
        "medium", 12 => medium(random), "up to 8 a side, with many empty cells", "한 변 8 이하, 0인 칸이 많음";
        "limits", 6 => limits(random), "N, M and K at their limits", "N, M, K의 경곗값";
        ..Generator::random(2), Generator::max(1)
    }
}

fn sized([rows, columns, commands]: [i64; 3], random: &mut Random) -> Input {
    FORMAT.generate(&[("N", rows), ("M", columns), ("K", commands)], random)
}

fn tiny(random: &mut Random) -> Input {
    let [rows, columns] = random.in_turn(&[[1, 3], [3, 1], [2, 2], [2, 3], [3, 2], [3, 3]]);
    sized([rows, columns, random.between(1..=12)], random)
}

fn medium(random: &mut Random) -> Input {
    let case = sized([2..=8, 2..=8, 20..=80].map(|range| random.between(range)), random);
    FORMAT.refilled(&case, |_| if random.chance(50) { random.between(1..=9) } else { 0 })
}

fn limits(random: &mut Random) -> Input {
    let sizes = [[1, 1, 1], [1, 1, 1000], [1, 20, 1000], [20, 1, 1000], [20, 20, 1], [2, 2, 1000]];
    sized(random.in_turn(&sizes), random)
}

/// In a corner, two of the four commands are ignored. The first command is one of them.
fn edges(random: &mut Random) -> Input {
    let (corner, outward) = random.in_turn(&[(4, 1), (0, 2), (0, 3), (4, 4)]);
    let mut case = square([corner, corner], random);
    let mut commands = case.list().items().map(|[command]| command).collect_vec();
    commands.iter_mut().step_by(4).for_each(|command| *command = outward);
    case.lists[0] = case.list().with_numbers(commands);
    case
}

/// A 5×5 map with a number in every cell but the start.
fn square([x, y]: [i64; 2], random: &mut Random) -> Input {
    let (rows, columns) = random.shape((5, 5));
    let mut case = sized([5, 5, 16], random);
    case.numbers[2..4].copy_from_slice(&[x.min(rows as i64 - 1), y.min(columns as i64 - 1)]);
    FORMAT.refilled(&case, |_| random.between(1..=9))
}

/// A [`square`] with commands from `ways` that keep the die on the map, where any does.
fn on_the_map(start: [i64; 2], ways: &[Way], random: &mut Random) -> Input {
    let mut case = square(start, random);
    let mut place = Table::new(&case, &[]).place;
    let mut commands = Vec::new();
    for _ in 0..case.list().count() {
        let mut open = ways.to_vec();
        open.retain(|way| way.next(place, case.grid()).is_some());
        let way = random.pick(if open.is_empty() { ways } else { &open });
        place = way.next(place, case.grid()).unwrap_or(place);
        commands.push(way as i64 + 1);
    }
    case.lists[0] = case.list().with_numbers(commands);
    case
}
