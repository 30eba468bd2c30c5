//! What a mistake does to the first ring that it affects, in the case's own numbers.

use super::{Fault, model};
use crate::problems::prelude::*;

pub fn illustrate(grid: &Grid, steps: i64, fault: Fault) -> Phrase {
    let area = grid.cells.len() as i64;
    if fault == Fault::AreaPeriodUnfilled && steps % area == 0 {
        return phrase!(
            "Here {steps} mod {area} = 0, so with this mistake no step is taken and the result stays all zeros.",
            "여기서는 {steps} mod {area} = 0이므로, 이 실수가 있으면 한 번도 돌리지 않아 결과가 모두 0으로 남습니다.",
        );
    }
    let (right, wrong) = (model::shifts(grid, steps, &[]), model::shifts(grid, steps, &[fault]));
    let is_affected = |&depth: &usize| match fault {
        Fault::ZeroShift => right[depth] == 0,
        _ => right[depth] != wrong[depth],
    };
    let depth = (0..right.len()).find(is_affected).unwrap_or(0);
    let number = depth + 1;
    let ring = match depth {
        0 => phrase!("the outer ring", "가장 바깥 테두리"),
        _ => phrase!("ring {number} from the outside", "바깥에서 {number}번째 테두리"),
    };
    let length = model::paths(grid)[depth].len();
    let (due, moved) = (right[depth], wrong[depth]);
    let instead = match fault {
        Fault::ZeroShift => phrase!("it is filled with 0", "0으로 채워집니다"),
        Fault::Clockwise => phrase!("it moves {due} clockwise", "시계 방향으로 {due}칸 움직입니다"),
        _ if moved == 0 => phrase!("it does not move at all", "전혀 움직이지 않습니다"),
        _ => phrase!("it moves {moved}", "{moved}칸 움직입니다"),
    };
    phrase!(
        "Here {ring} has {length} cells, so it should move {steps} mod {length} = {due} counterclockwise. With this mistake {instead}.",
        "여기서 {ring}는 {length}칸이므로 반시계 방향으로 {steps} mod {length} = {due}칸 움직여야 합니다. 이 실수가 있으면 {instead}.",
    )
}
