//! The `legacy` problem package format, which Kattis and DOMjudge import.

use dolligi_engine::error::Result;
use dolligi_engine::locale::Locale;
use dolligi_engine::problem::{About, Comparison};
use dolligi_engine::text::Reader;
use dolligi_judge::problem::custom::program_files;

use super::{File, statement, submissions};
use crate::catalogue::Problem;

/// In MiB. The default of 8 is less than the longest answer.
const OUTPUT_LIMIT: u32 = 64;

/// A problem's site and number complete it, so that a judge takes a later export for the same problem.
const UUID_START: &str = "d0111910-5c3e-8a47-9b26-";

pub fn all_but_tests(problem: Problem) -> Result<Vec<File>> {
    let about = problem.about();
    let seconds = about.time_limit.as_secs_f64();
    let mut description = description(&about);
    // Who owns any other problem, and where it comes from, is not ours to say.
    description.extend(problem.abilities().model.then(|| origin(&about)));
    if let Comparison::Words { absolute, relative, .. } = problem.comparison()
        && absolute + relative > 0.0
    {
        description += &format!(
            "validator_flags: float_absolute_tolerance {absolute:e} float_relative_tolerance {relative:e}\n"
        );
    }
    let mut files = vec![
        File::new("problem.yaml", description),
        File::new("domjudge-problem.ini", format!("timelimit = {seconds}\n")),
        File::new("problem_statement/problem.en.tex", statement::latex(problem, Locale::English)),
        File::new("problem_statement/problem.ko.tex", statement::latex(problem, Locale::Korean)),
    ];
    if problem.abilities().format {
        files.push(File::new("input_validators/limits.ctd", problem.validator() + "\nEOF\n"));
    }
    files.extend(submissions::of(&about));
    if problem.files().reference.is_some() {
        let reference = &program_files(problem)[0];
        let name = reference.file_name().unwrap_or_default().display();
        let source = Reader::open(reference)?.text()?;
        files.push(File::new(format!("submissions/accepted/{name}"), source));
    }
    Ok(files)
}

fn description(About { title, memory_megabytes, .. }: &About) -> String {
    // JSON's strings are YAML's too.
    let name = serde_json::Value::from(title.english.as_str());
    format!("name: {name}\nlimits:\n  memory: {memory_megabytes}\n  output: {OUTPUT_LIMIT}\n")
}

fn origin(about: &About) -> String {
    let (site, name, number) = (about.site as u8, about.site.name(), about.number());
    format!(
        "uuid: {UUID_START}{site}{number:0>11}\n\
         source: {name} {number}, restated and tested by dolligi\n\
         license: permission\n\
         rights_owner: The dolligi developers\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_description_has_the_problems_own_site_and_memory() {
        let about = |id| About { memory_megabytes: 256, ..About::new(id, Default::default(), 1) };
        let swea = description(&about("swea-4013")) + &origin(&about("swea-4013"));
        assert!(swea.contains("-100000004013\nsource: SW Expert Academy 4013,"), "{swea}");
        assert!(swea.contains("memory: 256\n"), "{swea}");
        assert!(origin(&about("4013")).contains("-000000004013\nsource: Baekjoon"));
    }
}
