//! Many edits of a C, C++ or Java program in one source, each behind a run-time switch.
//!
//! An edit is widened to its *unit*: the smallest expression or statement around it that can be
//! chosen at run time. Each unit has a switch, and so has each edit. `i < n` with two edits becomes
//! this, one variant to a line, so that a compiler's error names the edit at fault:
//!
//! ```text
//! (at(120, 32768) ? (i < n) :
//! on[7] ? (i <= n) :
//! (i < m))
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use itertools::Itertools;
use tree_sitter::Node;

use crate::edit::{Edit, Program, Splice, apply, apply_within};
use crate::language::Language;
use crate::tree::{self, Binary, Binding, Subscript, ancestors, field};

/// Marks the line of an edit's variant, before the edit's number.
const MARK: &str = "/*edit ";

/// An edit's switch has the edit's number. Those of the units come after.
const MOST_EDITS: usize = 1 << 15;

/// Compile time grows with the variants, and a Java method holds at most 64 KB of code.
const MOST_VARIANT_BYTES: usize = 100_000;

/// What a switch adds to a variant, counted as bytes of source.
const SWITCH_BYTES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    /// A place between two statements.
    Insertion,
    Statement,
    /// The first or last part of a `for`, whose value is not used.
    Step,
    Expression,
}

type Unit = (Range<usize>, Form);

/// What an edit makes of one unit.
pub struct Variant {
    unit: Range<usize>,
    pub form: Form,
    text: String,
}

/// How an edit was built into the driver.
#[derive(Default)]
pub struct Built {
    /// The parts of the source that it takes over, which no other edit can change with it.
    pub claims: Vec<Range<usize>>,
    /// The numbers by which the driver is told to make it.
    pub switches: Vec<usize>,
}

pub struct Switches<'a> {
    program: &'a Program<'a>,
    /// The program with spaces for its comments, so that any part fits on one line.
    plain: String,
    /// The edits that are to be written, by their numbers.
    pub edits: BTreeMap<usize, Vec<Variant>>,
}

impl<'a> Switches<'a> {
    /// It takes the first `edits`, as far as there is room. A long one must be among the very first.
    pub fn new(program: &'a Program<'a>, edits: &[Edit]) -> Self {
        let plain = crate::syntax::without_comments(program.text, &program.nodes);
        let mut switches = Self { program, plain, edits: BTreeMap::new() };
        let mut room = MOST_VARIANT_BYTES;
        for (number, edit) in edits.iter().enumerate().take(MOST_EDITS) {
            let Some(variants) = switches.variants(edit) else { continue };
            let words = variants.iter().flat_map(|variant| variant.text.split_whitespace());
            let size = words.map(str::len).sum::<usize>() + SWITCH_BYTES * variants.len();
            if size <= room / 40 {
                room -= size;
                switches.edits.insert(number, variants);
            }
        }
        switches
    }

    /// `None` if the edit cannot be switched at run time, as the size of a global array cannot.
    fn variants(&self, edit: &Edit) -> Option<Vec<Variant>> {
        let units: Vec<_> =
            edit.splices.iter().map(|it| self.unit_of(it)).collect::<Option<_>>()?;
        let holds = |(outer, form): &Unit, inner: &Range<usize>| match inner.len() {
            0 if *form != Form::Insertion => outer.start < inner.start && inner.end < outer.end,
            _ => outer.start <= inner.start && inner.end <= outer.end,
        };
        let is_outermost = |unit: &&Unit| !units.iter().any(|it| it != *unit && holds(it, &unit.0));
        let variant = |unit: &Unit| {
            let own = edit.splices.iter().zip(&units).filter(|(_, it)| holds(unit, &it.0));
            let text = apply_within(&self.plain, unit.0.clone(), own.map(|(splice, _)| splice));
            let text = text.lines().filter_map(|line| line.split("//").next()).join(" ");
            (!text.contains('#')).then_some(Variant { unit: unit.0.clone(), form: unit.1, text })
        };
        units.iter().filter(is_outermost).dedup().map(variant).collect()
    }

    fn unit_of(&self, splice: &Splice) -> Option<Unit> {
        if splice.range.is_empty() {
            return Some((splice.range.clone(), Form::Insertion));
        }
        let old = &self.plain[splice.range.clone()];
        let start = splice.range.end - old.trim_start().len();
        let end = splice.range.start + old.trim_end().len();
        let node = self.program.root.named_descendant_for_byte_range(start, end)?;
        let outwards = || std::iter::once(node).chain(ancestors(node));
        // Java checks that a constructor sets each final field exactly once.
        if outwards().any(|it| matches!(it.kind(), "constructor_body" | "preproc_def")) {
            return None;
        }
        outwards().find_map(|node| Some((node.byte_range(), self.form_of(node)?)))
    }

