//! How a site's template declares a function.

use dolligi_engine::problem::function::{Function, Returned};
use itertools::Itertools;

use crate::language::Language;

pub fn signature(function: &Function, language: Language) -> String {
    let Function { class, name, parameters, .. } = *function;
    let typed = |list: &'static str, table: &'static str, reference: &str| {
        let parameter = |&name| match function.position(name) {
            Some(_) => format!("int {name}"),
            None => format!("{table}{reference} {name}"),
        };
        let returned = if function.returns == Returned::List { list } else { table };
        format!("{returned} {name}({})", parameters.iter().map(parameter).join(", "))
    };
    let in_cpp = |reference| typed("vector<int>", "vector<vector<int>>", reference);
    let names = parameters.join(", ");
    match (language, class) {
        (Language::Java, _) => {
            let class = class.unwrap_or("Solution");
            format!("class {class} {{ public {} }}", typed("int[]", "int[][]", ""))
        }
        (Language::Cpp, None) => in_cpp(""),
        (Language::Cpp, Some(class)) => format!("class {class} {{ public: {} }};", in_cpp("&")),
        (Language::Javascript, _) => format!("function {name}({names})"),
        (_, None) => format!("def {name}({names})"),
        (_, Some(class)) => format!("class {class}: def {name}(self, {names})"),
    }
}
