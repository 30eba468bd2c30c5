//! Smaller inputs for a problem that has a validator and no format.
//!
//! Each cut is a guess at what some number counts: later lines, the words of a line, letters, or
//! whole cases. It lowers that number, and removes as much. Most guesses are wrong, and the
//! validator refuses those.

use std::collections::HashSet;
use std::iter::repeat;
use std::ops::Range;

use itertools::{Itertools, iproduct};

use crate::problem::answer::plain_number;
use crate::problem::format;

/// So many numbers are tried as counts, and so many lines as the start of a case.
const MOST_COUNTS: usize = 24;
const MOST_STARTS: usize = 64;
/// A line with more words than this is data, and only its first can be a count.
const WIDEST_HEADER: usize = 6;
/// A longer input is only cut, and its values are left as they are.
const MOST_WORDS_LOWERED: usize = 150;
const MOST_BYTES_IN_ALL: usize = 32 << 20;

/// The words of each line, between single spaces.
type Lines = Vec<Vec<String>>;

/// The boldest first. Each is lighter than `text`, so shrinking ends.
pub fn smaller(text: &str) -> Vec<String> {
    let lines: Lines =
        text.lines().map(|line| line.split(' ').map(String::from).collect()).collect();
    let counts = counts(&lines);
    let spans = counts.iter().flat_map(|count| spans(count.value).map(move |span| (count, span)));
    let spans = spans.sorted_by_key(|(count, span)| (count.value - span.len()) * 4 / count.value);
    let cuts = without_cases(&lines)
        .chain(spans.flat_map(|(count, span)| count.without(&lines, span)))
        .chain(counts.iter().flat_map(|count| count.contractions(&lines, &counts)))
        .chain(without_lines(&lines))
        .chain(with_simpler_words(&lines, &counts));
    let (own, mut seen) = (weight(text), HashSet::new());
    let texts =
        cuts.map(|lines| lines.iter().map(|line| line.join(" ") + "\n").collect::<String>());
    let texts = texts.take(MOST_BYTES_IN_ALL / text.len().max(1));
    texts.filter(|cut| weight(cut) < own && seen.insert(cut.clone())).collect()
}

fn weight(text: &str) -> (usize, usize, u64) {
    (text.split_whitespace().count(), text.len(), text.bytes().map(u64::from).sum())
}

/// Parts to remove from so many items: all but one, then halves, and so on down to single ones.
fn spans(count: usize) -> impl Iterator<Item = Range<usize>> {
    const MOST_PIECES: usize = 12;
    let all_but_one = [1..count, 0..count.saturating_sub(1)].into_iter().filter(move |_| count > 2);
    all_but_one.chain(format::spans(count, 1, MOST_PIECES))
}

/// A copy of `lines` with a `change`.
fn changed(lines: &Lines, change: impl FnOnce(&mut Lines)) -> Lines {
    let mut cut = lines.clone();
    change(&mut cut);
    cut
}

/// A number that may count something.
struct Count {
    line: usize,
    word: usize,
    value: usize,
    /// The runs of lines that have an item for each, or for each but one.
    runs: Vec<Range<usize>>,
}

fn counts(lines: &Lines) -> Vec<Count> {
    let width = |line: usize| lines.get(line).map(Vec::len);
    let mut counts = Vec::new();
    for (line, words) in lines.iter().enumerate() {
        let is_header =
            words.len() <= WIDEST_HEADER && (line < 3 || width(line - 1) != width(line));
        for word in 0..words.len() {
            let Ok(value @ 2..) = words[word].parse::<u32>() else { continue };
            let value = value as usize;
            if !is_header && value != words.len() - word - 1 || counts.len() == MOST_COUNTS {
                continue;
            }
            // A run may come after the lines that another number counts.
            let others = words.iter().filter_map(|it| it.parse::<u32>().ok()).map(|it| it as usize);
            let gaps = (0..3).chain(others.flat_map(|other| [other, other + 1]));
            let runs = iproduct!(gaps, [value, value - 1])
                .map(|(gap, length)| line + 1 + gap..line + 1 + gap + length);
            let is_whole = |run: &Range<usize>| {
                let is_at_edge = |at: usize| at == line + 1 || width(at) != width(at - 1);
                run.end <= lines.len() && (is_at_edge(run.start) || is_at_edge(run.end))
            };
            let runs = runs.filter(|run| is_header && is_whole(run)).unique().collect();
            counts.push(Count { line, word, value, runs });
        }
    }
    counts
}