    fn form_of(&self, node: Node) -> Option<Form> {
        let parent = node.parent()?;
        let is_body = matches!(node.kind(), "block" | "compound_statement");
        if tree::is_statement(node) || is_body {
            // A label cannot be written twice.
            let has_labels = matches!(parent.kind(), "switch_statement" | "labeled_statement");
            // Outside a function it is a declaration that the grammar misread.
            let is_run = tree::function_around(node).is_some() || self.program.is_java();
            return (!has_labels && is_run).then_some(Form::Statement);
        }
        if tree::is_declaration(node) || tree::is_list(node) || node.kind() == "argument_list" {
            return None;
        }
        if parent.kind() == "for_statement" {
            let is_step = self.program.is_java() && field(parent, "condition") != Some(node);
            return Some(if is_step { Form::Step } else { Form::Expression });
        }
        let owner = parent.parent()?;
        let is_expression = tree::condition_of(owner) == Some(node)
            || Binary::of(parent).is_some_and(|binary| binary.is_logical())
            || [parent, owner].into_iter().filter_map(Subscript::of).any(|it| it.index == node)
            || Binding::of(parent).is_some_and(|binding| binding.value == node)
            || parent.kind() == "argument_list" && owner.kind() == "init_declarator"
            // The items that a loop goes through must keep one type.
            || tree::is_list(parent) && owner.kind() != "for_range_loop";
        (is_expression && !self.must_be_constant(node)).then_some(Form::Expression)
    }

    fn must_be_constant(&self, node: Node) -> bool {
        let Some(declaration) = ancestors(node).find(|it| tree::is_declaration(*it)) else {
            return false;
        };
        let has = |word| self.program.text_of(declaration).split_whitespace().contains(word);
        let is_table = ancestors(node).any(tree::is_list);
        let is_global = tree::function_around(declaration).is_none();
        has("constexpr")
            || (has("const") || has("final")) && !is_table
            || self.program.language == Language::C && (is_global || has("static"))
    }

    /// The source with the variants of its edits.
    pub fn write(&self) -> (String, BTreeMap<usize, Built>) {
        let mut units: BTreeMap<_, Vec<(usize, &str)>> = BTreeMap::new();
        for (&edit, variants) in &self.edits {
            for Variant { unit, form, text } in variants {
                units.entry((unit.start, unit.end, *form)).or_default().push((edit, text));
            }
        }
        let mut built: BTreeMap<_, Built> = BTreeMap::new();
        // At one position, inner units close first, then come insertions, then outer units open.
        let mut pieces = Vec::new();
        for (switch, ((start, end, form), variants)) in (MOST_EDITS..).zip(units) {
            for &(edit, _) in &variants {
                let Built { claims, switches } = built.entry(edit).or_default();
                claims.push(start..end);
                switches.extend([edit, switch]);
            }
            let [opening, closing] = self.around(form, format!("({start}, {switch})"), &variants);
            if form == Form::Insertion {
                pieces.push(((start, 1, Reverse(0)), opening + &closing));
            } else {
                pieces.push(((start, 2, Reverse(end)), opening));
                pieces.push(((end, 0, Reverse(start)), closing));
            }
        }
        pieces.sort();
        let splices = pieces.into_iter().map(|((at, ..), text)| Splice::at(at, text));
        (apply(&self.plain, &splices.collect_vec()), built)
    }

    /// What goes before and after a unit. The `arguments` of `at` are a site, where it counts a
    /// step, and a switch, of which it tells whether it is off.
    fn around(&self, form: Form, arguments: String, variants: &[(usize, &str)]) -> [String; 2] {
        let (on, at) = match self.program.is_java() {
            true => ("DolligiScreen.ON", "DolligiScreen.at"),
            false => ("dolligi_on", "dolligi_at"),
        };
        let is_unedited = format!("{at}{arguments}");
        let line = |(place, (edit, text)): (usize, &(usize, &str))| {
            let is_last = place + 1 == variants.len();
            let code = match form {
                Form::Insertion => format!("if ({on}[{edit}]) {{ {text} }}"),
                Form::Statement if is_last => format!("{{ {text} }}"),
                Form::Statement => format!("if ({on}[{edit}]) {{ {text} }} else"),
                Form::Step | Form::Expression if is_last => format!("({text})"),
                Form::Step | Form::Expression => format!("{on}[{edit}] ? ({text}) :"),
            };
            format!("{MARK}{edit}*/ {code}\n")
        };
        let lines = variants.iter().enumerate().map(line).join("");
        // Types that differ are reported at the first `?`.
        let choice = format!("(\n{MARK}{}*/ {is_unedited} ? (\n", variants[0].0);
        match form {
            Form::Insertion => [format!("\nif (!({is_unedited})) {{\n"), format!("{lines}}}")],
            Form::Statement => [format!("{{ if ({is_unedited}) {{"), format!("}} else\n{lines}}}")],
            Form::Step => [format!("DolligiScreen.use{choice}"), format!(") :\n{lines})")],
            Form::Expression => [choice, format!(") :\n{lines})")],
        }
    }
}

/// The edit whose variant stands on this line of the written source.
pub fn edit_on(line: &str) -> Option<usize> {
    line.strip_prefix(MARK)?.split('*').next()?.parse().ok()
}
