//! The model's faults and the measured mistakes, and what to tell a learner about each.

use super::{LONGEST_SIDE, case};
use crate::problem::MistakeTable;
use crate::problems::prelude::*;

mistakes! {
    SidesNotSwapped => "sides-not-swapped",
        title: "Wrong when N and M swap", "N과 M이 바뀔 때 틀림",
        explanation: "The program keeps using the old N and M after a quarter turn.",
            "90도 회전한 뒤에도 회전 전의 N과 M을 그대로 씁니다.",
        hint: "A quarter turn makes N×M into M×N. Counting from 0, code 3 sends (i, j) to (j, N - 1 - i), and code 4 to (M - 1 - j, i). Then swap N and M, and work out the halves again from them.",
            "90도 돌리면 N×M 배열이 M×N이 됩니다. 0부터 세면 (i, j)는 3번에서 (j, N - 1 - i)로, 4번에서 (M - 1 - j, i)로 갑니다. 옮긴 뒤에 N과 M을 맞바꾸고, 절반 크기도 다시 구하세요.";

    TurnsSwapped => "turns-swapped",
        title: "Left and right turns swapped", "회전 방향이 반대",
        explanation: "The program makes its quarter turns the wrong way.",
            "90도 회전의 방향이 반대입니다.",
        hint: "Code 3 is clockwise: the top row becomes the right column. Counting from 0, (i, j) goes to (j, N - 1 - i). Code 4 sends it to (M - 1 - j, i).",
            "3번은 시계 방향이라 첫 행이 맨 오른쪽 열이 됩니다. 0부터 세면 (i, j)는 (j, N - 1 - i)로 갑니다. 4번에서는 (M - 1 - j, i)로 갑니다.";

    QuadrantsReversed => "quadrants-reversed",
        title: "Quadrants move the wrong way", "부분 배열 이동 방향이 반대",
        explanation: "The program moves the quadrants the wrong way round.",
            "네 부분 배열을 반대 방향으로 옮깁니다.",
        hint: "Code 5 sends the top left quadrant to the top right, and code 6 to the bottom left. Check which side of the assignment is the new place.",
            "왼쪽 위 부분은 5번에서 오른쪽 위로, 6번에서 왼쪽 아래로 갑니다. 대입문에서 출발 칸과 도착 칸이 바뀌지 않았는지 확인하세요.";

    MirrorsSwapped => "mirrors-swapped",
        title: "The two flips swapped", "두 반전이 뒤바뀜",
        explanation: "The program mixes up the two mirrors.",
            "상하 반전과 좌우 반전이 뒤바뀌었습니다.",
        hint: "Code 1 reverses the order of the rows. Code 2 reverses each row.",
            "1번은 행의 순서를 뒤집고, 2번은 각 행을 뒤집습니다.";

    TransposeForThree | TransposeForFour => "transpose-for-turn",
        title: "Transposed, not turned", "회전 대신 전치",
        explanation: "The program only exchanges rows and columns where it should turn the grid.",
            "90도 회전 대신 행과 열만 맞바꿉니다(전치).",
        hint: "A quarter turn is a transpose and then a mirror: left and right for clockwise, top and bottom for counterclockwise.",
            "90도 회전은 전치한 다음 한 번 더 뒤집어야 합니다. 시계 방향은 좌우로, 반시계 방향은 상하로 뒤집으세요.";

    MirrorsFirst | MirrorsLast => "order-ignored",
        title: "The order of operations is ignored", "연산 순서를 무시함",
        explanation: "The program carries out the operations as if their order did not matter.",
            "연산의 순서가 상관없는 것처럼 처리합니다.",
        hint: "A mirror and then a turn is not the same as the turn and then the mirror, and likewise for codes 5 and 6. Take the codes in the order given. If that is too slow, apply each to a small record of where the four quadrants are and which way they face, and move the real grid once, at the end.",
            "뒤집은 뒤 돌린 것과 돌린 뒤 뒤집은 것은 다르고, 5번과 6번도 마찬가지입니다. 연산을 주어진 순서대로 처리하세요. 그러면 너무 느릴 때는 네 부분 배열의 위치와 방향만 적어 둔 작은 상태에 차례로 적용하고, 실제 배열은 마지막에 한 번만 옮기세요.";
}

pub fn move_every_time() -> Measured<Input> {
    // Enough to time out on a large grid, and few enough to read quickly in any language.
    const MANY: usize = 300_000;
    const FEW: usize = 100;
    let random = &mut Random::new("move-every-time", 0, Size::default());
    let codes: Vec<i32> = (0..MANY).map(|_| random.between(1..=6)).collect();
    let case = |side, count| case(Grid::numbered(side, side), codes[..count].to_vec());
    Measured {
        mistake: mistake! {
            "move-every-time",
            title: "Moves the grid for every operation", "연산마다 배열을 옮김",
            explanation: "The program moves the whole grid for every operation.",
                "연산을 할 때마다 배열 전체를 옮깁니다.",
            hint: "Carry out the operations on a record of where the four quadrants are and which way they face. Move the real grid once, at the end.",
                "연산은 네 부분 배열의 위치와 방향만 적어 둔 작은 상태에 적용하고, 실제 배열은 마지막에 한 번만 옮기세요."
        },
        symptom: Symptom::Timeout,
        provoking: vec![case(LONGEST_SIDE, MANY)],
        sparing: vec![case(LONGEST_SIDE, FEW), case(2, MANY)],
        evidence: phrase!(
            "A {LONGEST_SIDE}×{LONGEST_SIDE} grid is done in time with R = {FEW}, and a 2×2 grid with R = {MANY}. The large grid with the large R takes far longer.",
            "{LONGEST_SIDE}×{LONGEST_SIDE} 배열도 R = {FEW}이면, R = {MANY}도 2×2 배열이면 시간 안에 끝납니다. 둘 다 크면 훨씬 오래 걸립니다.",
        ),
    }
}

/// `sides-not-swapped` in the forms that no model predicts: a crash, or an array's old contents.
/// N and M mixed up inside the turn fail on the same inputs, so the explanation covers that too.
pub fn stale_sides() -> Measured<Input> {
    let case = |rows, columns, codes: &[i32]| case(Grid::numbered(rows, columns), codes.to_vec());
    let turning = [3, 5, 1, 4, 6, 2, 4, 5];
    let unturned = [1, 5, 2, 6, 6];
    Measured {
        mistake: Mistake {
            explanation: phrase!(
                "The program goes wrong when a quarter turn exchanges an unequal N and M.",
                "N과 M이 다른 배열을 90도 돌려 둘이 서로 바뀔 때 틀립니다.",
            ),
            ..Fault::SidesNotSwapped.mistake()
        },
        symptom: Symptom::Failure,
        provoking: vec![case(2, 4, &[3, 5]), case(6, 4, &turning)],
        sparing: vec![
            case(6, 6, &turning),
            case(6, 6, &[3, 5]),
            case(6, 6, &[4, 1, 6]),
            case(2, 4, &unturned),
            case(6, 4, &unturned),
        ],
        evidence: phrase!(
            "Three inputs with a 6×6 grid come out right, and so do a 2×4 and a 6×4 grid that are never turned. A turned grid with unequal sides does not.",
            "6×6 배열인 입력 세 개와, 회전하지 않는 2×4, 6×4 배열은 맞습니다. 가로와 세로가 다른 배열을 회전하는 입력에서는 틀립니다.",
        ),
    }
}
