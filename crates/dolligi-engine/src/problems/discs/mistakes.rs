//! The model's faults, and what to tell a learner about each.

use super::{LARGEST, case};
use crate::problems::prelude::*;

mistakes! {
    EmptyMean | EmptyMeanAtOnce => "empty-mean",
        title: "Crash when no value is left", "남은 수가 없을 때 런타임 에러",
        explanation: "The program crashes when no value is left, where taking the mean divides by zero.",
            "남은 수가 없으면 런타임 에러가 납니다. 이때 평균을 구하면 0으로 나누게 됩니다.",
        hint: "Check that the count is not 0 before you divide. If it is 0, skip the mean step.",
            "나누기 전에 남은 수의 개수를 확인하고, 0이면 평균 처리를 건너뛰세요.";

    TieGoesUp => "tie-goes-up",
        title: "A value equal to the mean goes up", "평균과 같은 수를 늘림",
        explanation: "The program adds 1 to a value that equals the mean.",
            "평균과 같은 수에도 1을 더합니다.",
        hint: "A value equal to the mean stays. Test `value > mean`, and only otherwise `value < mean`, so that no value changes twice.",
            "평균과 같은 수는 그대로 둡니다. 한 수가 두 번 바뀌지 않도록 `value > mean`이 아닐 때만 `value < mean`을 검사하세요.";

    TieGoesDown => "tie-goes-down",
        title: "A value equal to the mean goes down", "평균과 같은 수를 줄임",
        explanation: "The program takes 1 from a value that equals the mean.",
            "평균과 같은 수에서도 1을 뺍니다.",
        hint: "A value equal to the mean stays. Test `value > mean`, and only otherwise `value < mean`, so that no value changes twice.",
            "평균과 같은 수는 그대로 둡니다. 한 수가 두 번 바뀌지 않도록 `value > mean`이 아닐 때만 `value < mean`을 검사하세요.";

    NoWrap => "no-wrap",
        title: "A disc's ends do not touch", "원판의 양 끝을 잇지 않음",
        explanation: "The program does not treat column M and column 1 as neighbours.",
            "원판의 M번째 수와 1번째 수를 인접한 것으로 보지 않습니다.",
        hint: "A disc is a circle: counting from 0, the neighbours of column j are `(j + 1) % M` and `(j + M - 1) % M`.",
            "원판은 원형입니다. 열을 0부터 세면 j열의 양옆은 `(j + 1) % M`과 `(j + M - 1) % M`입니다.";

    EraseWhileScanning | EraseWhileScanningForward => "erase-while-scanning",
        title: "Erases too early", "찾는 도중에 지움",
        explanation: "The program erases while it is still scanning, so a later cell loses its partner.",
            "훑는 도중에 바로 지워서, 뒤에 오는 수가 짝을 잃습니다.",
        hint: "Mark the matches in a second array that is cleared in each turn, and erase them when the scan is over.",
            "회전마다 초기화한 별도의 배열에 지울 칸을 표시만 해 두었다가, 다 훑은 뒤에 한꺼번에 지우세요.";

    RowsForColumns | RowsForColumnsForward | RowsForColumnsFlooding | RowsForColumnsWrapping => "rows-for-columns",
        title: "N used for M", "M 대신 N을 씀",
        explanation: "The program scans N columns of each disc instead of M.",
            "원판을 훑을 때 열을 M개가 아니라 N개 봅니다.",
        hint: "Every loop over a disc's columns must run to M, not N.",
            "열을 도는 반복문은 모두 N이 아니라 M까지 돌아야 합니다.";

    IntegerMean => "integer-mean",
        title: "The mean is rounded down", "평균을 정수로 계산함",
        explanation: "The program rounds the mean down.",
            "평균의 소수점 아래를 버립니다.",
        hint: "Compare `value * count` with `sum`, or keep the mean as a floating-point number.",
            "`value * count`와 `sum`을 비교하거나, 평균을 실수형으로 구해 실수형 변수에 담으세요.";

    WidthFour => "width-four",
        title: "M is taken to be 4", "M을 4로 고정함",
        explanation: "The program works out the shift as if every disc had 4 values.",
            "원판에 수가 항상 4개인 것처럼 회전할 칸 수를 계산합니다.",
        hint: "Use M where the shift has 4, and M - 1 where it has 3: k places counterclockwise is M - k clockwise.",
            "회전하는 부분에서 4 대신 M을, 3 대신 M - 1을 쓰세요. 반시계 방향 k칸은 시계 방향 M - k칸입니다.";

    DoublingMultiples => "doubling-multiples",
        title: "Some multiples are missed", "배수를 빠뜨림",
        explanation: "The program turns discs x, 2x, 4x and so on, and misses 3x.",
            "x, 2x, 4x번 원판만 돌리고 3x번 원판을 빠뜨립니다.",
        hint: "Start at disc x, and add x each time, up to N. In an array that starts at 0, disc i has index i - 1.",
            "x번 원판부터 N번까지 x씩 더해 가며 돌리세요. 배열이 0부터 시작하면 i번 원판의 인덱스는 i - 1입니다.";

    AlwaysClockwise | AlwaysCounterclockwise => "one-direction",
        title: "The direction is ignored", "방향을 무시함",
        explanation: "The program turns the same way whatever d is.",
            "d와 상관없이 늘 같은 방향으로 돌립니다.",
        hint: "Counting from 0, column j goes to `(j + k) % M` when d = 0, and to `(j + M - k) % M` when d = 1. Check how d is read and compared.",
            "열을 0부터 세면 j열은 d = 0일 때 `(j + k) % M`열로, d = 1일 때 `(j + M - k) % M`열로 갑니다. d를 읽고 비교하는 부분을 확인하세요.";

    GapsAdjusted => "gaps-adjusted",
        title: "Erased places come back", "지운 칸이 되살아남",
        explanation: "The program counts a gap as below the mean, and turns it into 1.",
            "지워진 칸을 평균보다 작은 수로 보고 1로 만듭니다.",
        hint: "Skip the gaps before you compare with the mean.",
            "평균과 비교하기 전에 지워진 칸은 건너뛰세요.";

    FloodRightDown | FloodRightDownOnce => "flood-right-down",
        title: "Searches only right and down", "오른쪽과 아래만 탐색함",
        explanation: "The program follows a group of equal values only right and down.",
            "같은 수 덩어리를 오른쪽과 아래쪽으로만 탐색합니다.",
        hint: "A group can bend back left and up. Search all four ways, or just mark every equal pair.",
            "덩어리는 왼쪽이나 위쪽으로도 꺾입니다. 네 방향을 모두 탐색하거나, 같은 쌍을 모두 표시하세요.";

    FlagNeverReset => "flag-never-reset",
        title: "No mean step after the first erasing", "한 번 지운 뒤로 평균 처리 없음",
        explanation: "After its first erasure, the program never takes the mean step again.",
            "한 번 지우고 나면 그 뒤로는 평균 처리를 하지 않습니다.",
        hint: "Set the flag that says \"something was erased\" back to false at the start of each turn.",
            "\"지운 수가 있다\"는 플래그를 회전마다 false로 초기화하세요.";

    GapsMatch => "gaps-match",
        title: "Erased places count as a match", "지운 칸끼리 같은 수로 봄",
        explanation: "The program counts two adjacent gaps as a match, and so skips the mean step.",
            "인접한 빈칸 둘을 같은 수로 봐서 평균 처리를 건너뜁니다.",
        hint: "Skip a gap before you compare it with its neighbours.",
            "이웃과 비교하기 전에 지워진 칸은 건너뛰세요.";

    RunningMean => "running-mean",
        title: "The mean changes midway", "평균이 도중에 바뀜",
        explanation: "The program lets the mean change while it adjusts the values.",
            "수를 고치는 도중에 평균이 계속 바뀝니다.",
        hint: "Work out the mean once, before you change any value.",
            "평균은 수를 고치기 전에 한 번만 구하세요.";

    LastDiscUnsummed => "last-disc-unsummed",
        title: "The last disc is not added", "마지막 원판을 더하지 않음",
        explanation: "The program leaves disc N out of the final sum.",
            "마지막에 합을 구할 때 N번 원판을 빠뜨립니다.",
        hint: "The final sum must cover all N discs: indexes 1 to N, or 0 to N - 1.",
            "마지막 합에는 원판 N개가 모두 들어가야 합니다. 인덱스로는 1부터 N까지, 또는 0부터 N - 1까지입니다.";

    GapsInMean => "gaps-in-mean",
        title: "Erased places count in the mean", "지운 칸까지 평균에 넣음",
        explanation: "The program divides the sum by N × M, gaps included.",
            "평균을 구할 때 지워진 칸까지 세어 N × M으로 나눕니다.",
        hint: "Count the values that remain, and divide by that. If none remains, skip the mean step.",
            "남아 있는 수의 개수를 세어 그것으로 나누세요. 남은 수가 없으면 평균 처리를 건너뜁니다.";

    OnlyDiscX => "only-disc-x",
        title: "Only disc x turns", "x번 원판만 돌림",
        explanation: "The program turns disc x, but not its multiples.",
            "x번 원판만 돌리고 그 배수는 돌리지 않습니다.",
        hint: "Start at disc x, and add x each time, up to N. In an array that starts at 0, disc i has index i - 1.",
            "x번 원판부터 N번까지 x씩 더해 가며 돌리세요. 배열이 0부터 시작하면 i번 원판의 인덱스는 i - 1입니다.";

    DiscsWrap => "discs-wrap",
        title: "The first and last discs touch", "첫 원판과 끝 원판을 이음",
        explanation: "The program treats disc 1 and disc N as neighbours.",
            "1번 원판과 N번 원판을 인접한 것으로 봅니다.",
        hint: "Only columns wrap round. Check the disc's index against its bounds; in Python, index -1 is the last disc.",
            "이어지는 것은 열뿐입니다. 원판 번호는 범위를 검사하세요. Python에서 인덱스 -1은 마지막 원판입니다.";

    AlwaysAdjust => "always-adjust",
        title: "A mean step after erasing", "지운 뒤에도 평균 처리",
        explanation: "The program takes the mean step even in a turn that erased something.",
            "수를 지운 회전에서도 평균 처리를 합니다.",
        hint: "Note whether this turn erased anything, and take the mean step exactly when it did not and some value is left.",
            "이번 회전에서 지운 수가 있는지 기록하고, 지운 수가 없고 남은 수가 있을 때에만 평균 처리를 하세요.";

    NeverAdjust => "never-adjust",
        title: "No mean step", "평균 처리 없음",
        explanation: "The program never takes the mean step.",
            "평균 처리를 전혀 하지 않습니다.",
        hint: "Note whether this turn erased anything, and take the mean step exactly when it did not and some value is left.",
            "이번 회전에서 지운 수가 있는지 기록하고, 지운 수가 없고 남은 수가 있을 때에만 평균 처리를 하세요.";

    EraseBetweenDiscs | SettleBetweenDiscs => "erase-between-discs",
        title: "Erases before all discs have turned", "다 돌리기 전에 지움",
        explanation: "The program erases after each disc moves, not after all of them have.",
            "원판을 다 돌린 뒤가 아니라 하나 돌릴 때마다 수를 지웁니다.",
        hint: "Move the erasing and the mean step to after the loop over the multiples of x.",
            "지우는 부분과 평균 처리를 x의 배수를 도는 반복문 뒤로 옮기세요.";

    DirectionsSwapped => "directions-swapped",
        title: "Directions swapped", "방향이 뒤바뀜",
        explanation: "The program has d = 0 and d = 1 the wrong way round.",
            "d = 0과 d = 1의 방향이 서로 바뀌었습니다.",
        hint: "Counting from 0, column j goes to `(j + k) % M` when d = 0, and to `(j + M - k) % M` when d = 1. Check how d is read and compared.",
            "열을 0부터 세면 j열은 d = 0일 때 `(j + k) % M`열로, d = 1일 때 `(j + M - k) % M`열로 갑니다. d를 읽고 비교하는 부분을 확인하세요.";

    DiscsFromZero | DiscsFromZeroSkippingFirst => "discs-from-zero",
        title: "Discs counted from 0", "원판 번호를 0부터 셈",
        explanation: "The program counts discs from 0 when it picks the multiples of x.",
            "x의 배수인 원판을 고를 때 원판 번호를 0부터 셉니다.",
        hint: "Discs are numbered from 1, so index i holds disc i + 1. Test `(i + 1) % x == 0`, or start at index x - 1 and step by x.",
            "원판 번호는 1부터이므로 인덱스 i는 i + 1번 원판입니다. `(i + 1) % x == 0`인지 검사하거나, 인덱스 x - 1부터 x씩 건너뛰세요.";
}

