//! A learner's file, and the copy of it that is built. The file itself is only ever read.
//!
//! ```text
//! bytes -> text -> without pasted marks -> without Visual C++ -> with local paths -> copy
//! ```

pub mod bare;
mod call;
mod change;
mod draft;
pub mod function;
mod java;
mod pasted;
mod paths;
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
use dolligi_engine::text::encoding::decode_file;
pub use draft::Draft;
use encoding_rs::Encoding;
use function::Driver;
pub use paths::Files;
use regex_lite::Regex;
use tree_sitter::Node;

use crate::language::Language;
use crate::syntax;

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
    pub(super) opaque: Option<Vec<u8>>,
}

impl Source {
    pub fn read(path: &Path, language: Option<Language>) -> Result<Self> {
        let bytes = read_bytes(path)?;
        let (text, encoding) = decode_file(&bytes);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            encoding,
            has_byte_order_mark: Encoding::for_bom(&bytes).is_some(),
            opaque: language.is_none().then_some(bytes),
            ..Self::new(name, language, text)
        })
    }

    pub fn new(name: String, language: Option<Language>, text: String) -> Self {
        Self::adapted(name, language, text, None)
    }

    /// The same file with other text, adapted in the same way. A file that only the new text
    /// opens, such as a trace, is left where it is.
    pub fn edited(&self, text: String) -> Self {
        let edited = Self {
            encoding: self.encoding,
            has_byte_order_mark: self.has_byte_order_mark,
            ..Self::adapted(self.name.clone(), self.language, text, Some(&self.files))
        };
        match self.driver.clone() {
            Some(driver) => edited.driven_by(driver),
            None => edited,
        }
    }

    fn adapted(
        name: String,
        language: Option<Language>,
        text: String,
        original_files: Option<&Files>,
    ) -> Self {
        let mut source = Self {
            copy_name: copy_name(&name, language),
            copy: text.clone(),
            name,
            language,
            text,
            encoding: encoding_rs::UTF_8,
            has_byte_order_mark: false,
            changes: Vec::new(),
            files: Files::default(),
            driver: None,
            opaque: None,
        };
        // Without a syntax tree, the source is built as it is.
        let Some(language) = language.filter(|&it| syntax::try_tree(it, &source.text).is_some())
        else {
            if language == Some(Language::Java) {
                source.copy_name = source.name.clone();
            }
            source.files = Files::guessed_from(&source.text);
            return source;
        };
        let mut draft = Draft { language, text: source.copy, changes: Vec::new() };
        pasted::remove_fences(&mut draft);
        pasted::replace_look_alikes(&mut draft);
        match language {
            Language::C | Language::Cpp => visual_cpp::make_portable(&mut draft),
            Language::Java => source.copy_name = java::check_names(&mut draft, "Main"),
            Language::Python | Language::Pypy => draft.text = declaring_utf8(&draft.text),
            _ => {}
        }
        let files = paths::lead_inside(&mut draft, original_files);
        Self { copy: draft.text, changes: draft.changes, files, ..source }
    }

    /// SWEA starts the Java class `Solution`, and refuses Python's `sys`.
    pub fn for_swea(mut self) -> Self {
        if self.language.is_some_and(Language::is_python) {
            self.changes
                .extend(line_importing_sys(&self.copy).map(|line| Change::AvoidSys { line }));
        }
        let Some(language @ Language::Java) = self.language else { return self };
        let is_on_names = |change: &Change| {
            matches!(change, Change::RenameClass { .. } | Change::RemovePublic { .. })
        };
        let mut draft = Draft { language, text: self.copy.clone(), changes: Vec::new() };
        java::check_names(&mut draft, "Solution");
        self.changes.retain(|change| !is_on_names(change));
        self.changes.extend(draft.changes.into_iter().filter(is_on_names));
        self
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

fn copy_name(name: &str, language: Option<Language>) -> String {
    let own_extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    match language {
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

fn line_importing_sys(python: &str) -> Option<usize> {
    let tree = syntax::tree(Language::Python, python);
    let imports_sys = |statement: &Node| {
        let field = match statement.kind() {
            "import_statement" => "name",
            "import_from_statement" => "module_name",
            _ => return false,
        };
        let mut cursor = statement.walk();
        let mut modules = statement.children_by_field_name(field, &mut cursor);
        modules.any(|module| python[module.byte_range()].split(' ').next() == Some("sys"))
    };
    syntax::descendants(tree.root_node()).into_iter().find(imports_sys).map(syntax::line_of)
}

/// The copy is UTF-8, whatever a comment in its first two lines declares. The pattern is PEP 263's.
fn declaring_utf8(python: &str) -> String {
    let declaration = Regex::new(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+");
    declaration.expect("it is valid").replace(python, "${1}utf-8").into_owned()
}
