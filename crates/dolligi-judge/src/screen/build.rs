//! Builds the driver that tries a program's edits.

use std::collections::BTreeMap;
use std::ops::Range;

use dolligi_engine::error::Result;
use itertools::Itertools;

use super::java;
use super::switches::{Form, MOST_EDITS, Switches, Variant, Written, edit_on};
use crate::budget::Budget;
use crate::edit::Edit;
use crate::edit::Program;
use crate::host::{Build, CompileError, Compiled};
use crate::language::Language;
use crate::plan::{Extras, Plan};
use crate::source::Source;
use crate::source::function::JAVA_MAIN_CLASS;

/// Compile time grows with the variants, and a Java method holds at most 64 KB of code.
const MOST_VARIANT_BYTES: usize = 100_000;

/// What a switch adds to a variant, counted as bytes of source.
const SWITCH_BYTES: usize = 20;

const MOST_BUILDS: usize = 4;

/// No optimising, which would take long, but with the macros that the precompiled header expects.
const C_OPTIONS: &str = "-w -O0 -D__OPTIMIZE__ -U__NO_INLINE__ screen.c";

/// Every error at once, and the old way to join strings, which needs no linking in each run.
const JAVAC_OPTIONS: &str = "-nowarn -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW \
                             -XDstringConcat=inline DolligiScreen.java DolligiLoader.java";

/// A driver lives for a second, so verifying its classes and optimising them hard would not pay.
const JVM_OPTIONS: &str =
    "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

pub struct Driver {
    pub build: Box<dyn Build>,
    /// The edits that it can try, by their numbers.
    pub edits: BTreeMap<usize, Built>,
}

/// How an edit was built into the driver.
pub struct Built {
    /// The parts of the source that it takes over, which no other edit can change with it.
    pub claims: Vec<Range<usize>>,
    /// The numbers by which the driver is told to make it.
    pub switches: Vec<usize>,
}

pub struct Builder<'a> {
    pub program: &'a Program<'a>,
    pub plan: &'a Plan,
    pub source: &'a Source,
    pub budget: Budget,
}

