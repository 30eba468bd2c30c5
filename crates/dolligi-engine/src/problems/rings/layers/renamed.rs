//! The family's sentences in LeetCode's letters. Its m is Baekjoon's N and its n is Baekjoon's M,
//! so the same sentence would mislead.

use crate::locale::Phrase;
use crate::problem::function::about_returning;
use crate::problem::scene::{Scene, Steps};
use crate::problem::{Mistake, MistakeTable};
use crate::problems::rings::Fault;

/// In Korean, R ends in a consonant and k in a vowel, so their particles differ.
const PARTICLES: [(&str, &str); 4] =
    [("k을", "k를"), ("k은", "k는"), ("k과", "k와"), ("k이 ", "k가 ")];

pub fn renamed(phrase: &Phrase) -> Phrase {
    let Phrase { english, korean } = about_returning(phrase);
    let korean =
        PARTICLES.iter().fold(with_letters(&korean), |it, (old, new)| it.replace(old, new));
    Phrase { english: with_letters(&english), korean }
}

fn with_letters(text: &str) -> String {
    let is_between_words = |it: char| !it.is_ascii_alphabetic();
    let rename = |piece: &str| match piece.trim_end_matches(is_between_words) {
        "N" => piece.replace('N', "m"),
        "M" => piece.replace('M', "n"),
        "NM" => piece.replace("NM", "mn"),
        "R" => piece.replace('R', "k"),
        _ => piece.to_owned(),
    };
    text.split_inclusive(is_between_words).map(rename).collect()
}

pub fn renamed_mistake(Mistake { id, title, explanation, hint }: &Mistake) -> Mistake {
    Mistake { id, title: renamed(title), explanation: renamed(explanation), hint: renamed(hint) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenamedFault(pub Fault);

impl MistakeTable for RenamedFault {
    const ALL: &[Self] = &{
        let mut all = [Self(Fault::Clockwise); Fault::ALL.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(Fault::ALL[index]);
            index += 1;
        }
        all
    };

    fn mistake(self) -> Mistake {
        renamed_mistake(&self.0.mistake())
    }
}

pub fn switches(faults: &[RenamedFault]) -> Vec<Fault> {
    faults.iter().map(|fault| fault.0).collect()
}

pub struct RenamedSteps<'a>(pub Box<dyn Steps + 'a>);

impl Steps for RenamedSteps<'_> {
    fn last(&self) -> u64 {
        self.0.last()
    }

    fn scene(&mut self, step: u64) -> Scene<'_> {
        let mut scene = self.0.scene(step);
        scene.caption = renamed(&scene.caption);
        for region in &mut scene.regions {
            region.note = region.note.as_ref().map(renamed);
        }
        scene
    }

    fn repeated(&self) -> Option<Phrase> {
        self.0.repeated().as_ref().map(renamed)
    }
}
