//! Which numbers of some inputs count later lines or items.

use itertools::{Itertools, iproduct};

use crate::problem::answer::plain_number;
use crate::problem::format::Form;
use crate::text::MOST_FIELDS;

/// The words of one line.
pub type Line<'a> = Vec<&'a str>;

const MOST_PIECES: usize = 10;
/// The search gives up after so many partial shapes.
const MOST_STEPS: usize = 20_000;

/// A size. `field` is an index among all the numbers that stand on single lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    Fixed(usize),
    Of { field: usize, times: usize, plus: isize },
}

/// So many lines of so many words, or in a grid of characters so many letters.
#[derive(Clone, Copy)]
pub struct Piece {
    pub form: Form,
    pub height: Count,
    pub width: Count,
}

pub struct Shape {
    /// The first line counts cases, and each has all the pieces.
    pub has_cases: bool,
    pub pieces: Vec<Piece>,
}

/// One case, as far as it has been read.
#[derive(Clone)]
pub struct Block<'a> {
    /// The words of the single lines.
    pub fields: Vec<&'a str>,
    /// The lines of each piece.
    pub pieces: Vec<&'a [Line<'a>]>,
    rest: &'a [Line<'a>],
}

impl<'a> Block<'a> {
    fn at(rest: &'a [Line<'a>]) -> Self {
        Self { fields: Vec::new(), pieces: Vec::new(), rest }
    }

    fn size(&self, count: Count) -> Option<usize> {
        match count {
            Count::Fixed(size) => Some(size),
            Count::Of { field, times, plus } => {
                (self.fields[field].parse::<u32>().ok()? as usize * times).checked_add_signed(plus)
            }
        }
    }

    fn with(&self, piece: Piece) -> Option<Self> {
        let (height, width) = (self.size(piece.height)?, self.size(piece.width)?);
        let (lines, rest) = self.rest.split_at_checked(height)?;
        let fits = |line: &Line| match piece.form {
            Form::Characters => line.len() == 1 && line[0].chars().count() == width,
            _ => line.len() == width,
        };
        if height == 0 && piece.form != Form::Lines {
            return None;
        }
        let mut longer = lines.iter().all(fits).then(|| Self { rest, ..self.clone() })?;
        longer.pieces.push(lines);
        if piece.form == Form::Line {
            longer.fields.extend(&lines[0]);
        }
        Some(longer)
    }
}

impl Shape {
    /// The likeliest shape that every one of `inputs` has.
    pub fn of(inputs: &[Vec<Line>]) -> Option<Self> {
        let mut search = Search { inputs, best: None, steps: 0 };
        for has_cases in [false, true] {
            if !has_cases || inputs.iter().all(|lines| case_count(lines).is_some()) {
                let blocks = inputs.iter().map(|lines| Block::at(&lines[has_cases.into()..]));
                let shape = Self { has_cases, pieces: Vec::new() };
                search.steps = 0;
                search.extend(shape, &blocks.collect_vec(), if has_cases { 7 } else { 0 });
            }
        }
        search.best.map(|(_, shape)| shape)
    }

    /// The cases of an input, if it has this shape.
    pub fn blocks<'a>(&self, lines: &'a [Line<'a>]) -> Option<Vec<Block<'a>>> {
        let count = if self.has_cases { case_count(lines)? } else { 1 };
        let (mut blocks, mut rest) = (Vec::new(), &lines[usize::from(self.has_cases)..]);
        for _ in 0..count {
            let block =
                self.pieces.iter().try_fold(Block::at(rest), |block, &piece| block.with(piece))?;
            rest = block.rest;
            blocks.push(block);
        }
        rest.is_empty().then_some(blocks)
    }
}

fn case_count(lines: &[Line]) -> Option<usize> {
    lines.first()?.join(" ").parse().ok().filter(|count| (1..lines.len()).contains(count))
}

struct Search<'a> {
    inputs: &'a [Vec<Line<'a>>],
    /// The cheapest whole shape so far, and its cost.
    best: Option<(usize, Shape)>,
    steps: usize,
}

