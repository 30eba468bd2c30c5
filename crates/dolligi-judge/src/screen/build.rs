//! Builds the driver that tries a program's edits.

use std::collections::BTreeMap;

use dolligi_engine::error::Result;
use itertools::Itertools;

use super::java;
use super::switches::{Built, Form, Switches, edit_on};
use crate::edit::{Edit, Program, Splice};
use crate::host::{Build, CompileError, Host};
use crate::plan::{Extras, Plan};
use crate::source::Source;
use crate::source::function::JAVA_MAIN_CLASS;

const MOST_BUILDS: usize = 4;

/// No optimising, which would take long, but with the macros that the precompiled header expects.
const C_OPTIONS: &str = "-w -O0 -D__OPTIMIZE__ -U__NO_INLINE__ screen.c";

/// Every error at once, and the old way to join strings, which needs no linking in each run.
const JAVAC_OPTIONS: &str = "-nowarn -Xmaxerrs 10000 -XDshould-stop.ifError=FLOW \
                             -XDstringConcat=inline DolligiScreen.java DolligiLoader.java";

/// A driver lives for a second, so verifying its classes and optimising them hard would not pay.
const JVM_OPTIONS: &str =
    "-XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote";

/// A build, and the edits that it can try, by their numbers.
pub type Driver = Option<(Box<dyn Build>, BTreeMap<usize, Built>)>;

/// Python's driver makes each edit in the text.
pub fn interpreted(
    host: &dyn Host,
    source: &Source,
    edits: &[Edit],
    plan: &Plan,
) -> Result<Driver> {
    let triple = |it: &Splice| (it.range.start, it.range.end, it.text.clone());
    let splices = edits.iter().map(|it| it.splices.iter().map(triple).collect_vec()).collect_vec();
    let json = serde_json::to_string(&(&source.text, splices)).expect("it is plain data");
    let files = vec![("edits.json", json), ("screen.py", include_str!("screen.py").into())];
    let (extras, run) = (Extras { files, ..Extras::default() }, "{tool} -W ignore screen.py");
    let plan = Plan { build: None, run: Some(run.into()), extras, ..plan.for_copy(source.clone()) };
    let built = |(number, edit): (usize, &Edit)| {
        let claims = edit.splices.iter().map(|splice| splice.range.clone()).collect();
        (number, Built { claims, switches: vec![number] })
    };
    let edits = edits.iter().enumerate().map(built).collect();
    Ok(host.build(&plan, false)?.ok().map(|build| (build, edits)))
}

/// Edits that the compiler refuses are left out of the next try.
pub fn compiled(host: &dyn Host, program: &Program, edits: &[Edit], plan: &Plan) -> Result<Driver> {
    let mut switches = Switches::new(program, edits);
    for _ in (0..MOST_BUILDS).take_while(|_| !host.is_past(plan.limits.deadline)) {
        let (text, built) = switches.write();
        let Some(plan) = driven(program, &text, plan) else { break };
        let message = match host.build(&plan, false)? {
            Ok(build) => return Ok(Some((build, built))),
            Err(CompileError(message)) => message,
        };
        let blamed = plan.source().map(|it| blamed_edits(it, &message)).unwrap_or_default();
        let middle = built.keys().nth(built.len() / 2);
        switches.edits.retain(|edit, variants| match blamed[..] {
            [] if message.contains("too large") => Some(edit) < middle,
            // A statement must have broken another line.
            [] => variants.iter().all(|variant| variant.form > Form::Statement),
            _ => !blamed.contains(edit),
        });
    }
    Ok(None)
}

/// The plan that builds the driver around `text`.
fn driven(program: &Program, text: &str, plan: &Plan) -> Option<Plan> {
    let mut extras = Extras::default();
    let (text, options, run) = if program.is_java() {
        let class = plan.driver().map(|_| JAVA_MAIN_CLASS).or(java::main_class(program))?;
        let run = format!("{{java}} {JVM_OPTIONS} -cp . DolligiScreen '{class}'");
        extras.files.push(("DolligiScreen.java", include_str!("DolligiScreen.java").into()));
        extras.files.push(("DolligiLoader.java", include_str!("DolligiLoader.java").into()));
        (java::tamed(text)?, JAVAC_OPTIONS, run)
    } else {
        extras.files.push(("screen.c", include_str!("screen.c").into()));
        // Otherwise each forked run looks up the library's functions again.
        extras.variables.push(("LD_BIND_NOW", "1"));
        (started_by_driver(text), C_OPTIONS, "{program}".to_owned())
    };
    extras.options = options.split_whitespace().collect();
    Some(Plan { build: None, run: Some(run), extras, ..plan.for_copy(plan.source()?.edited(text)) })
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
    let rest = rest.replace("freopen_s(", "freopen(").replace("freopen(", "DOLLIGI_REOPEN(");
    format!("{includes}{}{rest}", include_str!("screen.h"))
}
