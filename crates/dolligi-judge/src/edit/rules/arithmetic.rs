//! Edits of numbers, indexes and divisions.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::{Kind, Splice};
use crate::edit::variables::Holds;
use crate::tree::{self, Binary, Binding, Call, Subscript, ancestors, field};

pub const RULES: &[Rule] =
    &[other_constant, other_truth, off_by_one, wrap, guard_division, real_division];

fn other_constant<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let number: i32 = tree::is_integer(node).then(|| program.text_of(node))?.parse().ok()?;
    let number = i64::from(number);
    let parent = node.parent()?;
    if parent.kind() == "array_declarator"
        || parent.kind() == "switch_label"
        || tree::is_case(parent)
    {
        return None;
    }
    let is_term = Binary::of(parent).is_some_and(|it| it.is(&["+", "-"]) && it.right == node);
    let is_negated = parent.kind().starts_with("unary");
    let mut others = vec![(number + 1, 3), (number - 1, 3)];
    match number {
        // The largest so far may have to start below every value.
        0 if Binding::of(parent)
            .is_some_and(|it| program.variable(it.target).is_some_and(|it| !it.is_counter)) =>
        {
            others.push((-1_000_000_000, 3))
        }
        1 | -1 => others.push((-number, 5)),
        2..=9 => others.extend([(number + 2, 6), (number - 2, 6), (number * 2, 6)]),
        50.. if number < 100_000_000 => others.push((1_000_000_000, 5)),
        _ => {}
    }
    for (other, cost) in others {
        let is_clumsy = is_term && other <= 0 || is_negated && other < 0;
        if other == 0 && is_negated {
            edits.replace(Kind::Constant, cost, parent, "0");
        } else if !is_clumsy
            && !Binary::of(parent).is_some_and(|it| it.is(&["/", "%"]) && other == 0)
        {
            let cost = if other < 0 { cost + 2 } else { cost };
            edits.replace(Kind::Constant, cost, node, other.to_string());
        }
    }
    // A size may have been taken from the sample.
    if (3..=8).contains(&number) {
        for size in program.sizes_at(node).into_iter().take(2) {
            edits.replace(Kind::Name, 5, node, size);
        }
    }
    Some(())
}

fn other_truth<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let other = match edits.program.text_of(node) {
        "true" => "false",
        "false" => "true",
        "True" => "False",
        "False" => "True",
        _ => return None,
    };
    let is_endless_loop = tree::is_loop(ancestors(node).find(|it| tree::is_statement(*it))?)
        && tree::without_parentheses(node.parent()?) == node;
    if !is_endless_loop {
        edits.replace(Kind::Constant, 3, node, other);
    }
    Some(())
}

