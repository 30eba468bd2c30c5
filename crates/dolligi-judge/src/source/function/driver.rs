//! The file that calls a learner's function: a fixed part from `drivers/`, and the call itself.

use dolligi_engine::error::Result;
use dolligi_engine::locale::{Phrase, phrase};
use dolligi_engine::problem::function::{Function, Returned};
use dolligi_engine::problem::{About, Site};
use itertools::Itertools;

use super::definition::{Definition, definitions, reads_input};
use super::header::includes_library_first;
use super::signature::signature;
use crate::language::Language;
use crate::syntax;

/// LeetCode imports each of these, and all that is in it. A later one hides an earlier one's names.
const LEETCODE_PYTHON: &str = "string re datetime collections heapq bisect copy math random \
                               statistics itertools functools operator io sys json builtins typing";

const LEETCODE_JAVA: &str = "import java.util.*; import java.util.function.*; \
                             import java.util.stream.*; import java.math.*; import java.io.*; ";

/// Clang's own library has no `bits/stdc++.h`, and a `--build` or an export is not supplied one.
const WHOLE_LIBRARY: &str = concat!(
    "#if __has_include(<bits/stdc++.h>)\n#include <bits/stdc++.h>\n#else\n",
    include_str!("drivers/common_headers.h"),
    "#include <unordered_map>\n#include <unordered_set>\n#endif\n",
);

/// How a driver starts its line for a value that has no plain form, such as `None` or `[]`.
pub const UNFIT: &str = "returned ";

pub const JAVA_MAIN_CLASS: &str = "DolligiCall";

#[derive(Clone)]
pub struct Driver {
    pub function: Function,
    pub language: Language,
    /// The problem's id.
    problem: &'static str,
    /// Whether the site imports the usual libraries for every solution.
    supplies_imports: bool,
    /// Whether it starts with `bits/stdc++.h`, which can then be precompiled.
    pub includes_whole_library: bool,
    /// What stands before the arguments in the call. `None` if the source lacks the function.
    callee: Option<String>,
    reads_input: bool,
}

impl Driver {
    /// `None` unless the problem asks for a function.
    pub fn new(about: &About, language: Language, code: &str) -> Result<Option<Self>> {
        let Some(function) = about.function else { return Ok(None) };
        let problem = about.id;
        let others = [Language::Cpp, Language::Java, Language::Javascript];
        if !language.is_python() && !others.contains(&language) {
            let title = language.table().title;
            return Err(phrase!(
                "{problem} asks for a function, and one in {title} cannot be called; write it in Python, C++, Java or JavaScript",
                "{problem}번은 함수를 작성하는 문제인데 {title} 함수는 호출할 수 없습니다. Python, C++, Java, JavaScript 중 하나로 작성하세요",
            )
            .into());
        }
        let supplies_imports = about.site == Site::LeetCode;
        let includes_whole_library =
            language == Language::Cpp && (supplies_imports || includes_library_first(code));
        Ok(Some(Self {
            function,
            language,
            problem,
            supplies_imports,
            includes_whole_library,
            callee: callee(&function, language, code),
            reads_input: reads_input(code),
        }))
    }

    pub fn makes_call(&self) -> bool {
        self.callee.is_some()
    }

    /// A driver with which any compile error is the learner's own.
    pub fn without_call(&self) -> Self {
        Self { callee: None, ..self.clone() }
    }

    /// What to tell of a source that compiles, but whose function cannot be called.
    pub fn complaint(&self) -> Phrase {
        let (problem, signature) = (self.problem, signature(&self.function, self.language));
        let finding = match self.makes_call() {
            true => phrase!(
                "The file compiles, but a call with the site's arguments and result does not.",
                "파일은 컴파일되지만, 사이트와 같은 인자와 반환 형식으로는 호출할 수 없습니다.",
            ),
            false => phrase!("This file does not define it.", "이 파일에는 그 함수가 없습니다."),
        };
        let asked = phrase!(
            "{problem} asks for a function: `{signature}`.",
            "{problem}번은 함수를 작성하는 문제입니다: `{signature}`.",
        );
        let advice = phrase!(
            "It gets its input as arguments and returns its answer, with no reading or printing.",
            "입력은 읽지 말고 인자로 받고, 답은 출력하지 말고 반환하세요.",
        );
        Phrase::joined([asked, finding].into_iter().chain(self.reads_input.then_some(advice)), "\n")
    }