impl Count {
    /// For each guess at what it counts, the input without the items of `span`.
    fn without(&self, lines: &Lines, span: Range<usize>) -> impl Iterator<Item = Lines> {
        let is_size = self.value <= lines.iter().flatten().map(String::len).sum();
        // The first line of each run that it counts. It may count two, such as two grids, or none.
        let starts = self.runs.iter().filter(|run| span.end <= run.len()).flat_map(|run| {
            let has_second = run.end + run.len() <= lines.len();
            [Some(vec![run.start]), has_second.then(|| vec![run.start, run.end])]
        });
        let starts = starts.flatten().chain([vec![]]).filter(|_| is_size).collect_vec();
        iproduct!(starts, [true, false], [false, true]).map(
            move |(starts, has_columns, renumbers)| {
                let is_cut = |line: usize| {
                    starts.iter().any(|&at| line >= at && span.contains(&(line - at)))
                };
                let kept = (0..lines.len()).filter(|&line| !is_cut(line));
                let mut cut: Lines = kept.map(|line| lines[line].clone()).collect();
                if has_columns {
                    self.remove_columns(&mut cut, &span);
                }
                if renumbers {
                    let lowered = |it: usize| it.saturating_sub(span.len()).max(span.start).max(1);
                    self.renumber(&mut cut, |it| if it > span.start { lowered(it) } else { it });
                }
                cut[self.line][self.word] = (self.value - span.len()).to_string();
                cut
            },
        )
    }

    /// Takes `span` from the rest of its own line, or from the later lines and words that are as long.
    fn remove_columns(&self, lines: &mut Lines, span: &Range<usize>) {
        let rest = self.word + 1;
        if lines[self.line].len() - rest == self.value {
            return drop(lines[self.line].drain(rest + span.start..rest + span.end));
        }
        // A later line like its own starts another case.
        let header = lines[self.line].len();
        let mut has_cut = false;
        for words in &mut lines[self.line + 1..] {
            let is_as_long = |length: usize| {
                span.end <= length && (self.value - 1..=self.value).contains(&length)
            };
            let width = words.len();
            match &mut words[..] {
                [word] if word.len() == self.value && word.is_ascii() => {
                    drop(word.drain(span.clone()))
                }
                _ if is_as_long(width) && width > span.len() => drop(words.drain(span.clone())),
                _ if has_cut && width == header => return,
                _ => continue,
            }
            has_cut = true;
        }
    }

    /// Changes the later numbers that may be places among its items.
    fn renumber(&self, lines: &mut Lines, new: impl Fn(usize) -> usize) {
        for word in lines[self.line + 1..].iter_mut().flatten() {
            if let Some(place) = word.parse().ok().filter(|&place: &usize| place <= self.value) {
                *word = new(place).to_string();
            }
        }
    }

    /// Takes it for a number of vertices, and merges the ends of one edge.
    fn contractions(&self, lines: &Lines, all: &[Count]) -> impl Iterator<Item = Lines> {
        let beside = all.iter().filter(|other| other.line.abs_diff(self.line) <= 1);
        let runs = beside.flat_map(|count| count.runs.iter().map(move |run| (count, run.clone())));
        let edges = runs.flat_map(|(count, run)| run.take(MOST_COUNTS).map(move |it| (count, it)));
        edges.filter_map(move |(count, line)| {
            let end = |word: &String| word.parse().ok().filter(|&end: &usize| end <= self.value);
            let (kept, gone) =
                lines[line].iter().map_while(end).take(2).sorted().collect_tuple()?;
            let mut cut = lines.clone();
            cut.remove(Some(line).filter(|&line| line > self.line && kept < gone)?);
            let merged = |it| if it == gone { kept } else { it - usize::from(it > gone) };
            self.renumber(&mut cut, merged);
            if self.value > 3 {
                self.remove_columns(&mut cut, &(gone - 1..gone));
            }
            for Count { line, word, value, .. } in [self, count] {
                // The column that went may have been the other count.
                *cut.get_mut(*line)?.get_mut(*word)? = (value - 1).to_string();
            }
            Some(cut)
        })
    }
}

