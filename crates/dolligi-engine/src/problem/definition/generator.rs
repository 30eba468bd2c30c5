//! A problem's styles of test: the stock ones, and a table for its own.

use super::Declaration;
use crate::locale::{Phrase, phrase};
use crate::problem::Random;
use crate::problem::format::{Reach, Scale};

/// A kind of test, named for the shape it makes.
pub struct Generator<P: Declaration> {
    pub name: &'static str,
    pub about: Phrase,
    /// How many of them the judge runs.
    pub count: u64,
    /// Its cases have a [`Doubt::Time`](super::Doubt::Time). The judge runs one, after the rest.
    pub is_long: bool,
    pub make: fn(&P, &mut Random) -> P::Case,
}

impl<P: Declaration> Generator<P> {
    pub fn new(
        name: &'static str,
        count: u64,
        make: fn(&P, &mut Random) -> P::Case,
        about: Phrase,
    ) -> Self {
        Self { name, about, count, is_long: false, make }
    }

    pub fn tiny(count: u64) -> Self {
        let about = phrase!("the smallest sizes", "가장 작은 크기");
        Self::new("tiny", count, |problem, random| stock(problem, Scale::Tiny, random), about)
    }

    pub fn limits(count: u64) -> Self {
        let about = phrase!("sizes at their limits", "크기의 경곗값");
        Self::new("limits", count, |problem, random| stock(problem, Scale::Boundary, random), about)
    }

    pub fn random(count: u64) -> Self {
        let about = phrase!("uniform over the limits", "제한 안에서 무작위");
        Self::new("random", count, |problem, random| stock(problem, Scale::Uniform, random), about)
    }

    pub fn max(count: u64) -> Self {
        let about = phrase!("everything at its largest", "모든 값이 최대 크기");
        Self::new("max", count, |problem, random| stock(problem, Scale::Largest, random), about)
    }

    /// As [`Self::max`], where the judge may have no test that long.
    pub fn long_max() -> Self {
        Self { is_long: true, ..Self::max(0) }
    }

    /// The styles that every problem has. The judge runs only those of their tests that it chooses.
    pub(crate) fn for_choosing() -> [Self; 2] {
        [
            Self::new(
                "world",
                0,
                |problem, random| drawn(problem, Reach::Small, random),
                Reach::Small.about(),
            ),
            Self::new(
                "lopsided",
                0,
                |problem, random| drawn(problem, Reach::Lopsided, random),
                Reach::Lopsided.about(),
            ),
        ]
    }

    /// A stock generator's name and description, for cases that a family makes its own way.
    pub fn made_by(self, make: fn(&P, &mut Random) -> P::Case) -> Self {
        Self { make, ..self }
    }
}

/// A family's generators, a row for each: its name, how many of its tests the judge runs, its
/// function, and what it makes, in English and then Korean. Any others follow after `..`.
macro_rules! generators {
    (
        $($name:literal, $count:literal, $make:path: $english:literal, $korean:literal;)+
        $(..$($other:expr),+)?
    ) => {
        vec![
            $($crate::problem::Generator::new($name, $count, $make, $crate::phrase!($english, $korean)),)+
            $($($other,)+)?
        ]
    };
}
pub(crate) use generators;

fn stock<P: Declaration>(problem: &P, scale: Scale<'_>, random: &mut Random) -> P::Case {
    problem.format().generate(scale, random).into()
}

fn drawn<P: Declaration>(problem: &P, reach: Reach, random: &mut Random) -> P::Case {
    let found = problem.format().draw_allowed(reach, random, |_| Vec::new());
    match found.ok().filter(|input| problem.format().allows(input)) {
        Some(input) => input.into(),
        // Only a family knows what has a meaning beyond the limits.
        None => (problem.generators()[0].make)(problem, random),
    }
}
