//! `--student`: where the user says that a path has the student's name.

use std::path::Path;

use dolligi_engine::locale::phrase;
use itertools::Itertools;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct NamePattern(Regex);

impl NamePattern {
    pub fn new(pattern: &str) -> Result<Self, String> {
        let part = |text: &str| text.split('*').map(regex_lite::escape).join("[^/]*?");
        let pattern: String = pattern.replace('\\', "/").nfc().collect();
        let Some((before, after)) = pattern.trim_matches('/').split_once("{name}") else {
            return Err(phrase!(
                "Write {{name}} where the name is.",
                "이름이 있는 자리에 {{name}}을 쓰세요."
            )
            .to_string());
        };
        let pattern = format!("(?:^|/){}([^/]+?){}(?:/|$)", part(before), part(after));
        Regex::new(&pattern).map(Self).map_err(|error| error.to_string())
    }

    pub fn name_in(&self, path: &Path) -> Option<String> {
        let path: String = path.iter().map(|name| name.to_string_lossy()).join("/").nfc().collect();
        Some(self.0.captures(&path)?[1].to_owned())
    }
}
