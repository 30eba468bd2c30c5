//! Takes the number of turns modulo each ring's length.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::splice::{Kind, Splice, apply_within};

use crate::edit::variables::Variable;
use crate::tree::{self, Binary, Call, field};

pub const RULES: &[Rule] = &[modulo_ring_length];

/// A ring is back where it began after as many steps as it has cells.
fn modulo_ring_length<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let [rows, columns, steps] = program.sizes[..] else { return None };
    let length = |ring: &str| format!("(2 * ({rows} + {columns} - 4 * {ring}) - 4)");
    let repeated = tree::is_loop(node).then_some(node)?;
    let bound = bound_of(repeated).filter(|bound| program.text_of(*bound) == steps)?;

    // Each ring is turned R times. Any earlier remainder was taken by one length for all of them.
    let is_remainder = |statement: &&Node| {
        let assignment = tree::expression_of(**statement).and_then(Binary::assignment);
        assignment.is_some_and(|it| program.text_of(it.left) == steps)
            && program.text_of(**statement).contains('%')
    };
    let removals = program.nodes.iter().filter(is_remainder).map(|it| program.remove(*it));
    let removals = removals.collect_vec();
    let rings = program.visible_at(repeated).into_iter().filter(|variable| {
        let is_parameter =
            variable.declaration.kind() == "parameters" || tree::is_function(variable.declaration);
        variable.is_integer() && (variable.is_counter || is_parameter)
    });
    for ring in rings.filter(|ring| !tree::contains(repeated, ring.identifier)) {
        let remainder = Splice::new(bound.byte_range(), format!("{steps} % {}", length(ring.name)));
        edits.add(Kind::RingPeriod, 3, [vec![remainder], removals.clone()].concat());
    }

    // All rings are turned once, R times over: the two loops change places.
    let [inner] = tree::statements(tree::body_of(repeated)?)[..] else { return None };
    let is_ring = |it: &&Variable| it.is_counter && tree::contains(inner, it.identifier);
    let ring = program.variables.iter().find(is_ring).filter(|_| tree::is_loop(inner))?;
    let (outer_header, inner_header) = (header_of(repeated)?, header_of(inner)?);
    let remainder = Splice::new(bound.byte_range(), format!("{steps} % {}", length(ring.name)));
    let steps_header = apply_within(program.text, outer_header.clone(), [&remainder]);
    let exchanged = vec![
        Splice::new(outer_header, &program.text[inner_header.clone()]),
        Splice::new(inner_header, steps_header),
    ];
    edits.add(Kind::RingPeriod, 3, [exchanged, removals].concat());
    Some(())
}

/// The `n` of `i < n`, `i <= n` or `range(n)`.
fn bound_of(repeated: Node<'_>) -> Option<Node<'_>> {
    match tree::condition_of(repeated) {
        Some(condition) => Some(Binary::of(condition)?.right),
        None => Call::of(field(repeated, "right")?)?.arguments.last().copied(),
    }
}

/// A loop up to its closing parenthesis or its colon.
fn header_of(repeated: Node) -> Option<std::ops::Range<usize>> {
    let children = repeated.children(&mut repeated.walk()).collect_vec();
    let end = children.into_iter().rfind(|child| matches!(child.kind(), ")" | ":"))?;
    Some(repeated.start_byte()..end.end_byte())
}
