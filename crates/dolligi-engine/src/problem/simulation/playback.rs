//! The steps of a simulation: the input, and then each phase of each operation.

use std::rc::Rc;

use dolligi_core::Transform;

use super::Simulation;
use crate::locale::Phrase;
use crate::problem::Answer;
use crate::problem::format::Input;
use crate::problem::scene::{Cell, Position, Replay, Scene, Steps, Trail, operation_title};
use crate::text::Grid;

/// Fewer steps than this are quicker to take than to solve the case up to them.
const LEAST_LEAP: usize = 500;

/// A case, stopped at one step.
pub struct Playback<'a, S: Simulation> {
    pub problem: &'a S,
    pub case: &'a Input,
    pub faults: Rc<[S::Fault]>,
    operations: Rc<Vec<S::Operation>>,
    step: usize,
    /// Each is made when a scene first asks for it.
    replay: Option<Replay<S::State>>,
    trail: Option<Trail<'a>>,
}

impl<'a, S: Simulation> Playback<'a, S> {
    pub(super) fn new(problem: &'a S, case: &'a Input, faults: &[S::Fault]) -> Self {
        let operations = Rc::new(S::operations(case, faults));
        Self {
            problem,
            case,
            faults: faults.into(),
            operations,
            step: 0,
            replay: None,
            trail: None,
        }
    }

    /// The operation being shown, and its phase from 0. There is none at the input.
    pub fn operation(&self) -> Option<(S::Operation, usize)> {
        let earlier_steps = self.step.checked_sub(1)?;
        Some((self.operations[earlier_steps / S::PHASES], earlier_steps % S::PHASES))
    }

    pub fn step(&self) -> u64 {
        self.step as u64
    }

    /// The number of the operation being shown, from 1. It is 0 at the input.
    pub fn number(&self) -> usize {
        self.step.div_ceil(S::PHASES)
    }

    /// How many operations there are.
    pub fn count(&self) -> usize {
        self.operations.len()
    }

    /// The state at this step.
    pub fn state(&mut self) -> &S::State {
        self.state_at(self.step)
    }

    /// The state one step earlier, or the first at the input. Ask for it before [`Self::state`].
    pub fn state_before(&mut self) -> S::State {
        self.state_at(self.step.saturating_sub(1)).clone()
    }

    /// What the program would print if it stopped at this step.
    pub fn answer(&mut self) -> Answer {
        let state = self.state().clone();
        self.problem.answer(state, &self.faults)
    }

    fn state_at(&mut self, step: usize) -> &S::State {
        let Self { case, faults, operations, replay, .. } = self;
        let cells = case.grids.iter().map(|grid| grid.cells.len()).sum();
        let replay = replay.get_or_insert_with(|| {
            Replay::new(S::start(case), S::PHASES * operations.len(), cells)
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
            S::apply_phase(state, operations[index / S::PHASES], index % S::PHASES, faults);
        })
    }
}

impl<S: Simulation<State = Grid>> Playback<'_, S> {
    /// The grid at this step, where operations only move values, so that views can follow each.
    /// `transform` is what an operation does, and `region` colours the cell at each position.
    pub fn moved<'s>(
        &'s mut self,
        transform: fn(S::Operation, &Grid) -> Transform,
        caption: Phrase,
        region: impl Fn(Position, Cell) -> Option<usize> + 's,
    ) -> Scene<'s> {
        let (input, count) = (self.case.grid(), self.operations.len());
        let (operations, faults) = (self.operations.clone(), self.faults.clone());
        let trail = self.trail.get_or_insert_with(|| match faults.is_empty() {
            true => Trail::folded(input, count, move |index| transform(operations[index], input)),
            false => Trail::modelled(input, count, move |grid, index| {
                let mut grid = grid.clone();
                S::apply(&mut grid, operations[index], &faults);
                grid
            }),
        });
        trail.scene(self.step / S::PHASES, caption, region)
    }
}

impl<S: Simulation> Steps for Playback<'_, S> {
    fn last(&self) -> u64 {
        (S::PHASES * self.operations.len()) as u64
    }

    fn printed(&mut self) -> Option<Answer> {
        self.step = self.last() as usize;
        Some(self.answer())
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        self.step = step as usize;
        let usual_title = (step > 0).then(|| operation_title(self.number(), self.count()));
        let mut scene = S::scene(self);
        scene.title = scene.title.or(usual_title);
        scene
    }
}
