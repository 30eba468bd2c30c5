//! Makes a Java program fit to run many times in one JVM. Every line keeps its number.

use tree_sitter::Node;

use crate::edit::Program;
use crate::edit::{Splice, apply};
use crate::language::Language;
use crate::syntax;
use crate::tree::{self, Call, ancestors, field};

const TICK: &str = "DolligiScreen.tick();";

/// The top-level class that has `main`.
pub fn main_class<'a>(program: &Program<'a>) -> Option<&'a str> {
    let is_main = |node: &&Node| {
        tree::is_function(**node)
            && field(**node, "name").is_some_and(|name| program.text_of(name) == "main")
    };
    let main = program.nodes.iter().find(is_main)?;
    let class = ancestors(*main).filter(|node| node.kind() == "class_declaration").last()?;
    Some(program.text_of(field(class, "name")?))
}

pub fn tamed(text: &str) -> Option<String> {
    let tree = syntax::try_tree(Language::Java, text)?;
    let mut splices = Vec::new();
    for node in syntax::descendants(tree.root_node()).into_iter().filter(Node::is_named) {
        tame(text, node, &mut splices);
    }
    Some(apply(text, &splices))
}

fn tame(text: &str, node: Node, splices: &mut Vec<Splice>) -> Option<()> {
    let text_of = |node: Node| &text[node.byte_range()];
    let insertion = |at: usize, text: &str| Splice::new(at..at, text);
    match node.kind() {
        "package_declaration" => splices.push(Splice::new(node.byte_range(), "")),
        "method_invocation" => {
            let call = Call::of(node)?;
            let receiver = call.receiver?;
            match (text_of(receiver), text_of(call.name)) {
                ("System", "exit") => {
                    splices.push(Splice::new(receiver.byte_range(), "DolligiScreen"));
                }
                ("System", "setIn") => {
                    splices.push(Splice::new(node.byte_range(), TICK.trim_end_matches(';')))
                }
                (_, "start") if text.contains("Thread") => {
                    splices.push(Splice::new(call.name.byte_range(), "run"));
                }
                _ => {}
            }
        }
        // Otherwise an edit that skips an assignment would be an error on some other line.
        "local_variable_declaration" if !text_of(node).starts_with("final") => {
            let type_name = text_of(field(node, "type")?);
            for declarator in node.children_by_field_name("declarator", &mut node.walk()) {
                let value = match type_name {
                    _ if declarator.child_count() > 1 => continue,
                    "boolean" => " = false",
                    "int" | "long" | "double" | "float" | "short" | "char" | "byte" => " = 0",
                    _ => " = null",
                };
                splices.push(insertion(declarator.end_byte(), value));
            }
        }
        _ if tree::is_loop(node) || tree::is_function(node) => {
            let body = field(node, "body")?;
            splices.push(insertion(body.start_byte(), &format!("{{ {TICK} ")));
            splices.push(insertion(body.end_byte(), "}"));
        }
        _ => {}
    }
    Some(())
}
