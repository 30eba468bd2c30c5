//! Finds the files that a source opens, and moves each of them into the scratch folder.

use std::collections::HashMap;
use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use super::call::{Call, library_calls};
use super::draft::Draft;
use crate::fingerprint;
use crate::language::PathUse;
use crate::syntax;

/// How many variables are followed from a call to the path that it is given, and to how many values.
const MOST_HOPS: usize = 4;
const MOST_VALUES: usize = 6;

/// No solution names more. Each takes a pass over the source.
const MOST_PATHS: usize = 64;

const QUOTES: [char; 3] = ['"', '\'', '`'];

/// The code for a path that is written as a plain string.
const STRING: &str = "\"{}\"";

/// The files that a copy opens.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// Paths from the work folder, which stay inside the scratch folder.
    pub paths: Vec<String>,
    /// Whether `main` always puts one of them in place of standard input.
    pub replaces_input: bool,
}

impl Files {
    /// For a source without a syntax tree: whatever stands between quotes and looks like a file.
    pub fn guessed_from(text: &str) -> Self {
        let quoted = text.split(QUOTES);
        let paths = quoted.filter(|path| is_data_file(path) && stays_inside(path));
        Self { paths: paths.map(str::to_owned).unique().collect(), replaces_input: false }
    }
}

pub fn lead_inside(draft: &mut Draft) {
    let (text, language) = (draft.text, draft.language);
    let strings = draft.nodes.iter().copied().filter(|&node| syntax::is_string(node)).collect_vec();
    let names_stream = |string: &Node| is_stream(&text[string.byte_range()]);
    let names_file = |it: &Node| is_data_file(text[it.byte_range()].trim_end_matches(QUOTES));
    let use_of = |call: &Call| match call.name {
        "chdir" => Some(PathUse::EnterFolder),
        "mkdir" | "makedirs" | "mkdirSync" => Some(PathUse::MakeFolder),
        name => (language.table().path_use)(name, call.qualifier, text),
    };
    let uses = library_calls(draft).into_iter().filter_map(|call| Some((use_of(&call)?, call)));
    let mut finder = Finder {
        values: assignments(draft.nodes, text),
        names_a_stream: strings.iter().any(names_stream),
        takes_paths_from_environment: !strings.iter().any(names_file)
            && ["getenv", "environ", "process.env"].iter().any(|it| text.contains(it)),
        files: Files::default(),
        withheld: Vec::new(),
        draft,
    };
    for (how, call) in uses.take(MOST_PATHS) {
        finder.call(&call, how);
    }
    for &string in strings.iter().filter(|it| names_file(it) || names_stream(it)).take(MOST_PATHS) {
        finder.string(string);
    }
    let Finder { files, withheld, .. } = finder;
    let paths = files.paths.into_iter().unique().filter(|it| !withheld.contains(it)).collect();
    draft.source.files = Files { paths, ..files };
}

struct Finder<'d, 'a> {
    draft: &'d mut Draft<'a>,
    /// What each variable is ever set to.
    values: HashMap<&'a str, Vec<Node<'a>>>,
    names_a_stream: bool,
    /// A path that is worked out may then be a setting, and is left alone.
    takes_paths_from_environment: bool,
    files: Files,
    /// Files that are not to hold the test.
    withheld: Vec<String>,
}

