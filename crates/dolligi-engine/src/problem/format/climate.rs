//! What the fields of one drawn input share, and its grids and lists.

use itertools::Itertools;

use super::condition::Table;
use super::formula::Scope;
use super::habit::Habit;
use super::items::draw_items;
use super::{Bounds, Condition, GraphRule, Kind, List, Number, Part, Reach, Spelling};
use crate::problem::Random;
use crate::text::Grid;

type Plain = fn(&mut Random) -> Habit;

pub struct Climate {
    pub reach: Reach,
    pub spread: i64,
    /// If this is set, it gives every field its habit, and no part gets a pattern.
    plain: Option<Plain>,
}

impl Climate {
    pub fn new(reach: Reach, random: &mut Random) -> Self {
        let [uniform, highest, regular]: [Option<Plain>; 3] =
            [Some(|_| Habit::UNIFORM), Some(|_| Habit::mostly_highest()), Some(Habit::regular)];
        let (plain, is_wide) = match reach {
            Reach::Within(_) | Reach::Small => (regular.filter(|_| random.chance(20)), false),
            Reach::Lopsided => {
                (random.pick(&[uniform, regular, None, None, None, None]), random.chance(35))
            }
            // The seed picks the first try. Later tries take `None`.
            Reach::Highest => (random.in_turn(&[None, uniform, highest]), true),
            Reach::Ends | Reach::Anywhere => {
                (uniform.filter(|_| random.chance(30)), random.chance(60))
            }
        };
        let spread = if is_wide { i64::MAX } else { Habit::any_spread(random) };
        Self { reach, spread, plain }
    }

    pub fn habit(&self, random: &mut Random) -> Habit {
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
        let only = random.in_turn(&choices);
        only.map_or_else(|| self.habit(random), |index| Habit::only(index, codes))
    }

    /// Now and then a part gets one of these `kinds` of condition unasked. A validator may insist
    /// on it, and a program may fail on nothing else.
    fn pattern(&self, mut kinds: Vec<Vec<Kind>>, random: &mut Random) -> Vec<Condition> {
        // A pattern may break a rule, and an input of a chosen size is not checked.
        if self.plain.is_some() || random.size.is_chosen() || !random.chance(8 * kinds.len() as u32)
        {
            return Vec::new();
        }
        let chosen = kinds.swap_remove(random.between(0..=kinds.len() - 1));
        chosen.into_iter().map(|kind| Condition { text: "", kind }).collect()
    }

    pub fn grid(&self, part: &Part, scope: &Scope, random: &mut Random) -> Grid {
        let (rows, columns) = part.shape(scope);
        let (rows, columns) = (rows.max(1), columns.max(1));
        let (lowest, highest) = part.cell_range(scope).into_inner();
        let (range, habit) = (i64::from(lowest)..=i64::from(highest), self.habit(random));
        let mut values = Vec::with_capacity(rows * columns);
        for index in 0..rows * columns {
            let is_from_above = index % columns == 0 || index >= columns && random.chance(50);
            let neighbour = index.checked_sub(if is_from_above { columns } else { 1 });
            let earlier = neighbour.map(|it| (values[it], random.between(1..=100)));
            values.push(habit.draw(range.clone(), earlier, random));
        }
        let (value, once) = (random.between(range), Bounds { lowest: 1.into(), highest: 1.into() });
        let patterns = [
            Kind::Border(value),
            Kind::Count { values: vec![value], times: once },
            Kind::Distinct(vec![0]),
        ];
        let pattern = self.pattern(patterns.map(|kind| vec![kind]).into(), random);
        let values = Table { part, scope, values }.repaired(&pattern, random);
        let mut grid = Grid { rows, columns, cells: values.iter().map(|&it| it as i32).collect() };
        part.place_landmark(&mut grid, scope, random);
        grid
    }

    pub fn list(&self, part: &Part, scope: &mut Scope, random: &mut Random) -> List {
        let habits = part.numbers.iter().map(|field| self.habit_of(field, random)).collect_vec();
        let values = draw_items(part, &habits, self.reach, scope, random);
        let pattern = self.pattern(patterns(part), random);
        part.list(Table { part, scope, values }.repaired(&pattern, random))
    }
}

fn patterns(part: &Part) -> Vec<Vec<Kind>> {
    let mut patterns = vec![
        vec![Kind::Distinct((0..part.numbers.len()).collect())],
        vec![Kind::Rising { field: 0, is_strict: false }],
    ];
    if let [from, to, ..] = &part.numbers[..]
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
    patterns.retain(|_| part.numbers.iter().all(|it| !matches!(it.spelling, Spelling::Word(_))));
    patterns
}
