//! Edits of where values are kept: how long they last, who shares them, and how much fits.

use itertools::Itertools;
use tree_sitter::Node;

use super::{edit, relocate, replace};
use crate::edit::{Edit, Holds, Program, Splice, Variable};
use crate::language::Language;
use crate::tree::{self, Binary, Binding, Call, Subscript, field};

/// Whether `variable` is used in `node`, or in a function that `node` calls.
fn reaches(program: &Program, node: Node, variable: &Variable) -> bool {
    let functions = program.all(tree::is_function).filter(|_| variable.is_global);
    let called = functions.filter(|function| program.mentions(node, program.name_of(*function)));
    [node].into_iter().chain(called).any(|it| program.mentions(it, variable.name))
}

/// A statement that gives `variable` its first value again.
fn reset_of(program: &Program, variable: &Variable) -> Option<String> {
    let &Variable { name, identifier, dimensions, .. } = variable;
    let is_own =
        |it: &Binding| program.variable(it.target).map(|it| it.identifier) == Some(identifier);
    let first = program.nodes.iter().filter_map(|node| Binding::of(*node)).find(is_own);
    let first = first.filter(|it| it.target == identifier || dimensions > 0).map(|it| it.value);
    let is_vector = program.text_of(variable.declaration).contains("vector");
    let statement = match (first, dimensions, variable.holds) {
        (Some(first), ..) if program.reads_input(first) => return None,
        (Some(first), ..) if first.kind() == "array_initializer" => return None,
        (Some(first), ..) if !program.language.is_c_family() || dimensions == 0 => {
            format!("{name} = {}", program.text_of(first))
        }
        _ if program.is_python() || program.sizes.contains(&name) => return None,
        (_, 0, Holds::Truth) => format!("{name} = false"),
        (_, 0, Holds::Integer | Holds::Real) => format!("{name} = 0"),
        _ if dimensions == 0 || program.is_java() => return None,
        _ if program.language == Language::C => format!("memset({name}, 0, sizeof {name})"),
        (_, 1, _) if is_vector => format!("{name}.clear()"),
        (_, 1, _) => format!("for (auto& cell : {name}) cell = {{}}"),
        _ => format!("for (auto& row : {name}) for (auto& cell : row) cell = {{}}"),
    };
    Some(program.statement(&statement))
}

/// A flag, a sum or a table of marks that is set once may be needed afresh in each round.
pub fn reset_in_loop(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let variable = program.variable(node).filter(|it| it.identifier == node && !it.is_counter)?;
    let &Variable { name, declaration, .. } = variable;
    if variable.is_constant || tree::is_function(declaration) {
        return None;
    }
    let reset = reset_of(program, variable)?;
    let statement = if program.is_python() { declaration.parent()? } else { declaration };
    let is_alone = program.variables.iter().filter(|it| it.declaration == declaration).count() == 1;
    let uses = program.nodes.iter().filter(|it| **it != node && program.text_of(**it) == name);
    let mut edits = Vec::new();
    for repeated in program.all(tree::is_loop).filter(|it| !tree::contains(*it, node)) {
        let Some(body) = tree::body_of(repeated) else { continue };
        let Some(&first) = tree::statements(body).first() else { continue };
        let meant = program.variable_named(name, repeated).map(|it| it.identifier);
        if meant != Some(node) || !reaches(program, repeated, variable) {
            continue;
        }
        let cost = if tree::ancestors(repeated).any(tree::is_loop) { 5 } else { 3 };
        // A person would rather move the declaration than repeat it.
        let can_move = is_alone
            && tree::function_around(repeated) == tree::function_around(node)
            && (program.is_python() || uses.clone().all(|it| tree::contains(body, *it)));
        let moved = program.insert_before(first, &program.moved_beside(statement, first));
        edits.extend(relocate(program, cost - 1, statement, moved).filter(|_| can_move));
        edits.push(edit(cost, [program.insert_before(first, &reset)]));
    }
    Some(edits)
}

/// The grid whose rows `value` shares: `a`, `a[:]`, `a.clone()`, `list(a)` and the like.
fn shared_grid<'a>(program: &Program<'a>, value: Node<'a>) -> Option<&'a str> {
    let copying = program.call_to(value, &["copy", "clone", "list", "copyOf"]);
    let grid = match (copying, Subscript::of(value)) {
        (Some(call), _) => call.arguments.first().copied().or(call.receiver)?,
        (_, Some(subscript)) if program.text_of(subscript.index) == ":" => subscript.array,
        _ => value,
    };
    let variable = program.variable(grid).filter(|it| !program.sizes.contains(&it.name))?;
    let is_grid = match program.is_python() {
        // Python's grids are often indexed only under another name.
        true => variable.dimensions > 0 || !variable.is_counter,
        false => variable.dimensions > 1 && program.is_java(),
    };
    is_grid.then_some(variable.name)
}

