//! The short solutions in `lessons/`, with their comments in the user's language.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Locale, phrase};
use dolligi_engine::problem::AnyProblem;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LessonLanguage {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

macro_rules! lesson {
    ($name:literal) => {
        [
            include_str!(concat!("../../lessons/", $name, ".py")),
            include_str!(concat!("../../lessons/", $name, ".cpp")),
            include_str!(concat!("../../lessons/", $name, ".java")),
        ]
    };
}

/// The problems that each lesson solves, and its source in each [`LessonLanguage`].
static LESSONS: &[(&[&str], [&str; 3])] = &[
    (&["16926", "16927"], lesson!("rings")),
    (&["16935", "17470"], lesson!("quadrants")),
    (&["17406"], lesson!("orders")),
    (&["20327"], lesson!("tiles")),
    (&["17276"], lesson!("spokes")),
    (&["17822"], lesson!("discs")),
    (&["14891"], lesson!("gears")),
    (&["15662"], lesson!("many_gears")),
    (&["swea-4013"], lesson!("magnets")),
    (&["17144"], lesson!("dust")),
    (&["14499"], lesson!("die")),
    (&["20055"], lesson!("belt")),
    (&["20058"], lesson!("ice")),
    (&["pg-77485"], lesson!("borders")),
    (&["lc-1914"], lesson!("layers")),
];

pub fn solution(problem: &dyn AnyProblem, language: LessonLanguage) -> Result<String> {
    // A problem of the user's own may have the id of a built-in one.
    let id = problem.about().id;
    let lesson = LESSONS.iter().find(|(ids, _)| ids.contains(&id) && problem.abilities().model);
    let (_, sources) = lesson.ok_or(phrase!(
        "dolligi has no solution to this problem; `dolligi list` names those that have one",
        "이 문제의 풀이는 없습니다. 풀이가 있는 문제는 `dolligi list`로 볼 수 있습니다",
    ))?;
    let lines = sources[language as usize].split_inclusive('\n');
    Ok(lines.filter(|line| is_for(line, Locale::current())).collect())
}

/// Each comment stands twice: in English, which is ASCII, and in Korean.
fn is_for(line: &str, locale: Locale) -> bool {
    let is_comment = ["# ", "// "].iter().any(|sign| line.trim_start().starts_with(sign));
    !is_comment || line.is_ascii() == (locale == Locale::English)
}
