//! Inputs in which things happen, drawn from nothing but the format.
//!
//! Each field has its own [`Habit`]. Conditions are met as the input is drawn, or by a repair, and
//! never by chance alone.

use std::collections::HashSet;

use itertools::Itertools;

use super::condition::{Table, repair};
use super::formula::Scope;
use super::habit::{Earlier, Habit};
use super::input::joined;
use super::read::size;
use super::{
    Bounds, Condition, Contents, Format, GraphRule, GridPart, Input, Kind, List, ListPart, Number,
    Part, Reach, Spelling,
};
use crate::locale::{Phrase, phrase};
use crate::problem::{Limit, Outcome, Random, Size};
use crate::text::Grid;

/// No test holds more numbers or characters than this.
const MOST_VALUES: usize = 4_000_000;

type Plain = fn(&mut Random) -> Habit;

/// What the fields of one input share.
struct Climate {
    reach: Reach,
    spread: i64,
    /// Every field has such a habit, and no part has a pattern.
    plain: Option<Plain>,
}

impl Format {
    /// An input that keeps the format's limits and the `further` ones, or why none was found. A size
    /// that the user asks for may lie beyond them.
    pub fn draw_allowed(
        &self,
        reach: Reach,
        random: &mut Random,
        further: impl Fn(&Input) -> Vec<Limit>,
    ) -> Outcome<Input> {
        /// Large inputs get fewer.
        const MOST_TRIES: usize = 50;
        let (mut broken, mut drawn) = (Vec::new(), 0);
        while broken.len() < MOST_TRIES && drawn < MOST_VALUES / 2 {
            let input = self.draw(reach, random).ok_or_else(too_large)?;
            let breach = |limits: Vec<Limit>| limits.into_iter().find(|limit| !limit.is_kept());
            match breach(self.limits(&input.view())).or_else(|| breach(further(&input))) {
                Some(limit) if !random.size().is_chosen() => broken.push(limit.rule),
                _ => return Ok(input),
            }
            drawn += self.weight(&input.view())[..2].iter().sum::<u64>() as usize;
        }
        let times = |rule: &&Phrase| broken.iter().filter(|other| other == rule).count();
        let rule = broken.iter().max_by_key(times).expect("a try failed");
        Err(phrase!(
            "no input was found that keeps every limit; most tries broke `{rule}`",
            "모든 제한을 지키는 입력을 찾지 못했습니다. 가장 자주 어긴 제한: `{rule}`",
        ))
    }

    /// A case that may yet break a limit. `None` if it would hold more than [`MOST_VALUES`].
    pub fn draw(&self, reach: Reach, random: &mut Random) -> Option<Input> {
        let (climate, mut room) = (Climate::new(reach, random), MOST_VALUES);
        let highest = (reach == Reach::Highest).then(|| self.balanced_numbers(random));
        let mut block = |random: &mut Random| {
            let numbers =
                highest.clone().unwrap_or_else(|| self.draw_numbers(reach, climate.spread, random));
            self.filled(numbers, &climate, &mut room, random)
        };
        let Some(repeat) = &self.repeat else { return block(random) };
        let few =
            if matches!(reach, Reach::Small | Reach::Lopsided) { Reach::Within(2) } else { reach };
        let wanted = few.size(repeat.count.limits.range(&Scope::default()), random);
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
        let count =
            self.parts.iter().map(|part| part.value_count(&scope)).fold(0, usize::saturating_add);
        *room = room.checked_sub(count)?;
        for (number, value) in self.named_numbers().zip(&mut block.numbers) {
            *value = climate.word(number, &climate.habit(random), random).unwrap_or(*value);
        }
        block.grids = self.grids().map(|part| climate.grid(part, &scope, random)).collect();
        block.lists = self.lists().map(|part| climate.list(part, &mut scope, random)).collect();
        // A list ends early when its conditions allow no more items.
        let is_short = |(part, list): (&ListPart, &List)| list.count() < size(&part.count, &scope);
        if self.lists().zip(&block.lists).any(is_short) {
            match self.fitted(self.resized(block.clone())) {
                Some(fitted) => block = fitted,
                // Its length is fixed, and the limits will tell which condition that breaks.
                None => self
                    .lists()
                    .zip(&mut block.lists)
                    .for_each(|(part, list)| part.pad(list, &scope)),
            }
        }
        Some(self.repaired(block, random))
    }

