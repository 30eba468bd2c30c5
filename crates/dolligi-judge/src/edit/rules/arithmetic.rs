//! Edits of numbers, indexes and divisions.

use itertools::Itertools;
use tree_sitter::Node;

use super::{edit, replace};
use crate::edit::{Edit, Holds, Program, Splice, apply_within};
use crate::tree::{self, Binary, Binding, Call, Subscript, field};

pub fn other_constant(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let text = program.text_of(node);
    let truths = [("true", "false"), ("false", "true"), ("True", "False"), ("False", "True")];
    if let Some((_, other)) = truths.into_iter().find(|(truth, _)| *truth == text) {
        let parent = node.parent()?;
        let is_endless_loop =
            tree::without_parentheses(parent) == node && tree::is_loop(parent.parent()?);
        return (!is_endless_loop).then(|| vec![replace(3, node, other)]);
    }
    let number = i64::from(text.parse::<i32>().ok().filter(|_| tree::is_integer(node))?);
    let parent = node.parent()?;
    if matches!(parent.kind(), "array_declarator" | "switch_label") || tree::is_case(parent) {
        return None;
    }
    let starts = Binding::of(parent).and_then(|it| program.variable(it.target));
    let further = match number {
        // The largest so far may have to start below every value.
        0 if starts.is_some_and(|it| !it.is_counter) => vec![(-1_000_000_000, 3)],
        1 | -1 => vec![(-number, 5)],
        2..=9 => vec![(number + 2, 6), (number - 2, 6), (number * 2, 6)],
        50..100_000_000 => vec![(1_000_000_000, 5)],
        _ => Vec::new(),
    };
    let is_under = |operators| Binary::of(parent).is_some_and(|it| it.is(operators));
    let is_term = is_under(&["+", "-"]) && field(parent, "right") == Some(node);
    let is_negated = parent.kind().starts_with("unary");
    let other_number = |(other, cost)| match other {
        0 if is_negated => Some(replace(cost, parent, "0")),
        0 if is_term || is_under(&["/", "%"]) => None,
        ..0 if is_term || is_negated => None,
        ..0 => Some(replace(cost + 2, node, other.to_string())),
        _ => Some(replace(cost, node, other.to_string())),
    };
    let others = [(number + 1, 3), (number - 1, 3)].into_iter().chain(further);
    // A size may have been taken from the sample.
    let sizes = program.sizes_at(node).into_iter().take(2).filter(|_| (3..=8).contains(&number));
    Some(others.filter_map(other_number).chain(sizes.map(|size| replace(5, node, size))).collect())
}

/// The integers directly under `node` that could be off by one, with the cost of each.
fn adjustable<'a>(program: &Program<'a>, node: Node<'a>) -> Vec<(Node<'a>, u32)> {
    let at = |cost: u32, nodes: Vec<Node<'a>>| nodes.into_iter().map(|it| (it, cost)).collect();
    if let Some(value) = index_or_value(node) {
        return vec![(value, 4)];
    }
    if let Some(call) = Call::of(node) {
        return match program.text_of(call.name) {
            "range" => at(3, call.arguments),
            // It takes variables, so a sum would not compile.
            "swap" => Vec::new(),
            _ => at(5, call.arguments),
        };
    }
    match (Binary::of(node), node.kind()) {
        (Some(binary), _) if binary.is_comparison() => vec![(binary.right, 4), (binary.left, 6)],
        (Some(binary), _) if binary.is(&["%"]) => vec![(binary.left, 4), (binary.right, 6)],
        (Some(binary), _) if binary.is(&["*", "/", "//"]) => at(6, vec![binary.left, binary.right]),
        (_, "dimensions_expr" | "slice" | "comparison_operator") => at(4, tree::parts(node)),
        (_, "expression_list" | "tuple" | "return_statement") => at(5, tree::parts(node)),
        _ => Vec::new(),
    }
}

