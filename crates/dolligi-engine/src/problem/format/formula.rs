//! Integer formulas over a case's named numbers, such as `2 ^ N` and `min(N, M) % 2 == 0`.

use std::fmt;

use itertools::Itertools;

use crate::locale::{Phrase, phrase};

/// This bounds how deep a formula nests, and so the stack that it takes.
const LONGEST_TEXT: usize = 200;

/// A condition is a formula whose value is 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Constant(i64),
    Name(&'static str),
    Binary(Box<Formula>, &'static Operator, Box<Formula>),
}

#[derive(Debug)]
pub struct Operator {
    pub symbol: &'static str,
    /// How tightly it binds.
    strength: u8,
    apply: fn(i64, i64) -> i64,
}

const COMPARISON: u8 = 3;
const PRODUCT: u8 = 5;
const POWER: u8 = 6;
const CALL: u8 = 7;

/// `<=` is listed before `<`, since the parser takes the first that matches. Inputs may hold any
/// numbers, so overflow saturates and division by zero gives 0.
static OPERATORS: [Operator; 16] = [
    Operator::new("||", 1, |left, right| (left != 0 || right != 0).into()),
    Operator::new("&&", 2, |left, right| (left != 0 && right != 0).into()),
    Operator::new("==", COMPARISON, |left, right| (left == right).into()),
    Operator::new("!=", COMPARISON, |left, right| (left != right).into()),
    Operator::new("<=", COMPARISON, |left, right| (left <= right).into()),
    Operator::new(">=", COMPARISON, |left, right| (left >= right).into()),
    Operator::new("<", COMPARISON, |left, right| (left < right).into()),
    Operator::new(">", COMPARISON, |left, right| (left > right).into()),
    Operator::new("+", 4, i64::saturating_add),
    Operator::new("-", 4, i64::saturating_sub),
    Operator::new("*", PRODUCT, i64::saturating_mul),
    Operator::new("/", PRODUCT, |left, right| left.checked_div(right).unwrap_or(0)),
    Operator::new("%", PRODUCT, |left, right| left.checked_rem(right).unwrap_or(0)),
    Operator::new("^", POWER, |base, it| base.saturating_pow(it.clamp(0, u32::MAX.into()) as u32)),
    Operator::new("min", CALL, i64::min),
    Operator::new("max", CALL, i64::max),
];

impl Operator {
    const fn new(symbol: &'static str, strength: u8, apply: fn(i64, i64) -> i64) -> Self {
        Self { symbol, strength, apply }
    }

    fn written(symbol: &str) -> Option<&'static Self> {
        OPERATORS.iter().find(|operator| operator.symbol == symbol)
    }

    pub fn is_call(&self) -> bool {
        self.strength == CALL
    }
}

impl PartialEq for Operator {
    fn eq(&self, other: &Self) -> bool {
        self.symbol == other.symbol
    }
}

/// The values of the named numbers so far.
#[derive(Clone, Default)]
pub struct Scope(Vec<(&'static str, i64)>);

impl Scope {
    pub fn set(&mut self, name: &'static str, value: i64) {
        match self.position(name) {
            Some(index) => self.0[index].1 = value,
            None => self.0.push((name, value)),
        }
    }

    pub fn get(&self, name: &str) -> Option<i64> {
        Some(self.0[self.position(name)?].1)
    }

    /// A name is a letter or two, which takes less time to compare than to hand to `memcmp`.
    fn position(&self, name: &str) -> Option<usize> {
        self.0
            .iter()
            .position(|(known, _)| known.len() == name.len() && known.bytes().eq(name.bytes()))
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
                (operator.apply)(left.value(scope), right.value(scope))
            }
        }
    }

    /// Its value, if it uses no name.
    pub fn constant(&self) -> Option<i64> {
        self.names().is_empty().then(|| self.value(&Scope::default()))
    }

    fn join(self, symbol: &str, right: Self) -> Self {
        Self::Binary(self.into(), Operator::written(symbol).expect("it is listed"), right.into())
    }

    pub fn plus(self, offset: i64) -> Self {
        match (self.constant(), offset) {
            (Some(value), _) => Self::Constant(value.saturating_add(offset)),
            (None, 0) => self,
            (None, _) => self.join(if offset > 0 { "+" } else { "-" }, offset.abs().into()),
        }
    }

    /// The condition that the number called `name` has one of these values.
    pub fn is_one_of(name: &'static str, values: &[i64]) -> Self {
        let equalities = values.iter().map(|&value| Self::Name(name).join("==", value.into()));
        equalities.tree_reduce(|left, right| left.join("||", right)).unwrap_or(0.into())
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
            Self::Binary(_, operator, _) => operator.strength,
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
        let (left, operator @ &&Operator { symbol, strength, .. }, right) = match self {
            Self::Constant(value) => return write!(formatter, "{value}"),
            Self::Name(name) => return write!(formatter, "{name}"),
            Self::Binary(left, operator, right) => (left, operator, right),
        };
        if operator.is_call() {
            // The parser makes `min(min(a, b), c)` of `min(a, b, c)`.
            return match &**left {
                Self::Binary(_, inner, _) if inner == operator => {
                    let call = left.to_string();
                    write!(formatter, "{}, {right})", &call[..call.len() - 1])
                }
                _ => write!(formatter, "{symbol}({left}, {right})"),
            };
        }
        let operand = |side: &Self, weakest_bare| match side.strength() >= weakest_bare {
            true => side.to_string(),
            false => format!("({side})"),
        };
        let left = operand(left, strength + u8::from(strength == POWER));
        write!(formatter, "{left} {symbol} {}", operand(right, strength + 1))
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
        let infixes = OPERATORS.iter().filter(|it| it.strength > weakest && !it.is_call());
        while let Some(operator) = infixes.clone().find(|operator| self.take(operator.symbol)) {
            // Powers group from the right.
            let strength = operator.strength - u8::from(operator.strength == POWER);
            left = left.join(operator.symbol, self.formula(strength)?);
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Formula> {
        if self.take("(") {
            return self.formula(0).filter(|_| self.take(")"));
        }
        if self.take("-") {
            return Some(match self.formula(PRODUCT)? {
                Formula::Constant(value) => Formula::Constant(-value),
                other => Formula::from(0).join("-", other),
            });
        }
        let end = self.rest.find(|letter: char| !letter.is_ascii_alphanumeric());
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        let operand = match word.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
            true => Formula::Name(word),
            false => Formula::Constant(word.parse().ok()?),
        };
        self.rest = rest;
        if Operator::written(word).is_none() {
            return Some(operand);
        }
        let mut result = self.take("(").then(|| self.formula(0))??;
        while self.take(",") {
            result = result.join(word, self.formula(0)?);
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
