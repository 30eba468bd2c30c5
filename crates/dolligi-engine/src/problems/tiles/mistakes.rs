//! The model's faults, and what to tell a learner about each.

crate::problem::mistakes! {
    TileSideLinear => "tile-side-linear",
        title: "Wrong tile size", "부분 배열 크기가 틀림",
        explanation: "The program takes 2 × l for the side of a tile, which is right only up to l = 2.",
            "부분 배열의 한 변을 2 × l로 계산합니다. l = 2까지만 우연히 맞습니다.",
        hint: "The side is 2 to the power l: write `1 << l`.",
            "한 변은 2의 l제곱입니다. `1 << l`로 구하세요.";

    ContentsMoveToo => "contents-move-too",
        title: "The tiles' contents move too", "부분 배열의 내용까지 바꿈",
        explanation: "For codes 5 to 8, the program mirrors or turns the whole grid, contents and all.",
            "5~8번 연산에서 부분 배열의 내용까지, 배열 전체를 뒤집거나 돌립니다.",
        hint: "Only a tile's place changes, and a value keeps its spot in the tile. Moving the whole grid and then undoing the move inside each tile also works.",
            "부분 배열은 자리만 바뀌고 그 안의 값 배치는 그대로입니다. 전체를 움직인 다음 각 부분 배열 안에서 반대로 되돌려도 됩니다.";

    TurnsSwapped => "turns-swapped",
        title: "Left and right turns swapped", "회전 방향이 반대",
        explanation: "The program makes its quarter turns the wrong way.",
            "90도 회전의 방향이 반대입니다.",
        hint: "Codes 3 and 7 are clockwise. In a square of side s, counting from 0, (i, j) goes to (j, s - 1 - i). Codes 4 and 8 send it to (s - 1 - j, i).",
            "3번과 7번이 시계 방향입니다. 한 변이 s인 정사각형에서 0부터 세면 (i, j)는 (j, s - 1 - i)로 갑니다. 4번과 8번에서는 (s - 1 - j, i)로 갑니다.";

    MirrorsSwapped => "mirrors-swapped",
        title: "The two flips swapped", "두 반전이 뒤바뀜",
        explanation: "The program mixes up the two mirrors.",
            "상하 반전과 좌우 반전이 뒤바뀌었습니다.",
        hint: "Codes 1 and 5 exchange top and bottom. Codes 2 and 6 exchange left and right.",
            "1번과 5번은 위아래를, 2번과 6번은 왼쪽과 오른쪽을 맞바꿉니다.";

    LevelZeroSkipped => "level-zero-skipped",
        title: "Level 0 is skipped", "단계 0을 건너뜀",
        explanation: "The program skips every operation with l = 0.",
            "l = 0인 연산을 모두 건너뜁니다.",
        hint: "With l = 0 each cell is a tile. Codes 1 to 4 then do nothing, but codes 5 to 8 mirror or turn the whole grid.",
            "l = 0이면 칸 하나가 부분 배열입니다. 1~4번은 아무 변화가 없지만 5~8번은 배열 전체를 뒤집거나 돌립니다.";
}
