//! A named number of the input: the judge's limits on it, and the wider range that has a meaning.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::formula::Scope;
use super::habit::FEW_CHOICES;
use super::{Formula, Spelling};
use crate::locale::Phrase;

/// How far from a wanted value to look for one that meets the conditions.
const FARTHEST_SEARCH: i64 = 200;

pub struct Number {
    pub(crate) name: &'static str,
    pub(crate) limits: Bounds,
    /// What the reader takes.
    pub(super) accepted: Bounds,
    pub(super) wording: Option<Phrase>,
    pub(super) rules: Vec<Rule>,
    pub(super) requirements: Vec<Requirement>,
    pub(crate) spelling: Spelling,
}

#[derive(Clone, PartialEq)]
pub struct Bounds {
    pub lowest: Formula,
    pub highest: Formula,
}

/// A condition that is one of the judge's limits. The reader takes a case that breaks it.
pub(super) struct Rule {
    pub condition: Formula,
    pub wording: Phrase,
}

/// A condition without which a case has no meaning. The reader refuses a case that breaks it.
pub(super) struct Requirement {
    pub condition: Formula,
    pub cause: Phrase,
    pub advice: Phrase,
}

/// A number that the judge keeps from `lowest` to `highest`.
pub fn number(
    name: &'static str,
    lowest: impl Into<Formula>,
    highest: impl Into<Formula>,
) -> Number {
    let limits = Bounds { lowest: lowest.into(), highest: highest.into() };
    let accepted = limits.clone();
    let (rules, requirements, spelling) = (Vec::new(), Vec::new(), Spelling::Digits);
    Number { name, limits, accepted, wording: None, rules, requirements, spelling }
}

impl Number {
    /// A field that is not written as a whole number. Formulas cannot count with it.
    pub fn spelled(self, spelling: Spelling, wording: &str) -> Self {
        Self { spelling, wording: Some(Phrase::verbatim(wording)), ..self }
    }

    /// Lets the reader take a wider range than the judge's.
    pub fn accepting(self, lowest: impl Into<Formula>, highest: impl Into<Formula>) -> Self {
        Self { accepted: Bounds { lowest: lowest.into(), highest: highest.into() }, ..self }
    }

    /// Adds a limit of the judge's, on this number and earlier ones.
    pub fn limited_by(mut self, condition: impl Into<Formula>, wording: Phrase) -> Self {
        self.rules.push(Rule { condition: condition.into(), wording });
        self
    }

    /// Makes the reader refuse a case that breaks `condition`. In the two texts, `{N}` stands for
    /// the value of N, and likewise for any other part of the condition.
    pub fn requiring(
        mut self,
        condition: impl Into<Formula>,
        cause: Phrase,
        advice: Phrase,
    ) -> Self {
        self.requirements.push(Requirement { condition: condition.into(), cause, advice });
        self
    }

    /// Other words for its limit. `{range}` stands for the usual wording, such as `1 ≤ n ≤ 499`.
    pub fn worded(self, wording: Phrase) -> Self {
        Self { wording: Some(wording), ..self }
    }

    pub(super) fn conditions(&self) -> impl Iterator<Item = &Formula> {
        let rules = self.rules.iter().map(|rule| &rule.condition);
        rules.chain(self.requirements.iter().map(|requirement| &requirement.condition))
    }

    /// How many values it has, if they are a fixed few, such as the kinds of operation.
    pub(super) fn codes(&self) -> Option<i64> {
        let span = self.limits.highest.constant()?.abs_diff(self.limits.lowest.constant()?);
        (span <= FEW_CHOICES).then(|| span as i64 + 1)
    }

    /// Whether a judge could give `value`, which this also enters in `scope`.
    pub(super) fn allows(&self, value: i64, scope: &mut Scope) -> bool {
        scope.set(self.name, value);
        self.limits.range(scope).contains(&value)
            && self.conditions().all(|condition| condition.holds(scope))
    }

    /// The allowed value nearest to `wanted`, or failing that the nearest in range. It is entered
    /// in `scope`.
    pub(super) fn nearest(&self, wanted: i64, scope: &mut Scope) -> i64 {
        let range = self.limits.range(scope);
        let wanted = wanted.min(*range.end()).max(*range.start());
        let mut outward = (0..=FARTHEST_SEARCH).flat_map(|distance| {
            [wanted.saturating_sub(distance), wanted.saturating_add(distance)]
        });
        let value = match range.is_empty() {
            true => wanted,
            false => outward.find(|&value| self.allows(value, scope)).unwrap_or(wanted),
        };
        scope.set(self.name, value);
        value
    }

    /// As [`Self::nearest`], and failing that a far one, as `N * M <= 10000` or `r - l <= 5` asks for.
    pub(super) fn allowed_near(&self, wanted: i64, scope: &mut Scope) -> i64 {
        let mut refused = self.nearest(wanted, scope);
        if self.allows(refused, scope) {
            return refused;
        }
        let others = self.conditions().flat_map(Formula::names).filter_map(|name| scope.get(name));
        let starts = others.chain([i64::MIN, i64::MAX]).collect_vec();
        let found = starts.into_iter().find_map(|start| {
            Some(self.nearest(start, scope)).filter(|&value| self.allows(value, scope))
        });
        let mut allowed = found.unwrap_or(refused);
        while allowed.abs_diff(refused) > 1 {
            let middle = allowed.midpoint(refused);
            if self.allows(middle, scope) { allowed = middle } else { refused = middle }
        }
        scope.set(self.name, allowed);
        allowed
    }

    /// The allowed values met on a short walk from `start`, in steps of `step`.
    pub(super) fn allowed_from(
        &self,
        start: i64,
        step: i64,
        scope: &Scope,
    ) -> impl Iterator<Item = i64> {
        let mut scope = scope.clone();
        let walk = (0..=FARTHEST_SEARCH).map(move |count| start.saturating_add(count * step));
        walk.filter(move |&value| self.allows(value, &mut scope))
    }
}

impl Bounds {
    pub fn range(&self, scope: &Scope) -> RangeInclusive<i64> {
        self.lowest.value(scope)..=self.highest.value(scope)
    }
}

/// `template` with `value` for each `{key}`.
pub(super) fn filled(template: &Phrase, key: &str, value: &str) -> Phrase {
    let fill = |text: &str| text.replace(&format!("{{{key}}}"), value);
    Phrase { english: fill(&template.english), korean: fill(&template.korean) }
}
