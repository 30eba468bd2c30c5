//! The model's faults, and what to tell a learner about each.

crate::problem::mistakes! {
    NegativeAsPositive => "negative-as-positive",
        title: "The angle's sign is dropped", "각도의 부호를 무시함",
        explanation: "The program drops the sign of d, and always turns clockwise.",
            "d의 부호를 무시하고 항상 시계 방향으로 돌립니다.",
        hint: "Turning by d is the same as turning by d + 360. Take (d + 360) / 45 steps clockwise.",
            "d도 돌리는 것은 d + 360도 돌리는 것과 같습니다. 시계 방향으로 (d + 360) / 45번 돌리세요.";

    NegativeIgnored => "negative-ignored",
        title: "A negative angle does nothing", "음수 각도에서 돌리지 않음",
        explanation: "The program leaves the grid as it is when d is negative.",
            "d가 음수이면 배열을 돌리지 않고 그대로 출력합니다.",
        hint: "A loop of d / 45 steps never runs for a negative d. Turning by d + 360 is the same, so take (d + 360) / 45 steps clockwise.",
            "d가 음수이면 d / 45번 도는 반복문은 한 번도 돌지 않습니다. d + 360도 돌려도 같으니 시계 방향으로 (d + 360) / 45번 돌리세요.";

    Counterclockwise => "counterclockwise",
        title: "Wrong direction", "회전 방향이 반대",
        explanation: "The program turns the spokes the wrong way.",
            "반대 방향으로 돌립니다.",
        hint: "A positive d is clockwise: after 45°, the value from the top left corner is in the middle of the top row. A negative d goes the other way.",
            "d가 양수이면 시계 방향입니다. 45도 돌리면 왼쪽 위 모서리의 값이 첫 행의 가운데로 갑니다. 음수이면 그 반대입니다.";

    OneStepOnly => "one-step-only",
        title: "Turns only 45°", "45도만 돌림",
        explanation: "The program turns by 45° once, however large d is.",
            "d의 크기와 상관없이 45도만 돌립니다.",
        hint: "Repeat the step |d| / 45 times in the direction of d, each on the grid that the last one left.",
            "d의 부호에 맞는 방향으로 45도 회전을 |d| / 45번 반복하되, 매번 직전 결과에 이어서 돌리세요.";

    OuterRingOnly => "outer-ring-only",
        title: "Only the outer ring turns", "가장 바깥 테두리만 돌림",
        explanation: "The program moves only the tips of the spokes.",
            "가장 바깥 테두리의 여덟 칸만 옮깁니다.",
        hint: "Eight cells move at every distance from the centre, from 1 to n / 2.",
            "가운데에서 1칸부터 n / 2칸까지, 거리마다 여덟 칸씩 옮겨야 합니다.";

    InnerRingSkipped => "inner-ring-skipped",
        title: "The innermost ring is skipped", "가장 안쪽 테두리를 빠뜨림",
        explanation: "The program does not move the innermost ring, the eight cells around the centre.",
            "가장 안쪽 테두리, 즉 가운데 칸을 둘러싼 여덟 칸을 옮기지 않습니다.",
        hint: "There are n / 2 rings, rounded down, and all of them turn. Make the loop over the rings reach the one at distance 1 from the centre.",
            "테두리는 n / 2개(내림)이고 모두 돌려야 합니다. 테두리를 도는 반복문이 가운데에서 1칸 떨어진 테두리까지 처리하게 하세요.";
}