    pub fn file_name(&self) -> &'static str {
        match self.language {
            Language::Cpp => "dolligi_driver.cpp",
            Language::Java => "DolligiDriver.java",
            Language::Javascript => "dolligi_driver.cjs",
            _ => "dolligi_driver.py",
        }
    }

    /// What `{source}` stands for in a build. The C++ driver includes the learner's file.
    pub fn compiled_files<'a>(&self, copy_name: &'a str) -> Vec<&'a str> {
        match self.language {
            Language::Cpp => vec![self.file_name()],
            Language::Java => vec![copy_name, self.file_name()],
            _ => vec![copy_name],
        }
    }

    /// A template that runs the learner's file, made to run the driver.
    pub fn starting(&self, template: &str) -> String {
        template.replace("{source}", self.file_name()).replace("{class}", JAVA_MAIN_CLASS)
    }

    /// The modules that the site imports, between spaces.
    pub fn python_modules(&self) -> &'static str {
        if self.supplies_imports { LEETCODE_PYTHON } else { "" }
    }

    /// Java's imports hold for one file only, so these go at the start of the learner's first line.
    pub fn java_imports(&self) -> &'static str {
        if self.supplies_imports && self.language == Language::Java { LEETCODE_JAVA } else { "" }
    }

    pub fn text(&self) -> String {
        let depth = if self.function.returns == Returned::List { 1 } else { 2 };
        let callee = self.callee.as_deref().unwrap_or_default();
        match self.language {
            Language::Cpp => self.cpp(r#"#include "solution.cpp""#),
            Language::Java => {
                let call = format!(
                    "while (driver.readCall()) driver.give({callee}({}), {depth});",
                    self.arguments("driver.")
                );
                format!(
                    "{}\nfinal class {JAVA_MAIN_CLASS} {{\n    \
                     public static void main(String[] words) throws Throwable {{\n        \
                     DolligiDriver driver = new DolligiDriver();\n        {}\n    }}\n}}\n",
                    include_str!("drivers/DolligiDriver.java"),
                    if self.makes_call() { &call } else { "" },
                )
            }
            Language::Javascript => format!(
                "{}run({callee:?}, {depth}, (numbers, table) => [{}]);\n",
                include_str!("drivers/dolligi_driver.cjs"),
                self.arguments(""),
            ),
            _ => format!(
                "{}\n\nDEPTH = {depth}\nMODULES = {:?}.split()\n\n\n\
                 def call(names, numbers, table):\n    return {callee}({})\n\n\n\
                 if __name__ == \"__main__\":\n    main()\n",
                include_str!("drivers/dolligi_driver.py"),
                self.python_modules(),
                self.arguments(""),
            ),
        }
    }

    /// A whole C++ program, with `solution` where the learner's code goes.
    pub fn cpp(&self, solution: &str) -> String {
        let library = if self.includes_whole_library { WHOLE_LIBRARY } else { "" };
        let names = if self.supplies_imports { "using namespace std;" } else { "" };
        let start = format!("{library}{}{names}", include_str!("drivers/driver.h"));
        let solution = format!("#define main dolligi_own_main\n{solution}");
        let Some(callee) = &self.callee else {
            return format!("{start}\nint main() {{}}\n{solution}\n");
        };
        let give = if self.function.returns == Returned::List { "give_list" } else { "give_table" };
        let arguments = self.arguments("dolligi.");
        format!(
            "{start}\n{solution}\n#undef main\n#undef int\n#undef table\n#undef numbers\n\
             int main() {{\n    DolligiDriver dolligi;\n    while (dolligi.read_call()) dolligi.{give}({callee}({arguments}));\n}}\n"
        )
    }

    /// `holder` is what stands before `numbers` and `table`.
    fn arguments(&self, holder: &str) -> String {
        let argument = |&parameter| match self.function.position(parameter) {
            Some(position) => format!("{holder}numbers[{position}]"),
            None => format!("{holder}table"),
        };
        self.function.parameters.iter().map(argument).join(", ")
    }

    /// A compiler's or a runtime's `message`, without the driver's lines and the code under them.
    pub fn hidden_in(&self, message: &str) -> String {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut kept = String::new();
        let mut hidden_indent = None;
        for line in message.split_inclusive('\n') {
            if line.contains(self.file_name()) || line.contains("(node:internal/") {
                hidden_indent = Some(indent(line));
            } else if hidden_indent.is_none_or(|hidden| indent(line) <= hidden) {
                hidden_indent = None;
                kept += line;
            }
        }
        kept.replace(self.java_imports(), "")
    }
}

fn callee(function: &Function, language: Language, code: &str) -> Option<String> {
    let tree = syntax::tree(language, code);
    let all = definitions(tree.root_node(), code);
    let found = all.iter().find(|definition| definition.is(function, language));
    // Where the tree is in doubt, the compiler decides.
    let root = tree.root_node();
    let may_be_hidden =
        (root.has_error() || root.child_count() == 0) && code.contains(function.name);
    if found.is_none() && !may_be_hidden {
        return None;
    }
    let name = function.name;
    Some(match (language, function.class) {
        (Language::Java, _) => {
            format!("{}.{name}", found.map_or("new Solution()".to_owned(), java_instance))
        }
        (Language::Javascript, _) | (Language::Cpp, None) => name.to_owned(),
        (Language::Cpp, Some(class)) => format!("{class}().{name}"),
        (_, None) => format!("names[{name:?}]"),
        (_, Some(class)) => format!("names[{class:?}]().{name}"),
    })
}

/// Such as `new Main.Solution()`, or `new Main().new Solution()` if the inner class is not static.
fn java_instance(method: &Definition) -> String {
    let mut instance = String::new();
    for (depth, &(class, name)) in method.classes.iter().enumerate() {
        if depth == 0 || syntax::has_modifier(class, "static") {
            let mut path = method.classes[..=depth].iter().map(|&(_, name)| name);
            instance = format!("new {}()", path.join("."));
        } else {
            instance += &format!(".new {name}()");
        }
    }
    instance
}
