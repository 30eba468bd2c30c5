//! What a page holds of one case: the frames of its run, and of a mistaken run beside it.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::scene::{Cell, Scene, Steps};
use dolligi_engine::problem::{About, Answer};
use itertools::Itertools;
use serde::Serialize;

use super::frame::{Frame, Still};
use super::pool::Pool;
use crate::view::selection::{Interval, Selection, Window};

/// A larger grid is shown through a window of [`USUAL_WINDOW`], and a larger window is refused.
const MOST_CELLS: usize = 500 * 500;
const USUAL_WINDOW: (usize, usize) = (100, 100);

pub const MOST_BYTES: usize = 8_000_000;

/// How much one replay may add to a page before it skips to its last step.
#[derive(Clone, Copy)]
pub struct Allowance {
    frames: usize,
    /// Over all frames. They cost time even when the pool already holds their parts.
    cells: usize,
    bytes: usize,
}

impl Allowance {
    pub fn shared_by(replays: usize) -> Self {
        let [frames, cells, bytes] = [2000, 40_000_000, MOST_BYTES].map(|all| all / replays.max(1));
        Self { frames, cells, bytes }
    }
}

#[derive(Serialize)]
pub struct Replay {
    /// The right run first. All hold the same steps.
    runs: Vec<Vec<Frame>>,
    /// The first step at which the runs differ.
    parting: Option<String>,
    /// Which steps were left out.
    skipped: Option<Phrase>,
    /// The first window that leaves out cells. The page tells each frame's own.
    #[serde(skip)]
    cropped: Option<Phrase>,
    /// Shown at the last step, unless its board or its figure is the answer.
    answer: Option<String>,
    /// Whether the runs are named, as right or not.
    named: bool,
    listing: Option<Listing>,
}

/// The source of a program whose own boards are replayed.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub lines: Vec<String>,
    /// For each step, the line that made it, counted from 1.
    pub line_of_step: Vec<usize>,
    /// The step at which the program was found to go wrong.
    pub wrong_step: Option<usize>,
}

impl Replay {
    pub fn new(
        runs: &mut [Box<dyn Steps + '_>],
        selection: Selection,
        allowance: Allowance,
        pool: &mut Pool,
        tell_percent: &dyn Fn(usize),
    ) -> Result<Self> {
        let end = runs[0].last();
        let chosen = selection.steps(end, end);
        let mut recorder = Recorder::new(runs, selection, pool);
        let full = recorder.pool.bytes() + allowance.bytes;

        let mut step = chosen.first;
        recorder.record(step)?;
        while step < chosen.last
            && recorder.frames[0].len() <= allowance.frames
            && recorder.cells < allowance.cells
            && recorder.pool.bytes() < full
        {
            let of_steps =
                u128::from(step - chosen.first) * 100 / u128::from(chosen.last - chosen.first);
            let of_room = (100 * recorder.frames[0].len() / allowance.frames)
                .max(100 * recorder.cells / allowance.cells);
            tell_percent(of_room.max(of_steps as usize).min(100));
            step += 1;
            recorder.record(step)?;
            step = recorder.repeat(step, chosen.last.min(end - 1));
        }
        if step < end {
            recorder.record(end)?;
        }

        let Recorder { frames, parting, cropped, .. } = recorder;
        let skipped = Interval { last: step, ..chosen }.notice(end).map(|notice| {
            let titles = [step + 1, end - 1].map(|step| runs[0].scene(step).title);
            let [Some(first), Some(last)] = titles else { return notice };
            phrase!(
                "{notice} They go from “{first}” to “{last}”.",
                "{notice} 생략한 곳은 “{first}”부터 “{last}”까지입니다.",
            )
        });
        let parting = parting.map(|step| step.to_string());
        Ok(Self {
            runs: frames,
            parting,
            skipped,
            cropped,
            answer: None,
            named: false,
            listing: None,
        })
    }

    pub fn ending_in(self, about: &About, answer: Option<Answer>) -> Self {
        let answer = match answer {
            None | Some(Answer::Grids(_) | Answer::Number(_)) => None,
            // Its label would be that of a first case.
            Some(Answer::Labelled(numbers)) => Some(numbers.iter().join("\n")),
            Some(answer) => Some(about.shown_answer(&answer.to_string())),
        };
        Self { answer: answer.map(|text| text.trim_end().to_owned()), ..self }
    }

    pub fn into_comparison(self, listing: Option<Listing>) -> Self {
        // A board that is halfway through a step differs from the right one, and is not wrong.
        let wrong_step = listing.as_ref().map(|it| it.wrong_step.map(|step| step.to_string()));
        Self { parting: wrong_step.unwrap_or(self.parting), named: true, listing, ..self }
    }

    pub fn notices(&self) -> impl Iterator<Item = &Phrase> {
        self.skipped.iter().chain(&self.cropped)
    }
}

struct Recorder<'a, 'steps> {
    runs: &'a mut [Box<dyn Steps + 'steps>],
    selection: Selection,
    pool: &'a mut Pool,
    frames: Vec<Vec<Frame>>,
    stills: Vec<Still>,
    cells: usize,
    parting: Option<u64>,
    cropped: Option<Phrase>,
}

impl<'a, 'steps> Recorder<'a, 'steps> {
    fn new(
        runs: &'a mut [Box<dyn Steps + 'steps>],
        selection: Selection,
        pool: &'a mut Pool,
    ) -> Self {
        let (frames, stills) = runs.iter().map(|_| (Vec::new(), Still::default())).unzip();
        Self { runs, selection, pool, frames, stills, cells: 0, parting: None, cropped: None }
    }

    fn record(&mut self, step: u64) -> Result<()> {
        let scenes: Vec<Scene> = self.runs.iter_mut().map(|run| run.scene(step)).collect();
        if let ([right, mistaken], None) = (&scenes[..], self.parting) {
            self.parting = differ(right, mistaken).then_some(step);
        }
        for (run, scene) in scenes.into_iter().enumerate() {
            let window = window(&scene, self.selection);
            refuse_large(&window)?;
            self.cells += window.area();
            self.cropped = self.cropped.take().or_else(|| window.notice(&scene));
            self.frames[run].push(Frame::new(
                step,
                scene,
                &window,
                &mut self.stills[run],
                self.pool,
            ));
        }
        Ok(())
    }

    /// Stretches the frame of `step` as far as `last`, if those steps only repeat its move and no
    /// value leaves the window. Returns the last step that is now recorded.
    fn repeat(&mut self, step: u64, last: u64) -> u64 {
        let ([run], None, true) = (&mut *self.runs, &self.cropped, step < last) else {
            return step;
        };
        let (Some(caption), Some(frame)) = (run.repeated(), self.frames[0].last_mut()) else {
            return step;
        };
        frame.caption = caption;
        frame.times = (last - step + 1).to_string();
        let scene = run.scene(last);
        self.stills[0] = Still::of(&scene, &window(&scene, self.selection));
        last
    }
}

fn window(scene: &Scene, selection: Selection) -> Window {
    let all = selection.window(scene, (usize::MAX, usize::MAX));
    if all.area() <= MOST_CELLS { all } else { selection.window(scene, USUAL_WINDOW) }
}

fn refuse_large(window: &Window) -> Result<()> {
    let cells = window.area();
    if cells <= MOST_CELLS {
        return Ok(());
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