/// The integers directly under `node` that could be off by one, with the cost of each.
fn adjustable<'a>(program: &Program<'a>, node: Node<'a>) -> Vec<(Node<'a>, u32)> {
    let at = |cost: u32, nodes: Vec<Node<'a>>| nodes.into_iter().map(|it| (it, cost)).collect();
    if let Some(subscript) = Subscript::of(node) {
        return at(4, vec![subscript.index]);
    }
    if let Some(call) = Call::of(node) {
        return match program.text_of(call.name) {
            "range" => at(3, call.arguments),
            // It takes variables, so a sum would not compile.
            "swap" => Vec::new(),
            _ => at(5, call.arguments),
        };
    }
    if let Some(binding) = Binding::of(node) {
        return at(4, vec![binding.value]);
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

fn off_by_one<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let is_factor = Binary::of(node).is_some_and(|binary| binary.is_arithmetic());
    for (outer, cost) in adjustable(program, node) {
        let value = tree::without_parentheses(outer);
        let binary = Binary::of(value);
        // A change of that number does the same.
        let ends_in_number = tree::is_integer(value)
            || binary.is_some_and(|it| it.is(&["+", "-"]) && tree::is_integer(it.right));
        if ends_in_number || !program.is_integer_valued(value) {
            continue;
        }
        let text = match binary {
            Some(binary) if binary.is(&["<<"]) => program.operand(value),
            _ => program.text_of(value).to_owned(),
        };
        for sign in ['-', '+'] {
            let sum = format!("{text} {sign} 1");
            let sum = if is_factor && value == outer { format!("({sum})") } else { sum };
            edits.replace(Kind::OffByOne, cost, value, sum);
        }
        let is_argument = Call::of(node).is_some_and(|it| program.text_of(it.name) != "range");
        if is_argument || node.kind() == "slice" {
            edits.replace(Kind::Negation, 5, value, format!("-{}", program.operand(value)));
        }
    }
    Some(())
}

/// Takes an index, or a sum that may become one, modulo a size.
fn wrap<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let values = match (Subscript::of(node), Binding::of(node)) {
        (Some(subscript), _) => vec![subscript.index],
        (_, Some(Binding { value, .. })) if matches!(value.kind(), "tuple" | "expression_list") => {
            tree::parts(value)
        }
        (_, Some(binding)) => vec![binding.value],
        _ => return None,
    };
    for value in values.into_iter().filter(|value| program.is_integer_valued(*value)) {
        let Some(binary) = Binary::of(value) else { continue };
        if binary.is(&["%"]) && !program.is_python() {
            // The remainder of a negative number is negative.
            let dividend = tree::without_parentheses(binary.left);
            let sum =
                format!("({} + {})", program.text_of(dividend), program.operand(binary.right));
            edits.replace(Kind::Wrap, 3, binary.left, sum);
        }
        if !binary.is(&["+", "-"]) {
            continue;
        }
        let sum = program.text_of(value);
        let is_step = Subscript::of(binary.right).is_some();
        let can_be_negative = !program.is_python() && (is_step || binary.is(&["-"]));
        for (place, size) in program.sizes_at(value).into_iter().enumerate().take(2) {
            // Columns wrap more often than rows.
            let cost = if place == 1 { 4 } else { 6 } - 2 * u32::from(is_step);
            let lift = if can_be_negative { format!(" + {size}") } else { String::new() };
            edits.replace(Kind::Wrap, cost, value, format!("({sum}{lift}) % {size}"));
            edits.replace(Kind::Wrap, cost + 2, value, format!("({sum} - 1{lift}) % {size} + 1"));
        }
    }
    Some(())
}

fn division(node: Node<'_>) -> Option<Binary<'_>> {
    let binary = Binary::of(node).or(Binary::assignment(node))?;
    let is_division = binary.is(&["/", "//", "/=", "//="]) && !tree::is_integer(binary.right);
    is_division.then_some(binary)
}

fn guard_division<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let divisor = division(node)?.right;
    let count = program.text_of(tree::without_parentheses(divisor));
    let guarded = match () {
        () if program.is_python() => format!("({count} or 1)"),
        () if program.is_java() => format!("Math.max({count}, 1)"),
        () => format!("({count} != 0 ? {count} : 1)"),
    };
    edits.replace(Kind::GuardDivision, 2, divisor, guarded);
    Some(())
}

/// Divides as real numbers, and keeps the quotient as one.
fn real_division<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let Binding { target, value } = Binding::of(node).filter(|_| !program.is_python())?;
    let variable = program.variable(target)?;
    let quotient = tree::descendants(value).into_iter().find_map(division)?;
    let dividend = field(quotient.left, "value").unwrap_or(quotient.left);
    let real =
        format!("(double) {} / {}", program.operand(dividend), program.text_of(quotient.right));
    let mut splices = vec![Splice::new(value.byte_range(), real)];
    if variable.holds == Holds::Integer {
        let declaration = variable.declaration;
        let declarators =
            declaration.children_by_field_name("declarator", &mut declaration.walk()).collect_vec();
        let own = declarators.iter().position(|it| tree::contains(*it, variable.identifier))?;
        let type_name = field(declaration, "type")?;
        if own + 1 != declarators.len() {
            return None;
        }
        splices.push(match own {
            0 => Splice::new(type_name.byte_range(), "double"),
            _ => {
                let comma = declarators[own - 1].end_byte()..declarators[own].start_byte();
                Splice::new(comma, format!(";{}double ", program.separator(declaration)))
            }
        });
    }
    edits.add(Kind::RealDivision, 2, splices);
    Some(())
}
