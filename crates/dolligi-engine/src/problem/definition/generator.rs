//! A problem's styles of test: the stock ones, and a table for its own.

use super::Declaration;
use crate::locale::{Phrase, phrase};
use crate::problem::Random;
use crate::problem::format::{Input, Reach};

type Make<P> = fn(&P, &mut Random) -> Input;

/// A kind of test, named for the shape it makes.
pub struct Style<Maker = ()> {
    pub name: &'static str,
    pub about: Phrase,
    /// How many of them the judge runs.
    pub count: u64,
    /// From how many more it chooses further tests.
    pub candidates: u64,
    /// Its cases have a [`Doubt::Time`](super::Doubt::Time). The judge runs one, after the rest.
    pub is_long: bool,
    pub make: Maker,
}

impl<Maker> Style<Maker> {
    pub fn new(name: &'static str, count: u64, about: Phrase, make: Maker) -> Self {
        Self { name, about, count, candidates: 0, is_long: false, make }
    }

    pub(crate) fn without_maker(self) -> Style {
        let Self { name, about, count, candidates, is_long, .. } = self;
        Style { name, about, count, candidates, is_long, make: () }
    }
}

/// A style of a built-in problem.
pub type Generator<P> = Style<Make<P>>;

impl<P: Declaration> Generator<P> {
    pub fn random(count: u64) -> Self {
        let about = phrase!("uniform over the limits", "제한 안에서 무작위");
        Self::new("random", count, about, |it, random| it.format().generate(&[], random))
    }

    pub fn max(count: u64) -> Self {
        let about = phrase!("everything at its largest", "모든 값이 최대 크기");
        Self::new("max", count, about, |it, random| it.format().generate_largest(random))
    }

    /// The styles that every problem has. The judge runs only those of their tests that it chooses.
    pub(crate) fn for_choosing() -> [Self; 2] {
        let world: Make<P> = |problem, random| drawn(problem, Reach::Small, random);
        let lopsided: Make<P> = |problem, random| drawn(problem, Reach::Lopsided, random);
        [
            Self { candidates: 400, ..Self::new("world", 0, Reach::Small.about(), world) },
            Self { candidates: 64, ..Self::new("lopsided", 0, Reach::Lopsided.about(), lopsided) },
        ]
    }

    /// A stock generator's name and description, for cases that a family makes its own way.
    pub fn made_by(self, make: Make<P>) -> Self {
        Self { make, ..self }
    }
}

/// A family's generators. It opens with the names of the problem and of its [`Random`]. A row is a
/// style's name, how many of its tests the judge runs, the expression that makes one, and what it
/// makes, in English and then Korean. Stock generators follow after `..`.
macro_rules! generators {
    (
        |$problem:tt: $family:ty, $random:ident|
        $($name:literal, $count:literal => $make:expr, $english:literal, $korean:literal;)+
        ..$($stock:expr),+
    ) => {
        vec![
            $($crate::problem::Generator::new(
                $name,
                $count,
                $crate::phrase!($english, $korean),
                |#[allow(unused_variables)] $problem: $family, $random| $make,
            ),)+
            $($stock,)+
        ]
    };
}
pub(crate) use generators;

fn drawn<P: Declaration>(problem: &P, reach: Reach, random: &mut Random) -> Input {
    let found = problem.format().draw_allowed(reach, random, &|_| Vec::new());
    let allowed = found.ok().filter(|input| problem.format().allows(input));
    // Only a family knows what has a meaning beyond the limits.
    allowed.unwrap_or_else(|| (problem.generators()[0].make)(problem, random))
}
