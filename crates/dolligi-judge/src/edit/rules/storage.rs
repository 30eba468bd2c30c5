//! Edits of where values are kept: how long they last, who shares them, and how much fits.

use itertools::Itertools;
use tree_sitter::Node;

use super::{Edits, Rule};
use crate::edit::program::Program;
use crate::edit::splice::{Kind, Splice};
use crate::edit::variables::{Holds, Variable};
use crate::language::Language;
use crate::syntax::descendants;
use crate::tree::{self, Binary, Binding, Call, Subscript, field};

pub const RULES: &[Rule] = &[
    reset_in_loop,
    deep_copy,
    separate_rows,
    unhide_fields,
    declare_global,
    raise_recursion_limit,
    widen_type,
    enlarge_array,
];

/// Whether `variable` is used in `node`, or in a function that `node` calls.
fn reaches(program: &Program, node: Node, variable: &Variable) -> bool {
    let names = |node| tree::identifiers(node).into_iter().map(|it| program.text_of(it));
    let used = names(node).collect_vec();
    let is_called = |function: &&Node| {
        tree::is_function(**function)
            && tree::function_name(**function).is_some_and(|it| used.contains(&program.text_of(it)))
    };
    let mut called = program.nodes.iter().filter(is_called);
    used.contains(&variable.name)
        || variable.is_global && called.any(|function| names(*function).contains(&variable.name))
}

/// A statement that gives `variable` its first value again.
fn reset_of(program: &Program, variable: &Variable) -> Option<String> {
    let name = variable.name;
    let bindings = program.nodes.iter().filter_map(|node| Binding::of(*node));
    let mut own = bindings.filter(|binding| {
        program.variable(binding.target).is_some_and(|it| it.identifier == variable.identifier)
    });
    let first = own.next().filter(|it| it.target == variable.identifier || variable.dimensions > 0);
    let statement = match (first, variable.dimensions, variable.holds) {
        (Some(first), ..) if program.reads_input(first.value) => return None,
        (Some(first), ..) if first.value.kind() == "array_initializer" => return None,
        (Some(first), ..) if !program.language.is_c_family() || variable.dimensions == 0 => {
            format!("{name} = {}", program.text_of(first.value))
        }
        _ if program.is_python() || program.sizes.contains(&name) => return None,
        (_, 0, Holds::Truth) => format!("{name} = false"),
        (_, 0, Holds::Integer | Holds::Real) => format!("{name} = 0"),
        (_, 0, _) => return None,
        _ if program.language == Language::C => format!("memset({name}, 0, sizeof {name})"),
        _ if program.language != Language::Cpp => return None,
        (_, 1, _) if program.text_of(variable.declaration).contains("vector") => {
            format!("{name}.clear()")
        }
        (_, 1, _) => format!("for (auto& cell : {name}) cell = {{}}"),
        _ => format!("for (auto& row : {name}) for (auto& cell : row) cell = {{}}"),
    };
    Some(program.statement(&statement))
}

/// A flag, a sum or a table of marks that is set once may be needed afresh in each round.
fn reset_in_loop<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let variable = program.variable(node).filter(|it| it.identifier == node && !it.is_counter)?;
    if tree::is_function(variable.declaration) {
        return None;
    }
    let reset = reset_of(program, variable)?;
    if variable.is_constant {
        return None;
    }
    let statement = match variable.declaration.parent()? {
        parent if program.is_python() => parent,
        _ => variable.declaration,
    };
    let declares_one =
        program.variables.iter().filter(|it| it.declaration == variable.declaration).count() == 1;
    for &repeated in program.nodes.iter().filter(|node| tree::is_loop(**node)) {
        let is_in_scope = program
            .variable_named(variable.name, repeated)
            .is_some_and(|it| it.identifier == node && !tree::contains(repeated, node));
        let body = tree::body_of(repeated).map(tree::statements).unwrap_or_default();
        let Some(&first) = body.first() else { continue };
        if !is_in_scope || !reaches(program, repeated, variable) {
            continue;
        }
        let depth = tree::ancestors(repeated).filter(|it| tree::is_loop(*it)).count();
        let cost = if depth == 0 { 3 } else { 5 };
        let is_beside = program.function_around(repeated) == program.function_around(node);
        let is_used_outside = || {
            let is_use = |it: &&Node| **it != node && program.text_of(**it) == variable.name;
            let inside = first.start_byte()..repeated.end_byte();
            program.nodes.iter().filter(is_use).any(|it| !inside.contains(&it.start_byte()))
        };
        if is_beside && declares_one && (program.is_python() || !is_used_outside()) {
            let insertion = program.insert_before(first, &program.moved_beside(statement, first));
            edits.relocate(Kind::Reset, cost - 1, statement, insertion);
        }
        edits.add(Kind::Reset, cost, vec![program.insert_before(first, &reset)]);
    }
    Some(())
}

