//! Links the command at a fixed address where it is linked dynamically against glibc. The loader would
//! otherwise patch 30,000 pointers at each start, which is a seventh of the time of a small `solve`.

fn main() {
    let setting =
        |name: &str| std::env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_static = setting("FEATURE").contains("crt-static") || cfg!(feature = "static");
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
