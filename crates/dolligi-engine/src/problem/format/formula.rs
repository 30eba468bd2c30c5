//! Integer formulas over a case's named numbers, such as `2 ^ N` and `min(N, M) % 2 == 0`.

use std::fmt;

use itertools::Itertools;
use strum::{EnumIter, IntoEnumIterator};

use crate::locale::{Phrase, phrase};

/// This bounds how deep a formula nests, and so the stack that it takes.
const LONGEST_TEXT: usize = 200;

/// A condition is a formula whose value is 1 or 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Formula {
    Constant(i64),
    Name(&'static str),
    Binary(Box<Formula>, Operator, Box<Formula>),
}

/// `<=` is listed before `<`, since the parser takes the first that matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Below,
    Above,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

const COMPARISON: u8 = 3;
const CALL: u8 = 7;

impl Operator {
    /// How it is written, and how tightly it binds.
    pub fn notation(self) -> (&'static str, u8) {
        match self {
            Self::Or => ("||", 1),
            Self::And => ("&&", 2),
            Self::Equal => ("==", COMPARISON),
            Self::Unequal => ("!=", COMPARISON),
            Self::AtMost => ("<=", COMPARISON),
            Self::AtLeast => (">=", COMPARISON),
            Self::Below => ("<", COMPARISON),
            Self::Above => (">", COMPARISON),
            Self::Add => ("+", 4),
            Self::Subtract => ("-", 4),
            Self::Multiply => ("*", 5),
            Self::Divide => ("/", 5),
            Self::Remainder => ("%", 5),
            Self::Power => ("^", 6),
            Self::Min => ("min", CALL),
            Self::Max => ("max", CALL),
        }
    }

    pub fn is_call(self) -> bool {
        self.notation().1 == CALL
    }

    /// Inputs may hold any numbers, so overflow saturates and division by zero gives 0.
    fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Or => (left != 0 || right != 0).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::AtMost => (left <= right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::Below => (left < right).into(),
            Self::Above => (left > right).into(),
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide => left.checked_div(right).unwrap_or(0),
            Self::Remainder => left.checked_rem(right).unwrap_or(0),
            Self::Power => left.saturating_pow(right.clamp(0, u32::MAX.into()) as u32),
            Self::Min => left.min(right),
            Self::Max => left.max(right),
        }
    }
}

