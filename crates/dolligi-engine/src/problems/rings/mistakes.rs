//! The model's faults, and what to tell a learner about each.

use super::{Rings, case, generators};
use crate::problems::prelude::*;

mistakes! {
    OuterPeriod => "outer-period",
        title: "One remainder for all rings", "모든 테두리에 같은 나머지",
        explanation: "The program reduces the number of steps by the outer ring's length, and uses that for every ring.",
            "회전 수를 바깥 테두리 길이로 나눈 나머지를 모든 테두리에 똑같이 씁니다.",
        hint: "The outer ring has 2(rows + columns) - 4 cells, and each ring inside it 8 fewer. Move each ring by the number of steps mod its own length. If that is 0, the ring keeps its values.",
            "바깥 테두리의 길이는 2(행 수 + 열 수) - 4이고 안쪽으로 갈수록 8씩 줄어듭니다. 테두리마다 회전 수를 그 길이로 나눈 나머지만큼 옮기세요. 나머지가 0이면 원래 값이 그대로 남아야 합니다.";

    // The second form keeps its result in another grid, which stays empty when no step is taken.
    AreaPeriod | AreaPeriodUnfilled => "area-period",
        title: "Remainder by the number of cells", "칸 수로 나눈 나머지",
        explanation: "The program reduces the number of steps by the number of cells, not by each ring's length.",
            "회전 수를 테두리 길이가 아닌 배열의 칸 수로 나눈 나머지를 씁니다.",
        hint: "The outer ring has 2(rows + columns) - 4 cells, and each ring inside it 8 fewer. Move each ring by the number of steps mod its own length. If that is 0, the ring keeps its values.",
            "바깥 테두리의 길이는 2(행 수 + 열 수) - 4이고 안쪽으로 갈수록 8씩 줄어듭니다. 테두리마다 회전 수를 그 길이로 나눈 나머지만큼 옮기세요. 나머지가 0이면 원래 값이 그대로 남아야 합니다.";

    CarriedRemainder => "carried-remainder",
        title: "The number of steps is overwritten", "회전 수를 덮어씀",
        explanation: "The program overwrites the number of steps with its remainder, so each ring starts from what the last one left.",
            "회전 수를 나머지로 덮어써서, 다음 테두리가 원래 회전 수 대신 앞 테두리의 나머지를 씁니다.",
        hint: "Leave it as it is: write `shift = steps % length`, not `steps %= length`.",
            "회전 수는 그대로 두세요. `steps %= length` 대신 `shift = steps % length`처럼 새 변수에 담으면 됩니다.";

    ZeroShift => "zero-shift",
        title: "An unmoved ring becomes zeros", "움직이지 않는 테두리가 0이 됨",
        explanation: "The program gives zeros for a ring that does not have to move.",
            "움직일 필요가 없는 테두리를 0으로 채웁니다.",
        hint: "Copy a ring to the result even when its remainder is 0, or start the result as a copy of the grid.",
            "나머지가 0인 테두리도 결과 배열에 복사하거나, 결과 배열을 원본의 복사본으로 시작하세요.";

    OuterRingOnly => "outer-ring-only",
        title: "Only the outer ring turns", "가장 바깥 테두리만 돌림",
        explanation: "The program turns only the outer ring.",
            "가장 바깥 테두리만 돌립니다.",
        hint: "There are min(rows, columns) / 2 rings. After each, move all four edges inward by one and repeat.",
            "테두리는 min(행 수, 열 수) / 2개입니다. 하나를 돌린 뒤 네 변을 한 칸씩 안으로 좁혀 반복하세요.";

    Clockwise => "clockwise",
        title: "Wrong direction", "회전 방향이 반대",
        explanation: "The program turns the rings clockwise.",
            "테두리를 시계 방향으로 돌립니다.",
        hint: "The top row moves left. If you list a ring of L cells clockwise from 0, position i takes the value from `(i + steps) % L`.",
            "윗변은 왼쪽으로 움직여야 합니다. 길이가 L인 테두리를 0번부터 시계 방향으로 폈다면 i번 자리에는 `(i + steps) % L`번 값이 옵니다.";
}

pub fn measured(rings: Rings) -> Vec<Measured<Input>> {
    // A thousand steps of a small grid are too few to measure.
    let no_modulo = (rings != Rings::FewSteps).then(|| no_modulo(rings));
    // LeetCode's grids are too small for single steps to be slow once each ring has its remainder.
    let step_by_step = (rings != Rings::Layers).then(|| step_by_step(rings));
    no_modulo.into_iter().chain(step_by_step).chain(of_shapes(rings)).collect()
}

fn no_modulo(rings: Rings) -> Measured<Input> {
    let (letter, most_steps) = (rings.letters()[2], rings.most_steps());
    // Rings of 28, 20, 12 and 4 cells are all back in place every 420 steps.
    let (many, few) = (most_steps - 1, (most_steps - 1) % 420);
    Measured {
        mistake: mistake! {
            "no-modulo",
            title: "Slow when there are many steps", "회전 수가 크면 느림",
            explanation: "The program's time grows with {letter}, as when it takes all {letter} steps.",
                "{letter}번을 전부 돌릴 때처럼, 회전 수가 클수록 오래 걸립니다.",
            hint: "A ring of L cells is back in place after L steps, and each ring has its own L. List a ring clockwise from 0, and give position i the value from `(i + {letter}) % L`.",
                "길이가 L인 테두리는 L번 돌리면 제자리이고, L은 테두리마다 다릅니다. 테두리를 0번부터 시계 방향으로 편 다음 i번 자리에 `(i + {letter}) % L`번 값을 넣으세요."
        },
        symptom: Symptom::Timeout,
        provoking: vec![case(Grid::numbered(8, 8), many)],
        sparing: vec![case(Grid::numbered(8, 8), few)],
        evidence: phrase!(
            "On an 8×8 grid, {letter} = {few} and {letter} = {many} have the same answer, but the second takes far longer.",
            "8×8 배열에서 {letter} = {few}일 때와 {letter} = {many}일 때는 답이 같습니다. 그런데 뒤의 것이 훨씬 오래 걸립니다.",
        ),
    }
}