/// The grid whose rows `value` shares: `a`, `a[:]`, `a.clone()`, `list(a)` and the like.
fn shared_grid<'a>(program: &Program<'a>, value: Node<'a>) -> Option<&'a str> {
    let grid = match (Call::of(value), Subscript::of(value)) {
        (Some(call), _)
            if ["copy", "clone", "list", "copyOf"].contains(&program.text_of(call.name)) =>
        {
            call.arguments.first().copied().or(call.receiver)?
        }
        (_, Some(subscript)) if program.text_of(subscript.index) == ":" => subscript.array,
        _ => value,
    };
    let least = if program.is_python() { 1 } else { 2 };
    let variable = program.variable(grid)?;
    // Python's grids are often indexed only under another name.
    let is_grid = variable.dimensions >= least || program.is_python() && !variable.is_counter;
    (is_grid && !program.sizes.contains(&variable.name)).then_some(variable.name)
}

fn deep_copy<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if program.language.is_c_family() {
        return None;
    }
    let (values, cost) = match Binding::of(node) {
        Some(binding) => (vec![binding.value], 2),
        None => {
            let is_grid = |it: &Node| program.variable(*it).is_some_and(|it| it.dimensions > 0);
            (Call::of(node)?.arguments.into_iter().filter(is_grid).collect(), 5)
        }
    };
    for value in values {
        let Some(grid) = shared_grid(program, value) else { continue };
        if program.is_python() {
            edits.replace(Kind::DeepCopy, cost, value, format!("[row.copy() for row in {grid}]"));
            edits.replace(Kind::DeepCopy, cost + 2, value, format!("{grid}.copy()"));
        } else {
            let rows = format!("java.util.Arrays.stream({grid}).map(int[]::clone)");
            edits.replace(Kind::DeepCopy, cost, value, format!("{rows}.toArray(int[][]::new)"));
        }
    }
    Some(())
}

/// `[[0] * m] * n` holds one row `n` times.
fn separate_rows<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let product = Binary::of(node).filter(|it| it.is(&["*"]) && it.left.kind() == "list")?;
    let row = program.text_of(product.left.named_child(0)?);
    if row.starts_with('[') || row.ends_with(')') {
        let count = program.text_of(tree::without_parentheses(product.right));
        edits.replace(Kind::DeepCopy, 1, node, format!("[{row} for _ in range({count})]"));
    }
    Some(())
}

/// Turns the declaration of a local that hides a field or a global into an assignment.
fn unhide_fields<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if !tree::is_function(node) || program.is_python() {
        return None;
    }
    let is_global = |name| program.variable_named(name, node).is_some_and(|it| it.is_global);
    let locals = program.variables.iter().filter(|it| tree::contains(node, it.identifier));
    let mut splices = Vec::new();
    for (declaration, variables) in &locals.chunk_by(|variable| variable.declaration) {
        let hides = variables.into_iter().all(|it| is_global(it.name) && !it.is_counter);
        if !hides || !tree::is_declaration(declaration) {
            continue;
        }
        let bindings = tree::parts(declaration).into_iter().filter_map(Binding::of);
        let assignment = |binding: Binding| {
            format!("{} = {};", program.text_of(binding.target), program.text_of(binding.value))
        };
        splices.push(match bindings.map(assignment).join(" ") {
            assignments if assignments.is_empty() => program.remove(declaration),
            assignments => Splice::new(declaration.byte_range(), assignments),
        });
    }
    for splice in &splices {
        edits.add(Kind::Scope, 1, vec![splice.clone()]);
    }
    edits.add(Kind::Scope, 2, splices);
    Some(())
}

