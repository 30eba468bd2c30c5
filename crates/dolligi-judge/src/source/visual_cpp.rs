//! Rewrites what only Visual C++, or only its author's machine, has in C and C++.

use std::collections::HashSet;

use itertools::Itertools;
use tree_sitter::Node;

use super::call::{Call, library_calls, own_names};
use super::change::Change;
use super::draft::Draft;
use crate::language::Language;
use crate::syntax;

pub fn make_portable(draft: &mut Draft) {
    let own = own_names(draft);
    for &node in draft.nodes {
        match node.kind() {
            "preproc_include" => include(draft, node),
            "function_definition" if draft.language == Language::Cpp => void_main(draft, node),
            kind if kind.ends_with("identifier") || kind == "preproc_arg" => {
                rename(draft, node, &own)
            }
            _ => None,
        };
    }
    for call in library_calls(draft) {
        rewrite_call(draft, &call);
    }
}

/// Asks once for `new` in place of `old`, or with an empty `new` for its removal.
fn advise(draft: &mut Draft, node: Node, old: &str, new: &str) {
    let is_same = |it: &Change| matches!(it, Change::Replace { old: other, .. } if other == old);
    // Code under an `#if` may never reach a judge's compiler.
    let is_conditional = syntax::ancestors(node).any(|it| it.kind().starts_with("preproc_if"));
    if !is_conditional && !draft.source.changes.iter().any(is_same) {
        let line = draft.line_at(node.start_byte());
        draft.source.changes.push(Change::Replace { line, old: old.into(), new: new.into() });
    }
}

fn include(draft: &mut Draft, include: Node) -> Option<()> {
    let path = include.child_by_field_name("path")?;
    let header = draft.code(path).trim_matches(['"', '<', '>']);
    let new = match header.to_ascii_lowercase().rsplit(['/', '\\']).next()? {
        "stdc++.h" if header != "bits/stdc++.h" => "#include <bits/stdc++.h>",
        // Visual Studio makes these, and its `stdafx.h` includes `stdio.h`.
        "stdafx.h" | "pch.h" | "targetver.h" => "#include <stdio.h>",
        "windows.h" | "conio.h" | "tchar.h" | "crtdbg.h" => "",
        _ => return None,
    };
    advise(draft, include, &format!("#include {}", draft.code(path)), new);
    if !new.is_empty() || !cfg!(windows) {
        draft.replace(include.start_byte()..path.end_byte(), new);
    }
    Some(())
}

fn void_main(draft: &mut Draft, function: Node) -> Option<()> {
    let result = function.child_by_field_name("type")?;
    let name = function.child_by_field_name("declarator")?.child_by_field_name("declarator")?;
    let is_global = function.parent()?.kind() == "translation_unit";
    if draft.code(result) != "void" || draft.code(name) != "main" || !is_global {
        return None;
    }
    draft.replace(result.byte_range(), "int");
    advise(draft, function, "void main", "int main");
    for node in syntax::descendants(function) {
        let is_bare_return = node.kind() == "return_statement" && node.named_child_count() == 0;
        if is_bare_return && syntax::ancestors(node).all(|it| it.kind() != "lambda_expression") {
            draft.replace(node.byte_range(), "return 0;");
        }
    }
    Some(())
}

fn rename(draft: &mut Draft, name: Node, own: &HashSet<&str>) -> Option<()> {
    let old = draft.code(name).trim();
    let new = match old {
        "_tmain" => "main",
        _ if own.contains(old) => return None,
        "__int64" => "long long",
        "__int32" | "errno_t" => "int",
        "_TCHAR" => "char",
        "_abs64" => "llabs",
        "printf_s" => "printf",
        "fprintf_s" => "fprintf",
        _ => return None,
    };
    draft.replace(name.byte_range(), new);
    advise(draft, name, old, new);
    Some(())
}

fn rewrite_call(draft: &mut Draft, call: &Call) -> Option<()> {
    let words = call.arguments.iter().map(|&argument| draft.code(argument)).collect_vec();
    let plain = call.name.strip_suffix("_s").unwrap_or(call.name);
    if let Some(sizes) = size_arguments(call.name, &words) {
        draft.replace(call.node.start_byte()..call.brackets.start, plain);
        for size in sizes {
            draft.replace(call.arguments[size - 1].end_byte()..call.arguments[size].end_byte(), "");
        }
        advise(draft, call.node, call.name, plain);
        return Some(());
    }
    let (code, advice) = match (call.name, &words[..]) {
        ("fopen_s" | "freopen_s", _) => {
            // The grammar reads `new FILE*, "a"` as one argument, so the text is split instead.
            let (file, rest) = draft.text[call.brackets.clone()].split_once(',')?;
            (format!("(!(*{file}) = {plain}({}))", rest.trim_start()), plain)
        }
        ("gets_s", [line, ..]) => {
            (format!(r#"(*({line}) = 0, scanf("%[^\n]", {line}), getchar() != EOF)"#), "fgets")
        }
        ("__min", [a, b]) => (format!("(({a}) < ({b}) ? ({a}) : ({b}))"), "a < b ? a : b"),
        ("__max", [a, b]) => (format!("(({a}) > ({b}) ? ({a}) : ({b}))"), "a > b ? a : b"),
        ("_countof", [array]) => {
            (format!("(sizeof({array}) / sizeof(({array})[0]))"), "sizeof(a) / sizeof(a[0])")
        }
        ("_getch" | "getch", []) => ("0".to_owned(), ""),
        // A judge's Linux ignores it, so it needs no advice. Windows would print a prompt.
        ("system", [command]) if command.eq_ignore_ascii_case("\"pause\"") => {
            draft.replace(call.node.byte_range(), "0");
            return Some(());
        }
        _ => return None,
    };
    draft.replace(call.node.byte_range(), code.replace(['\r', '\n'], " "));
    // The arguments are copied as they were written, and may hold more, such as another `__max`.
    draft.must_repeat |= code.contains('_');
    advise(draft, call.node, call.name, advice);
    Some(())
}

/// For a function that is a standard one with the sizes of its buffers added, where those stand.
fn size_arguments(function: &str, arguments: &[&str]) -> Option<Vec<usize>> {
    Some(match (function, arguments) {
        ("scanf_s", _) => sizes_after_format(arguments, 0),
        ("sscanf_s" | "fscanf_s", _) => sizes_after_format(arguments, 1),
        ("strcpy_s" | "strcat_s", [_, _, _]) | ("memcpy_s" | "memmove_s", [_, _, _, _]) => vec![1],
        ("sprintf_s", [_, second, ..]) if !second.starts_with('"') => vec![1],
        ("strcpy_s" | "strcat_s" | "sprintf_s", _) => Vec::new(),
        _ => return None,
    })
}

/// In `scanf_s`, a size follows the argument of each `%s`, `%c` and `%[`.
fn sizes_after_format(arguments: &[&str], format: usize) -> Vec<usize> {
    let (mut sizes, mut next) = (Vec::new(), format + 1);
    let format = arguments.get(format).unwrap_or(&"").replace("%%", "");
    for conversion in format.split('%').skip(1).filter(|it| !it.starts_with('*')) {
        next += 1;
        if conversion.trim_start_matches(char::is_numeric).starts_with(['s', 'c', '[']) {
            sizes.push(next);
            next += 1;
        }
    }
    // A program that leaves the sizes out has nothing to drop.
    if next == arguments.len() { sizes } else { Vec::new() }
}
