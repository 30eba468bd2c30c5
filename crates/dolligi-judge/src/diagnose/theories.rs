//! Which sets of faults the evidence still allows, and whether it proves one.

use dolligi_engine::problem::FaultId;
use itertools::{Either, Itertools, chain};

use super::observation::Observation;
use super::predictions::{CaseId, MOST_FAULTS, NO_FAULTS, Predictions, SetId};
use super::reading::Reading;
use crate::output::form::Form;

/// A theory may miss this many inputs, and one more for every four, before it is given up.
const MISSES_FORGIVEN: usize = 3;

/// Larger sets are so many that one of them would fit most of anything.
const MOST_FAULTS_WITH_MISSES: usize = 2;

/// A fault must decide so many fresh inputs as predicted, and more if the theory has misses.
const FEWEST_HITS: usize = 4;
const FEWEST_HITS_WITH_MISSES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Theory {
    pub set: SetId,
    /// How many faults the set has.
    pub faults: usize,
    /// The flaws of form with which the program has printed what the set predicts.
    pub form: Form,
    /// On how many inputs the program went wrong in some other way.
    pub misses: usize,
}

impl Theory {
    /// How many things it says are wrong.
    pub fn size(self) -> usize {
        self.faults + self.form.flaws()
    }
}

/// How a theory did on some of the fresh inputs.
pub struct Score {
    hits: usize,
    pub tried: usize,
}

/// What the program was seen to do, and how much of it the catalogue explains.
pub struct Conclusion {
    /// The proven theory's faults, which may be none.
    pub faults: Vec<FaultId>,
    /// Those among them that no equally good theory does without.
    pub certain: Vec<FaultId>,
    /// The runs that the faults predict, each with the form of its output.
    pub hits: Vec<(Observation, Form)>,
    pub misses: Vec<Observation>,
    pub reading: Reading,
}

impl Conclusion {
    pub fn tried(&self) -> usize {
        self.hits.len() + self.misses.len()
    }

    pub fn observations(&self) -> impl Iterator<Item = &Observation> + Clone {
        self.hits.iter().map(|(observation, _)| observation).chain(&self.misses)
    }
}

struct Evidence {
    case: CaseId,
    observation: Observation,
    /// It was run to try a theory, and was not known when the theory was chosen.
    is_fresh: bool,
    /// For each prediction that has been compared with it, whether they agree, and in what form.
    agreements: Vec<Option<Option<Form>>>,
}

impl Evidence {
    /// The form in which it is what `set` predicts, if it is.
    fn agreement(&mut self, set: SetId, predictions: &mut Predictions) -> Option<Form> {
        let prediction = predictions.predict(self.case, set);
        self.agreements.resize(self.agreements.len().max(prediction + 1), None);
        let compare = || self.observation.agrees_with(predictions.answer(self.case, prediction));
        *self.agreements[prediction].get_or_insert_with(compare)
    }

    /// A miss can be the work of a fault that no model knows. But if the program does just what it
    /// would do without one of the theory's faults, it does not have that fault.
    fn allows(&mut self, theory: &mut Theory, predictions: &mut Predictions) -> bool {
        if let Some(form) = self.agreement(theory.set, predictions) {
            theory.form = theory.form.union(form);
            return true;
        }
        theory.misses += 1;
        theory.faults <= MOST_FAULTS_WITH_MISSES
            && chain([NO_FAULTS], predictions.with_one_less(theory.set))
                .all(|simpler| self.agreement(simpler, predictions).is_none())
    }
}

pub struct Theories<'a> {
    pub predictions: &'a mut Predictions,
    pub alive: Vec<Theory>,
    evidence: Vec<Evidence>,
    /// Sets with this many faults, or more, have not been needed yet.
    next_size: usize,
}

impl<'a> Theories<'a> {
    pub fn new(predictions: &'a mut Predictions) -> Self {
        Self { predictions, alive: Vec::new(), evidence: Vec::new(), next_size: 0 }
    }

    /// Adds evidence and weighs every theory against it.
    pub fn add(&mut self, observation: Observation, is_fresh: bool) {
        self.record(observation, is_fresh);
        let forgiven = self.misses_forgiven();
        let newest = self.evidence.last_mut().expect("it was just recorded");
        self.alive.retain_mut(|it| newest.allows(it, self.predictions) && it.misses <= forgiven);
    }

    /// Adds evidence without weighing it.
    pub fn record(&mut self, observation: Observation, is_fresh: bool) {
        let case = self.predictions.add(&observation.case);
        self.evidence.push(Evidence { case, observation, is_fresh, agreements: Vec::new() });
    }