    /// As [`Self::smaller`], with each cut repaired to meet the conditions again.
    pub fn smaller_repaired(&self, case: &Input) -> Vec<Input> {
        let cuts = self.smaller(case.view());
        let repaired = |cut| self.repaired(cut, &mut Random::new("cut", 0, Size::default()));
        let repaired_blocks = |cut: Input| match self.repeat {
            Some(_) => joined(self.split(&cut.view()).into_iter().map(repaired)),
            None => repaired(cut),
        };
        let has_cells = |cut: &Input| cut.grids.iter().all(|grid| !grid.cells.is_empty());
        cuts.into_iter().filter(has_cells).map(repaired_blocks).collect()
    }

    fn repaired(&self, mut block: Input, random: &mut Random) -> Input {
        let scope = self.scope(&block);
        for (part, grid) in self.grids().zip(&mut block.grids) {
            part.repair(&part.conditions, grid, &scope, random);
        }
        for (part, list) in self.lists().zip(&mut block.lists) {
            part.repair(&part.conditions, list, &scope, random);
        }
        block
    }
}

pub fn too_large() -> Phrase {
    let millions = MOST_VALUES / 1_000_000;
    phrase!(
        "an input would hold more than {millions} million values",
        "입력 하나에 든 값이 {millions}00만 개를 넘습니다",
    )
}

impl Climate {
    fn new(reach: Reach, random: &mut Random) -> Self {
        let [uniform, highest, regular]: [Option<Plain>; 3] =
            [Some(|_| Habit::UNIFORM), Some(|_| Habit::mostly_highest()), Some(Habit::regular)];
        let (plain, is_wide) = match reach {
            Reach::Within(_) | Reach::Small => (regular.filter(|_| random.chance(20)), false),
            Reach::Lopsided => {
                (random.pick(&[uniform, regular, None, None, None, None]), random.chance(35))
            }
            // Each further try takes the first.
            Reach::Highest => (random.in_turn(&[None, uniform, highest]), true),
            Reach::Ends | Reach::Anywhere => {
                (uniform.filter(|_| random.chance(30)), random.chance(60))
            }
        };
        let spread = if is_wide { i64::MAX } else { Habit::any_spread(random) };
        Self { reach, spread, plain }
    }

    fn habit(&self, random: &mut Random) -> Habit {
        match self.plain {
            Some(plain) => plain(random),
            None => Habit::new(self.spread, random),
        }
    }

    /// Lopsided inputs take each kind of operation alone, in turn.
    fn habit_of(&self, field: &Number, random: &mut Random) -> Habit {
        let Some(codes) = field.codes().filter(|_| self.reach == Reach::Lopsided) else {
            return self.habit(random);
        };
        let choices = (0..codes).map(Some).chain([None, None]).collect_vec();
        random
            .in_turn(&choices)
            .map_or_else(|| self.habit(random), |index| Habit::only(index, codes))
    }

    /// Now and then a part gets one of these `kinds` of condition unasked. A validator may insist
    /// on it, and a program may fail on nothing else.
    fn pattern(&self, mut kinds: Vec<Vec<Kind>>, random: &mut Random) -> Vec<Condition> {
        // A pattern may break a rule, and an input of a chosen size is not checked.
        if self.plain.is_some()
            || random.size().is_chosen()
            || !random.chance(8 * kinds.len() as u32)
        {
            return Vec::new();
        }
        let chosen = kinds.swap_remove(random.between(0..=kinds.len() - 1));
        chosen.into_iter().map(|kind| Condition { text: "", kind }).collect()
    }

    /// `None` unless `number` stands for a word.
    fn word(&self, number: &Number, habit: &Habit, random: &mut Random) -> Option<i64> {
        let Spelling::Word(lexicon) = number.spelling else { return None };
        let (shortest, longest) = lexicon.lengths.clone().into_inner();
        let reach = if self.reach == Reach::Small { Reach::Within(9) } else { self.reach };
        let length = reach.size(shortest as i64..=longest as i64, random);
        let mut earlier: Earlier = None;
        let letter = |_| {
            let index = habit.draw(0..=lexicon.letters.len() as i64 - 1, earlier, random);
            earlier = Some((index, random.between(1..=100)));
            lexicon.letters[index as usize]
        };
        lexicon.value(&(0..length).map(letter).collect::<String>())
    }

