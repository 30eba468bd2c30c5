//! The tests. Random teeth seldom drive far, so most kinds choose which meeting teeth differ.

use super::Gears;
use crate::problems::prelude::*;

pub fn all() -> Vec<Generator<Gears>> {
    generators! { |problem: &Gears, random|
        "tiny", 12 => one_command(problem, random.in_turn(&[1, 2, 3, 4]), random),
            "one command", "명령 하나";
        "alone", 8 => staged(problem, &[(1, "==="), (2, "==="), (3, "==="), (4, "===")], random),
            "all meeting teeth are equal", "맞닿은 톱니가 모두 같음";
        "left", 6 => staged(problem, &[(2, "x=="), (3, "=x="), (4, "==x")], random),
            "the left neighbour turns too", "왼쪽 톱니바퀴도 돎";
        "right", 6 => staged(problem, &[(1, "x=="), (2, "=x="), (3, "==x")], random),
            "the right neighbour turns too", "오른쪽 톱니바퀴도 돎";
        "chain", 20 => chain(problem, random), "three or four gears turn", "톱니바퀴 서너 개가 돎";
        "stop", 8 => staged(problem, &[(1, "=xx"), (2, "x=x"), (3, "x=x"), (4, "xx=")], random),
            "teeth differ beyond a gear that stays", "돌지 않는 톱니바퀴 너머의 톱니가 서로 다름";
        "medium", 16 => medium(problem, random), "up to 8 commands", "명령 8개 이하";
        "limits", 6 => limits(problem, random), "the sizes at their limits", "크기의 경곗값";
        ..Generator::random(2), Generator::max(1).made_by(largest)
    }
}

/// `count` is T, of gears or of cases. A size beyond the problem's limit becomes that limit.
fn sized(problem: &Gears, (count, commands): (i64, i64), random: &mut Random) -> Input {
    problem.format().generate(&[("T", count), ("K", commands)], random)
}

/// One case with one command. `gears` counts only in 15662, since the others always have 4.
fn one_command(problem: &Gears, gears: i64, random: &mut Random) -> Input {
    sized(problem, (if *problem == Gears::Magnets { 1 } else { gears }, 1), random)
}

fn medium(problem: &Gears, random: &mut Random) -> Input {
    let (commands, has_cases) = (random.between(2..=8), *problem == Gears::Magnets);
    let count = if has_cases { random.in_turn(&[1, 2, 3]) } else { random.between(2..=9) };
    sized(problem, (count, commands), random)
}

fn limits(problem: &Gears, random: &mut Random) -> Input {
    let sizes = [(1, 1), (1, 1000), (2, 1000), (1000, 1), (1000, 999), (1000, 1000)];
    sized(problem, random.in_turn(&sizes), random)
}

fn chain(problem: &Gears, random: &mut Random) -> Input {
    let stages = [(1..=3, "xx="), (2..=4, "=xx"), (1..=4, "xxx")].into_iter();
    let stages = stages.flat_map(|(gears, meetings)| gears.map(move |gear| (gear, meetings)));
    staged(problem, &stages.collect::<Vec<_>>(), random)
}

/// One command on four gears. A stage is the gear that it names, and an `x` for each meeting whose
/// teeth differ.
fn staged(problem: &Gears, stages: &[(usize, &str)], random: &mut Random) -> Input {
    let mut case = one_command(problem, 4, random);
    let (chosen, meetings) = random.in_turn(stages);
    let gears = &mut case.grids[0];
    for (gear, meeting) in (1..gears.rows).zip(meetings.chars()) {
        gears[(gear, 6)] = gears[(gear - 1, 2)] ^ i32::from(meeting == 'x');
    }
    for gear in 0..gears.rows {
        // The score then tells which way this gear turned.
        gears[(gear, 7)] = 1 - gears[(gear, 1)];
    }
    let command = [chosen.min(gears.rows) as i64, random.in_turn(&[1, -1])];
    case.lists[0] = case.list().with_numbers(random.repeated(&[command]).concat());
    case
}

fn largest(problem: &Gears, random: &mut Random) -> Input {
    let case = problem.format().generate_largest(random);
    if *problem != Gears::Many {
        return case;
    }
    // Teeth alternate round each gear and along the row, so every command turns all the gears.
    problem.format().refilled(&case, |(gear, tooth)| (gear + tooth) as i32 % 2)
}
