//! The ranges and conditions that some inputs of one shape may have, as a `problem.toml` words them.

use itertools::Itertools;

use super::shape::{Block, Count, Piece, Shape};
use crate::problem::answer::plain_number;
use crate::problem::custom::notation::LARGEST_NUMBER;
use crate::problem::format::Form;

const NAMES: &str = "NMKABCDEFGHJPQRSUVWXYZ";

/// One `[[input]]`.
pub struct Section {
    pub form: Form,
    /// The formulas for its sizes.
    pub sizes: Vec<String>,
    /// A range for each field, or the characters of a grid.
    pub fields: Vec<String>,
    /// Of each list, the first condition that every input keeps is taken.
    pub conditions: Vec<Vec<String>>,
}

/// The words that one field has in each block.
struct Field<'a> {
    name: String,
    words: Vec<Vec<&'a str>>,
}

pub fn of(shape: &Shape, blocks: &[Block]) -> Vec<Section> {
    let mut named: Vec<Field> = Vec::new();
    let mut item_names = (3..).map(|index| name(index).to_lowercase());
    let mut sections = Vec::new();
    for (index, &Piece { form, height, width }) in shape.pieces.iter().enumerate() {
        let lines = blocks.iter().map(|block| block.pieces[index]);
        // The words of each field.
        let words: Vec<Vec<Vec<&str>>> = match (form, width) {
            (Form::Line | Form::Lines, Count::Fixed(width)) => {
                let column =
                    |at| lines.clone().map(move |it| it.iter().map(|line| line[at]).collect());
                (0..width).map(|at: usize| column(at).collect()).collect()
            }
            _ => vec![lines.map(|lines| lines.concat()).collect()],
        };
        let (words, first) = (words.into_iter(), named.len());
        let mut item = |words| Field { name: item_names.next().unwrap_or_default(), words };
        let (sizes, (fields, conditions)) = match form {
            Form::Line => {
                named.extend(words.zip(first..).map(|(words, at)| Field { name: name(at), words }));
                (vec![], line(&named, first))
            }
            Form::Row => (vec![width], items(&words.map(item).collect_vec(), &named)),
            Form::Lines => (vec![height], items(&words.map(item).collect_vec(), &named)),
            _ => {
                (vec![height, width], grid(item(words.concat()), form == Form::Characters, &named))
            }
        };
        let sizes = sizes.into_iter().map(formula).collect();
        sections.push(Section { form, sizes, fields, conditions });
    }
    sections
}

fn name(index: usize) -> String {
    NAMES.get(index..=index).map_or_else(|| format!("X{index}"), String::from)
}

fn formula(count: Count) -> String {
    match count {
        Count::Fixed(size) => size.to_string(),
        Count::Of { field, times: 1, plus: 0 } => name(field),
        Count::Of { field, times: 1, plus: ..0 } => format!("{} - 1", name(field)),
        Count::Of { field, times: 1, .. } => format!("{} + 1", name(field)),
        Count::Of { field, times, .. } => format!("{times} * {}", name(field)),
    }
}

type Declared = (Vec<String>, Vec<Vec<String>>);

/// The fields of `named` from `first` on are those of the line.
fn line(named: &[Field], first: usize) -> Declared {
    let mut conditions = Vec::new();
    for (index, field) in named.iter().enumerate().skip(first) {
        conditions.extend(named[..index].iter().flat_map(|earlier| field.orders(earlier)));
        if field.numbers().is_some_and(|all| all.iter().unique().count() > 1) {
            conditions.push(["== 0", "!= 0"].map(|is| format!("{} % 2 {is}", field.name)).into());
        }
    }
    (named[first..].iter().map(|field| field.range(&[])).collect(), conditions)
}