fn step_by_step(rings: Rings) -> Measured<Input> {
    let side = rings.longest_side();
    let steps = generators::slowest_steps(rings, (side, side));
    // Short values keep reading and printing, which every case pays for, a small part of the time.
    let value = |row, column| ((row + 2 * column) % 9 + 1) as i32;
    let large = |steps| case(Grid::from_fn(side, side, value), steps);
    Measured {
        mistake: mistake! {
            "step-by-step",
            title: "Slow on a large grid with many steps", "배열과 회전 수가 크면 느림",
            explanation: "The program's time grows with both the grid and R, as when rings move one step at a time.",
                "테두리를 한 칸씩 여러 번 돌릴 때처럼, 배열과 R이 함께 크면 오래 걸립니다.",
            hint: "Copy a ring of L cells into a list, clockwise from 0, and give position i the value from `(i + R) % L`. Then each value moves once.",
                "길이가 L인 테두리를 0번부터 시계 방향으로 리스트에 편 다음 i번 자리에 `(i + R) % L`번 값을 넣으세요. 그러면 값마다 한 번만 옮깁니다."
        },
        symptom: Symptom::Timeout,
        sparing: vec![case(Grid::numbered(20, 20), steps), large(1)],
        provoking: vec![large(steps)],
        evidence: phrase!(
            "A {side}×{side} grid is done in time with R = 1, and a 20×20 grid with R = {steps}. The large grid with the large R takes far longer.",
            "{side}×{side} 배열도 R = 1이면, R = {steps}도 20×20 배열이면 시간 안에 끝납니다. 둘 다 크면 훨씬 오래 걸립니다.",
        ),
    }
}

/// N and M can be mixed up in too many places to model, so these mistakes are named for the shapes
/// that fail. The last is left with the programs that fail both ways.
fn of_shapes(rings: Rings) -> [Measured<Input>; 3] {
    let [rows, columns, _] = rings.letters();
    let numbered = |sizes: &[(usize, usize, i64)]| -> Vec<Input> {
        let shapes =
            sizes.iter().map(|&(rows, columns, steps)| (rings.fitted((rows, columns)), steps));
        shapes.map(|((rows, columns), steps)| case(Grid::numbered(rows, columns), steps)).collect()
    };
    let square =
        numbered(&[(2, 2, 1), (2, 2, 24), (4, 4, 13), (6, 6, 24), (8, 8, 101), (12, 12, 997)]);
    let wide = numbered(&[(2, 4, 13), (4, 7, 101), (6, 12, 997)]);
    let tall = numbered(&[(4, 2, 13), (7, 4, 101), (12, 6, 997)]);
    let hint = phrase!(
        "Rows go up to {rows} and columns up to {columns}. Check the number of rings, which is min({rows}, {columns}) / 2, each loop bound and array size, and a ring's length.",
        "행은 {rows}까지, 열은 {columns}까지입니다. 테두리 개수가 min({rows}, {columns}) / 2인지, 반복문의 범위와 배열 크기, 테두리 길이가 맞는지 확인하세요.",
    );
    let measured = |id, title, failing: Phrase, provoking, others: Phrase, sparing| {
        let explanation = phrase!(
            "Of the shapes tried, the program is wrong only when {failing}.",
            "시험한 모양 가운데 {failing} 배열에서만 틀립니다.",
        );
        let evidence = phrase!(
            "Every {others} grid tried comes out right.",
            "시험한 {others} 배열은 모두 맞습니다.",
        );
        let mistake = Mistake { id, title, explanation, hint: hint.clone() };
        Measured { mistake, symptom: Symptom::Failure, provoking, sparing, evidence }
    };
    [
        measured(
            "wrong-when-tall",
            phrase!("Wrong on tall grids", "세로로 긴 배열에서 틀림"),
            phrase!("{rows} > {columns}", "{rows} > {columns}인"),
            tall.clone(),
            phrase!("square or wide", "정사각형 배열과 가로로 긴"),
            [&wide[..], &square].concat(),
        ),
        measured(
            "wrong-when-wide",
            phrase!("Wrong on wide grids", "가로로 긴 배열에서 틀림"),
            phrase!("{rows} < {columns}", "{rows} < {columns}인"),
            wide.clone(),
            phrase!("square or tall", "정사각형 배열과 세로로 긴"),
            [&tall[..], &square].concat(),
        ),
        measured(
            "square-only",
            phrase!("Right only on squares", "정사각형에서만 맞음"),
            phrase!("{rows} and {columns} differ", "행과 열의 수가 다른"),
            [wide, tall].concat(),
            phrase!("square", "정사각형"),
            square,
        ),
    ]
}
