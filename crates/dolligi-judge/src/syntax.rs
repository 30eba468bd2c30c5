//! Syntax trees of learners' programs.

use std::cell::Cell;
use std::ops::ControlFlow;

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use super::language::Language;

/// No solution nests deeper, and finding a node's parent takes a step for each level.
const MOST_LEVELS: usize = 200;

/// Several times any solution's size. The locator's rules take more than linear time.
const MOST_BYTES_LOCATED: usize = 32 << 10;

/// The tree of `text`, if the locator knows its language and can take its size.
pub fn parse(language: Language, text: &str) -> Option<Tree> {
    if language.table().reach.is_none() || text.len() > MOST_BYTES_LOCATED {
        return None;
    }
    let is_whole =
        |tree: &Tree| descendants(tree.root_node()).len() >= tree.root_node().descendant_count();
    try_tree(language, text).filter(is_whole)
}

/// What cannot be parsed becomes an error node. Where [`try_tree`] fails, the tree is empty.
pub fn tree(language: Language, text: &str) -> Tree {
    try_tree(language, text).or_else(|| try_tree(language, "")).expect("no text takes no time")
}

/// `None` without a grammar, or if it takes too much work. For example, Python's grammar reads a
/// run of comments again from each one.
pub fn try_tree(language: Language, text: &str) -> Option<Tree> {
    const CHUNK: usize = 256;
    const MOST_READINGS: usize = 20;
    let grammar =
        language.table().grammar.or(text.is_empty().then_some(tree_sitter_c::LANGUAGE))?;
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammar suits the library");
    let work = Cell::new(0);
    let mut read = |offset: usize, _| {
        work.update(|count| count + CHUNK);
        let rest = text.as_bytes().get(offset..).unwrap_or_default();
        &rest[..rest.len().min(CHUNK)]
    };
    let most_work = MOST_READINGS * text.len().max(1 << 18);
    let mut go_on = |_: &ParseState| {
        // The parser asks after every hundred steps, each of which counts as a byte.
        work.update(|count| count + 100);
        if work.get() > most_work { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut go_on);
    parser.parse_with_options(&mut read, None, Some(options))
}

/// `root` and the nodes under it, in the order of the text, down to `MOST_LEVELS`.
pub fn descendants(root: Node<'_>) -> Vec<Node<'_>> {
    let mut nodes = Vec::new();
    let (mut cursor, mut level) = (root.walk(), 0);
    loop {
        nodes.push(cursor.node());
        if level < MOST_LEVELS && cursor.goto_first_child() {
            level += 1;
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return nodes;
            }
            level -= 1;
        }
    }
}

/// The line on which `node` starts, counted from 1.
pub fn line_of(node: Node<'_>) -> usize {
    node.start_position().row + 1
}

/// The nodes that hold `node`, the innermost first.
pub fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

/// Whether `node` is a string literal, in any language.
pub fn is_string(node: Node<'_>) -> bool {
    let kind = node.kind();
    node.is_named()
        && (kind.ends_with("string_literal") || matches!(kind, "string" | "template_string"))
}

/// Whether a Java declaration has this modifier.
pub fn has_modifier(declaration: Node, keyword: &str) -> bool {
    let modifiers = declaration.child(0).filter(|first| first.kind() == "modifiers");
    modifiers.is_some_and(|all| all.children(&mut all.walk()).any(|it| it.kind() == keyword))
}

/// `text` with spaces for the comments among its `nodes`, so that every offset stays.
pub fn without_comments(text: &str, nodes: &[Node]) -> String {
    let mut code = text.to_owned();
    for comment in nodes.iter().filter(|node| node.kind().ends_with("comment")) {
        code.replace_range(comment.byte_range(), &" ".repeat(comment.byte_range().len()));
    }
    code
}
