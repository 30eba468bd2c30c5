//! Turns a template such as `g++ {source} -o {program}` into a command. No shell is involved.

use std::env::consts::{EXE_SUFFIX, OS};
use std::ffi::OsString;
use std::path::Path;

use dolligi_engine::error::Result;
use dolligi_engine::locale::phrase;
use dolligi_judge::execution::MEGABYTE;
use dolligi_judge::plan::{Limits, Plan};
use dolligi_judge::source::Source;

use super::java;
use crate::tool::{self, behind_shim, find_java, locate};

/// The command for a `source` whose copy is in `folder`.
pub fn fill(template: &str, plan: &Plan, source: &Source, folder: &Path) -> Result<Vec<OsString>> {
    let (copy, program) = (source.copy_name.as_str(), format!("./solution{EXE_SUFFIX}"));
    let class = template.contains("{class}").then(|| java::main_class(folder, copy)).flatten();
    let values = [
        ("{source}", copy),
        ("{program}", &program),
        ("{class}", class.as_deref().unwrap_or("Main")),
        ("{node-stack}", &node_stack(&plan.limits).to_string()),
    ];
    let filled = |word: String| values.iter().fold(word, |word, (key, it)| word.replace(key, it));
    let (first, rest) = split(template)?;
    let mut command: Vec<OsString> = match (first.as_str(), plan.language) {
        ("{tool}", Some(language)) => vec![tool::find(&language.table().tool)?.into()],
        ("{java}", _) => {
            [vec![find_java(plan.language)?.into()], jvm_options(&plan.limits)].concat()
        }
        ("{program}" | "./{program}", _) => vec![folder.join(&program).into()],
        _ => vec![behind_shim(locate(first.as_ref())?).into()],
    };
    for word in rest {
        match source.driver.as_ref().filter(|_| word == "{source}") {
            Some(driver) => command.extend(driver.compiled_files(copy).iter().map(OsString::from)),
            None => command.push(filled(word).into()),
        }
    }
    Ok(command)
}

/// In kilobytes. Node must notice an overflow before the system does. Its stack is just under 64 MB
/// on macOS, and 8 MB on Windows.
fn node_stack(limits: &Limits) -> u64 {
    let most_megabytes = match OS {
        "macos" => 56,
        "windows" => 7,
        _ => 64,
    };
    (limits.stack / 1024 * 7 / 8).min(most_megabytes * 1024)
}

fn jvm_options(limits: &Limits) -> Vec<OsString> {
    // The JVM takes no stack over 1 GB, and no heap under a few MB.
    let (stack, heap) = ((limits.stack / MEGABYTE).min(1024), (limits.memory / MEGABYTE).max(16));
    let sizes = format!("-Xss{stack}m -Xms{}m -Xmx{heap}m", heap / 4);
    let fixed = "-XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 -DBOJ=1 -Djava.io.tmpdir=. \
                 -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
    sizes.split(' ').chain(fixed.split(' ')).map(OsString::from).collect()
}

fn split(template: &str) -> Result<(String, Vec<String>)> {
    // On Windows a backslash parts folders, and escapes nothing.
    let escaped = if cfg!(windows) { template.replace('\\', r"\\") } else { template.to_owned() };
    let mut words = shlex::split(&escaped).unwrap_or_default().into_iter();
    let first = words.next().ok_or_else(|| {
        phrase!(
            "cannot read the command `{template}`; give a program, and close every quote",
            "명령 `{template}` 해석 실패. 프로그램 이름을 적고 따옴표를 모두 닫으세요",
        )
    })?;
    Ok((first, words.collect()))
}