/// In Python, an assignment inside a function makes a local unless it is declared `global`.
fn declare_global<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if !tree::is_function(node) || !program.is_python() {
        return None;
    }
    let body = tree::body_of(node)?;
    let first = *tree::statements(body).first()?;
    let targets = descendants(body).into_iter().filter_map(Binary::assignment);
    for name in targets.map(|assignment| program.text_of(assignment.left)).unique() {
        if program.variables.iter().any(|it| it.is_global && it.name == name) {
            edits.add(
                Kind::Scope,
                3,
                vec![program.insert_before(first, &format!("global {name}"))],
            );
        }
    }
    Some(())
}

fn raise_recursion_limit<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    if node.kind() != "module" {
        return None;
    }
    let is_call_of = |name: &str, node: &Node| {
        Call::of(*node).is_some_and(|call| program.text_of(call.name) == name)
    };
    if let Some(call) = program.nodes.iter().find(|it| is_call_of("setrecursionlimit", it)) {
        edits.replace(Kind::RecursionLimit, 3, *Call::of(*call)?.arguments.first()?, "10**6");
        return None;
    }
    let is_recursive = |function: &Node| {
        let name = tree::function_name(*function).map_or("", |name| program.text_of(name));
        descendants(*function).iter().any(|node| is_call_of(name, node))
    };
    let recursive =
        program.nodes.iter().copied().filter(|it| tree::is_function(*it)).find(is_recursive)?;
    let outermost = tree::statements(node).into_iter().find(|it| tree::contains(*it, recursive))?;
    let newline = program.newline;
    let raise = format!("import sys{newline}sys.setrecursionlimit(10**6)");
    edits.add(Kind::RecursionLimit, 2, vec![program.insert_before(outermost, &raise)]);
    Some(())
}

fn widen_type<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let type_name = field(node, "type").filter(|_| tree::is_declaration(node))?;
    let wider = match edits.program.text_of(type_name) {
        "short" | "signed char" | "unsigned char" | "byte" => "int",
        "float" => "double",
        _ => return None,
    };
    edits.replace(Kind::Capacity, 3, type_name, wider);
    Some(())
}

/// Enlarges every array side that is written as this number.
fn enlarge_array<'a>(edits: &mut Edits<'a>, node: Node<'a>) -> Option<()> {
    let program = edits.program;
    let side_of = |node: Node<'a>| match node.kind() {
        "array_declarator" => field(node, "size"),
        "dimensions_expr" => node.named_child(0),
        _ => None,
    };
    let side = side_of(node)?;
    let written = program.text_of(side);
    // A named size is changed where it is defined.
    let definition = program.nodes.iter().find_map(|&node| {
        let name = field(node, "name").or(field(node, "declarator"))?;
        field(node, "value").filter(|_| program.text_of(name) == written)
    });
    let size: u32 = program.text_of(definition.unwrap_or(side)).trim().parse().ok()?;
    let sides = program.nodes.iter().filter_map(|node| side_of(*node));
    let places = match definition {
        Some(value) => vec![value],
        None => sides.filter(|side| program.text_of(*side) == written).collect(),
    };
    let is_flat = node.parent()?.kind() != "array_declarator"
        && field(node, "declarator").is_some_and(|it| it.kind() == "identifier");
    let mut larger = vec![size.checked_add(2)?];
    larger.extend(size.checked_mul(100).filter(|_| is_flat));
    for larger in larger.into_iter().filter(|_| size > 8) {
        // The value of a `#define` takes in the CR at the end of its line.
        let digits = |place: &Node| {
            place.start_byte()..place.start_byte() + program.text_of(*place).trim_end().len()
        };
        let splices = places.iter().map(|it| Splice::new(digits(it), larger.to_string()));
        edits.add(Kind::Capacity, 3, splices.collect());
    }
    Some(())
}