fn index_or_value(node: Node<'_>) -> Option<Node<'_>> {
    Subscript::of(node).map(|it| it.index).or_else(|| Some(Binding::of(node)?.value))
}

pub fn off_by_one(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let is_factor = Binary::of(node).is_some_and(|binary| binary.is_arithmetic());
    let is_argument = Call::of(node).is_some_and(|it| program.text_of(it.name) != "range");
    let mut edits = Vec::new();
    for (outer, cost) in adjustable(program, node) {
        let value = tree::without_parentheses(outer);
        let sum = Binary::of(value).filter(|it| it.is(&["+", "-"]));
        // If it ends in a number, a change of that number does the same.
        if tree::is_integer(sum.map_or(value, |it| it.right)) || !program.is_integer_valued(value) {
            continue;
        }
        let is_shift = Binary::of(value).is_some_and(|it| it.is(&["<<"]));
        let text = if is_shift { program.operand(value) } else { program.text_of(value).into() };
        let (open, close) = if is_factor && value == outer { ("(", ")") } else { ("", "") };
        let moved = |sign| replace(cost, value, format!("{open}{text} {sign} 1{close}"));
        edits.extend(['-', '+'].map(moved));
        if is_argument || node.kind() == "slice" {
            edits.push(replace(5, value, format!("-{}", program.operand(value))));
        }
    }
    Some(edits)
}

/// Takes an index, or a sum that may become one, modulo a size.
pub fn wrap(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let whole = index_or_value(node)?;
    let is_pair = matches!(whole.kind(), "tuple" | "expression_list");
    let mut edits = Vec::new();
    for value in if is_pair { tree::parts(whole) } else { vec![whole] } {
        let binary = Binary::of(value).filter(|_| program.is_integer_valued(value));
        let Some(binary @ Binary { left, right, .. }) = binary else { continue };
        if binary.is(&["%"]) && !program.is_python() {
            // The remainder of a negative number is negative.
            let dividend = program.text_of(tree::without_parentheses(left));
            edits.push(replace(3, left, format!("({dividend} + {})", program.operand(right))));
        }
        let (sum, is_step) = (program.text_of(value), Subscript::of(right).is_some());
        let can_be_negative = !program.is_python() && (is_step || binary.is(&["-"]));
        let sizes = program.sizes_at(value).into_iter().filter(|_| binary.is(&["+", "-"]));
        // Columns wrap more often than rows.
        for (size, cost) in sizes.zip(if is_step { [4, 2] } else { [6, 4] }) {
            let lift = if can_be_negative { format!(" + {size}") } else { String::new() };
            edits.push(replace(cost, value, format!("({sum}{lift}) % {size}")));
            edits.push(replace(cost + 2, value, format!("({sum} - 1{lift}) % {size} + 1")));
        }
    }
    Some(edits)
}

fn division(node: Node<'_>) -> Option<Binary<'_>> {
    let binary = Binary::of(node).or(Binary::assignment(node))?;
    (binary.is(&["/", "//", "/=", "//="]) && !tree::is_integer(binary.right)).then_some(binary)
}

pub fn guard_division(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let divisor = division(node)?.right;
    let count = program.text_of(tree::without_parentheses(divisor));
    let guarded = match () {
        () if program.is_python() => format!("({count} or 1)"),
        () if program.is_java() => format!("Math.max({count}, 1)"),
        () => format!("({count} != 0 ? {count} : 1)"),
    };
    Some(vec![replace(2, divisor, guarded)])
}

/// Divides as real numbers, and keeps the quotient as one.
pub fn real_division(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let Binding { target, value } = Binding::of(node).filter(|_| !program.is_python())?;
    let variable = program.variable(target)?;
    let Binary { left, right, .. } = tree::descendants(value).into_iter().find_map(division)?;
    let dividend = program.operand(field(left, "value").unwrap_or(left));
    let real =
        Splice::replacing(value, format!("(double) {dividend} / {}", program.text_of(right)));
    let declaration = variable.declaration;
    let retyped = match tree::fields(declaration, "declarator")[..] {
        _ if variable.holds != Holds::Integer => None,
        [_] => Some(Splice::replacing(field(declaration, "type")?, "double")),
        [.., before, own] if tree::contains(own, variable.identifier) => {
            let next = format!(";{}double ", program.separator(declaration));
            Some(Splice::new(before.end_byte()..own.start_byte(), next))
        }
        _ => return None,
    };
    Some(vec![edit(2, [real].into_iter().chain(retyped))])
}

/// Takes the number of turns modulo each ring's length, after which the ring is back where it began.
pub fn ring_length(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let [rows, columns, steps] = program.sizes[..] else { return None };
    let bound = bound_of(node).filter(|bound| program.text_of(*bound) == steps)?;
    let remainder = |ring: &str| {
        Splice::replacing(bound, format!("{steps} % (2 * ({rows} + {columns} - 4 * {ring}) - 4)"))
    };
    // Any earlier remainder was taken by one length for all rings.
    let is_remainder = |statement: &Node| {
        let assignment = tree::expression_of(*statement).and_then(Binary::assignment);
        assignment.is_some_and(|it| program.text_of(it.left) == steps)
            && program.text_of(*statement).contains('%')
    };
    let removals =
        program.all(tree::is_statement).filter(is_remainder).map(|it| program.remove(it));
    let with = |splices: Vec<Splice>| edit(3, splices.into_iter().chain(removals.clone()));

    // Each ring is turned R times.
    let outer = program.visible_at(node).into_iter().filter(|it| it.is_integer());
    let rings = outer.filter(|it| it.is_counter || it.is_parameter());
    let rings = rings.filter(|it| !tree::contains(node, it.identifier));
    // Or all rings are turned once, R times over, and the two loops must change places.
    let exchanged = || {
        let [inner] = tree::statements(tree::body_of(node)?)[..] else { return None };
        let ring = program.declared_in(inner).find(|it| it.is_counter && tree::is_loop(inner))?;
        let (outer, inner) = (header_of(node)?, header_of(inner)?);
        let turns = apply_within(program.text, outer.clone(), [&remainder(ring.name)]);
        Some(vec![Splice::new(outer, &program.text[inner.clone()]), Splice::new(inner, turns)])
    };
    Some(rings.map(|ring| vec![remainder(ring.name)]).chain(exchanged()).map(with).collect())
}

/// A loop's `n` in `i < n`, `i <= n` or `range(n)`.
fn bound_of(node: Node<'_>) -> Option<Node<'_>> {
    match tree::is_loop(node).then(|| tree::condition_of(node))? {
        Some(condition) => Some(Binary::of(condition)?.right),
        None => Call::of(field(node, "right")?)?.arguments.pop(),
    }
}

/// A loop up to its closing parenthesis or its colon.
fn header_of(node: Node) -> Option<std::ops::Range<usize>> {
    let children = node.children(&mut node.walk()).collect_vec();
    let end = children.into_iter().rfind(|child| matches!(child.kind(), ")" | ":"))?;
    Some(node.start_byte()..end.end_byte())
}
