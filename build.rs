//! Spares the loader two jobs where the command is linked dynamically against glibc. Each is a seventh
//! of the time of a small `solve`. At a fixed address, it patches no 30,000 pointers. With GCC's
//! unwinder linked in, it loads no `libgcc_s`.

fn main() {
    let setting =
        |name: &str| std::env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    let is_static = setting("FEATURE").contains("crt-static") || cfg!(feature = "static");
    if setting("OS") == "linux" && setting("ENV") == "gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
