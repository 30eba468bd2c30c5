//! Two scenes for each operation: the cut colours the tiles, and the move carries the colours along.

use super::model::Operation;
use super::{Fault, Tiles};
use crate::problem::moves::Move;
use crate::problems::prelude::*;

pub fn draw<'a>(playback: &'a mut Playback<'_, Tiles>) -> Scene<'a> {
    let Some((operation, phase)) = playback.operation() else {
        return playback.moved(Operation::transform, input_caption(), |_, _| None);
    };
    let faults = &playback.faults;
    let (movement, side) = (operation.movement(faults), operation.tile_side(faults));
    let (tiles, level) = (playback.case.grid().rows / side, operation.level);
    let has_moved = phase == 1 && !operation.is_skipped(faults);
    let caption = match phase {
        0 => phrase!(
            "l = {level} cuts the grid into {tiles}×{tiles} tiles of side {side}.",
            "l = {level}: 배열을 한 변이 {side}인 부분 배열 {tiles}×{tiles}개로 나눕니다.",
        ),
        _ if has_moved => effect(operation, faults),
        _ => phrase!("The program skips it.", "프로그램은 이 연산을 건너뜁니다."),
    };
    let colour = move |(row, column): Position, _| {
        let mut tile =
            Some((row / side, column / side)).filter(|tile| tile.0.max(tile.1) < tiles)?;
        if has_moved && !operation.is_inside() {
            tile = movement.inverse().destination((tiles, tiles), tile);
        }
        Some(tile.0 * tiles + tile.1)
    };
    let sweep = if has_moved && operation.moves_contents(faults) { movement.sweep() } else { 0.0 };
    Scene { sweep, ..playback.moved(Operation::transform, caption, colour) }
}

fn effect(operation: Operation, faults: &[Fault]) -> Phrase {
    let how = match operation.movement(faults) {
        Move::MirrorTopBottom => phrase!("mirrored top and bottom", "상하로 뒤집습니다"),
        Move::MirrorLeftRight => phrase!("mirrored left and right", "좌우로 뒤집습니다"),
        Move::Clockwise => phrase!("turned 90° clockwise", "시계 방향으로 90도 돌립니다"),
        _ => phrase!("turned 90° counterclockwise", "반시계 방향으로 90도 돌립니다"),
    };
    let code = operation.code;
    if operation.is_inside() {
        phrase!(
            "Code {code}: each tile stays where it is, and its contents are {how}.",
            "{code}번 연산: 부분 배열마다 제자리에서 내용을 {how}.",
        )
    } else if operation.moves_contents(faults) {
        phrase!(
            "Code {code}: the whole grid is {how}, contents and all.",
            "{code}번 연산: 부분 배열의 내용까지 배열 전체를 {how}.",
        )
    } else {
        phrase!(
            "Code {code}: each tile keeps its contents, and their arrangement is {how}.",
            "{code}번 연산: 내용은 그대로 두고 부분 배열의 배치를 {how}.",
        )
    }
}
