//! Two scenes for each command: the teeth that meet decide, and then the gears turn.

use super::Gears;
use super::model::{Command, directions, meeting_teeth};
use crate::problems::prelude::*;

pub fn draw(playback: &mut Playback<Gears>) -> Scene<'static> {
    let operation = playback.operation();
    let case = operation.map_or(0, |(command, _)| command.case);
    let [before, gears] = playback.states().map(|mut cases| cases.swap_remove(case));
    let faults = &playback.faults;
    let turns = operation.map(|(command, _)| directions(&before, command, faults));
    let turns = turns.unwrap_or_else(|| vec![0; gears.len()]);
    let has_turned = matches!(operation, Some((_, 1)));

    let caption = match operation {
        None => phrase!(
            "The input. A gear that turns drives its neighbour the other way, if the two marked teeth that meet differ.",
            "처음 상태입니다. 톱니바퀴가 돌 때 맞닿은 두 톱니(표시)가 서로 다르면 옆 톱니바퀴가 반대로 돕니다.",
        ),
        Some((command, 0)) => decision(command, &turns),
        Some(_) => phrase!(
            "Each gear with an arrow has turned one tooth.",
            "화살표가 있는 톱니바퀴가 한 칸씩 돌았습니다.",
        ),
    };
    let earlier_commands: usize = playback.case.lists[..case].iter().map(|it| it.count()).sum();
    let title = operation.map(|_| title(playback, case, earlier_commands, has_turned));
    let score = playback.problem.score(gears.iter().map(|gear| gear.teeth[0]), faults);

    let count = gears.len();
    let [right_tooth, left_tooth] = meeting_teeth(faults);
    let margin_turns = turns.clone();
    let cell = move |(gear, tooth): (usize, usize)| {
        let faces_right = tooth == right_tooth && gear + 1 < count;
        let faces_left = tooth == left_tooth && gear > 0;
        let origin = (gear, (tooth + 8 - usize::from(gears[gear].turned)) % 8);
        Cell {
            region: Some(gear),
            mark: (faces_right || faces_left).then_some(Mark::Picked),
            linked_down: faces_right && !has_turned && turns[gear] * turns[gear + 1] != 0,
            ..Cell::holding(gears[gear].teeth[tooth].into(), origin)
        }
    };
    let arrow = move |gear: usize| match margin_turns[gear] {
        0 => None,
        1 => Some("↻".to_owned()),
        _ => Some("↺".to_owned()),
    };
    Scene {
        title,
        layout: Layout::Gears,
        margin: Box::new(arrow),
        since: (Gears::PHASES * earlier_commands + usize::from(case > 0)) as u64,
        figure: Some(Figure { label: phrase!("Score", "점수"), value: score }),
        ..Scene::grid((count, 8), caption, cell)
    }
}

fn title(playback: &Playback<Gears>, case: usize, earlier: usize, has_turned: bool) -> Phrase {
    let number = playback.progress().0 - earlier;
    let count = playback.case.lists[case].count();
    let phase = if has_turned { phrase!("turn", "회전") } else { phrase!("compare", "비교") };
    let label =
        if playback.case.lists.len() > 1 { format!("#{} ", case + 1) } else { String::new() };
    phrase!(
        "{label}Command {number} of {count}: {phase}",
        "{label}명령 {number} / {count}: {phase}"
    )
}

fn decision(command: Command, turns: &[i64]) -> Phrase {
    let gear = command.gear + 1;
    let way = way(direction(turns[command.gear] == 1));
    match turns.iter().filter(|&&turn| turn != 0).count() - 1 {
        0 => phrase!(
            "Gear {gear} will turn {way}, and drives no other.",
            "{gear}번 톱니바퀴가 {way}으로 돕니다. 따라 도는 톱니바퀴는 없습니다.",
        ),
        others => phrase!(
            "Gear {gear} will turn {way}, and drives {others} more.",
            "{gear}번 톱니바퀴가 {way}으로 돌고, {others}개가 따라 돕니다.",
        ),
    }
}
