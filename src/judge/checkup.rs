//! Finds out whether a language works here, by building and running a tiny program in it.

use std::path::PathBuf;

use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::Phrase;
use dolligi_engine::problem::About;

use super::Language;
use super::build::{CompileError, Plan, Program, Source};
use super::limits::{Limits, Overrides};
use super::process::Launcher;
use super::tool::ask;

pub enum Health {
    Works {
        tool: PathBuf,
        version: String,
    },
    /// With how to install it.
    Missing(Phrase),
    /// With what the compiler or the program said.
    Broken {
        tool: PathBuf,
        message: String,
    },
}

/// Each program prints this, and then the version of what built or runs it.
const SIGN_OF_LIFE: &str = "works:";

const C_FAMILY: &str = r#"
#ifdef __cplusplus
#include <iostream>
#endif
#include <stdio.h>
int main() {
#if defined __clang__
    printf("works: Clang %d.%d", __clang_major__, __clang_minor__);
#elif defined _MSC_VER
    printf("works: Visual C++ %d.%d", _MSC_VER / 100, _MSC_VER % 100);
#else
    printf("works: GCC %d.%d", __GNUC__, __GNUC_MINOR__);
#endif
    return 0;
}
"#;

fn tiny_program(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => C_FAMILY,
        Language::Java => {
            r#"public class Main { public static void main(String[] words) {
                System.out.print("works: " + System.getProperty("java.version")); } }"#
        }
        Language::Kotlin => r#"fun main() = print("works: " + KotlinVersion.CURRENT)"#,
        Language::Python | Language::Pypy => "import sys; print('works:', sys.version.split()[0])",
        Language::Javascript => "console.log('works:', process.versions.node)",
        // A Rust program cannot tell, so rustc is asked.
        Language::Rust => r#"fn main() { print!("works:") }"#,
    }
}

pub fn examine(language: Language) -> Result<Health> {
    let recipe = language.recipe();
    let tool = match recipe.tool.find() {
        Err(Error::Message(advice)) => return Ok(Health::Missing(advice)),
        found => found?,
    };
    let name = format!("tiny.{}", recipe.extensions[0]);
    let source = Source::new(name, Some(language), tiny_program(language).to_owned());
    let problem = About::new("", Default::default(), 10);
    let limits = Limits::new(&problem, Some(language), Overrides::default());
    // A build from the cache would say nothing of the compiler.
    let plan =
        Plan { is_cached: false, ..Plan::new(Program::Source(source), Some(language), limits) };
    let mut launcher = Launcher::start()?;
    let job = match plan.prepare(&mut launcher) {
        Ok(Ok(job)) => job,
        Ok(Err(CompileError(message))) => return Ok(Health::Broken { tool, message }),
        // A stand-in for the tool shows itself only now.
        Err(Error::Message(advice)) => return Ok(Health::Missing(advice)),
        Err(error) => return Err(error),
    };
    let run = launcher.run(&job, limits.caps(""), "")?;
    let Some(version) =
        run.output.strip_prefix(SIGN_OF_LIFE).filter(|_| run.termination.is_clean())
    else {
        return Ok(Health::Broken { tool, message: run.errors });
    };
    let version = match language {
        Language::Rust => ask(&tool, &["--version"])
            .unwrap_or_default()
            .split(' ')
            .nth(1)
            .unwrap_or_default()
            .to_owned(),
        _ => version.trim().to_owned(),
    };
    Ok(Health::Works { tool, version })
}