/// The lines of a list, or its single values.
fn items(fields: &[Field], named: &[Field]) -> Declared {
    let mut ranges = fields.iter().map(|field| field.range(named)).collect_vec();
    let mut conditions = Vec::new();
    let first = &fields[0].name;
    let longest = fields[0].words.iter().map(Vec::len).max().unwrap_or(0);

    if let [from, to, ..] = fields
        && let Some(vertices) = vertices(from, to, named)
    {
        let on_ends = |rule| format!("{rule}({first}, {})", to.name);
        ranges.splice(..2, [first, &to.name].map(|name| vertices.replace('_', name)));
        conditions.push(["tree", "connected"].map(on_ends).into());
        conditions.extend(["simple", "acyclic", "distinct"].map(|rule| vec![on_ends(rule)]));
        conditions.push(to.all_orders(from));
        return (ranges, conditions);
    }
    if longest >= 3 {
        let may_rise = fields[0].numbers().is_some() && longest > 3;
        let rules = ["increasing", "sorted"].iter().filter(|_| may_rise).chain(&["distinct"]);
        let of_all = format!("distinct({})", fields.iter().map(|field| &field.name).join(", "));
        conditions.push(rules.map(|rule| format!("{rule}({first})")).chain([of_all]).collect());
    }
    if longest > 4 {
        conditions.extend(fields[1..].iter().map(|it| vec![format!("distinct({})", it.name)]));
    }
    let pairs = fields.iter().array_combinations().filter(|_| fields.len() <= 4);
    conditions.extend(pairs.flat_map(|[earlier, field]| field.orders(earlier)));
    (ranges, conditions)
}

/// The range of a vertex, with `_` for its name, if the two fields may be the ends of edges.
fn vertices(from: &Field, to: &Field, named: &[Field]) -> Option<String> {
    let words = from.words.iter().zip(&to.words).map(|(from, to)| [&from[..], to].concat());
    let ends = Field { name: String::new(), words: words.collect() };
    let lowest = ends.numbers()?.into_iter().min().filter(|lowest| (0..=1).contains(lowest))?;
    let count = named.iter().find(|count| ends.least_gap_below(count) == Some(1 - lowest))?;
    let below = if lowest == 0 { "<" } else { "<=" };
    (from.numbers()?.len() > 1).then(|| format!("{lowest} <= _ {below} {}", count.name))
}

fn grid(mut cell: Field, is_joined: bool, named: &[Field]) -> Declared {
    if is_joined {
        for words in &mut cell.words {
            *words = words.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
        }
    }
    let values = cell.by_frequency();
    let mut conditions =
        vec![vec![format!("border == '{}'", cell.words[0][0]), "distinct".to_owned()]];
    for value in values.iter().filter(|_| values.len() <= 8 && (values.len() > 2 || is_joined)) {
        let counts = cell.words.iter().map(|words| words.iter().filter(|it| *it == value).count());
        let (least, most) = counts.minmax().into_option().unwrap_or_default();
        let count = format!("count('{value}')");
        match (least, most) {
            (1.., ..=2) => conditions.push(vec![format!("{least} <= {count} <= {most}")]),
            (1.., _) if value != &values[0] => conditions.push(vec![format!("{count} >= 1")]),
            _ => {}
        }
    }
    let is_numbers =
        cell.numbers().is_some_and(|all| all.iter().all(|&it| i32::try_from(it).is_ok()));
    let field = match () {
        () if is_joined => values.concat(),
        () if is_numbers || cell.decimals().is_some() => cell.range(named),
        () => format!("{} in {}", cell.name, values.join(" ")),
    };
    (vec![field], conditions)
}

/// A whole number in its usual spelling, which a format can hold.
fn whole(word: &str) -> Option<i64> {
    plain_number(word).filter(|&it| word.len() < 20 && it < LARGEST_NUMBER)
}

impl<'a> Field<'a> {
    fn all(&self) -> impl Iterator<Item = &'a str> + Clone + '_ {
        self.words.iter().flatten().copied()
    }

    fn numbers(&self) -> Option<Vec<i64>> {
        self.all().map(whole).collect()
    }