/// Gives a grid rows of its own.
pub fn deep_copy(program: &Program, node: Node) -> Option<Vec<Edit>> {
    // `[[0] * m] * n` holds one row `n` times.
    if let Some(product) = Binary::of(node).filter(|it| it.is(&["*"]) && it.left.kind() == "list") {
        let row = program.text_of(product.left.named_child(0)?);
        let count = program.text_of(tree::without_parentheses(product.right));
        let rows = replace(1, node, format!("[{row} for _ in range({count})]"));
        return (row.starts_with('[') || row.ends_with(')')).then(|| vec![rows]);
    }
    let is_grid = |it: &Node| program.variable(*it).is_some_and(|it| it.dimensions > 0);
    let (values, cost) = match Binding::of(node) {
        Some(binding) => (vec![binding.value], 2),
        None => (Call::of(node)?.arguments.into_iter().filter(is_grid).collect(), 5),
    };
    let mut edits = Vec::new();
    for value in values {
        let Some(grid) = shared_grid(program, value) else { continue };
        if program.is_python() {
            edits.push(replace(cost, value, format!("[row.copy() for row in {grid}]")));
            edits.push(replace(cost + 2, value, format!("{grid}.copy()")));
        } else {
            let rows = format!("java.util.Arrays.stream({grid}).map(int[]::clone)");
            edits.push(replace(cost, value, format!("{rows}.toArray(int[][]::new)")));
        }
    }
    Some(edits)
}

/// Turns the declaration of a local that hides a field or a global into an assignment.
pub fn unhide_fields(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let is_global = |name| program.variable_named(name, node).is_some_and(|it| it.is_global);
    let locals = tree::is_function(node).then(|| program.declared_in(node))?;
    let (hiding, others): (Vec<_>, Vec<_>) =
        locals.partition(|it| is_global(it.name) && !it.is_counter);
    let hides = |node: &Node| {
        tree::is_declaration(*node) && others.iter().all(|it| it.declaration != *node)
    };
    let unhide = |declaration| {
        let bindings = tree::parts(declaration).into_iter().filter_map(Binding::of);
        let sides = bindings.map(|it| [it.target, it.value].map(|side| program.text_of(side)));
        match sides.map(|[target, value]| format!("{target} = {value};")).join(" ") {
            assignments if assignments.is_empty() => program.remove(declaration),
            assignments => Splice::replacing(declaration, assignments),
        }
    };
    let declarations = hiding.iter().map(|variable| variable.declaration).dedup();
    let splices = declarations.filter(hides).map(unhide).collect_vec();
    Some(splices.iter().map(|it| edit(1, [it.clone()])).chain([edit(2, splices.clone())]).collect())
}

pub fn raise_recursion_limit(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let statements = (node.kind() == "module").then(|| tree::statements(node))?;
    if let Some(call) = call_in(program, node, "setrecursionlimit") {
        return Some(vec![replace(3, *call.arguments.first()?, "10**6")]);
    }
    let is_recursive = |it: &Node| call_in(program, *it, program.name_of(*it)).is_some();
    let recursive = program.all(tree::is_function).find(is_recursive)?;
    let outermost = statements.into_iter().find(|it| tree::contains(*it, recursive))?;
    let raise = format!("import sys{}sys.setrecursionlimit(10**6)", program.newline);
    Some(vec![edit(2, [program.insert_before(outermost, &raise)])])
}

fn call_in<'a>(program: &Program, node: Node<'a>, name: &str) -> Option<Call<'a>> {
    tree::descendants(node).into_iter().find_map(|inner| program.call_to(inner, &[name]))
}

/// Enlarges every array side that is written as this number.
pub fn enlarge_array(program: &Program, node: Node) -> Option<Vec<Edit>> {
    let written = program.text_of(side_of(node)?);
    // A named size is changed where it is defined.
    let definition = program.nodes.iter().find_map(|&node| {
        let name = field(node, "name").or(field(node, "declarator"))?;
        field(node, "value").filter(|_| program.text_of(name) == written)
    });
    let sides = program.nodes.iter().filter_map(|node| side_of(*node));
    let sides = sides.filter(|side| program.text_of(*side) == written);
    let places = definition.map_or_else(|| sides.collect(), |value| vec![value]);
    // The value of a `#define` takes in the CR at the end of its line.
    let digits = program.text_of(places[0]).trim_end();
    let size: u32 = digits.trim_start().parse().ok().filter(|size| *size > 8)?;
    let is_flat = node.parent()?.kind() != "array_declarator"
        && field(node, "declarator").is_some_and(|it| it.kind() == "identifier");
    let enlarge = |larger: u32| {
        let starts = places.iter().map(Node::start_byte);
        edit(3, starts.map(|start| Splice::new(start..start + digits.len(), larger.to_string())))
    };
    let larger = [size.checked_add(2), size.checked_mul(100).filter(|_| is_flat)];
    Some(larger.into_iter().flatten().map(enlarge).collect())
}

fn side_of(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        "array_declarator" => field(node, "size"),
        "dimensions_expr" => node.named_child(0),
        _ => None,
    }
}
