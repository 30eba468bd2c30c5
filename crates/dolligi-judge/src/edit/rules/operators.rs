//! Edits of operators and conditions.

use tree_sitter::Node;

use super::replace;
use crate::edit::{Edit, Program};
use crate::tree::{self, Binary, Call, field};

/// Methods and functions that do the same at the other end, or in the other direction.
const OPPOSITES: [(&str, &str); 12] = [
    ("min", "max"),
    ("append", "appendleft"),
    ("pop", "popleft"),
    ("push_back", "push_front"),
    ("pop_back", "pop_front"),
    ("back", "front"),
    ("addLast", "addFirst"),
    ("offerLast", "offerFirst"),
    ("pollLast", "pollFirst"),
    ("removeLast", "removeFirst"),
    ("permutations", "combinations"),
    ("any", "all"),
];

/// What may have been meant in place of `operator`, with each one's cost.
fn alternatives(operator: &str, is_python: bool) -> &'static [(&'static str, u32)] {
    match operator {
        "<" => &[("<=", 2), (">", 4), (">=", 5), ("!=", 7), ("==", 7)],
        "<=" => &[("<", 2), (">=", 4), ("==", 4), (">", 5)],
        ">" => &[(">=", 2), ("<", 4), ("!=", 5), ("<=", 5), ("==", 7)],
        ">=" => &[(">", 2), ("<=", 4), ("==", 4), ("<", 5)],
        "==" => &[("!=", 3), (">=", 5), ("<=", 5)],
        "!=" => &[("==", 3), (">", 6), ("<", 6)],
        "+" => &[("-", 3), ("*", 6)],
        "-" => &[("+", 3)],
        "*" if is_python => &[("+", 5), ("//", 6), ("**", 6)],
        "*" => &[("+", 5), ("/", 6)],
        "/" if is_python => &[("//", 3), ("*", 6), ("%", 6)],
        "/" => &[("%", 5), ("*", 6)],
        "//" => &[("/", 2), ("%", 5), ("*", 6)],
        "%" if is_python => &[("//", 5)],
        "%" => &[("/", 5)],
        "^" if is_python => &[("**", 2)],
        "&&" => &[("||", 3)],
        "||" => &[("&&", 3)],
        "and" => &[("or", 3)],
        "or" => &[("and", 3)],
        "++" => &[("--", 4)],
        "--" => &[("++", 3)],
        "+=" => &[("-=", 4), ("=", 4)],
        "-=" => &[("+=", 3), ("=", 6)],
        "*=" => &[("+=", 4)],
        "//=" => &[("/=", 2), ("%=", 5)],
        "|=" => &[("=", 6)],
        "=" => &[("+=", 5), ("-=", 7)],
        _ => &[],
    }
}

pub fn other_operator(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let mut edits = Vec::new();
    if let Some(binary) = Binary::assignment(node).or(Binary::of(node)) {
        let (parent, operator) = (node.parent()?, binary.operator);
        let is_statement = parent.kind() == "expression_statement";
        let is_value =
            !is_statement && Binary::assignment(parent).is_none() && !tree::is_loop(parent);
        match operator.kind() {
            "=" if is_value => edits.push(replace(1, operator, "==")),
            "==" if is_statement => edits.push(replace(1, operator, "=")),
            _ => {}
        }
        // Only numbers can be added to, ordered or divided. Java joins text with `+`.
        let [left, right] = [binary.left, binary.right].map(|it| program.is_integer_valued(it));
        match operator.kind() {
            "=" if !left => return Some(edits),
            "/" if !(left && right || program.is_python()) => return None,
            "+" if !(left && right) && program.is_java() => return None,
            "==" if !(left || right) => {
                return Some([edits, vec![replace(3, operator, "!=")]].concat());
            }
            "!=" if !(left || right) => return Some(vec![replace(3, operator, "==")]),
            _ => {}
        }
    } else if !matches!(node.kind(), "update_expression" | "comparison_operator") {
        return None;
    }
    // `i < n` reads better than `i <= n - 1`.
    let ends_one_short = program.text_of(node).replace(' ', "").ends_with("-1");
    for operator in node.children(&mut node.walk()).filter(|child| !child.is_named()) {
        for &(other, cost) in alternatives(operator.kind(), program.is_python()) {
            let is_clumsy = ends_one_short && cost == 2 && other.starts_with(['<', '>']);
            edits.push(replace(cost + u32::from(is_clumsy), operator, other));
        }
    }
    Some(edits)
}

pub fn opposite_call(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let name = Call::of(node)?.name;
    let mut both_ways = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    let (_, opposite) = both_ways.find(|(one, _)| *one == program.text_of(name))?;
    // Only a double-ended queue has both ends, and an edit that does not compile costs a build.
    let needs_deque = opposite.ends_with("left") || opposite.ends_with("_front");
    let has_it =
        program.text.contains("deque") && opposite.ends_with("left") == program.is_python();
    (!needs_deque || has_it).then(|| vec![replace(4, name, opposite)])
}

pub fn negate_condition(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let conditions = match Binary::of(node).filter(Binary::is_logical) {
        Some(binary) => vec![binary.left, binary.right],
        None => vec![tree::condition_of(node).filter(|_| node.kind() != "switch_expression")?],
    };
    let not = if program.is_python() { "not " } else { "!" };
    let mut edits = Vec::new();
    for condition in conditions {
        let operand = program.operand(condition);
        let is_plain = Binary::of(condition).is_none_or(|binary| binary.is_arithmetic())
            && Binary::assignment(condition).is_none();
        let is_constant = operand.eq_ignore_ascii_case("true") || tree::is_integer(condition);
        if is_plain && !is_constant && !operand.starts_with(not) {
            edits.push(replace(4, condition, format!("{not}{operand}")));
            // -1 counts as true.
            let positive = replace(5, condition, format!("{operand} > 0"));
            edits.extend(program.is_integer_valued(condition).then_some(positive));
        }
    }
    Some(edits)
}

/// Keeps one operand alone: `!a`, `-a`, `a && b` and `a + b` all become `a`.
pub fn drop_operand(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let keep = |cost, operand| replace(cost, node, program.text_of(operand));
    if matches!(node.kind(), "unary_expression" | "unary_operator" | "not_operator") {
        return Some(vec![keep(3, field(node, "argument").or(field(node, "operand"))?)]);
    }
    let binary @ Binary { left, right, .. } = Binary::of(node)?;
    if binary.is_logical() {
        Some(vec![keep(5, left), keep(5, right)])
    } else if binary.is(&["+", "-"]) && program.text_of(right) == "1" {
        Some(vec![keep(2, left)])
    } else {
        let is_number = binary.is_arithmetic() && program.is_integer_valued(node);
        is_number.then(|| vec![keep(6, left), keep(7, right)])
    }
}
