//! A copy of the program that logs each change to a table.
//!
//! A table is any variable with two dimensions. Which of them is the board is decided later, by
//! their values. Python traces itself. The other languages get a call to a recorder after each
//! statement, for each table that is in scope there.

use itertools::Itertools;
use tree_sitter::Node;

use crate::edit::{Holds, Program, Splice, Variable, apply};
use crate::language::Language;
use crate::source::Source;
use crate::syntax::{self, has_modifier, line_of};
use crate::tree::{self, ancestors, field};

/// The file that the copy writes, in the folder where it runs.
pub const LOG: &str = "dolligi-trace.log";

/// The recorders log two more rows and columns than this, which leaves room for padding.
pub const LONGEST_SIDE: usize = 16;

pub fn instrumented(source: &Source) -> Option<Source> {
    let (language, text) = (source.language?, source.copy.as_str());
    let tree = syntax::parse(language, text)?;
    let program = Program::new(language, text, &tree);
    let mut splices = match language {
        _ if program.is_python() => {
            // A JSON string is a Python string too.
            let recorder = serde_json::Value::from(include_str!("recorder.py"));
            vec![Splice::at(0, format!("exec({recorder}, {{}})\n"))]
        }
        Language::Java => {
            let recorder = concat!("\n", include_str!("DolligiRecorder.java"));
            program.first_values().chain([Splice::at(text.len(), recorder)]).collect()
        }
        _ => {
            // A precompiled header serves only if it comes first, and macros must come after the recorder.
            let include = tree::parts(program.root).first().copied();
            let include = include.filter(|first| first.kind() == "preproc_include");
            vec![Splice::at(include.map_or(0, |it| it.end_byte()), include_str!("recorder.h"))]
        }
    };
    let simple = program.all(|it| it.kind() == "expression_statement" || tree::is_declaration(it));
    let traced = simple.filter(|statement| is_traced(&program, *statement));
    splices.extend(traced.filter_map(|statement| watched(&program, statement)).flatten());
    let mut traced = source.clone();
    traced.copy = apply(text, &splices);
    Some(traced)
}

/// Most lambdas and anonymous classes may not read every variable in scope.
fn is_traced(program: &Program, statement: Node) -> bool {
    let is_closed = |outer: Node| match outer.kind() {
        "lambda_expression" => !program.text_of(outer).starts_with("[&]"),
        "function_definition" => program.text_of(outer).starts_with("constexpr"),
        kind => kind == "object_creation_expression",
    };
    !program.is_python()
        && tree::function_around(statement).is_some()
        && !ancestors(statement).any(is_closed)
}

/// What makes `statement` log the tables after it.
fn watched(program: &Program, statement: Node) -> Option<Vec<Splice>> {
    let parent = statement.parent().filter(|_| !is_unfinished(statement))?;
    let is_field = |name| field(parent, name) == Some(statement);
    let is_body = ["body", "consequence", "alternative"].into_iter().any(is_field)
        || parent.kind() == "else_clause"
        // After a macro such as `rep(i, n)`, it is really the body of a loop.
        || tree::is_block(parent) && statement.prev_named_sibling().is_some_and(is_unfinished);
    let (open, close) =
        if is_body { ("{", "}") } else { tree::is_block(parent).then_some(("", ""))? };
    let expression = tree::expression_of(statement).unwrap_or(statement);
    if expression.kind() == "delete_expression" || program.call_to(expression, &["free"]).is_some()
    {
        // The recorder would take the allocator's own marks for writes.
        return (!program.is_java()).then(|| vec![Splice::replacing(statement, ";")]);
    }
    let call = if program.is_java() { java_call } else { native_call };
    let visible = program.visible_at(tree::descendants(statement).pop()?).into_iter();
    let calls = visible.filter_map(|variable| call(program, variable, statement)).join("");
    Some(vec![
        Splice::at(statement.start_byte(), open),
        Splice::at(statement.end_byte(), calls + close),
    ])
}

/// Whether the parser had to supply its semicolon.
fn is_unfinished(node: Node) -> bool {
    node.is_error() || node.children(&mut node.walk()).any(|child| child.is_missing())
}

/// The variable's name in the log.
fn key(variable: &Variable) -> String {
    format!("\"{}@{}\"", variable.name, variable.identifier.start_byte())
}

fn java_call(program: &Program, variable: &Variable, statement: Node) -> Option<String> {
    let &Variable { name, declaration, dimensions, .. } = variable;
    let is_table = match variable.holds {
        Holds::Other(type_name) => dimensions > 1 || type_name == "var" || type_name.contains('<'),
        holds => dimensions > 1 && holds != Holds::Truth,
    };
    let method = tree::function_around(statement)?;
    let is_own_field = declaration.parent() == method.parent() && !has_modifier(method, "static");
    let can_be_read = match variable.is_global {
        true => is_own_field || has_modifier(declaration, "static"),
        // A final local may still be waiting for its value.
        false => !variable.is_constant || program.text_of(declaration).contains('='),
    };
    let (line, key) = (line_of(statement), key(variable));
    (is_table && can_be_read).then(|| format!("DolligiRecorder.watch({line},{key},{name});"))
}

/// In C and C++, a table's declarator tells how its rows are to be reached.
fn native_call(program: &Program, variable: &Variable, statement: Node) -> Option<String> {
    const ARRAY: &str = "array_declarator";
    const POINTER: &str = "pointer_declarator";
    let outwards =
        || ancestors(variable.identifier).take_while(|it| it.kind().ends_with("declarator"));
    let declaration = outwards().last().unwrap_or(variable.identifier).parent()?;
    let cell = field(declaration, "type")?;
    let is_number = ["primitive_type", "sized_type_specifier"].contains(&cell.kind());
    let may_hold_rows = program.language == Language::Cpp && !is_number;
    // From the name outward: `int *a[5]` is an array, then a pointer.
    let layers = outwards().map(|it| it.kind()).filter(|kind| [ARRAY, POINTER].contains(kind));
    // A parameter's first dimension is only a pointer.
    let (name, is_sized) = (variable.name, declaration.kind() != "parameter_declaration");
    let rows = format!("sizeof {name}/sizeof {name}[0]");
    let sizes = format!("sizeof {name}[0],sizeof {name}[0][0]");
    let (function, arguments) = match layers.collect_vec()[..] {
        _ if ["bool", "float", "double", "void"].contains(&program.text_of(cell)) => return None,
        [] if may_hold_rows => ("watch", format!("{name},0")),
        [ARRAY] if may_hold_rows && is_sized => ("watch_rows", format!("{name}+0,{name}+{rows}")),
        [ARRAY, ARRAY] if is_sized => ("watch_array", format!("{name},{rows},{sizes}")),
        [_, ARRAY] => ("watch_array", format!("{name},0,{sizes}")),
        [_, POINTER] if is_number => ("watch_pointers", format!("{name},sizeof {name}[0][0]")),
        _ => return None,
    };
    let number = program.variables.iter().position(|it| it.identifier == variable.identifier)?;
    let (line, key) = (line_of(statement), key(variable));
    Some(format!("dolligi_{function}({line},{number},{key},{arguments});"))
}
