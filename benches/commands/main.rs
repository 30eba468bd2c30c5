//! Whole processes against baselines, as tables in Markdown.
//!
//! `cargo bench --bench commands` runs every section, and `-- rings discs` only those named.
//! It needs dd, diff, bash, rustc, g++, a JDK, and Python with NumPy.

#[cfg(target_os = "linux")]
mod linux {
    pub mod chart;
    pub mod inputs;
    pub mod judging;
    pub mod race;
    pub mod solving;
    pub mod waits;
    pub mod workshop;
}

#[cfg(target_os = "linux")]
fn main() {
    use linux::workshop::Workshop;
    use linux::{judging, solving, waits};

    type Section = fn(&Workshop);
    let sections: [(&str, Section); 7] = [
        ("rings", solving::rings),
        ("discs", solving::discs),
        ("peers", solving::peers),
        ("pages", solving::pages),
        ("series", solving::series),
        ("judge", judging::all),
        ("waits", waits::all),
    ];
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in sections {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!("\n### {name}\n");
            run(&Workshop::new());
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("skipped: this benchmark runs on Linux only");
}
