//! The included modules embed files by their path from the command's manifest, one folder up.

fn main() {
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}/..", env!("CARGO_MANIFEST_DIR"));
}
