//! Inputs in which things happen, drawn from nothing but the format.
//!
//! Each field has its own habit. Conditions are met as the input is drawn, or by a repair, and
//! never by chance alone.

use std::iter::repeat;

use itertools::Itertools;

use super::climate::Climate;
use super::formula::Scope;
use super::input::joined;
use super::items::draw_word;
use super::{Format, Input, List, Number, Part, Reach, Spelling};
use crate::locale::{Phrase, phrase};
use crate::problem::{Limit, Outcome, Random, Size};

/// No test holds more numbers or characters than this.
const MOST_VALUES: usize = 4_000_000;

impl Format {
    /// An input that keeps the format's limits and the `further` ones, or why none was found. A size
    /// that the user asks for may lie beyond them.
    pub fn draw_allowed(
        &self,
        reach: Reach,
        random: &mut Random,
        further: &dyn Fn(&Input) -> Vec<Limit>,
    ) -> Outcome<Input> {
        /// Large inputs get fewer tries, since the values drawn in all are limited too.
        const MOST_TRIES: usize = 50;
        let (mut broken, mut drawn) = (Vec::new(), 0);
        while broken.len() < MOST_TRIES && drawn < MOST_VALUES / 2 {
            let input = self.draw(reach, random).ok_or_else(too_large)?;
            let breach = |limits: Vec<Limit>| limits.into_iter().find(|limit| !limit.is_kept());
            match breach(self.limits(&input)).or_else(|| breach(further(&input))) {
                Some(limit) if !random.size.is_chosen() => broken.push(limit.rule),
                _ => return Ok(input),
            }
            drawn += self.weight(&input)[..2].iter().sum::<u64>() as usize;
        }
        let times = |rule: &&Phrase| broken.iter().filter(|other| other == rule).count();
        let rule = broken.iter().max_by_key(times).expect("a try failed");
        Err(phrase!(
            "no input was found that keeps every limit; most tries broke `{rule}`",
            "모든 제한을 지키는 입력을 찾지 못했습니다. 가장 자주 어긴 제한: `{rule}`",
        ))
    }

    /// A case that may yet break a limit. `None` if it would hold more than [`MOST_VALUES`].
    fn draw(&self, reach: Reach, random: &mut Random) -> Option<Input> {
        let (climate, mut room) = (Climate::new(reach, random), MOST_VALUES);
        let highest = (reach == Reach::Highest).then(|| self.balanced_numbers(random));
        let mut block = |random: &mut Random| {
            let numbers =
                highest.clone().unwrap_or_else(|| self.draw_numbers(reach, climate.spread, random));
            self.filled(numbers, &climate, &mut room, random)
        };
        let Some(count) = self.block_count() else { return block(random) };
        let few =
            if matches!(reach, Reach::Small | Reach::Lopsided) { Reach::Within(2) } else { reach };
        let wanted = few.size(count.limits.range(&Scope::default()), random);
        let blocks = (0..wanted).map_while(|_| block(random));
        Some(joined(blocks)).filter(|input| input.numbers[0] > 0)
    }

    fn filled(
        &self,
        numbers: Vec<i64>,
        climate: &Climate,
        room: &mut usize,
        random: &mut Random,
    ) -> Option<Input> {
        let mut block = Input { numbers, ..Input::default() };
        let mut scope = self.scope(&block);
        *room = room.checked_sub(self.value_count(&scope))?;
        for (number, value) in self.named_numbers().zip(&mut block.numbers) {
            *value =
                draw_word(number, &climate.habit(random), climate.reach, random).unwrap_or(*value);
        }
        block.grids = self.grids().map(|part| climate.grid(part, &scope, random)).collect();
        block.lists = self.lists().map(|part| climate.list(part, &mut scope, random)).collect();
        // A list ends early when its conditions allow no more items.
        let is_short = |(part, list): (&Part, &List)| list.count() < part.count(&scope);
        if self.lists().zip(&block.lists).any(is_short) {
            block = self.fitted(self.resized(block.clone())).unwrap_or_else(|| self.padded(block));
        }
        Some(self.repaired(block, random))
    }

    /// Repeats each short list to its full length. The limits then tell which condition is broken.
    fn padded(&self, mut block: Input) -> Input {
        let scope = self.scope(&block);
        for (part, list) in self.lists().zip(&mut block.lists) {
            let values = list.numbers().collect_vec().into_iter().cycle().chain(repeat(0));
            *list = list.with_numbers(values.take(part.count(&scope) * part.numbers.len()));
        }
        block
    }

    fn value_count(&self, scope: &Scope) -> usize {
        let of_field = |number: &Number| match number.spelling {
            Spelling::Word(lexicon) => *lexicon.lengths.end(),
            _ => 1,
        };
        let of_part = |part: &Part| {
            let (rows, columns) = part.shape(scope);
            match part.is_grid() {
                true => rows.max(1).saturating_mul(columns.max(1)),
                false => columns.saturating_mul(part.numbers.iter().map(of_field).sum()),
            }
        };
        self.parts.iter().map(of_part).fold(0, usize::saturating_add)
    }

    /// Whether one block at its largest is small enough to be a test.
    pub fn check_largest(&self) -> Outcome<()> {
        let numbers = self.balanced_numbers(&mut Random::new("largest", 0, Size::default()));
        let count = self.value_count(&self.scope(&Input { numbers, ..Input::default() }));
        if count <= MOST_VALUES { Ok(()) } else { Err(too_large()) }
    }
}

fn too_large() -> Phrase {
    let millions = MOST_VALUES / 1_000_000;
    phrase!(
        "an input would hold more than {millions} million values",
        "입력 하나에 든 값이 {millions}00만 개를 넘습니다",
    )
}
