//! `dolligi judge` with real compilers and real processes.

mod cache;
mod class;
mod command_line;
mod debugging;
mod desk;
mod fixes;
mod functions;
mod languages;
mod lessons;
mod lints;
mod own_problems;
mod own_tests;
mod places;
#[cfg(unix)]
mod processes;
mod saved_files;
#[cfg(target_os = "linux")]
mod systems;
#[cfg(unix)]
mod time_outs;
mod tracing;
mod verdicts;
mod warm;
mod wrong_forms;
