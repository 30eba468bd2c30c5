//! The name that a mistyped one was probably meant to be.

pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.8;
    let likeness = |name: &&str| strsim::jaro_winkler(&typed.to_lowercase(), name);
    let alike = known.into_iter().filter(|name| likeness(name) > LEAST_LIKENESS);
    alike.max_by(|first, second| likeness(first).total_cmp(&likeness(second)))
}
