//! What a page holds of one case: the frames of its run, and of a mistaken run beside it.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Cell, Scene, Steps};
use serde::Serialize;
use serde_json::{Value, json};

use super::frame::{Still, frame};
use super::pool::Pool;
use crate::view::selection::{Interval, Selection, WHOLE, Window};

/// A larger grid is shown through a window of [`USUAL_WINDOW`], and a larger window is refused.
const MOST_CELLS: usize = 500 * 500;
const USUAL_WINDOW: (usize, usize) = (100, 100);

/// A page's room. A replay that has used up its share skips to its last step.
const MOST_FRAMES: usize = 2000;
pub const MOST_BYTES: usize = 8_000_000;
/// Recording a cell takes time even when the pool does not grow.
const MOST_CELLS_OVER_FRAMES: usize = 40_000_000;

#[derive(Default, Serialize)]
pub struct Replay {
    /// The frames of each run, the right one first. All hold the same steps.
    pub runs: Vec<Vec<Value>>,
    /// The first step at which the runs differ.
    pub parting: Option<String>,
    /// Which steps were left out.
    pub skipped: Option<Phrase>,
    /// The first window that leaves out cells. The page tells each frame's own.
    #[serde(skip)]
    pub cropped: Option<Phrase>,
    /// Shown at the last step.
    pub answer: Option<String>,
    /// The source of the program, if the second run is its own.
    pub listing: Option<Value>,
}

impl Replay {
    /// It may take one of this many `shares` of the page's room.
    pub fn new(
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
        shares: usize,
        pool: &mut Pool,
        tell_percent: &dyn Fn(usize),
    ) -> Result<Self> {
        let end = runs[0].last();
        let chosen = selection.steps(end, end);
        let [most_frames, most_cells, most_bytes] =
            [MOST_FRAMES, MOST_CELLS_OVER_FRAMES, MOST_BYTES].map(|all| all / shares.max(1));
        let full = pool.bytes + most_bytes;
        let (frames, stills) = runs.iter().map(|_| (Vec::new(), Still::default())).unzip();
        let replay = Self { runs: frames, ..Self::default() };
        let mut recorder = Recorder { runs, selection, pool, replay, stills, cells: 0 };

        let mut step = chosen.first;
        recorder.record(step)?;
        while step < chosen.last
            && recorder.replay.runs[0].len() <= most_frames
            && recorder.cells < most_cells
            && recorder.pool.bytes < full
        {
            let of_steps =
                u128::from(step - chosen.first) * 100 / u128::from(chosen.last - chosen.first);
            let of_room = (100 * recorder.replay.runs[0].len() / most_frames)
                .max(100 * recorder.cells / most_cells);
            tell_percent(of_room.max(of_steps as usize).min(100));
            step += 1;
            recorder.record(step)?;
            step = recorder.repeat(step, chosen.last.min(end - 1));
        }
        if step < end {
            recorder.record(end)?;
        }

        let skipped = Interval { last: step, ..chosen }.notice(end).map(|notice| {
            let titles = [step + 1, end - 1].map(|step| recorder.runs[0].scene(step).title);
            let [Some(first), Some(last)] = titles else { return notice };
            phrase!(
                "{notice} They go from “{first}” to “{last}”.",
                "{notice} 생략한 곳은 “{first}”부터 “{last}”까지입니다.",
            )
        });
        Ok(Self { skipped, ..recorder.replay })
    }
}

struct Recorder<'a, 'steps> {
    runs: &'a mut [Box<dyn Steps + 'steps>],
    selection: Selection,
    pool: &'a mut Pool,
    replay: Replay,
    stills: Vec<Still>,
    cells: usize,
}

impl Recorder<'_, '_> {
    fn record(&mut self, step: u64) -> Result<()> {
        let Replay { runs: frames, parting, cropped, .. } = &mut self.replay;
        let scenes: Vec<Scene> = self.runs.iter_mut().map(|run| run.scene(step)).collect();
        if let ([right, mistaken], None) = (&scenes[..], &parting) {
            *parting = differ(right, mistaken).then(|| step.to_string());
        }
        for (scene, frames, still) in itertools::izip!(scenes, frames, &mut self.stills) {
            let window = window(&scene, self.selection)?;
            self.cells += window.area();
            *cropped = cropped.take().or_else(|| window.notice(&scene));
            frames.push(frame(step, &scene, &window, still, self.pool));
        }
        Ok(())
    }

    /// Stretches the frame of `step` as far as `last`, if those steps only repeat its move and no
    /// value leaves the window. Returns the last step that is now recorded.
    fn repeat(&mut self, step: u64, last: u64) -> u64 {
        let ([run], None, true) = (&mut *self.runs, &self.replay.cropped, step < last) else {
            return step;
        };
        let (Some(caption), Some(frame)) = (run.repeated(), self.replay.runs[0].last_mut()) else {
            return step;
        };
        frame["caption"] = json!(caption);
        frame["times"] = json!((last - step + 1).to_string());
        let scene = run.scene(last);
        self.stills[0] = Still::of(&scene, &self.selection.window(&scene, WHOLE));
        last
    }
}

fn window(scene: &Scene, selection: Selection) -> Result<Window> {
    let all = selection.window(scene, WHOLE);
    let window = if all.area() <= MOST_CELLS { all } else { selection.window(scene, USUAL_WINDOW) };
    let cells = window.area();
    if cells <= MOST_CELLS {
        return Ok(window);
    }
    Err(phrase!(
        "a page shows at most {MOST_CELLS} cells, and this window has {cells}; narrow --rows or --cols",
        "페이지에는 {MOST_CELLS}칸까지 담을 수 있는데 고른 범위는 {cells}칸입니다. --rows나 --cols를 좁히세요",
    )
    .into())
}

/// Whether a viewer could tell the two apart by their values, marks or figures.
fn differ(right: &Scene, mistaken: &Scene) -> bool {
    let outline = |scene: &Scene| {
        (scene.rows, scene.columns, scene.crashed, scene.figure.as_ref().map(|figure| figure.value))
    };
    let seen = |cell: Cell| (cell.value, cell.mark);
    let mut places = itertools::iproduct!(0..right.rows, 0..right.columns);
    outline(right) != outline(mistaken)
        || right.inset != mistaken.inset
        || places.any(|place| seen((right.cell)(place)) != seen((mistaken.cell)(place)))
}