    fn grid(&self, part: &GridPart, scope: &Scope, random: &mut Random) -> Grid {
        let [rows, columns] = [&part.rows, &part.columns].map(|side| size(side, scope).max(1));
        let (lowest, highest) = part.values(scope).into_inner();
        let (range, habit) = (i64::from(lowest)..=i64::from(highest), self.habit(random));
        let mut cells: Vec<i32> = Vec::with_capacity(rows * columns);
        for index in 0..rows * columns {
            let is_from_above = index % columns == 0 || index >= columns && random.chance(50);
            let neighbour = index.checked_sub(if is_from_above { columns } else { 1 });
            let earlier = neighbour.map(|it| (cells[it].into(), random.between(1..=100)));
            cells.push(habit.draw(range.clone(), earlier, random) as i32);
        }
        let mut grid = Grid { rows, columns, cells };
        let (value, once) = (random.between(range), Bounds { lowest: 1.into(), highest: 1.into() });
        let patterns = [
            Kind::Border(value),
            Kind::Count { values: vec![value], times: once },
            Kind::Distinct(vec![0]),
        ];
        let pattern = self.pattern(patterns.map(|kind| vec![kind]).into(), random);
        part.repair(&pattern, &mut grid, scope, random);
        if let Some(landmark) = &part.landmark {
            landmark.place(&mut grid, random.near_an_end(landmark.rows.range(scope)), scope);
        }
        grid
    }

    fn list(&self, part: &ListPart, scope: &mut Scope, random: &mut Random) -> List {
        /// While any item is left, so many failures for each one so far almost never come in a row.
        const PATIENCE: usize = 20;
        let habits = part.numbers.iter().map(|field| self.habit_of(field, random)).collect_vec();
        let (mut items, mut keys, mut failures) = (Vec::<Vec<i64>>::new(), HashSet::new(), 0);
        let count = size(&part.count, scope);
        while items.len() < count && failures < PATIENCE * (items.len() + 10) {
            let item = self.item(part, &habits, &items, failures, scope, random);
            let own_keys = item.as_ref().and_then(|item| part.keys(item));
            match item.zip(own_keys.filter(|own| own.iter().all(|key| !keys.contains(key)))) {
                Some((item, own)) => {
                    keys.extend(own);
                    items.push(item);
                    failures = 0;
                }
                None => failures += 1,
            }
        }
        let mut list = part.empty().with_numbers(items.concat());
        part.repair(&self.pattern(part.patterns(), random), &mut list, scope, random);
        list
    }

    /// The next item after `items`, if it keeps the rules of its fields. With each of the
    /// `failures` it is drawn from a wider window, and in the end it is worked out.
    fn item(
        &self,
        part: &ListPart,
        habits: &[Habit],
        items: &[Vec<i64>],
        failures: usize,
        scope: &mut Scope,
        random: &mut Random,
    ) -> Option<Vec<i64>> {
        const MOST_BY_CHANCE: usize = 6;
        let model = items.len().checked_sub(1).map(|last| match random.chance(85) {
            true => &items[last],
            false => &items[random.between(0..=last)],
        });
        let roll = random.between(1..=100);
        let spread = (items.len() as i64 + 1).saturating_mul(1 << (failures / 3).min(62));
        let field = |(index, (number, habit)): (usize, (&Number, &Habit))| {
            let range = Some(number.limits.range(scope)).filter(|range| !range.is_empty())?;
            let is_wider =
                failures > 3 * MOST_BY_CHANCE || failures > 0 && part.is_restricted(index);
            let mut value = self.word(number, habit, random).unwrap_or_else(|| match is_wider {
                false => habit.draw(range, model.map(|item| (item[index], roll)), random),
                true => habit.draw_wider(range, spread, random),
            });
            if failures > MOST_BY_CHANCE {
                value = number.allowed_near(value, scope);
            }
            number.allows(value, scope).then_some(value)
        };
        part.numbers.iter().zip(habits).enumerate().map(field).collect()
    }
}