impl Search<'_> {
    /// `blocks` has the first case of each input, read as far as `shape` goes.
    fn extend(&mut self, shape: Shape, blocks: &[Block], cost: usize) {
        self.steps += 1;
        if self.best.as_ref().is_some_and(|(best, _)| cost >= *best) || self.steps > MOST_STEPS {
            return;
        }
        if !shape.pieces.is_empty() && self.inputs.iter().all(|it| shape.blocks(it).is_some()) {
            self.best = Some((cost, shape));
        } else if shape.pieces.len() < MOST_PIECES {
            for (piece, more) in candidates(blocks).into_iter().sorted_by_key(|(_, cost)| *cost) {
                let longer: Option<Vec<_>> = blocks.iter().map(|block| block.with(piece)).collect();
                if let Some(longer) = longer
                    && longer.iter().zip(blocks).any(|(new, old)| new.rest.len() < old.rest.len())
                {
                    let pieces = [&shape.pieces[..], &[piece]].concat();
                    self.extend(Shape { pieces, ..shape }, &longer, cost + more);
                }
            }
        }
    }
}

/// The pieces that may come next, each with a cost that says how unlikely it is.
fn candidates(blocks: &[Block]) -> Vec<(Piece, usize)> {
    let Some(block) = blocks.iter().filter(|it| !it.rest.is_empty()).max_by_key(|it| it.rest.len())
    else {
        return Vec::new();
    };
    let (next, width) = (&block.rest[0], block.rest[0].len());
    let forms = iproduct!(0..block.fields.len(), [(1, 0, 0), (1, -1, 3), (2, 0, 5), (1, 1, 6)]);
    let counted = forms.map(|(field, (times, plus, cost))| {
        let count = Count::Of { field, times, plus };
        // A count that is never above 1 may fit by chance.
        let is_shown = blocks.iter().any(|block| block.size(count) > Some(1));
        (count, if is_shown { cost } else { cost + 8 })
    });
    let mut heights = counted.collect_vec();
    let letters = next.first().map_or(0, |word| word.chars().count());
    let is_number = next.iter().all(|word| plain_number(word).is_some());
    let fixed =
        |size: usize, least: usize, cost| (size >= least).then_some((Count::Fixed(size), cost));
    let widths = heights.iter().copied().chain(fixed(width, 5, 4)).collect_vec();
    let lengths = heights.iter().copied().chain(fixed(letters, 3, 4)).collect_vec();

    // Lines that nothing counts may end at one such as `0 0`.
    let run = block.rest.iter().take_while(|line| line.len() == width).count();
    let is_end =
        |line: &Line| line.iter().all(|word| ["0", "-1", "#", "END", "end", "*"].contains(word));
    let ends = usize::from(block.rest.last().is_some_and(is_end) && run == block.rest.len());
    heights.extend(fixed(run - ends, 3, 18));

    let (mut pieces, one) = (Vec::new(), Count::Fixed(1));
    let mut add = |form, height, width, cost| pieces.push((Piece { form, height, width }, cost));
    widths.iter().for_each(|&(count, cost)| add(Form::Row, one, count, 8 + 2 * cost));
    if (1..=MOST_FIELDS).contains(&width) {
        add(Form::Line, one, Count::Fixed(width), 10 + width);
        let base = if width <= 3 { 7 } else { 9 + width / 2 };
        heights
            .iter()
            .for_each(|&(count, cost)| add(Form::Lines, count, Count::Fixed(width), base + cost));
    }
    for (&(rows, first), &(columns, second)) in iproduct!(&heights, &widths) {
        add(Form::Grid, rows, columns, 8 + first + second);
    }
    // Letters that a number counts are a row of cells, and not a word that happens to fit.
    let base = if letters < 3 || is_number && letters < 4 { 12 } else { 5 };
    heights.extend((!is_number || letters > 4).then_some((one, 3)));
    for (&(rows, first), &(columns, second)) in iproduct!(&heights, &lengths) {
        if rows != one || !matches!(columns, Count::Fixed(_)) {
            add(Form::Characters, rows, columns, base + first + second);
        }
    }
    pieces
}
