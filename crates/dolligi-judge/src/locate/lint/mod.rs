//! Slips that the syntax tree shows. Each rule is narrow, so that it is silent on harmless code.

#[cfg(test)]
mod tests;

use itertools::Itertools;
use tree_sitter::Node;

use crate::edit::Program;
use crate::facts::{Clue, Place, Slip};
use crate::language::Language;
use crate::syntax::{self, line_of};
use crate::tree::{self, Binary, Binding, Subscript, descendants, field, function_around};

/// A rule looks at one node, and says what is wrong with it.
type Rule = fn(&Program, Node) -> Option<Slip>;

pub fn places(language: Language, text: &str) -> Vec<Place> {
    let Some(tree) = syntax::parse(language, text) else { return Vec::new() };
    let program = Program::new(language, text, &tree);
    let rules: &[Rule] = match language {
        Language::Python | Language::Pypy => &[shared_rows, hidden_global, alias],
        Language::Java => &[alias],
        _ => &[],
    };
    let nodes = program.all(|node| node.is_named() && !node.has_error());
    let place =
        |(rule, node): (&Rule, _)| Some(Clue::Lint(rule(&program, node)?).at(line_of(node)));
    rules.iter().cartesian_product(nodes).filter_map(place).collect()
}

/// `[[0] * m] * n`, whose cells are then written.
fn shared_rows(program: &Program, node: Node) -> Option<Slip> {
    let repeated = |product| {
        let Binary { left, right, .. } = Binary::of(product).filter(|it| it.is(&["*"]))?;
        [left, right].into_iter().find(|it| it.kind() == "list")
    };
    let (name, value) = binding(program, node)?;
    let [row] = tree::parts(repeated(value)?)[..] else { return None };
    let is_list = matches!(row.kind(), "list" | "list_comprehension") || repeated(row).is_some();
    let writes = writes(program, &program.nodes);
    let is_shared = is_list && writes.contains(&(name, 2)) && !writes.contains(&(name, 1));
    is_shared.then(|| Slip::SharedRows { name: name.into() })
}

/// `b = a`, after which one statement writes to one of them and reads the other.
fn alias(program: &Program, node: Node) -> Option<Slip> {
    let (name, value) = binding(program, node).filter(|(_, value)| value.kind() == "identifier")?;
    let other = program.text_of(value);
    let later = std::iter::successors(node.parent(), Node::next_named_sibling).skip(1);
    for nodes in later.map(descendants) {
        let writes = writes(program, &nodes);
        if writes.contains(&(name, 0)) || writes.contains(&(other, 0)) {
            return None;
        }
        let is_written = |list| writes.iter().any(|(written, _)| *written == list);
        let is_indexed = |list| nodes.iter().any(|it| element(program, *it) == (list, 1));
        if is_written(name) != is_written(other) && is_indexed(name) && is_indexed(other) {
            return Some(Slip::Alias { name: name.into(), other: other.into() });
        }
    }
    None
}

/// `total = 0` in a function without `global total`, where the global keeps its first value.
fn hidden_global(program: &Program, node: Node) -> Option<Slip> {
    let ((name, _), function) = (binding(program, node)?, function_around(node)?);
    let is_in = |nodes: &[Node], kinds: &[&str]| {
        nodes.iter().any(|it| kinds.contains(&it.kind()) && program.mentions(*it, name))
    };
    let nodes = program.nodes.iter().copied();
    let elsewhere = nodes.clone().filter(|it| function_around(*it) != Some(function)).collect_vec();
    if is_in(&program.nodes, &["global_statement", "nonlocal_statement"])
        || is_in(&descendants(function), &["return_statement", "parameters"])
        || is_in(&elsewhere, &["attribute"])
        || writes(program, &elsewhere).iter().filter(|(written, _)| *written == name).count() > 1
    {
        return None;
    }
    let mut outside = nodes.filter(|it| function_around(*it).is_none());
    let (_, value) =
        outside.clone().filter_map(|it| binding(program, it)).find(|it| it.0 == name)?;
    let calls =
        |node: Node, start| node.kind() == "call" && program.text_of(node).starts_with(start);
    let is_worked_out =
        descendants(value).into_iter().any(|it| calls(it, "") && !calls(it, "range"));
    let print = outside.find(|&it| calls(it, "print") && program.mentions(it, name))?;
    let (declared, printed) = (line_of(value), line_of(print));
    (!is_worked_out).then(|| Slip::HiddenGlobal { name: name.into(), declared, printed })
}

/// The name and the number of indexes in `a`, `a[i]` or `a[i][j]`.
fn element<'a>(program: &Program<'a>, node: Node) -> (&'a str, usize) {
    let (root, depth) = Subscript::root(node);
    (program.text_of(root), depth)
}

/// What each assignment among `nodes` writes to, as [`element`] gives it.
fn writes<'a>(program: &Program<'a>, nodes: &[Node]) -> Vec<(&'a str, usize)> {
    let targets = nodes.iter().filter_map(|&node| match node.kind() {
        "update_expression" => node.named_child(0),
        "for_statement" => field(node, "left"),
        _ => Some(Binary::assignment(node)?.left),
    });
    let single = targets.flat_map(|target| match target.kind() {
        "pattern_list" | "tuple_pattern" | "list_pattern" => tree::parts(target),
        _ => vec![target],
    });
    single.map(|target| element(program, target)).collect()
}

/// The name and the value in `a = value`.
fn binding<'a>(program: &Program<'a>, node: Node<'a>) -> Option<(&'a str, Node<'a>)> {
    let Binding { target, value } = Binding::of(node)?;
    (target.kind() == "identifier").then(|| (program.text_of(target), value))
}
