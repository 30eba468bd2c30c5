//! Makes a Java program fit to run many times in one JVM. Every line keeps its number.

use itertools::Itertools;
use tree_sitter::Node;

use crate::edit::{Program, Splice, apply};
use crate::language::Language;
use crate::syntax;
use crate::tree::{self, Call, ancestors, field};

const TICK: &str = "DolligiScreen.tick()";

/// The top-level class that has `main`.
pub fn main_class<'a>(program: &Program<'a>) -> Option<&'a str> {
    let main = program.all(tree::is_function).find(|it| program.name_of(*it) == "main")?;
    let class = ancestors(main).filter(|node| node.kind() == "class_declaration").last()?;
    Some(program.text_of(field(class, "name")?))
}

pub fn tamed(text: &str) -> Option<String> {
    let tree = syntax::try_tree(Language::Java, text)?;
    let program = Program::new(Language::Java, text, &tree);
    let repeating = program.all(|node| tree::is_loop(node) || tree::is_function(node));
    let ticks = repeating.filter_map(tree::body_of).flat_map(|body| {
        [Splice::at(body.start_byte(), format!("{{ {TICK}; ")), Splice::at(body.end_byte(), "}")]
    });
    let replacements = program.nodes.iter().filter_map(|node| replacement(&program, *node));
    // Without first values, an edit that skips an assignment would be an error on some other line.
    Some(apply(text, &ticks.chain(replacements).chain(program.first_values()).collect_vec()))
}

fn replacement(program: &Program, node: Node) -> Option<Splice> {
    if node.kind() == "package_declaration" {
        return Some(Splice::replacing(node, ""));
    }
    let Call { receiver: Some(receiver), name, .. } = Call::of(node)? else { return None };
    match (program.text_of(receiver), program.text_of(name)) {
        ("System", "exit") => Some(Splice::replacing(receiver, "DolligiScreen")),
        ("System", "setIn") => Some(Splice::replacing(node, TICK)),
        (_, "start") if program.text.contains("Thread") => Some(Splice::replacing(name, "run")),
        _ => None,
    }
}
