//! The model's faults, and what to tell a learner about each.

crate::problem::mistakes! {
    XIsTheColumn => "x-is-the-column",
        title: "x and y swapped", "x와 y가 뒤바뀜",
        explanation: "The program starts the die on column x, row y.",
            "주사위를 y행 x열에 놓고 시작합니다.",
        hint: "Here x is the row and y is the column, both from 0.",
            "이 문제에서는 x가 행, y가 열이고 둘 다 0부터 셉니다.";

    NorthAndSouthSwapped => "north-and-south-swapped",
        title: "North and south swapped", "남북이 뒤바뀜",
        explanation: "The program takes 3 for south and 4 for north.",
            "3을 남쪽, 4를 북쪽으로 처리합니다.",
        hint: "The order is east, west, north, south. 3 goes to the row above.",
            "순서는 동서남북이 아니라 동, 서, 북, 남입니다. 3은 윗행으로 갑니다.";

    TipsWhenIgnored => "tips-when-ignored",
        title: "Rolls on an ignored command", "무시할 명령에도 굴림",
        explanation: "On a command that would leave the map, the program still moves the die's faces.",
            "지도 바깥으로 향하는 명령에서도 주사위의 면을 돌립니다.",
        hint: "Check the next cell first. If it is off the map, skip the whole command.",
            "다음 칸부터 확인하고, 지도 바깥이면 그 명령을 통째로 건너뛰세요.";

    TradesWhenIgnored => "copies-when-ignored",
        title: "Copies on an ignored command", "무시할 명령에도 복사함",
        explanation: "On a command that would leave the map, the program copies between the cell and the bottom face again.",
            "지도 바깥으로 향하는 명령에서도 칸과 바닥 사이의 복사를 한 번 더 합니다.",
        hint: "Copy only right after the die has moved to another cell.",
            "복사는 주사위가 다른 칸으로 이동한 직후에만 하세요.";

    PrintsWhenIgnored => "prints-when-ignored",
        title: "Prints on an ignored command", "무시할 명령에도 출력함",
        explanation: "On a command that would leave the map, the program still prints the top face.",
            "지도 바깥으로 향하는 명령에서도 윗면을 출력합니다.",
        hint: "Such a command prints nothing, so the output may have fewer than K lines, or none.",
            "그런 명령에서는 출력하지 않습니다. 출력은 K줄보다 적을 수도, 아예 없을 수도 있습니다.";

    CellNotCleared => "cell-not-cleared",
        title: "The cell is not set to 0", "칸을 0으로 만들지 않음",
        explanation: "The program leaves a cell's number in place after the bottom face has taken it.",
            "칸의 값을 바닥에 복사한 뒤에도 그 칸을 그대로 둡니다.",
        hint: "Set the cell to 0 after copying it to the die.",
            "주사위에 복사한 다음에는 그 칸을 0으로 만드세요.";

    BottomCleared => "bottom-cleared",
        title: "The bottom face is set to 0", "바닥을 0으로 만듦",
        explanation: "The program sets the bottom face to 0 after an empty cell has taken its number.",
            "바닥의 값을 0인 칸에 복사한 뒤 바닥을 0으로 만듭니다.",
        hint: "The two cases differ: a cell that is copied becomes 0, but a face that is copied keeps its number.",
            "두 경우는 대칭이 아닙니다. 칸은 복사하고 나면 0이 되지만 주사위의 면은 그대로 남습니다.";
}
