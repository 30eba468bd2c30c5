//! The model's faults, and what to tell a learner about each.

crate::problem::mistakes! {
    SpreadsInPlace => "spreads-in-place",
        title: "Dust does not spread all at once", "동시에 확산하지 않음",
        explanation: "The program spreads cell by cell, so dust that has just arrived spreads again in the same second.",
            "한 칸씩 차례로 확산시켜서, 방금 넘어온 먼지가 같은 초에 또 확산합니다.",
        hint: "All cells spread at once. Work out the shares from the old grid, and add them up in a second one.",
            "확산은 모든 칸에서 동시에 일어납니다. 나눠 줄 양은 원래 배열에서 구하고, 결과는 다른 배열에 모으세요.";

    SpreadsIntoPurifier => "spreads-into-purifier",
        title: "Dust spreads into the purifier", "공기청정기로 확산함",
        explanation: "The program gives a share to the purifier, where it is lost.",
            "공기청정기가 있는 칸으로도 먼지를 확산시켜 그만큼이 사라집니다.",
        hint: "Treat both cells of the purifier as walls: they get no share, and count as no neighbour.",
            "공기청정기의 두 칸은 벽처럼 다루세요. 먼지를 받지 않고, 확산한 방향의 수에도 넣지 않습니다.";

    AlwaysFourShares => "always-four-shares",
        title: "Always takes four shares", "항상 네 방향 몫을 뺌",
        explanation: "The program takes four shares from every cell, even from one with fewer open neighbours.",
            "확산할 수 있는 이웃이 넷보다 적은 칸에서도 네 방향 몫을 모두 뺍니다.",
        hint: "Count the neighbours that got a share, and subtract only that many.",
            "실제로 확산한 방향의 수를 세어 그만큼만 빼세요.";

    NoCleanAir => "no-clean-air",
        title: "No clean air comes out", "깨끗한 공기가 나오지 않음",
        explanation: "The program leaves the old dust in the cell to the purifier's right, as well as moving it on.",
            "공기청정기 오른쪽 칸의 먼지를 다음 칸으로 옮기고도 원래 칸에 그대로 남겨 둡니다.",
        hint: "The purifier blows clean air. After each loop has moved, set that cell to 0.",
            "공기청정기에서는 깨끗한 바람이 나옵니다. 순환을 마친 뒤 그 칸을 0으로 만드세요.";

    DustPassesThrough => "dust-passes-through",
        title: "Dust passes through the purifier", "먼지가 공기청정기를 통과함",
        explanation: "Dust that enters the purifier comes out again on its right.",
            "공기청정기로 들어간 먼지가 오른쪽으로 다시 나옵니다.",
        hint: "A loop is not a rotation: its last value is dropped, and a 0 comes in at its start.",
            "순환은 단순한 회전이 아닙니다. 마지막 값은 버리고 맨 앞에는 0을 넣으세요.";

    PurifierCounted => "purifier-counted",
        title: "The total is 2 too low", "합계가 2 작음",
        explanation: "The program's total is 2 too low, as it is when the purifier's two -1s are added in.",
            "합계가 2만큼 작습니다. 공기청정기의 -1 두 개까지 더하면 이렇게 됩니다.",
        hint: "Add only the positive cells, or add 2 at the end.",
            "양수인 칸만 더하거나 마지막에 2를 더하세요.";
}
