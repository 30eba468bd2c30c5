//! The steps of a simulation: the input, and then each phase of each operation.

use dolligi_core::Transform;

use super::Simulation;
use crate::locale::{Phrase, phrase};
use crate::problem::Answer;
use crate::problem::format::Input;
use crate::problem::scene::{Cell, Position, Replay, Scene, Steps};
use crate::text::Grid;

/// Fewer steps than this are quicker to take than to solve the case up to them.
const LEAST_LEAP: usize = 500;

/// A case, stopped at one step.
pub struct Playback<'a, S: Simulation> {
    pub problem: &'a S,
    pub case: &'a Input,
    pub faults: Vec<S::Fault>,
    pub step: usize,
    operations: Vec<S::Operation>,
    /// Each is made when a scene first asks for it.
    states: Option<Replay<S::State>>,
    transforms: Option<Replay<Transform>>,
}

impl<'a, S: Simulation> Playback<'a, S> {
    pub(super) fn new(problem: &'a S, case: &'a Input, faults: &[S::Fault]) -> Self {
        let (operations, faults) = (S::operations(case, faults), faults.to_vec());
        Self { problem, case, faults, step: 0, operations, states: None, transforms: None }
    }

    /// The operation being shown, and its phase from 0. There is none at the input.
    pub fn operation(&self) -> Option<(S::Operation, usize)> {
        let earlier_steps = self.step.checked_sub(1)?;
        Some((self.operations[earlier_steps / S::PHASES], earlier_steps % S::PHASES))
    }

    /// The number of the operation being shown, which is 0 at the input, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.step.div_ceil(S::PHASES), self.operations.len())
    }

    /// The states before and after this step. At the input they are the same.
    pub fn states(&mut self) -> [S::State; 2] {
        let steps = [self.step.saturating_sub(1), self.step];
        steps.map(|step| self.state_at(step, S::start).clone())
    }

    fn state_at(&mut self, step: usize, start: fn(&Input, &[S::Fault]) -> S::State) -> &S::State {
        let Self { case, faults, operations, states, .. } = self;
        let cells = case.grids.iter().map(|grid| grid.cells.len()).sum();
        let replay = states.get_or_insert_with(|| {
            Replay::new(start(case, faults), S::PHASES * operations.len(), cells)
        });
        // It lands a little early, so that the steps just before are at hand too.
        let count = (step / S::PHASES).saturating_sub(2);
        if faults.is_empty()
            && replay.moves_to(step) > LEAST_LEAP
            && let Some(state) = S::leap(case, count)
        {
            replay.land(S::PHASES * count, state);
        }
        replay.after(step, |state, index| {
            S::apply(state, operations[index / S::PHASES], index % S::PHASES, faults);
        })
    }
}

impl<S: Simulation<State = Grid>> Playback<'_, S> {
    /// In place of [`Self::states`] where operations only move values, so that views can follow
    /// each. `transform` is what an operation does, and `region` colours the cell at each position.
    pub fn moved<'s>(
        &'s mut self,
        transform: fn(S::Operation, &Grid) -> Transform,
        caption: Phrase,
        region: impl Fn(Position, Cell) -> Option<usize> + 's,
    ) -> Scene<'s> {
        let input = self.case.grid();
        let coloured = move |place, cell| Cell { region: region(place, cell), ..cell };
        if !self.faults.is_empty() {
            // The model moves the numbers 1, 2, 3..., which stand for the input's cells.
            let numbers = self.state_at(self.step, |case, _| {
                Grid::numbered(case.grid().rows, case.grid().columns)
            });
            let cell = move |place| coloured(place, Cell::numbered(input, numbers[place]));
            return Scene::grid((numbers.rows, numbers.columns), caption, cell);
        }
        // In the right run, no cell moves until it is looked at.
        let Self { step, operations, transforms, .. } = self;
        let replay =
            transforms.get_or_insert_with(|| Replay::new(Transform::IDENTITY, operations.len(), 1));
        let folded = *replay.after(*step / S::PHASES, |folded, index| {
            *folded = folded.then(transform(operations[index], input));
        });
        let shape = folded.shape_after(input.shape());
        Scene::grid((shape.rows(), shape.columns()), caption, move |place| {
            let origin = folded.source(input.shape(), place).expect("views stay inside the grid");
            coloured(place, Cell::holding(input[origin], origin))
        })
    }
}

impl<S: Simulation> Steps for Playback<'_, S> {
    fn last(&self) -> u64 {
        (S::PHASES * self.operations.len()) as u64
    }

    fn printed(&mut self) -> Option<Answer> {
        let (problem, last) = (self.problem, self.last() as usize);
        Some(match &self.faults[..] {
            // A view that shows states has come to the last one, or soon will.
            [] if self.states.is_some() => {
                problem.answer(self.state_at(last, S::start).clone(), &[])
            }
            [] => problem.solve_fast(self.case.clone()),
            faults => problem.answer(S::finish(self.case, faults), faults),
        })
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        self.step = step as usize;
        let (number, count) = self.progress();
        let usual_title = phrase!("Operation {number} of {count}", "연산 {number} / {count}");
        let mut scene = S::scene(self);
        scene.title = scene.title.or((step > 0).then_some(usual_title));
        scene
    }
}
