//! What the program did on one case, and whether a prediction agrees with it.

use dolligi_engine::error::Result;
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::{Answer, Case, Mistake};

use crate::facts::{Example, Finding, Proof};
use crate::output::form::{Form, Output};
use crate::runner::{Behaviour, Runner};

#[derive(Clone)]
pub struct Observation {
    pub case: Case,
    pub answer: String,
    pub behaviour: Behaviour,
    pub output: Output,
}

impl Observation {
    pub fn new(case: &Case, behaviour: Behaviour) -> Result<Self> {
        let output = Output::new(behaviour.output().unwrap_or_default());
        Ok(Self { case: case.clone(), answer: case.answer()?.to_string(), behaviour, output })
    }

    pub fn of(case: &Case, runner: &mut Runner) -> Result<Self> {
        Self::new(case, runner.run(case)?.behaviour())
    }

    /// A run that was stopped says nothing of the answer.
    pub fn has_ended(&self) -> bool {
        self.behaviour.output().is_some()
    }

    /// Whether it ended without an error.
    pub fn has_finished(&self) -> bool {
        matches!(self.behaviour, Behaviour::Printed(_))
    }

    /// The form in which the program did what is predicted, if it did. `None` predicts a crash.
    pub fn agrees_with(&self, prediction: Option<&Answer>) -> Option<Form> {
        match prediction {
            Some(answer) => self.form_of(&answer.to_string()),
            // A model crashes on the way to its answer, never after printing it.
            None => (matches!(self.behaviour, Behaviour::Crashed(_))
                && self.right_form().is_none_or(|form| form.extra_text))
            .then(Form::default),
        }
    }

    /// The form in which it printed the right answer, if it did.
    pub fn right_form(&self) -> Option<Form> {
        self.form_of(&self.answer)
    }

    /// Whether it printed the whole answer and finished, whatever else it printed.
    pub fn is_right_in_substance(&self) -> bool {
        self.right_form().is_some_and(|form| !form.size && !form.bad_ending)
    }

    pub fn example(&self) -> Example {
        Example {
            is_exact: self.case.has_one_answer(),
            input: self.case.input(),
            expected: self.answer.clone(),
            actual: self.behaviour.output().unwrap_or_default().to_owned(),
        }
    }

    /// A finding that no switch of the model plays, with this run as its example.
    pub fn finding(&self, mistake: Mistake, proof: Proof) -> Finding {
        let (case, example) = (self.case.clone(), self.example());
        Finding { mistake, fault: None, proof, case, example, illustration: Phrase::default() }
    }

    fn form_of(&self, answer: &str) -> Option<Form> {
        let form = self.output.holds(answer).filter(|_| self.has_ended())?;
        Some(Form { bad_ending: !self.has_finished(), ..form })
    }
}