    /// The theory with the fewest misses, and of those the simplest.
    pub fn leader(&mut self) -> Option<Theory> {
        loop {
            let rank = |theory: &Theory| (theory.misses, theory.size(), theory.form.flaws());
            let leader = self.alive.iter().copied().min_by_key(rank);
            // Its rivals have up to one fault more than it has.
            let is_settled = |it: Theory| it.misses == 0 && it.size() + 1 < self.next_size;
            if leader.is_some_and(is_settled) || self.next_size > MOST_FAULTS {
                return leader;
            }
            self.admit_larger_sets();
        }
    }

    /// The unused ones of `probes` on which the `pair` of sets `differs`, or does not.
    pub fn unused(
        &mut self,
        probes: impl Iterator<Item = CaseId>,
        pair: [SetId; 2],
        differs: bool,
    ) -> impl Iterator<Item = CaseId> {
        let is_unused = |probe| self.evidence.iter().all(|it| it.case != probe);
        let predictions = &mut *self.predictions;
        probes.filter(move |&probe| predictions.differ(probe, pair) == differs && is_unused(probe))
    }

    /// How the first of the `pair` did on the fresh inputs where the two `differ`, or do not.
    pub fn score(&mut self, pair: [SetId; 2], differ: bool) -> Score {
        let mut score = Score { hits: 0, tried: 0 };
        for evidence in &mut self.evidence {
            if evidence.is_fresh && self.predictions.differ(evidence.case, pair) == differ {
                score.tried += 1;
                score.hits += usize::from(evidence.agreement(pair[0], self.predictions).is_some());
            }
        }
        score
    }

    pub fn is_proven(&mut self, Theory { set, misses, .. }: Theory) -> bool {
        let is_mostly_hits = |score: Score| 4 * score.hits >= 3 * score.tried;
        let fewest = if misses == 0 { FEWEST_HITS } else { FEWEST_HITS_WITH_MISSES };
        let is_each_fault_seen = self.predictions.with_one_less(set).into_iter().all(|simpler| {
            let decided = self.score([set, simpler], true);
            decided.hits >= fewest && is_mostly_hits(decided)
        });
        // If it misses only where its faults act, the program's fault may merely resemble them.
        let misses_elsewhere = self.evidence.iter_mut().any(|evidence| {
            evidence.agreement(set, self.predictions).is_none()
                && !self.predictions.differ(evidence.case, [set, NO_FAULTS])
        });
        let [wrong, right] = [true, false].map(|differ| self.score([set, NO_FAULTS], differ));
        let is_nearly_exact = 10 * wrong.hits >= 9 * wrong.tried;
        is_each_fault_seen && (misses_elsewhere || is_nearly_exact) && is_mostly_hits(right)
    }

    pub fn conclude(self, proven: Option<Theory>) -> Conclusion {
        let Self { predictions, alive, evidence, .. } = self;
        let set = proven.map_or(NO_FAULTS, |theory| theory.set);
        let reading = Reading::learn(evidence.iter().map(|it| &it.observation));
        let (hits, misses) =
            evidence.into_iter().partition_map(|mut it| match it.agreement(set, predictions) {
                Some(form) => Either::Left((it.observation, form)),
                None => Either::Right(it.observation),
            });
        let merit = |theory: &Theory| (theory.misses, theory.faults, theory.form);
        let equals = alive.iter().filter(|other| Some(merit(other)) == proven.as_ref().map(merit));
        let id = |&fault: &FaultId| predictions.mistakes[fault].id;
        let is_certain = |fault: &FaultId| {
            equals.clone().all(|it| predictions.sets[it.set].iter().map(id).contains(&id(fault)))
        };
        let faults = predictions.sets[set].clone();
        let certain = faults.iter().copied().filter(is_certain).collect();
        Conclusion { faults, certain, hits, misses, reading }
    }

    fn admit_larger_sets(&mut self) {
        let (forgiven, faults) = (self.misses_forgiven(), self.next_size);
        for set in self.predictions.sets_of_size(faults) {
            let mut theory = Theory { set, faults, form: Form::default(), misses: 0 };
            let allows = |it: &mut Evidence| {
                it.allows(&mut theory, self.predictions) && theory.misses <= forgiven
            };
            if self.evidence.iter_mut().all(allows) {
                self.alive.push(theory);
            }
        }
        self.next_size += 1;
    }

    fn misses_forgiven(&self) -> usize {
        MISSES_FORGIVEN + self.evidence.iter().filter(|it| it.is_fresh).count() / 4
    }
}
