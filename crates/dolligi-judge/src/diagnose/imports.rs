//! Which imports a Java file lacks, going by the names that javac cannot find.

use itertools::Itertools;
use regex_lite::Regex;

use crate::facts::Note;

/// The classes that solutions use, by package.
const CLASSES: [(&str, &str); 5] = [
    (
        "java.io",
        "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter DataInputStream \
        File FileInputStream FileNotFoundException FileReader IOException InputStream InputStreamReader \
        OutputStream OutputStreamWriter PrintStream PrintWriter StreamTokenizer StringReader",
    ),
    (
        "java.util",
        "ArrayDeque ArrayList Arrays BitSet Collection Collections Comparator Deque HashMap HashSet \
        Iterator LinkedHashMap LinkedHashSet LinkedList List ListIterator Map Objects PriorityQueue Queue \
        Random Scanner Set Stack StringJoiner StringTokenizer TreeMap TreeSet Vector",
    ),
    ("java.util.stream", "Collectors IntStream LongStream Stream"),
    ("java.util.regex", "Matcher Pattern"),
    ("java.math", "BigDecimal BigInteger RoundingMode"),
];

pub fn missing(javac_message: &str) -> Option<Note> {
    let unknown = Regex::new(r"symbol: +(?:class|variable) (\w+)|package (\w+) does not exist")
        .expect("it is valid");
    let in_full = |name: &str| {
        let (package, _) = CLASSES.iter().find(|(_, names)| names.split(' ').contains(&name))?;
        Some(format!("{package}.{name}"))
    };
    let names = unknown.captures_iter(javac_message).filter_map(|it| it.get(1).or(it.get(2)));
    let classes = names.filter_map(|name| in_full(name.as_str())).sorted().dedup().collect_vec();
    (!classes.is_empty()).then_some(Note::MissingImports(classes))
}