impl Builder<'_> {
    /// The earlier edits are kept if there is no room for all.
    pub fn build(&self, edits: &[Edit]) -> Result<Option<Driver>> {
        match self.program.language {
            Language::Python | Language::Pypy => self.interpreted(edits),
            // Their driver forks.
            Language::C | Language::Cpp if cfg!(windows) => Ok(None),
            _ => self.compiled(edits),
        }
    }

    fn interpreted(&self, edits: &[Edit]) -> Result<Option<Driver>> {
        let splices = |edit: &Edit| {
            edit.splices.iter().map(|it| (it.range.start, it.range.end, it.text.clone())).collect()
        };
        let all: Vec<Vec<_>> = edits.iter().map(splices).collect();
        let json = serde_json::to_string(&(self.program.text, all)).expect("it is plain data");
        let files = vec![("edits.json", json), ("screen.py", include_str!("screen.py").into())];
        let extras = Extras { files, ..Extras::default() };
        let build = self.prepare(self.source.clone(), extras, "{tool} -W ignore screen.py")?;
        let built = |(number, edit): (usize, &Edit)| {
            let claims = edit.splices.iter().map(|splice| splice.range.clone()).collect();
            (number, Built { claims, switches: vec![number] })
        };
        Ok(build
            .ok()
            .map(|build| Driver { build, edits: edits.iter().enumerate().map(built).collect() }))
    }

    fn compiled(&self, edits: &[Edit]) -> Result<Option<Driver>> {
        let writer = Switches::new(self.program);
        let mut kept = within_room(&writer, edits);
        for _ in 0..MOST_BUILDS {
            if self.budget.is_spent() {
                break;
            }
            let Written { text, switches } = writer.write(&kept);
            let Some((source, prepared)) = self.compile(text)? else { break };
            let message = match prepared {
                Ok(build) => {
                    let built = |(edit, switches)| {
                        let claims = kept[&edit].iter().map(|it| it.unit.clone()).collect();
                        (edit, Built { claims, switches })
                    };
                    let edits = switches.into_iter().map(built).collect();
                    return Ok(Some(Driver { build, edits }));
                }
                Err(CompileError(message)) => message,
            };
            let blamed = blamed_edits(&source, &message);
            if blamed.is_empty() {
                // Too much code, or a statement that broke another line.
                let middle = kept.keys().nth(kept.len() / 2).copied().unwrap_or_default();
                let is_safe = |it: &Variant| it.form > Form::Statement;
                let is_too_large = message.contains("too large");
                kept.retain(|&edit, variants| match is_too_large {
                    true => edit < middle,
                    false => variants.iter().all(is_safe),
                });
            }
            kept.retain(|edit, _| !blamed.contains(edit));
        }
        Ok(None)
    }

    /// Builds the driver around `text`, and gives the source that the compiler saw.
    fn compile(&self, text: String) -> Result<Option<(Source, Prepared)>> {
        let mut extras = Extras::default();
        let (text, options, run) = if self.program.is_java() {
            let class =
                self.plan.driver().map(|_| JAVA_MAIN_CLASS).or(java::main_class(self.program));
            let Some((text, class)) = java::tamed(&text).zip(class) else {
                return Ok(None);
            };
            extras.files.push(("DolligiScreen.java", include_str!("DolligiScreen.java").into()));
            extras.files.push(("DolligiLoader.java", include_str!("DolligiLoader.java").into()));
            (text, JAVAC_OPTIONS, format!("{{java}} {JVM_OPTIONS} -cp . DolligiScreen '{class}'"))
        } else {
            extras.files.push(("screen.c", include_str!("screen.c").into()));
            // Otherwise each forked run looks up the library's functions again.
            extras.variables.push(("LD_BIND_NOW", "1"));
            (started_by_driver(&text), C_OPTIONS, "{program}".to_owned())
        };
        extras.options = options.split_whitespace().collect();
        let source = self.source.edited(text);
        let built = self.prepare(source.clone(), extras, &run)?;
        Ok(Some((source, built)))
    }

    fn prepare(&self, source: Source, extras: Extras, run: &str) -> Compiled<Box<dyn Build>> {
        let plan =
            Plan { build: None, run: Some(run.into()), extras, ..self.plan.for_copy(source) };
        self.budget.host.build(&plan, false)
    }
}

type Prepared = std::result::Result<Box<dyn Build>, CompileError>;

/// The variants of the first edits, by their numbers. A long one must be among the very first.
fn within_room(switches: &Switches, edits: &[Edit]) -> BTreeMap<usize, Vec<Variant>> {
    let mut room = MOST_VARIANT_BYTES;
    let mut kept = BTreeMap::new();
    for (number, edit) in edits.iter().enumerate().take(MOST_EDITS) {
        let Some(variants) = switches.variants(edit) else { continue };
        let code = |it: &Variant| it.text.split_whitespace().map(str::len).sum::<usize>();
        let size: usize = variants.iter().map(|it| code(it) + SWITCH_BYTES).sum();
        if size <= room / 40 {
            room -= size;
            kept.insert(number, variants);
        }
    }
    kept
}

/// The edits on the lines that a compiler's message names.
fn blamed_edits(source: &Source, message: &str) -> Vec<usize> {
    let lines = source.copy.lines().collect_vec();
    let blamed = |report: &str| {
        let place = report.strip_prefix(&source.name)?.strip_prefix(':')?;
        let line: usize = place.split(':').next()?.parse().ok()?;
        edit_on(lines.get(line.checked_sub(1)?)?)
    };
    message.lines().filter_map(blamed).collect()
}

/// Puts `screen.h` after the leading `#include`s, which a precompiled header needs to be first.
fn started_by_driver(text: &str) -> String {
    let is_leading = |line: &&str| line.trim().is_empty() || line.trim().starts_with("#include");
    let length = text.split_inclusive('\n').take_while(is_leading).map(str::len).sum();
    let (includes, rest) = text.split_at(length);
    // Input always comes from the driver, even if the program would take it from a file.
    let rest = ["freopen(", "freopen_s("]
        .iter()
        .fold(rest.to_owned(), |text, call| text.replace(call, "DOLLIGI_REOPEN("));
    format!("{includes}{}{rest}", include_str!("screen.h"))
}
