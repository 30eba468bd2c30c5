//! Edits of operators and conditions.

use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::splice::Kind;
use crate::tree::{self, Binary, Call, field};

pub const RULES: &[Rule] =
    &[other_operator, opposite_call, negate_condition, drop_prefix, drop_operand, swap_operands];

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

fn other_operator<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let is_statement = node.parent()?.kind() == "expression_statement";
    if let Some(binary) = Binary::assignment(node).or(Binary::of(node)) {
        let is_chained = Binary::assignment(node.parent()?).is_some();
        if binary.is(&["="]) && !is_statement && !is_chained && !tree::is_loop(node.parent()?) {
            edits.replace(Kind::Operator, 1, binary.operator, "==");
        }
        if binary.is(&["=="]) && is_statement {
            edits.replace(Kind::Operator, 1, binary.operator, "=");
        }
        let is_numeric = [binary.left, binary.right].map(|it| program.is_integer_valued(it));
        if binary.is(&["="]) && !is_numeric[0] {
            return None;
        }
        if binary.is(&["/"]) && is_numeric != [true; 2] && !program.is_python() {
            return None;
        }
        // Java's text is joined with `+`, and its objects have no order.
        if program.is_java() && binary.is(&["+"]) && is_numeric != [true; 2] {
            return None;
        }
        if binary.is(&["==", "!="]) && !is_numeric.contains(&true) {
            let opposite = if binary.is(&["=="]) { "!=" } else { "==" };
            edits.replace(Kind::Operator, 3, binary.operator, opposite);
            return None;
        }
    } else if !matches!(node.kind(), "update_expression" | "comparison_operator") {
        return None;
    }
    for operator in node.children(&mut node.walk()).filter(|child| !child.is_named()) {
        for &(other, cost) in alternatives(operator.kind(), program.is_python()) {
            let is_bound = cost == 2 && other.starts_with(['<', '>']);
            let kind = if is_bound { Kind::Bound } else { Kind::Operator };
            // `i < n` reads better than `i <= n - 1`.
            let is_clumsy = is_bound && program.text_of(node).replace(' ', "").ends_with("-1");
            edits.replace(kind, cost + u32::from(is_clumsy), operator, other);
        }
    }
    Some(())
}

fn opposite_call<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let name = Call::of(node)?.name;

    let mut both_ways = OPPOSITES.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    let (_, opposite) = both_ways.find(|(one, _)| *one == edits.program.text_of(name))?;
    // Only a double-ended queue has both ends, and an edit that does not compile costs a build.
    let needs_deque = opposite.ends_with("left") || opposite.ends_with("_front");
    if !needs_deque
        || edits.program.text.contains("deque")
            && opposite.ends_with("left") == edits.program.is_python()
    {
        edits.replace(Kind::Operator, 4, name, opposite);
    }
    Some(())
}

fn negate_condition<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let conditions = match Binary::of(node).filter(Binary::is_logical) {
        Some(binary) => vec![binary.left, binary.right],
        None => vec![tree::condition_of(node)?],
    };
    for condition in conditions {
        let is_plain = Binary::of(condition).is_none_or(|binary| binary.is_arithmetic())
            && Binary::assignment(condition).is_none();
        let text = edits.program.text_of(condition);
        let is_negated = text.starts_with('!') || text.starts_with("not ");
        let is_constant = text.eq_ignore_ascii_case("true") || tree::is_integer(condition);
        if is_plain && !is_negated && !is_constant && node.kind() != "switch_expression" {
            let not = if edits.program.is_python() { "not " } else { "!" };
            let operand = edits.program.operand(condition);
            edits.replace(Kind::Negation, 4, condition, format!("{not}{operand}"));
            if edits.program.is_integer_valued(condition) {
                // -1 counts as true.
                edits.replace(Kind::Bound, 5, condition, format!("{operand} > 0"));
            }
        }
    }
    Some(())
}

/// `!a`, `not a` and `-a` become `a`.
fn drop_prefix<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    if matches!(node.kind(), "unary_expression" | "unary_operator" | "not_operator") {
        let operand = field(node, "argument").or(field(node, "operand"))?;
        edits.replace(Kind::Negation, 3, node, edits.program.text_of(operand));
    }
    Some(())
}

fn drop_operand<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let binary = Binary::of(node)?;
    let [left, right] = [binary.left, binary.right].map(|operand| program.text_of(operand));
    if binary.is_logical() {
        edits.replace(Kind::DropOperand, 5, node, left);
        edits.replace(Kind::DropOperand, 5, node, right);
    } else if binary.is(&["+", "-"]) && right == "1" {
        edits.replace(Kind::OffByOne, 2, node, left);
    } else if binary.is_arithmetic() && program.is_integer_valued(node) {
        edits.replace(Kind::DropOperand, 6, node, left);
        edits.replace(Kind::DropOperand, 7, node, right);
    }
    Some(())
}

fn swap_operands<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let binary = Binary::of(node).or(Binary::assignment(node))?;
    let is_same_sort = binary.left.kind() == binary.right.kind()
        && tree::Subscript::root(binary.left).1 == tree::Subscript::root(binary.right).1;
    let joins_lists = program.is_python() && binary.is(&["+"]) && !program.is_integer_valued(node);
    let copies_cell = binary.is(&["="]) && tree::Subscript::of(binary.left).is_some();
    if is_same_sort && (binary.is(&["-", "/", "//", "%"]) || joins_lists || copies_cell) {
        edits.swap(5, binary.left, binary.right);
    }
    Some(())
}
