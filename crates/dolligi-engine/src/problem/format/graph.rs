//! Lines that are the edges of a graph, and what may be asked of it.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use crate::problem::Random;

/// Repairs are made in this order, so that none undoes an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum GraphRule {
    Tree,
    Connected,
    /// No edge joins a vertex to itself, or two vertices that another joins.
    Simple,
    /// No way along the edges, each from its first end to its second, comes back.
    Acyclic,
}

/// Its vertices count from 0.
pub struct Graph {
    pub vertices: usize,
    pub edges: Vec<(usize, usize)>,
}

impl Graph {
    pub(super) fn keeps(&self, rule: GraphRule) -> bool {
        match rule {
            GraphRule::Tree => {
                self.edges.len() + 1 == self.vertices && self.keeps(GraphRule::Connected)
            }
            GraphRule::Connected => {
                self.vertices <= self.edges.len() + 1 && self.components().0.len() <= 1
            }
            GraphRule::Simple => self.repeated().0.is_empty(),
            GraphRule::Acyclic => self.is_acyclic(),
        }
    }

    /// Changes as few edges as it takes, if there are enough of them and not too many.
    pub(super) fn repair(&mut self, rule: GraphRule, random: &mut Random) {
        // A problem may also ask for the lower end first.
        let is_ordered = self.edges.iter().all(|(from, to)| from <= to);
        match rule {
            _ if self.keeps(rule) => return,
            GraphRule::Tree | GraphRule::Connected => self.connect(random),
            GraphRule::Simple => self.simplify(random),
            GraphRule::Acyclic => {
                self.simplify(random);
                let ends = self.edges.iter().flat_map(|&(from, to)| [from, to]);
                let mut ranks = ends.sorted().dedup().collect_vec();
                let vertices = ranks.clone();
                random.shuffle(&mut ranks);
                let rank = |vertex| ranks[vertices.partition_point(|&other| other < vertex)];
                for edge in self.edges.iter_mut().filter(|(from, to)| rank(*from) > rank(*to)) {
                    *edge = (edge.1, edge.0);
                }
            }
        }
        if is_ordered {
            self.edges.iter_mut().for_each(|edge| *edge = unordered(*edge));
        }
    }

    /// A vertex of each connected part, and the edges that close a cycle.
    fn components(&self) -> (Vec<usize>, Vec<usize>) {
        let mut parents = (0..self.vertices).collect_vec();
        let mut joins = |&(from, to): &(usize, usize)| {
            let [from, to] = [from, to].map(|mut vertex| {
                while parents[vertex] != vertex {
                    parents[vertex] = parents[parents[vertex]];
                    vertex = parents[vertex];
                }
                vertex
            });
            parents[from] = to;
            from != to
        };
        let spare = self.edges.iter().positions(|edge| !joins(edge)).collect();
        ((0..self.vertices).filter(|&vertex| parents[vertex] == vertex).collect(), spare)
    }

    /// Spare edges chain the parts together, so a graph of many parts becomes a long path.
    fn connect(&mut self, random: &mut Random) {
        if self.vertices > self.edges.len() + 1 {
            return;
        }
        let (mut parts, spare) = self.components();
        random.shuffle(&mut parts);
        for (edge, link) in spare.into_iter().zip(parts.into_iter().tuple_windows()) {
            self.edges[edge] = link;
        }
    }

    /// The edges that are loops or repeats, and the pairs that are joined.
    fn repeated(&self) -> (Vec<usize>, HashSet<(usize, usize)>) {
        let mut joined = HashSet::new();
        let is_repeated =
            |&edge: &(usize, usize)| edge.0 == edge.1 || !joined.insert(unordered(edge));
        (self.edges.iter().positions(is_repeated).collect(), joined)
    }

    fn simplify(&mut self, random: &mut Random) {
        let ((repeated, mut joined), count) = (self.repeated(), self.vertices);
        let mut vertex = || random.between(0..=count.saturating_sub(1));
        // Chance soon finds a free pair, unless the graph is nearly complete.
        let drawn = std::iter::repeat_with(|| (vertex(), vertex())).take(4 * repeated.len());
        let pairs = drawn.chain(iproduct!(0..count, 0..count));
        let free = pairs.filter(|&pair| pair.0 != pair.1 && joined.insert(unordered(pair)));
        for (edge, pair) in repeated.into_iter().zip(free) {
            self.edges[edge] = pair;
        }
    }

    /// Takes away vertices that no edge enters, until none is left or only cycles are.
    fn is_acyclic(&self) -> bool {
        let mut onward = self.edges.iter().copied().into_group_map();
        let mut entering = self.edges.iter().counts_by(|edge| edge.1);
        let mut free = onward.keys().copied().filter(|it| !entering.contains_key(it)).collect_vec();
        while let Some(vertex) = free.pop() {
            for next in onward.remove(&vertex).unwrap_or_default() {
                let count = entering.entry(next).or_default();
                *count -= 1;
                free.extend((*count == 0).then_some(next));
            }
        }
        onward.is_empty()
    }
}

fn unordered((from, to): (usize, usize)) -> (usize, usize) {
    (from.min(to), from.max(to))
}
