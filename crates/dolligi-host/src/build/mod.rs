//! From a source file to a job that runs it, inside a launcher's scratch folder.

mod command;
mod compiler;
mod dialect;
mod header;
mod java;
mod job;
mod library;

use compiler::{Compilation, Compiler};
use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_judge::cause::denial;
use dolligi_judge::host::{CompileError, Compiled, Needs};
use dolligi_judge::plan::{Plan, Program, Standard};
use dolligi_judge::source::Source;
pub use header::finish_headers;
use job::job;

use crate::process::{Job, Launcher};
use crate::tool;

/// Builds the program, and gives the job that runs it.
pub fn prepare(plan: &Plan, launcher: &mut Launcher) -> Compiled<(Job, Needs)> {
    let source = match &plan.program {
        Program::Source(source) => source,
        Program::Command(words) => {
            let mut command = words.clone();
            command[0] = tool::locate(&words[0])?.into();
            // Its arguments may name files, so it runs where the user is.
            return Ok(Ok((job(plan, command, &std::env::current_dir()?), Needs::default())));
        }
    };
    let run = run_template(plan, source)?;
    let mut compiler = Compiler::new(plan, source, launcher);
    let compiled = compiler.compile()?;
    if compiled.has_failed || plan.driver().is_some_and(|driver| !driver.makes_call()) {
        return Ok(Err(CompileError(refusal(compiler, compiled)?)));
    }
    let mut needs = compiler.needs;
    // C++14 may be needed only because of a name in a library that is not GCC's.
    needs.is_standard_certain = needs.standard != Some(Standard::Cpp14) || library::is_gcc();
    Ok(Ok((job(plan, compiler.fill(&run)?, &compiler.folder), needs)))
}

pub fn compiler_message(plan: &Plan) -> Result<String> {
    let Some(source) = plan.source() else { return Ok(String::new()) };
    Ok(Compiler::new(plan, source, &mut Launcher::start()?).compile()?.message)
}

fn run_template(plan: &Plan, source: &Source) -> Result<String> {
    let usual = plan.language.map(|language| language.table().run);
    let own_build = plan.build.as_ref().map(|_| "{program}");
    let name = &source.name;
    let template = plan.run.as_deref().or(usual).or(own_build).ok_or_else(|| phrase!(
        "cannot tell the language of {name}; give --language or --run, or put a command after --",
        "{name}: 언어를 알 수 없습니다. --language나 --run을 지정하거나 -- 뒤에 실행할 명령을 적으세요",
    ))?;
    Ok(plan.driver().map_or(template.to_owned(), |driver| driver.starting(template)))
}

/// What the learner is told of a build that gave nothing to run.
fn refusal(compiler: Compiler, mut compiled: Compilation) -> Result<String> {
    let Compiler { plan, source, launcher, .. } = compiler;
    let is_denied = plan.is_confined && denial::is_told_in(&compiled.message, source);
    if compiled.has_failed && (is_denied || !compiled.message.contains(&source.copy_name)) {
        check_tool(plan, source, &compiled.message, is_denied)?;
    }
    if let Some(driver) = &source.driver {
        // A driver's own errors would mean nothing to a learner. But an unclosed brace spills into
        // the driver too, so only a build without the call tells the cause.
        let is_drivers = |line: &str| line.starts_with(driver.file_name());
        if driver.makes_call() && compiled.message.lines().any(is_drivers) {
            let mut alone = source.clone();
            alone.driver = Some(driver.without_call());
            compiled = Compiler::new(&plan.for_copy(alone.clone()), &alone, launcher).compile()?;
        }
        if !compiled.has_failed {
            return Ok(driver.complaint().to_string());
        }
        compiled.message = driver.hidden_in(&compiled.message);
    }
    let doubt = library::doubt(&compiled.message, source).filter(|_| plan.build.is_none());
    let remarks = is_denied.then(denial::of_build).into_iter().chain(doubt);
    let remarks: String = remarks.map(|remark| format!("{remark}\n")).collect();
    Ok(remarks + &source.reword(&compiled.message))
}

/// Fails if it is the tool's fault that the build failed with this `message`.
fn check_tool(plan: &Plan, source: &Source, message: &str, is_denied: bool) -> Result<()> {
    if !plan.is_plain() {
        return Ok(());
    }
    let Some(language) = plan.language.filter(|_| plan.build.is_none()) else {
        let line = Phrase::verbatim(message.lines().next().unwrap_or_default());
        let error = Phrase::joined([denial::of_build(), line], "\n    ");
        return if is_denied { Err(error.into()) } else { Ok(()) };
    };
    let table = language.table();
    tool::confirm(&table.tool)?;
    // A build with a deadline is not the first, and may only have been cut short.
    if plan.limits.deadline.is_some() || source.text == table.sample {
        return Ok(());
    }
    match prepare(&Plan::of_sample(language, plan.is_confined), &mut Launcher::start()?)? {
        Err(CompileError(message)) => Err(tool::broken(&table.tool, &message, plan.is_confined)?),
        Ok(_) => Ok(()),
    }
}