impl Part {
    fn value_count(&self, scope: &Scope) -> usize {
        let of_field = |number: &Number| match number.spelling {
            Spelling::Word(lexicon) => *lexicon.lengths.end(),
            _ => 1,
        };
        match self {
            Self::Line(numbers) => numbers.iter().map(of_field).sum(),
            Self::Grid(grid) => {
                size(&grid.rows, scope).max(1).saturating_mul(size(&grid.columns, scope).max(1))
            }
            Self::List(list) => {
                size(&list.count, scope).saturating_mul(list.numbers.iter().map(of_field).sum())
            }
        }
    }
}

impl GridPart {
    fn repair(
        &self,
        conditions: &[Condition],
        grid: &mut Grid,
        scope: &Scope,
        random: &mut Random,
    ) {
        if !conditions.is_empty() {
            let mut table = Table::of_grid(grid);
            repair(conditions, &mut table, &[self.values.range(scope)], scope, random);
            grid.cells = table.values.into_iter().map(|value| value as i32).collect();
        }
    }
}

impl ListPart {
    fn repair(
        &self,
        conditions: &[Condition],
        list: &mut List,
        scope: &Scope,
        random: &mut Random,
    ) {
        if conditions.is_empty() {
            return;
        }
        // The range of each field, when those before it are at their lowest.
        let mut lowest = scope.clone();
        let range = |number: &Number| {
            let range = number.limits.range(&lowest);
            lowest.set(number.name, *range.start());
            range
        };
        let mut table = Table::of_list(self, list);
        repair(
            conditions,
            &mut table,
            &self.numbers.iter().map(range).collect_vec(),
            scope,
            random,
        );
        *list = list.with_numbers(table.values);
    }

    fn pad(&self, list: &mut List, scope: &Scope) {
        let numbers = list.numbers().collect_vec().into_iter().cycle().chain(std::iter::repeat(0));
        *list = list.with_numbers(numbers.take(size(&self.count, scope) * self.numbers.len()));
    }

    /// What no other item may share with `item`, for each condition. `None` if it breaks one alone.
    fn keys(&self, item: &[i64]) -> Option<Vec<(usize, Vec<i64>)>> {
        let mut keys = Vec::new();
        for (index, condition) in self.conditions.iter().enumerate() {
            let key = match condition.kind {
                Kind::Distinct(ref fields) => fields.iter().map(|&field| item[field]).collect(),
                Kind::Rising { field, is_strict: true } => vec![item[field]],
                Kind::Graph { rule: GraphRule::Simple | GraphRule::Acyclic, ends, .. } => {
                    let [from, to] = ends.map(|end| item[end]);
                    (from != to).then(|| vec![from.min(to), from.max(to)])?
                }
                _ => continue,
            };
            keys.push((index, key));
        }
        Some(keys)
    }

    /// Whether this field can be why an item breaks a condition.
    fn is_restricted(&self, field: usize) -> bool {
        let is_key = |condition: &Condition| match &condition.kind {
            Kind::Distinct(fields) => fields.contains(&field),
            Kind::Rising { field: own, .. } => *own == field,
            Kind::Graph { ends, .. } => ends.contains(&field),
            _ => false,
        };
        let mut formulas = self
            .numbers
            .iter()
            .flat_map(|it| it.conditions().chain([&it.limits.lowest, &it.limits.highest]));
        self.conditions.iter().any(is_key)
            || formulas.any(|it| it.names().contains(&self.numbers[field].name))
    }

    fn patterns(&self) -> Vec<Vec<Kind>> {
        let mut patterns = vec![
            vec![Kind::Distinct((0..self.numbers.len()).collect())],
            vec![Kind::Rising { field: 0, is_strict: false }],
        ];
        if let [from, to, ..] = &self.numbers[..]
            && from.limits == to.limits
            && !from.limits.highest.names().is_empty()
        {
            let graph = |rule| Kind::Graph { rule, ends: [0, 1], vertices: from.limits.clone() };
            let (connected, simple) = (GraphRule::Connected, GraphRule::Simple);
            patterns.extend([
                vec![graph(connected)],
                vec![graph(connected), graph(simple)],
                vec![graph(GraphRule::Acyclic)],
            ]);
        }
        // A word has no next unused value that is as short.
        patterns
            .retain(|_| self.numbers.iter().all(|it| !matches!(it.spelling, Spelling::Word(_))));
        patterns
    }
}