impl<'a> Finder<'_, 'a> {
    fn call(&mut self, call: &Call<'a>, how: PathUse) -> Option<()> {
        let first = call.arguments.first().copied();
        let paths = match how {
            PathUse::OpenReceiver => {
                let receiver = call.node.child(0)?.child(0)?.byte_range();
                vec![self.move_inside(receiver, "__import__('pathlib').Path('{}')")]
            }
            PathUse::OpenResource => {
                // A class looks beside itself unless the name starts at the class path's root.
                let code = if call.qualifier.contains("ClassLoader") { STRING } else { "\"/{}\"" };
                vec![self.move_inside(first?.byte_range(), code)]
            }
            PathUse::Join if call.arguments.len() > 1 => {
                let all = first?.start_byte()..call.arguments.last()?.end_byte();
                vec![self.move_inside(all, STRING)]
            }
            PathUse::EnterFolder => {
                if syntax::is_string(first?) || !self.takes_paths_from_environment {
                    self.draft.replace(first?.byte_range(), "\".\"");
                }
                return None;
            }
            PathUse::MakeFolder => vec![self.path(first?)],
            PathUse::OpenOrWrap if !self.choices(first?, MOST_HOPS).iter().all(is_text) => vec![],
            _ => self.paths(first?),
        };
        self.files.replaces_input |= !paths.is_empty() && always_replaces_input(call, self.draft);
        match how {
            PathUse::MakeFolder => {}
            // A program that asks is ready for a judge, where the file does not exist.
            PathUse::AskIfExists => self.withheld.extend(paths),
            _ if self.keeps_own_state(call) => self.withheld.extend(paths),
            _ => self.files.paths.extend(paths),
        }
        Some(())
    }

    /// A string may reach a call that is not known here, so one that looks like a file counts too.
    fn string(&mut self, string: Node) -> Option<()> {
        let content = content(string, self.draft.text)?;
        if content.trim_start_matches(['.', '/']) == "dev/stdin" {
            // An online judge runs programs in `/`. Windows has only the descriptor.
            let has_no_device = cfg!(windows) && self.draft.language.is_script();
            let stream = if has_no_device { "0" } else { "\"/dev/stdin\"" };
            self.draft.replace(string.byte_range(), stream);
        } else if is_data_file(content) && !self.draft.is_replaced(string) {
            // In `folder + "/input.txt"`, the folder is most likely the program's own.
            let is_suffix = string.prev_sibling().is_some_and(|sign| sign.kind() == "+");
            let path = match content.strip_prefix('/') {
                Some(rest) if is_suffix => stays_inside(rest).then(|| rest.to_owned())?,
                _ => self.path(string),
            };
            self.files.paths.push(path);
        }
        Some(())
    }

    /// Confines an expression that gives a path, and returns the files that it may then name.
    fn paths(&mut self, expression: Node<'a>) -> Vec<String> {
        let choices = self.choices(expression, MOST_HOPS);
        let (streams, files): (Vec<Node>, Vec<Node>) =
            choices.into_iter().partition(|&choice| is_stream(self.draft.code(choice)));
        // A name with no known value may be a parameter that is given the stream.
        let may_be_stream =
            self.names_a_stream && files.iter().all(|file| file.kind().ends_with("identifier"));
        let are_strings = files.iter().all(|&file| syntax::is_string(file));
        if may_be_stream || !are_strings && self.takes_paths_from_environment {
            return Vec::new();
        }
        let parts = if are_strings || !streams.is_empty() { files } else { vec![expression] };
        parts.into_iter().map(|part| self.path(part)).collect()
    }

    /// What `expression` may be, through conditions, brackets and variables.
    fn choices(&self, expression: Node<'a>, hops: usize) -> Vec<Node<'a>> {
        let parts = expression.named_children(&mut expression.walk()).collect_vec();
        let next = match (expression.kind(), &parts[..]) {
            ("parenthesized_expression" | "block" | "else_clause", &[only]) => vec![only],
            ("conditional_expression", &[yes, _, no]) if self.draft.language.is_script() => {
                vec![yes, no]
            }
            ("conditional_expression" | "ternary_expression" | "if_expression", &[_, yes, no]) => {
                vec![yes, no]
            }
            _ => self.values.get(self.draft.code(expression)).cloned().unwrap_or_default(),
        };
        if next.is_empty() || hops == 0 {
            return vec![expression];
        }
        let next = next.into_iter().take(MOST_VALUES);
        next.flat_map(|part| self.choices(part, hops - 1)).unique().take(MOST_VALUES).collect()
    }

    /// The file that `expression` names in the copy.
    fn path(&mut self, expression: Node) -> String {
        let plain = self.plain_path(expression).map(str::to_owned);
        plain.unwrap_or_else(|| self.move_inside(expression.byte_range(), STRING))
    }

    /// The content of a string that needs no change.
    fn plain_path(&self, expression: Node) -> Option<&'a str> {
        content(expression, self.draft.text).filter(|path| stays_inside(path))
    }

    /// Makes up a name in the work folder, the same for expressions that are written alike. `code`
    /// takes the expression's place, with that name for its `{}`.
    fn move_inside(&mut self, expression: Range<usize>, code: &str) -> String {
        let written = self.draft.text[expression.clone()].trim_matches(['"', '\'']);
        let name = format!("file-{:08x}.txt", fingerprint(written) as u32);
        self.draft.replace(expression, code.replace("{}", &name));
        name
    }

    /// Whether the call writes a nearby file, such as `log`, that does not look like an answer.
    fn keeps_own_state(&self, call: &Call) -> bool {
        let [path, mode] = call.arguments[..] else { return false };
        let writes = content(mode, self.draft.text).is_some_and(|it| it.starts_with(['w', 'a']));
        let is_answer =
            |path: &str| is_data_file(path) || path.contains("out") || path.contains("ans");
        writes && self.plain_path(path).is_some_and(|path| !is_answer(path))
    }
}