/// The values of the named numbers so far.
#[derive(Clone, Default)]
pub struct Scope(Vec<(&'static str, i64)>);

impl Scope {
    pub fn set(&mut self, name: &'static str, value: i64) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some(entry) => entry.1 = value,
            None => self.0.push((name, value)),
        }
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
    }
}

impl Formula {
    pub fn parse(text: &'static str) -> Result<Self, Phrase> {
        if text.len() > LONGEST_TEXT {
            return Err(phrase!(
                "a formula may be at most {LONGEST_TEXT} characters long",
                "식은 {LONGEST_TEXT}자까지 쓸 수 있습니다",
            ));
        }
        let mut parser = Parser { rest: text };
        let formula = parser.formula(0).filter(|_| parser.rest.trim().is_empty());
        formula.ok_or_else(|| match parser.rest.trim() {
            "" => phrase!("the formula `{text}` ends early", "식이 끝나지 않았습니다: `{text}`"),
            rest => phrase!(
                "the formula `{text}` cannot be read from `{rest}` on",
                "식 `{text}`의 `{rest}` 부분부터 읽을 수 없습니다",
            ),
        })
    }

    pub fn value(&self, scope: &Scope) -> i64 {
        match self {
            Self::Constant(value) => *value,
            Self::Name(name) => scope.get(name).expect("a checked format uses earlier names only"),
            Self::Binary(left, operator, right) => {
                operator.apply(left.value(scope), right.value(scope))
            }
        }
    }

    /// Its value, if it uses no name.
    pub fn constant(&self) -> Option<i64> {
        self.names().is_empty().then(|| self.value(&Scope::default()))
    }

    pub fn plus(self, offset: i64) -> Self {
        match (self.constant(), offset) {
            (Some(value), _) => Self::Constant(value.saturating_add(offset)),
            (None, 0) => self,
            (None, 1..) => Self::Binary(self.into(), Operator::Add, Box::new(offset.into())),
            (None, _) => Self::Binary(self.into(), Operator::Subtract, Box::new((-offset).into())),
        }
    }

    /// The condition that the number called `name` has one of these values.
    pub fn is_one_of(name: &'static str, values: &[i64]) -> Self {
        let join =
            |left: Self, operator, right: Self| Self::Binary(left.into(), operator, right.into());
        let equalities =
            values.iter().map(|&value| join(Self::Name(name), Operator::Equal, value.into()));
        equalities.tree_reduce(|left, right| join(left, Operator::Or, right)).unwrap_or(0.into())
    }

    pub fn holds(&self, scope: &Scope) -> bool {
        self.value(scope) != 0
    }

    /// Itself, and every formula inside it.
    pub fn subformulas(&self) -> Vec<&Self> {
        match self {
            Self::Binary(left, _, right) => {
                [vec![self], left.subformulas(), right.subformulas()].concat()
            }
            _ => vec![self],
        }
    }

    pub fn names(&self) -> Vec<&'static str> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Binary(left, _, right) => [left.names(), right.names()].concat(),
        }
    }

    /// The names and calls in it, whose values show why a condition fails.
    pub fn terms(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) => Vec::new(),
            Self::Binary(left, operator, right) if !operator.is_call() => {
                [left.terms(), right.terms()].concat()
            }
            _ => vec![self],
        }
    }

    /// For a size that grows with one name: that name, and its value when the size is `size`.
    pub fn solve(&self, size: usize) -> Option<(&'static str, i64)> {
        let [name] = self.names()[..] else { return None };
        if *self == Self::Name(name) {
            return Some((name, size as i64));
        }
        let value_at = |guess| self.value(&Scope(vec![(name, guess)]));
        let (mut low, mut high) = (0, i64::from(i32::MAX));
        while low < high {
            let middle = low.midpoint(high);
            if value_at(middle) < size as i64 {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        (value_at(low) == size as i64).then_some((name, low))
    }

    /// Refuses a number where a condition belongs, and the reverse, at any depth.
    pub fn expect_kind(&self, is_condition: bool) -> Result<(), Phrase> {
        if let Self::Binary(left, _, right) = self {
            let joins_conditions = self.strength() < COMPARISON;
            left.expect_kind(joins_conditions)?;
            right.expect_kind(joins_conditions)?;
        }
        match (is_condition, self.strength() <= COMPARISON) {
            (true, false) => Err(phrase!(
                "`{self}` is a number, but a condition belongs here",
                "조건이 올 자리에 수가 있습니다: `{self}`",
            )),
            (false, true) => Err(phrase!(
                "`{self}` is a condition, but a number belongs here",
                "수가 올 자리에 조건이 있습니다: `{self}`",
            )),
            _ => Ok(()),
        }
    }

    fn strength(&self) -> u8 {
        match self {
            Self::Binary(_, operator, _) => operator.notation().1,
            _ => CALL,
        }
    }
}

impl From<i64> for Formula {
    fn from(value: i64) -> Self {
        Self::Constant(value)
    }
}

/// For a formula written in this crate, where an error is a bug.
impl From<&'static str> for Formula {
    fn from(text: &'static str) -> Self {
        Self::parse(text).unwrap_or_else(|error| panic!("{error}"))
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Constant(value) => write!(formatter, "{value}"),
            Self::Name(name) => write!(formatter, "{name}"),
            Self::Binary(left, operator, right) => {
                let (symbol, strength) = operator.notation();
                if operator.is_call() {
                    let mut arguments = vec![right];
                    let mut first = left;
                    while let Self::Binary(left, inner, right) = &**first
                        && inner == operator
                    {
                        arguments.push(right);
                        first = left;
                    }
                    let others = arguments.iter().rev().format(", ");
                    return write!(formatter, "{symbol}({first}, {others})");
                }
                let operand = |side: &Self, is_bare| match is_bare {
                    true => side.to_string(),
                    false => format!("({side})"),
                };
                let is_power_tower = *operator == Operator::Power && left.strength() == strength;
                let left = operand(left, left.strength() >= strength && !is_power_tower);
                let right = operand(right, right.strength() > strength);
                write!(formatter, "{left} {symbol} {right}")
            }
        }
    }
}

/// Precedence climbing. On failure, `rest` starts at what could not be read.
struct Parser {
    rest: &'static str,
}

impl Parser {
    /// The longest formula whose operators bind tighter than `weakest`.
    fn formula(&mut self, weakest: u8) -> Option<Formula> {
        let mut left = self.operand()?;
        while let Some(operator) = Operator::iter().find(|operator| {
            let (symbol, strength) = operator.notation();
            strength > weakest && strength < CALL && self.take(symbol)
        }) {
            // Powers group from the right.
            let strength = operator.notation().1 - u8::from(operator == Operator::Power);
            left = Formula::Binary(left.into(), operator, self.formula(strength)?.into());
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Formula> {
        if self.take("(") {
            return self.formula(0).filter(|_| self.take(")"));
        }
        if self.take("-") {
            return Some(match self.formula(Operator::Multiply.notation().1)? {
                Formula::Constant(value) => Formula::Constant(-value),
                other => Formula::Binary(Box::new(0.into()), Operator::Subtract, other.into()),
            });
        }
        let end = self.rest.find(|letter: char| !letter.is_ascii_alphanumeric());
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let operand = match word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            true => Formula::Name(word),
            false => Formula::Constant(word.parse().ok()?),
        };
        self.rest = rest;
        let Some(function) = Operator::iter().find(|operator| operator.notation().0 == word) else {
            return Some(operand);
        };
        let mut result = self.take("(").then(|| self.formula(0))??;
        while self.take(",") {
            result = Formula::Binary(result.into(), function, self.formula(0)?.into());
        }
        self.take(")").then_some(result)
    }

    /// Moves past any spaces, and past `symbol` if it comes next.
    fn take(&mut self, symbol: &str) -> bool {
        self.rest = self.rest.trim_start();
        let after = self.rest.strip_prefix(symbol);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }
}