pub fn deep_recursion() -> Measured<Input> {
    let case = |side, value: fn(_, _) -> _| case(Grid::from_fn(side, side, value), [[2, 0, 1]]);
    let cells = LARGEST * LARGEST;
    Measured {
        mistake: mistake! {
            "deep-recursion",
            title: "Recursion goes too deep", "재귀가 너무 깊음",
            explanation: "The program's recursive search overflows the stack on a large group of equal values.",
                "같은 수 덩어리가 크면 재귀 탐색이 너무 깊어져 스택이 넘칩니다.",
            hint: "A group can have {cells} cells. Use a queue, or mark equal pairs without a search.",
                "덩어리 하나가 {cells}칸까지 커질 수 있습니다. 큐를 쓰거나 탐색 없이 같은 쌍만 표시하세요."
        },
        symptom: Symptom::StackOverflow,
        provoking: vec![case(LARGEST, |_, _| 1)],
        sparing: vec![case(5, |_, _| 1), case(LARGEST, |disc, _| disc as i32 + 1)],
        evidence: phrase!(
            "One group of {cells} cells overflows the stack. A board of that size in groups of {LARGEST} does not.",
            "{cells}칸짜리 덩어리 하나에서는 스택이 넘치고, 같은 크기라도 {LARGEST}칸씩 나뉘어 있으면 넘치지 않습니다.",
        ),
    }
}
