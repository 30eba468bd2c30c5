//! How long work tells whoever is watching how far it has come.

use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Reading,
    Solving,
    Writing,
}

#[derive(Clone)]
pub struct Progress(Rc<dyn Fn(Stage, usize, usize)>);

impl Progress {
    pub fn hidden() -> Self {
        Self::watched_by(|_, _, _| {})
    }

    /// `watcher` takes the stage, the work done, and the work in all.
    pub fn watched_by(watcher: impl Fn(Stage, usize, usize) + 'static) -> Self {
        Self(Rc::new(watcher))
    }

    pub fn report(&self, stage: Stage, done: usize, total: usize) {
        (self.0)(stage, done, total);
    }
}