/// Keeps only the first case, or the last, or drops either. The first line may count the cases, or
/// the last may end them.
fn without_cases(lines: &Lines) -> impl Iterator<Item = Lines> {
    let count = lines.first().and_then(|first| first.join(" ").parse::<usize>().ok());
    let frames = [(1, 0), (0, 1), (0, 0)].into_iter();
    let frames = frames.filter(move |&(head, _)| lines.len() > 2 && (head == 0 || count > Some(1)));
    frames.flat_map(move |(head, tail)| {
        let end = lines.len() - tail;
        let starts = (head + 1..end).filter(move |&line| lines[line].len() == lines[head].len());
        let (early, late) = (starts.clone().take(MOST_STARTS), starts.rev().take(MOST_STARTS));
        let others = count.unwrap_or(1).saturating_sub(1);
        // The lines before and after the start of the second case, and of the last.
        let (before, after) = (move |start| head..start, move |start| start..end);
        let alone = early.clone().map(before).chain(late.clone().map(after)).zip(repeat(1));
        let dropped = early.map(after).chain(late.map(before)).zip(repeat(others));
        alone.chain(dropped).map(move |(kept, count)| {
            [&[vec![count.to_string()]][..head], &lines[kept], &lines[end..]].concat()
        })
    })
}

/// Lines that nothing counts.
fn without_lines(lines: &Lines) -> impl Iterator<Item = Lines> {
    let later = lines.get(1..).unwrap_or_default();
    spans(later.len()).map(|span| [&lines[..=span.start], &later[span.end..]].concat())
}

fn with_simpler_words(lines: &Lines, counts: &[Count]) -> impl Iterator<Item = Lines> {
    let places = (0..lines.len()).flat_map(|line| repeat(line).zip(0..lines[line].len()));
    let is_short = places.clone().count() <= MOST_WORDS_LOWERED;
    let ranked = counts.first().map(|first| ranked(lines, first.line + 1));
    let each = places.filter(move |_| is_short).flat_map(move |(line, word)| {
        let simpler = simpler(&lines[line][word]).into_iter();
        simpler.map(move |simpler| changed(lines, |cut| cut[line][word] = simpler))
    });
    // A line may have no set number of words.
    let fewer = (0..lines.len().min(MOST_COUNTS)).flat_map(move |line| {
        spans(lines[line].len()).map(move |span| changed(lines, |cut| drop(cut[line].drain(span))))
    });
    ranked.into_iter().chain(each).chain(fewer)
}

/// With 1, 2, 3... for the positive numbers from line `first` on, in the same order.
fn ranked(lines: &Lines, first: usize) -> Lines {
    let positive = |word: &String| word.parse::<u64>().ok().filter(|&number| number > 0);
    let numbers =
        lines[first..].iter().flatten().filter_map(positive).sorted().dedup().collect_vec();
    let mut cut = lines.clone();
    for word in cut[first..].iter_mut().flatten() {
        if let Some(number) = positive(word) {
            *word = numbers.partition_point(|&other| other <= number).to_string();
        }
    }
    cut
}

fn simpler(word: &str) -> Vec<String> {
    if let Some(number) = plain_number(word) {
        let nearer =
            [0, 1, 2, number / 10, number / 2, number - number.signum(), number.saturating_abs()];
        return nearer.iter().map(i64::to_string).collect();
    }
    let letters = word.chars().collect_vec();
    let without = |span: Range<usize>| letters[..span.start].iter().chain(&letters[span.end..]);
    spans(letters.len()).map(|span| without(span).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::smaller;

    #[test]
    fn a_cut_keeps_each_count_true() {
        let table = [
            ("4\n5 6 7 8\n", "2\n5 6\n"),
            ("4 1\n5 6\n7 8\n1 2\n3 4\n", "2 1\n5 6\n7 8\n"),
            ("3\n.#.\n...\n##.\n", "2\n.#\n..\n"),
            ("2\n1\n7\n2\n8 9\n", "1\n2\n8 9\n"),
            ("4\n1 2\n2 3\n3 4\n", "3\n1 2\n2 3\n"),
            ("1 7\n2 8\n0 0\n", "2 8\n0 0\n"),
        ];
        for (input, cut) in table {
            assert!(smaller(input).iter().any(|it| it == cut), "{input}");
        }
    }

    #[test]
    fn no_text_is_too_odd_to_cut_and_the_cuts_end() {
        let odd = ["", "\n", "0\n", "4294967295 2\n\n \n", "2\n가 나\n가나\n", "3\n3\n3\n3\n3"];
        for input in odd.into_iter().chain(["5 1 1 1 1 2\n1 2\n1 2\n"]) {
            let cuts = std::iter::successors(Some(input.to_owned()), |it| smaller(it).pop());
            assert!(cuts.take(1000).count() < 1000, "{input}");
        }
    }
}
