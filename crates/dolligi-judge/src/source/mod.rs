//! A learner's file, and the copy of it that is built. The file itself is only ever read.
//!
//! ```text
//! bytes -> text -> without pasted marks -> portable -> with local paths -> fit for a driver -> copy
//! ```

pub mod bare;
mod call;
mod change;
mod draft;
pub mod function;
mod java;
mod pasted;
mod paths;
mod python;
mod reach;
#[cfg(test)]
mod tests;
mod visual_cpp;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use change::Change;
use dolligi_engine::error::{Error, Result};
use dolligi_engine::locale::phrase;
use dolligi_engine::problem::{About, Site};
use dolligi_engine::text::encoding::decode_file;
use draft::Draft;
use encoding_rs::Encoding;
use function::Driver;
pub use paths::Files;

use crate::language::Language;

/// Baekjoon's own limit.
const MOST_KILOBYTES: u64 = 512;

#[derive(Clone)]
pub struct Source {
    /// The learner's name for the file, without its folder.
    pub name: String,
    pub language: Option<Language>,
    /// The learner's own text, with its line ends as saved and without a byte-order mark.
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_byte_order_mark: bool,
    /// Whose rules it must keep.
    site: Site,
    /// The name of the copy, which compilers and stack traces use.
    pub copy_name: String,
    /// The text that is built. Each line has the same number as in `text`.
    pub copy: String,
    /// What an online judge would refuse in `text`.
    pub changes: Vec<Change>,
    /// The files that the copy opens.
    pub files: Files,
    /// What calls the copy, if it is a function.
    pub driver: Option<Driver>,
    /// The file itself if its language is unknown, since it may not be text.
    opaque: Option<Vec<u8>>,
}

impl Source {
    /// The file as it was saved. Its copy is not adapted yet.
    pub fn read(path: &Path, language: Option<Language>) -> Result<Self> {
        let bytes = read_bytes(path)?;
        let (text, encoding) = decode_file(&bytes);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self {
            encoding,
            has_byte_order_mark: Encoding::for_bom(&bytes).is_some(),
            opaque: language.is_none().then_some(bytes),
            ..Self::new(&name, language, text)
        })
    }

    /// A source that is built just as it is.
    pub fn new(name: &str, language: Option<Language>, text: String) -> Self {
        Self {
            name: name.to_owned(),
            language,
            encoding: encoding_rs::UTF_8,
            has_byte_order_mark: false,
            site: Site::Baekjoon,
            copy_name: copy_name(name, language),
            copy: text.clone(),
            text,
            changes: Vec::new(),
            files: Files::default(),
            driver: None,
            opaque: None,
        }
    }

    /// Adapts the copy to be a solution of this problem.
    pub fn solving(self, problem: &About) -> Result<Self> {
        let source = Self { site: problem.site, ..self }.adapted();
        let Some(language) = source.language else { return Ok(source) };
        Ok(match Driver::new(problem, language, &source.copy)? {
            None => source,
            driver => Self { driver, ..source }.adapted(),
        })
    }

    /// The same file with other text, adapted in the same way.
    pub fn edited(&self, text: String) -> Self {
        let mut edited = Self { text, ..self.clone() }.adapted();
        // An edit must not pass by turning from standard input to a file.
        if self.files.paths.is_empty() {
            edited.files = Files::default();
        }
        edited
    }

    /// Makes the copy anew from the text.
    fn adapted(self) -> Self {
        let mut source = Self { copy: self.text.clone(), changes: Vec::new(), ..self };
        let passes = [
            pasted::remove_fences,
            pasted::replace_look_alikes,
            adapt_to_language,
            paths::lead_inside,
            function::fit_to_driver,
        ];
        if draft::rewrite(&mut source, &passes).is_none() {
            source.files = Files::guessed_from(&source.text);
        }
        if let Some(driver) = &source.driver {
            source.copy.insert_str(0, driver.java_imports());
            source.copy_name = source.copy_name.replace(".mjs", ".js");
        }
        source
    }

    /// What the compiler is given.
    pub fn copy_bytes(&self) -> &[u8] {
        self.opaque.as_deref().unwrap_or(self.copy.as_bytes())
    }

    /// `message` about the copy, made to speak of the learner's file.
    pub fn reword(&self, message: &str) -> String {
        message.replace(&self.copy_name, &self.name)
    }
}

fn adapt_to_language(draft: &mut Draft) {
    match draft.language {
        Language::C | Language::Cpp => visual_cpp::make_portable(draft),
        Language::Java => java::check_names(draft),
        Language::Python | Language::Pypy => python::adapt(draft),
        _ => {}
    }
}

fn copy_name(name: &str, language: Option<Language>) -> String {
    let own_extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    match language {
        Some(Language::Java) => name.to_owned(),
        Some(Language::Javascript) if own_extension == "mjs" => "solution.mjs".to_owned(),
        Some(language) => format!("solution.{}", language.table().extensions[0]),
        None if own_extension.is_empty() => "solution.source".to_owned(),
        None => format!("solution.{own_extension}"),
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let most = MOST_KILOBYTES * 1024;
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    if read.map_err(|cause| Error::reading(path, &cause))? as u64 > most {
        let path = path.display();
        return Err(phrase!(
            "{path} is over {MOST_KILOBYTES} KB, the limit on a source; name a smaller file",
            "{path}: 소스 크기의 한도인 {MOST_KILOBYTES} KB를 넘습니다. 더 작은 파일을 지정하세요",
        )
        .into());
    }
    Ok(bytes)
}
