//! A sentence for each phase of a turn. Those of the right run say why; those of a mistaken run say
//! only what happens.

use dolligi_core::Turn;

use super::shown::{Phase, Shown};
use crate::problems::discs::illustration::{discs, mean};
use crate::problems::discs::model::sum;
use crate::problems::prelude::*;

pub fn title(list: &List, index: usize, phase: Phase) -> Phrase {
    let (number, turns, line) = (index + 1, list.count(), list.text(index));
    let phase = match phase {
        Phase::Turn => phrase!("rotate", "돌리기"),
        Phase::Compare => phrase!("compare", "비교"),
        Phase::Change => phrase!("result", "결과"),
    };
    phrase!(
        "Turn {number} of {turns} ({line}): {phase}",
        "회전 {number} / {turns} ({line}): {phase}"
    )
}

pub fn input(is_mistaken: bool) -> Phrase {
    match is_mistaken {
        true => phrase!("The program reads the same discs.", "프로그램도 같은 원판을 읽습니다."),
        false => phrase!(
            "Each row is a disc, row 1 innermost, and its last column touches its first.",
            "각 행이 원판 하나로, 1행이 가장 안쪽이고 마지막 열은 1열과 맞닿아 있습니다.",
        ),
    }
}

pub fn crash() -> Phrase {
    phrase!(
        "No value is left, so taking the mean divides by zero. The program crashes here.",
        "남은 수가 없는데 평균을 구하다가 0으로 나누어 런타임 에러가 납니다.",
    )
}

pub fn right(shown: &Shown, phase: Phase, turn: Turn) -> Phrase {
    let [erased, up, down, stay] = shown.fates();
    let total = sum(shown.cells(phase));
    match (phase, shown.played.mean.map(mean)) {
        (Phase::Turn, _) => {
            let (x, k, movement) = (turn.multiples_of, turn.places, movement(shown));
            match shown.played.moved.is_empty() {
                true => phrase!(
                    "No disc's number is a multiple of {x}, so none turns.",
                    "번호가 {x}의 배수인 원판이 없어 아무것도 돌지 않습니다.",
                ),
                false if k == shown.distance as u64 => {
                    phrase!("Multiples of {x} move: {movement}.", "{x}의 배수인 {movement}.")
                }
                false => phrase!(
                    "Whole laps of k = {k} change nothing, so {movement}.",
                    "k = {k}에서 한 바퀴씩은 제자리이므로 {movement}.",
                ),
            }
        }
        (Phase::Compare, Some(mean)) => phrase!(
            "No neighbours match, so the mean decides: it is {mean}, with {down} above, {up} below and {stay} equal.",
            "인접한 같은 수가 없어 평균({mean})과 비교하면 큰 수 {down}개, 작은 수 {up}개, 같은 수 {stay}개입니다.",
        ),
        (Phase::Change, Some(_)) => phrase!(
            "Values above the mean lose 1, those below gain 1 and those equal stay, so the sum is {total}.",
            "평균보다 큰 수는 1을 빼고 작은 수는 1을 더하고 같은 수는 그대로 두면 합은 {total}입니다.",
        ),
        (Phase::Compare, None) if erased == 0 => phrase!(
            "No value is left, so there is nothing to match and no mean.",
            "남은 수가 없으므로 비교할 수도, 평균도 없습니다.",
        ),
        (Phase::Change, None) if erased == 0 => {
            phrase!(
                "Nothing changes, and the sum stays 0.",
                "바뀌는 것이 없고 합은 그대로 0입니다."
            )
        }
        (Phase::Compare, None) if shown.crosses_seam() => phrase!(
            "{erased} values have an equal neighbour, counting across the seam from the last column to the first.",
            "마지막 열과 1열이 맞닿은 곳까지 보면 {erased}개의 수가 같은 수와 인접합니다.",
        ),
        (Phase::Compare, None) => phrase!(
            "{erased} values have an equal neighbour, on their own disc or the next.",
            "{erased}개의 수가 같은 원판이나 이웃 원판의 같은 수와 인접합니다.",
        ),
        (Phase::Change, None) => phrase!(
            "The {erased} matching values are erased at once and the mean is skipped, so the sum is {total}.",
            "{erased}개를 한꺼번에 지우고 평균 처리는 건너뛰므로 합은 {total}입니다.",
        ),
    }
}

pub fn mistaken(shown: &Shown, phase: Phase) -> Phrase {
    let [erased, up, down, stay] = shown.fates();
    let total = sum(shown.cells(phase));
    match (phase, erased, shown.played.mean) {
        (Phase::Turn, ..) => {
            let movement = movement(shown);
            phrase!("In the program, {movement}.", "프로그램에서는 {movement}.")
        }
        (Phase::Compare, 0, None) => phrase!(
            "The program picks nothing to erase, and takes no mean.",
            "프로그램은 아무 수도 지우지 않고 평균 처리도 하지 않습니다.",
        ),
        (Phase::Compare, _, None) => {
            phrase!(
                "The program picks {erased} to erase.",
                "프로그램은 {erased}개를 지우려고 고릅니다."
            )
        }
        (Phase::Compare, 0, Some(_)) => phrase!(
            "The program finds no match, and picks {down} to lower, {up} to raise and {stay} to leave.",
            "프로그램은 인접한 같은 수를 찾지 못하고 {down}개는 줄이고 {up}개는 늘리고 {stay}개는 그대로 둡니다.",
        ),
        (Phase::Compare, _, Some(_)) => phrase!(
            "The program picks {erased} to erase, {down} to lower, {up} to raise and {stay} to leave.",
            "프로그램은 {erased}개를 지우고 {down}개를 줄이고 {up}개를 늘리고 {stay}개를 그대로 둡니다.",
        ),
        (Phase::Change, ..) => phrase!(
            "The values on the program's discs now add up to {total}.",
            "이제 프로그램의 원판에 남은 수의 합은 {total}입니다.",
        ),
    }
}

/// "discs 2, 4 turn 1 place clockwise".
fn movement(shown: &Shown) -> Phrase {
    let (distance, way) = (shown.distance, way(shown.direction));
    let places = if distance == 1 { "place" } else { "places" };
    let verb = if shown.played.moved.len() == 1 { "turns" } else { "turn" };
    let discs = discs(&shown.played.moved);
    phrase!("{discs} {verb} {distance} {places} {way}", "{discs}을 {way}으로 {distance}칸 돌립니다")
}