fn always_replaces_input(call: &Call, draft: &Draft) -> bool {
    let is_unconditional = |node: Node| match node.kind() {
        "function_definition" => {
            let declarator = node.child_by_field_name("declarator");
            declarator.is_some_and(|it| draft.code(it).starts_with("main"))
        }
        "binary_expression" | "conditional_expression" | "lambda_expression" => false,
        "compound_statement" | "expression_statement" => true,
        kind => !kind.ends_with("statement") && !kind.starts_with("preproc"),
    };
    call.name == "freopen"
        && call.arguments.last().is_some_and(|&stream| draft.code(stream) == "stdin")
        && syntax::ancestors(call.node).any(|it| it.kind() == "function_definition")
        && syntax::ancestors(call.node).all(is_unconditional)
}

fn assignments<'a>(nodes: &[Node<'a>], text: &'a str) -> HashMap<&'a str, Vec<Node<'a>>> {
    let name_and_value = |node: &Node<'a>| {
        let field = |name| node.child_by_field_name(name);
        let (name, value) = match node.kind() {
            "assignment" | "assignment_expression" => (field("left")?, field("right")?),
            "variable_declarator" | "default_parameter" => (field("name")?, field("value")?),
            "init_declarator" => (field("declarator")?, field("value")?),
            "let_declaration" => (field("pattern")?, field("value")?),
            _ => return None,
        };
        Some((text[name.byte_range()].trim_start_matches(['*', ' ']), value))
    };
    nodes.iter().filter_map(name_and_value).into_group_map()
}

/// What is between the quotes of a string that has nothing to fill in.
fn content<'a>(string: Node, text: &'a str) -> Option<&'a str> {
    let is_filled_in =
        |part: Node| matches!(part.kind(), "interpolation" | "template_substitution");
    if !syntax::is_string(string) || string.children(&mut string.walk()).any(is_filled_in) {
        return None;
    }
    let quoted = text[string.byte_range()].trim_start_matches(char::is_alphabetic);
    Some(quoted.trim_matches(QUOTES))
}

fn is_text(expression: &Node) -> bool {
    syntax::is_string(*expression) || expression.kind() == "binary_expression"
}

/// Whether code stands for a standard stream or a device, and not for a file.
fn is_stream(code: &str) -> bool {
    let signs = ["dev/std", "\"/dev/", "'/dev/", "/proc/", "FileDescriptor", ".fileno", ".fd"];
    let names = ["0", "1", "2", "NULL", "nullptr", "os.devnull", "process.stdin"];
    signs.iter().any(|sign| code.contains(sign)) || names.contains(&code)
}

fn is_data_file(path: &str) -> bool {
    let Some((stem, extension)) = path.rsplit_once('.') else { return false };
    let is_known = |known: &&str| extension.eq_ignore_ascii_case(known);
    !stem.is_empty() && !stem.contains('\n') && ["txt", "in", "inp", "out"].iter().any(is_known)
}

/// Whether a path as it is written names the same file below the work folder on every system.
fn stays_inside(path: &str) -> bool {
    let is_usual = |it: char| it.is_ascii_alphanumeric() || "._-/ ".contains(it);
    let is_program = path.starts_with("solution") && !is_data_file(path);
    !is_program
        && path.chars().all(is_usual)
        && path.split('/').all(|part| !part.is_empty() && part != "..")
}
