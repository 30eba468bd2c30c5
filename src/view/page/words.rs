//! What the page's script says, by key. It fills in each `{name}`.

use std::collections::BTreeMap;

use dolligi_engine::locale::{Phrase, phrase};

pub fn all() -> BTreeMap<&'static str, Phrase> {
    BTreeMap::from([
        ("language", phrase!("한국어", "English")),
        ("theme", phrase!("Light or dark", "밝은 화면, 어두운 화면")),
        ("sheet", phrase!("What to show", "볼 항목")),
        ("input", phrase!("Input", "입력")),
        ("expected", phrase!("Expected", "정답")),
        ("actual", phrase!("Your output", "내 출력")),
        ("copy", phrase!("Copy", "복사")),
        ("copied", phrase!("Copied", "복사됨")),
        ("save", phrase!("Save", "저장")),
        ("replay", phrase!("Replay", "재생")),
        (
            "cutInput",
            phrase!(
                "This is only its start. Copy and Save give all of it.",
                "앞부분만 보입니다. 복사하거나 저장하면 전체를 얻습니다."
            ),
        ),
        ("wholeSource", phrase!("The whole source", "전체 소스")),
        ("nothing", phrase!("(nothing)", "(출력 없음)")),
        ("errors", phrase!("Standard error", "표준 오류")),
        ("answer", phrase!("The answer", "정답")),
        ("commonest", phrase!("Commonest mistakes (students)", "많이 한 실수 (사람 수)")),
        ("byCause", phrase!("Failures by cause", "원인별 오답")),
        ("notJudged", phrase!("Not judged", "채점하지 않은 것")),
        (
            "unknownSheet",
            phrase!(
                "The link names “{{key}}”, which is not on this page.",
                "링크가 가리키는 “{{key}}” 항목은 이 페이지에 없습니다."
            ),
        ),
        ("first", phrase!("First step (Home)", "처음 (Home)")),
        ("previous", phrase!("Previous step (←)", "이전 단계 (←)")),
        ("play", phrase!("Play (Space)", "재생 (Space)")),
        ("pause", phrase!("Pause (Space)", "일시 정지 (Space)")),
        ("next", phrase!("Next step (→)", "다음 단계 (→)")),
        ("last", phrase!("Last step (End)", "끝 (End)")),
        ("slider", phrase!("Step", "단계")),
        ("jump", phrase!("Go to step", "이동할 단계")),
        ("speed", phrase!("Speed", "속도")),
        ("step", phrase!("Step {{step}} of {{last}}", "{{step}} / {{last}}단계")),
        ("board", phrase!("The values at this step", "이 단계의 값")),
        ("asText", phrase!("Values as text", "값을 텍스트로 보기")),
        ("in", phrase!("Zoom in (+)", "확대 (+)")),
        ("out", phrase!("Zoom out (-)", "축소 (-)")),
        ("fit", phrase!("Show all (0)", "전체 보기 (0)")),
        ("read", phrase!("Zoom in to read the values", "값이 보이게 확대")),
        ("legend", phrase!("Legend", "범례")),
        ("clockwise", phrase!("{{length}} cells, clockwise", "{{length}}칸, 시계 방향")),
        (
            "counterclockwise",
            phrase!("{{length}} cells, counterclockwise", "{{length}}칸, 반시계 방향"),
        ),
        ("moved", phrase!("moved {{shift}}", "{{shift}}칸 이동")),
        (
            "follow",
            phrase!(
                "Click a value to follow it, or use Shift and the arrow keys.",
                "값을 누르면 그 값을 따라갑니다. Shift와 방향키로도 고를 수 있습니다.",
            ),
        ),
        (
            "following",
            phrase!(
                "Following {{value}}, now at row {{row}}, column {{column}}.",
                "따라가는 값 {{value}}: 지금 {{row}}행 {{column}}열에 있습니다.",
            ),
        ),
        (
            "followingGap",
            phrase!(
                "Following a gap, now at row {{row}}, column {{column}}.",
                "따라가는 빈칸: 지금 {{row}}행 {{column}}열에 있습니다.",
            ),
        ),
        (
            "followingLost",
            phrase!(
                "That value cannot be followed here: the values were worked out anew, or it has left the board.",
                "이 단계에서는 그 값을 따라갈 수 없습니다. 값이 새로 계산되었거나 판을 벗어났습니다.",
            ),
        ),
        (
            "strips",
            phrase!(
                "Each strip is a ring, unrolled clockwise from its top left corner. The filled cell holds what set out from that corner.",
                "띠는 테두리를 왼쪽 위 모서리부터 시계 방향으로 편 것입니다. 색칠한 칸은 그 모서리에서 출발한 값입니다.",
            ),
        ),
        (
            "shadedByStart",
            phrase!(
                "A shade tells where a value began, not its size.",
                "색의 진하기는 값의 크기가 아니라 처음 위치를 나타냅니다."
            ),
        ),
        (
            "shadedByValue",
            phrase!("A stronger shade is a larger value.", "색이 진할수록 값이 큽니다."),
        ),
        ("right", phrase!("The right run", "올바른 과정")),
        ("mistaken", phrase!("With the mistake", "실수한 경우")),
        ("program", phrase!("Your program", "내 프로그램")),
        ("source", phrase!("Your source", "내 소스")),
        (
            "fix",
            phrase!(
                "With this change, every test passes",
                "이렇게 고치면 모든 테스트를 통과합니다"
            ),
        ),
        (
            "changed",
            phrase!(
                "Cells that have just changed are outlined.",
                "방금 바뀐 칸에는 테두리가 있습니다."
            ),
        ),
        (
            "partAt",
            phrase!(
                "The runs part at step {{step}}. Go there",
                "두 실행은 {{step}}단계에서 갈라집니다. 그 단계로 이동",
            ),
        ),
        (
            "partHere",
            phrase!(
                "The runs part here. Any cell that differs is marked ≠.",
                "두 실행이 여기서 갈라집니다. 서로 다른 칸은 ≠로 표시합니다.",
            ),
        ),
    ])
}
