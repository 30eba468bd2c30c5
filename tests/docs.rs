//! Every `console` block in the manual runs, and prints what it shows.

#[test]
#[cfg_attr(
    not(target_os = "linux"),
    ignore = "the examples show Linux paths and choose English by LANGUAGE"
)]
fn examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .env("LANGUAGE", "en")
        .env("DOLLIGI_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .case("README.md")
        .case("README.ko.md")
        .case("docs/*.md");
}
