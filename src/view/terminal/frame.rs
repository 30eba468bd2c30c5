//! One screenful of the player: the heading on top, the controls below, the board in what is left.

use dolligi_engine::locale::phrase;
use dolligi_engine::problem::scene::{Position, Scene};
use textwrap::core::display_width;

use super::board::Board;
use super::legend::{figure, inset, legend};
use super::player::{Player, SPEEDS};
use super::{DIM, STRONG, colour, heading, styled};
use crate::view::selection::Window;

/// Room for a caption of two lines and a gap, so that the board stays put from step to step.
const HEADING_HEIGHT: usize = 4;

/// Exactly `height` lines. A corner that was scrolled too far is brought back.
pub fn frame(scene: &Scene, player: &mut Player, width: usize, height: usize) -> Vec<String> {
    let mut lines = heading(scene, player.step, player.last, width);
    lines.resize(lines.len().max(HEADING_HEIGHT), String::new());
    let footer = [vec![progress(player, width)], keys(player, width)].concat();
    let inset = inset(scene);
    let room = height.saturating_sub(lines.len() + inset.len() + footer.len());

    // The board may take two thirds of the room, at two lines a row. Its notes get the rest.
    let rows = if scene.regions.is_empty() { room.saturating_sub(3) / 2 } else { room / 3 };
    let board @ Board { window, .. } = &scrolled(scene, player.corner, rows, width);
    player.corner = (window.rows.start, window.columns.start);

    let mut body = board.lines(true);
    body.resize(body.len().max(2 * window.rows.len() + 1), String::new());
    body.extend(window.extent(scene).map(|extent| styled(DIM, format!("  {extent}"))));
    body.extend(inset.into_iter().chain(figure(scene)));
    body.extend(legend(board, room.saturating_sub(body.len() + 1) / 2, width));
    lines.extend(body);

    lines.resize(height.saturating_sub(footer.len()), String::new());
    lines.into_iter().chain(footer).take(height).collect()
}

/// The board of `rows` rows nearest to the corner that the scene fills.
fn scrolled<'a>(scene: &'a Scene, (top, left): Position, rows: usize, width: usize) -> Board<'a> {
    let rows = rows.clamp(1, scene.rows);
    let top = top.min(scene.rows - rows);
    let from = |left| {
        Board::fitting(scene, Window { rows: top..top + rows, columns: left..scene.columns }, width)
    };
    let mut left = left.min(scene.columns - 1);
    while left > 0 && from(left - 1).window.columns.end == scene.columns {
        left -= 1;
    }
    from(left)
}

fn progress(player: &Player, width: usize) -> String {
    let Player { step, last, cases, ref typed, .. } = *player;
    if !typed.is_empty() {
        let prompt = phrase!("Go to step {typed}_  (Enter)", "이동할 단계: {typed}_  (Enter)");
        return styled(STRONG, prompt);
    }
    let (case, speed) = (player.case + 1, SPEEDS[player.speed]);
    let state = match player.due {
        Some(_) => phrase!("Playing {speed}× ", "재생 중 {speed}× "),
        None => phrase!("Paused  {speed}× ", "멈춤    {speed}× "),
    };
    let mut line = styled(STRONG, state);
    if cases > 1 {
        line += phrase!("case {case} of {cases} ", "케이스 {case} / {cases} ").as_str();
    }
    let length = width.saturating_sub(display_width(&line) + 1);
    let done = (length as u128 * u128::from(step) / u128::from(last.max(1))) as usize;
    line += &styled(colour(Some(0)), "━".repeat(done) + "●");
    line + &styled(DIM, "─".repeat(length - done))
}

fn keys(player: &Player, width: usize) -> Vec<String> {
    let keys = [
        ("←→", phrase!("step", "단계")),
        ("Space", phrase!("play", "재생")),
        ("+-", phrase!("speed", "속도")),
        ("0-9", phrase!("jump", "이동")),
        ("Home End", phrase!("ends", "처음/끝")),
        ("hjkl", phrase!("scroll", "스크롤")),
        ("Tab", phrase!("next case", "다음 케이스")),
        ("q", phrase!("quit", "종료")),
    ];
    let mut lines: Vec<String> = Vec::new();
    for (key, action) in keys.into_iter().filter(|&(key, _)| key != "Tab" || player.cases > 1) {
        let hint = styled(STRONG, key) + " " + &styled(DIM, action);
        match lines.last_mut() {
            Some(line) if display_width(line) + 2 + display_width(&hint) <= width => {
                *line += &format!("  {hint}");
            }
            _ => lines.push(hint),
        }
    }
    lines
}