    /// The ends of its range, if it has decimals.
    fn decimals(&self) -> Option<[String; 2]> {
        let places = self.all().filter_map(|word| Some(word.split_once('.')?.1.len())).max()?;
        let values: Vec<f64> = self.all().map(str::parse).try_collect().ok()?;
        let (lowest, highest) = values.into_iter().minmax().into_option()?;
        Some([lowest, highest].map(|end| format!("{end:.places$}")))
    }

    fn by_frequency(&self) -> Vec<&'a str> {
        let counts = self.all().counts().into_iter();
        counts.sorted_by_key(|&(word, count)| (usize::MAX - count, word)).map(|it| it.0).collect()
    }

    /// How far it stays below the number `named`, at least.
    fn least_gap_below(&self, named: &Self) -> Option<i64> {
        let blocks = self.words.iter().zip(named.numbers()?);
        let gaps =
            blocks.flat_map(|(words, top)| words.iter().map(move |it| top.checked_sub(whole(it)?)));
        gaps.min()?
    }

    /// Its range: the values that the inputs show, capped by any `named` number that it never passes.
    fn range(&self, named: &[Self]) -> String {
        let (name, values, count) = (&self.name, self.by_frequency(), self.all().count());
        let choices = || format!("{name} in {}", values.join(" "));
        if let Some([lowest, highest]) = self.decimals() {
            return format!("{lowest} <= {name} <= {highest}");
        }
        let Some(numbers) = self.numbers() else {
            let letters = self.all().flat_map(str::chars).sorted().dedup().collect::<String>();
            // A word of several kinds of sign, such as `12:30`, has rules that cannot be seen.
            let kinds =
                letters.chars().map(|it| (it.is_alphabetic(), it.is_numeric())).unique().count();
            if kinds > 1 || letters.contains('-') || 2 * values.len() <= count && count > 1 {
                return choices();
            }
            let lengths = self.all().map(|word| word.chars().count()).minmax();
            let (shortest, longest) = lengths.into_option().unwrap_or((1, 1));
            let has_no_leading_zero =
                letters != "01" && self.all().all(|word| !word.starts_with('0'));
            let letters = if has_no_leading_zero { letters.replace('0', "") } else { letters };
            return format!("{name} is {shortest} to {longest} of {letters}");
        };
        let (lowest, highest) = numbers.iter().copied().minmax().into_option().unwrap_or((1, 1));
        if values.len() <= 4
            && count >= 4 * values.len()
            && highest.abs_diff(lowest) >= values.len() as u64
        {
            return choices();
        }
        let tops = named.iter().filter_map(|top| {
            let gap = self.least_gap_below(top).filter(|&gap| gap >= 0)?.min(1);
            let is_binding = top.numbers()?.into_iter().min()? - gap < highest;
            is_binding.then(|| format!(", {}{}", top.name, if gap > 0 { " - 1" } else { "" }))
        });
        match tops.take(3).collect::<String>() {
            tops if tops.is_empty() => format!("{lowest} <= {name} <= {highest}"),
            tops => format!("{lowest} <= {name} <= min({highest}{tops})"),
        }
    }

    /// The orders in which it may stand to an `earlier` field, unless their ranges settle that.
    fn orders(&self, earlier: &Self) -> Option<Vec<String>> {
        let [own, other] =
            [self, earlier].map(|it| it.numbers()?.into_iter().minmax().into_option());
        let ((lowest, highest), other) = own.zip(other)?;

        let overlaps =
            lowest <= other.1 && other.0 <= highest && (lowest < highest || other.0 < other.1);
        overlaps.then(|| self.all_orders(earlier))
    }

    fn all_orders(&self, earlier: &Self) -> Vec<String> {
        let order = |sign| format!("{} {sign} {}", earlier.name, self.name);
        ["==", "<", ">", "<=", ">=", "!="].map(order).into()
    }
}
